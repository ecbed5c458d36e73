#include "source/interpreter/dialects/common/atomic_kinds.h"

#include <optional>

#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/APInt.h"
#include "source/interpreter/values/float_ops.h"
#include "source/interpreter/values/integer_ops.h"
#include "source/interpreter/values/types.h"

namespace morph::interpreter {
namespace {

using Kind = mlir::arith::AtomicRMWKind;

std::optional<IntegerOp> AsIntegerOp(Kind kind) {
  switch (kind) {
    case Kind::addi:
      return IntegerOp::kAdd;
    case Kind::muli:
      return IntegerOp::kMul;
    case Kind::andi:
      return IntegerOp::kAnd;
    case Kind::ori:
      return IntegerOp::kOr;
    case Kind::xori:
      return IntegerOp::kXor;
    case Kind::maxs:
      return IntegerOp::kMaxS;
    case Kind::maxu:
      return IntegerOp::kMaxU;
    case Kind::mins:
      return IntegerOp::kMinS;
    case Kind::minu:
      return IntegerOp::kMinU;
    default:
      return std::nullopt;
  }
}

std::optional<FloatOp> AsFloatOp(Kind kind) {
  switch (kind) {
    case Kind::addf:
      return FloatOp::kAdd;
    case Kind::mulf:
      return FloatOp::kMul;
    case Kind::maximumf:
      return FloatOp::kMaximum;
    case Kind::minimumf:
      return FloatOp::kMinimum;
    case Kind::maxnumf:
      return FloatOp::kMaxNum;
    case Kind::minnumf:
      return FloatOp::kMinNum;
    default:
      return std::nullopt;
  }
}

llvm::APInt IntegerIdentity(IntegerOp op, unsigned width) {
  switch (op) {
    case IntegerOp::kMul:
      return llvm::APInt(width, 1);
    case IntegerOp::kAnd:
    case IntegerOp::kMinU:
      return llvm::APInt::getAllOnes(width);
    case IntegerOp::kMaxS:
      return llvm::APInt::getSignedMinValue(width);
    case IntegerOp::kMinS:
      return llvm::APInt::getSignedMaxValue(width);
    default:
      return llvm::APInt(width, 0);
  }
}

llvm::APFloat FloatIdentity(FloatOp op) {
  const llvm::fltSemantics& format = llvm::APFloat::IEEEdouble();
  switch (op) {
    case FloatOp::kAdd:
      return llvm::APFloat(0.0);
    case FloatOp::kMul:
      return llvm::APFloat(1.0);
    case FloatOp::kMaximum:
      return llvm::APFloat::getInf(format, /*Negative=*/true);
    case FloatOp::kMinimum:
      return llvm::APFloat::getInf(format);
    default:
      return llvm::APFloat::getNaN(format);
  }
}

}  // namespace

bool Combines(Kind kind, mlir::Type type) {
  if (AsIntegerOp(kind)) return type.isIntOrIndex();
  return AsFloatOp(kind) ? llvm::isa<mlir::FloatType>(type)
                         : type.isIntOrIndexOrFloat();
}

Value Combine(Machine& machine, Kind kind, mlir::Type type,
              const Value& accumulated, const Value& next, bool in_any_order) {
  if (const std::optional<IntegerOp> op = AsIntegerOp(kind)) {
    return ApplyInteger(machine, *op, accumulated, next);
  }
  if (const std::optional<FloatOp> op = AsFloatOp(kind)) {
    const bool rounds = op == FloatOp::kAdd || op == FloatOp::kMul;
    const FloatMode mode = FloatMode::Of(type);
    return in_any_order && rounds
               ? ApplyInAnyOrder(machine, *op, mode, accumulated, next)
               : ApplyFloat(machine, *op, mode, accumulated, next);
  }
  return in_any_order ? machine.EitherOf(next, accumulated) : next;
}

Value IdentityOf(Machine& machine, Kind kind, mlir::Type type) {
  if (const std::optional<IntegerOp> op = AsIntegerOp(kind)) {
    return Value::Integer(IntegerIdentity(*op, ScalarWidth(type)));
  }
  if (const std::optional<FloatOp> op = AsFloatOp(kind)) {
    return FinishFloat(machine, FloatMode::Of(type), FloatIdentity(*op), {});
  }
  return MakePoison(machine, type);
}

}  // namespace morph::interpreter
