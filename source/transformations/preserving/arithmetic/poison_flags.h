#ifndef SOURCE_TRANSFORMATIONS_PRESERVING_ARITHMETIC_POISON_FLAGS_H_
#define SOURCE_TRANSFORMATIONS_PRESERVING_ARITHMETIC_POISON_FLAGS_H_

#include <optional>

#include "mlir/IR/Operation.h"
#include "protos/arithmetic.pb.h"

// The flags by which an integer op promises something, or else gives poison.

namespace morph {

using PoisonFlag = protos::AddPoisonFlag::Flag;

inline constexpr PoisonFlag kPoisonFlags[] = {
    protos::AddPoisonFlag::NO_SIGNED_WRAP,
    protos::AddPoisonFlag::NO_UNSIGNED_WRAP, protos::AddPoisonFlag::EXACT,
    protos::AddPoisonFlag::DISJOINT, protos::AddPoisonFlag::NON_NEGATIVE};

// The ops that take the flag.
llvm::ArrayRef<llvm::StringRef> OpsWithFlag(PoisonFlag flag);

// Nothing if the op is null, or does not take the flag.
std::optional<bool> ReadFlag(mlir::Operation* op, PoisonFlag flag);
void WriteFlag(mlir::Operation* op, PoisonFlag flag, bool on);

}  // namespace morph

#endif  // SOURCE_TRANSFORMATIONS_PRESERVING_ARITHMETIC_POISON_FLAGS_H_
