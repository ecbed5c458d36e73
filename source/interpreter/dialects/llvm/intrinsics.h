// Intrinsics. Each is written once, and serves its `llvm.intr` op, if it has
// one, as well as `llvm.call_intrinsic` and `llvm.call` of its name.

#ifndef SOURCE_INTERPRETER_DIALECTS_LLVM_INTRINSICS_H_
#define SOURCE_INTERPRETER_DIALECTS_LLVM_INTRINSICS_H_

#include <cstdint>
#include <functional>
#include <optional>

#include "llvm/ADT/StringRef.h"
#include "mlir/IR/Operation.h"
#include "source/interpreter/dialects/llvm/type_layout.h"
#include "source/interpreter/machine/semantics_table.h"
#include "source/interpreter/translate/translator.h"
#include "source/interpreter/values/elementwise.h"

namespace morph::interpreter::llvm_dialect {

// One use of an intrinsic, whose operands fit its signature.
struct IntrinsicCall {
  // Every operand has a layout.
  const TypeLayout& operand(unsigned index) const {
    return *LayoutOf(translator.machine(), op->getOperand(index).getType());
  }
  // An argument that must be constant. The op has it as an attribute, and a
  // call by name as the operand at `index`.
  std::optional<uint64_t> Immediate(llvm::StringRef attribute,
                                    unsigned index) const;

  mlir::Operation* op;
  Translator& translator;
  // Null if there is no result.
  const TypeLayout* result;
};

// Returns null if this use has no semantics. A result that does not fit its
// type is caught afterwards.
using PrepareIntrinsic = std::function<Semantics(const IntrinsicCall&)>;

// `name` lacks "llvm." and the types. `signature` has a letter for the result,
// `=`, and one for each operand; those after a `|` are optional:
//
//   I F V A  integers or floats, scalar or not; a vector; any type. All
//            capitals in a signature are the same type.
//   i p      a scalar integer; a scalar pointer
//   j f q    integers, floats or pointers, scalar or not
//   m v a    a vector of `i1`; any vector; any type
//   -        no result
//
// All vectors that I, F, V, j, f, q and m name have the same number of lanes.
void AddIntrinsic(SemanticsTable& table, llvm::StringRef name,
                  llvm::StringRef signature, PrepareIntrinsic prepare);

// The same for one that applies `function` to each lane.
void AddLanewise(SemanticsTable& table, llvm::StringRef name,
                 llvm::StringRef signature, ScalarFunction function);

// The semantics of an intrinsic whose result is a pair of such outcomes.
Semantics LanewisePair(mlir::Operation* op, ScalarFunction first,
                       ScalarFunction second);

// Emits `translator.op()`, a call of the intrinsic `name`, types and all.
void EmitIntrinsicByName(Translator& translator, llvm::StringRef name);

}  // namespace morph::interpreter::llvm_dialect

#endif  // SOURCE_INTERPRETER_DIALECTS_LLVM_INTRINSICS_H_
