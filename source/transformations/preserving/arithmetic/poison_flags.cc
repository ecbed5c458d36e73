#include "source/transformations/preserving/arithmetic/poison_flags.h"

#include "llvm/ADT/TypeSwitch.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

using protos::AddPoisonFlag;

constexpr llvm::StringRef kWrappingOps[] = {
    "arith.addi", "arith.subi", "arith.muli", "arith.shli", "arith.trunci",
    "llvm.add",   "llvm.sub",   "llvm.mul",   "llvm.shl",   "llvm.trunc"};
constexpr llvm::StringRef kExactOps[] = {
    "arith.divsi", "arith.divui", "arith.shrsi", "arith.shrui",
    "llvm.sdiv",   "llvm.udiv",   "llvm.ashr",   "llvm.lshr"};
constexpr llvm::StringRef kDisjointOps[] = {"llvm.or"};
constexpr llvm::StringRef kNonNegativeOps[] = {"llvm.zext", "llvm.uitofp"};

// Empty for the overflow flags.
llvm::StringRef UnitAttributeOf(PoisonFlag flag) {
  if (flag == AddPoisonFlag::EXACT) return "isExact";
  if (flag == AddPoisonFlag::DISJOINT) return "isDisjoint";
  return flag == AddPoisonFlag::NON_NEGATIVE ? "nonNeg" : "";
}

// Calls `visit` with the op as its own class, and with its dialect's bit.
template <typename Visitor>
void VisitWrappingOp(mlir::Operation* op, PoisonFlag flag, Visitor visit) {
  namespace arith = mlir::arith;
  namespace LLVM = mlir::LLVM;
  llvm::TypeSwitch<mlir::Operation*>(op)
      .Case<arith::AddIOp, arith::SubIOp, arith::MulIOp, arith::ShLIOp,
            arith::TruncIOp, LLVM::AddOp, LLVM::SubOp, LLVM::MulOp, LLVM::ShlOp,
            LLVM::TruncOp>([&](auto typed) {
        using Bits = decltype(typed.getOverflowFlags());
        visit(typed,
              flag == AddPoisonFlag::NO_SIGNED_WRAP ? Bits::nsw : Bits::nuw);
      });
}

}  // namespace

llvm::ArrayRef<llvm::StringRef> OpsWithFlag(PoisonFlag flag) {
  switch (flag) {
    case AddPoisonFlag::NO_SIGNED_WRAP:
    case AddPoisonFlag::NO_UNSIGNED_WRAP:
      return kWrappingOps;
    case AddPoisonFlag::EXACT:
      return kExactOps;
    case AddPoisonFlag::DISJOINT:
      return kDisjointOps;
    case AddPoisonFlag::NON_NEGATIVE:
      return kNonNegativeOps;
    default:
      return {};
  }
}

std::optional<bool> ReadFlag(mlir::Operation* op, PoisonFlag flag) {
  if (!HasName(op, OpsWithFlag(flag))) return std::nullopt;
  if (const llvm::StringRef name = UnitAttributeOf(flag); !name.empty()) {
    return static_cast<bool>(op->getAttr(name));
  }
  bool on = false;
  VisitWrappingOp(op, flag, [&](auto typed, auto bit) {
    on = bitEnumContainsAll(typed.getOverflowFlags(), bit);
  });
  return on;
}

void WriteFlag(mlir::Operation* op, PoisonFlag flag, bool on) {
  if (const llvm::StringRef name = UnitAttributeOf(flag); !name.empty()) {
    op->setInherentAttr(mlir::StringAttr::get(op->getContext(), name),
                        on ? mlir::UnitAttr::get(op->getContext()) : nullptr);
    return;
  }
  VisitWrappingOp(op, flag, [&](auto typed, auto bit) {
    typed.setOverflowFlags(bitEnumSet(typed.getOverflowFlags(), bit, on));
  });
}

}  // namespace morph
