#include <optional>

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "source/interpreter/machine/semantics_table.h"
#include "source/interpreter/translate/scalar_translation.h"
#include "source/interpreter/values/elementwise.h"
#include "source/interpreter/values/float_ops.h"
#include "source/interpreter/values/types.h"

namespace morph::interpreter {
namespace {

namespace arith = mlir::arith;

llvm::RoundingMode Rounding(std::optional<arith::RoundingMode> mode) {
  switch (mode.value_or(arith::RoundingMode::to_nearest_even)) {
    case arith::RoundingMode::to_nearest_even:
      return llvm::RoundingMode::NearestTiesToEven;
    case arith::RoundingMode::downward:
      return llvm::RoundingMode::TowardNegative;
    case arith::RoundingMode::upward:
      return llvm::RoundingMode::TowardPositive;
    case arith::RoundingMode::toward_zero:
      return llvm::RoundingMode::TowardZero;
    case arith::RoundingMode::to_nearest_away:
      return llvm::RoundingMode::NearestTiesToAway;
  }
  llvm_unreachable("unknown rounding mode");
}

template <typename Op>
FloatMode ResultMode(Op op) {
  FloatMode mode = FloatMode::Of(op.getType(), op);
  if constexpr (requires { op.getRoundingmode(); }) {
    mode.rounding = Rounding(op.getRoundingmode());
  }
  return mode;
}

template <typename Op>
void AddFloatBinary(SemanticsTable& table, FloatOp kind) {
  table.AddTranslated<Op>([kind](Op op, Translator& translator) {
    EmitFloatOp(translator, kind, ResultMode(op));
  });
}

Semantics Negate(arith::NegFOp op) {
  return Elementwise(
      op, [mode = ResultMode(op)](Machine& machine, llvm::ArrayRef<Value> in) {
        return ApplyFloat(machine, UnaryFloatOp::kNeg, mode, in[0]);
      });
}

Semantics FloatComparison(arith::CmpFOp op) {
  return Elementwise(
      op, [predicate = static_cast<FloatPredicate>(op.getPredicate()),
           mode = FloatMode::Of(op.getLhs().getType(), op)](
              Machine&, llvm::ArrayRef<Value> in) {
        return CompareFloats(predicate, mode, in[0], in[1]);
      });
}

template <typename Op>
Semantics Conversion(Op op) {
  return Elementwise(
      op, [from = FloatFormat(op.getIn().getType()), mode = ResultMode(op)](
              Machine& machine, llvm::ArrayRef<Value> in) {
        return ConvertFloat(machine, *from, mode, in[0]);
      });
}

template <typename Op, Signedness kSignedness>
Semantics FromInteger(Op op) {
  return Elementwise(
      op, [mode = ResultMode(op)](Machine& machine, llvm::ArrayRef<Value> in) {
        return IntegerToFloat(machine, mode, in[0], kSignedness);
      });
}

template <typename Op, Signedness kSignedness>
Semantics ToInteger(Op op) {
  return Elementwise(op, [from = FloatFormat(op.getIn().getType()),
                          width = ScalarWidth(op.getType())](
                             Machine&, llvm::ArrayRef<Value> in) {
    return FloatToInteger(*from, in[0], width, kSignedness);
  });
}

Semantics ScalarBitcast(arith::BitcastOp op) {
  if (llvm::isa<mlir::BaseMemRefType>(op.getType()) ||
      ScalarWidth(op.getType()) != ScalarWidth(op.getIn().getType())) {
    return nullptr;
  }
  return Elementwise(
      op, [](Machine&, llvm::ArrayRef<Value> in) { return Bitcast(in[0]); });
}

// The scale of a scaling op: made a power of two, then converted to `wide`.
Value Scale(Machine& machine, const llvm::fltSemantics& from,
            const FloatMode& wide, const Value& scale) {
  const llvm::fltSemantics& exponent = llvm::APFloat::Float8E8M0FNU();
  return ConvertFloat(machine, exponent, wide,
                      ConvertFloat(machine, from, {&exponent}, scale));
}

Semantics ScalingExtension(arith::ScalingExtFOp op) {
  return Elementwise(
      op, [from = FloatFormat(op.getIn().getType()),
           scale = FloatFormat(op.getScale().getType()),
           wide = ResultMode(op)](Machine& machine, llvm::ArrayRef<Value> in) {
        const Value extended = ConvertFloat(machine, *from, wide, in[0]);
        return ApplyFloat(machine, FloatOp::kMul, wide, extended,
                          Scale(machine, *scale, wide, in[1]));
      });
}

Semantics ScalingTruncation(arith::ScalingTruncFOp op) {
  return Elementwise(op, [wide = FloatMode::Of(op.getIn().getType(), op),
                          scale = FloatFormat(op.getScale().getType()),
                          narrow = ResultMode(op)](Machine& machine,
                                                   llvm::ArrayRef<Value> in) {
    const Value scaled = ApplyFloat(machine, FloatOp::kDiv, wide, in[0],
                                    Scale(machine, *scale, wide, in[1]));
    return ConvertFloat(machine, *wide.format, narrow, scaled);
  });
}

const RegisterSemantics kArithFloat([](SemanticsTable& table) {
  AddFloatBinary<arith::AddFOp>(table, FloatOp::kAdd);
  AddFloatBinary<arith::SubFOp>(table, FloatOp::kSub);
  AddFloatBinary<arith::MulFOp>(table, FloatOp::kMul);
  AddFloatBinary<arith::DivFOp>(table, FloatOp::kDiv);
  AddFloatBinary<arith::RemFOp>(table, FloatOp::kRem);
  AddFloatBinary<arith::MaximumFOp>(table, FloatOp::kMaximum);
  AddFloatBinary<arith::MinimumFOp>(table, FloatOp::kMinimum);
  AddFloatBinary<arith::MaxNumFOp>(table, FloatOp::kMaxNum);
  AddFloatBinary<arith::MinNumFOp>(table, FloatOp::kMinNum);
  table.AddPrepared(Negate);
  table.AddPrepared(FloatComparison);
  table.AddPrepared(Conversion<arith::ExtFOp>);
  table.AddPrepared(Conversion<arith::TruncFOp>);
  table.AddPrepared(FromInteger<arith::SIToFPOp, Signedness::kSigned>);
  table.AddPrepared(FromInteger<arith::UIToFPOp, Signedness::kUnsigned>);
  table.AddPrepared(ToInteger<arith::FPToSIOp, Signedness::kSigned>);
  table.AddPrepared(ToInteger<arith::FPToUIOp, Signedness::kUnsigned>);
  table.AddPrepared(ScalarBitcast);
  table.AddPrepared(ScalingExtension);
  table.AddPrepared(ScalingTruncation);
});

}  // namespace
}  // namespace morph::interpreter
