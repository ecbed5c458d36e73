// Float arithmetic, comparisons and conversions, and `select`, which may have
// fast-math flags.

#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "source/interpreter/dialects/llvm/float_environment.h"
#include "source/interpreter/dialects/llvm/values.h"
#include "source/interpreter/machine/semantics_table.h"
#include "source/interpreter/translate/scalar_translation.h"
#include "source/interpreter/values/elementwise.h"
#include "source/interpreter/values/float_ops.h"
#include "source/interpreter/values/types.h"

namespace morph::interpreter::llvm_dialect {
namespace {

namespace LLVM = mlir::LLVM;

template <typename Op, FloatOp kKind>
void TranslateFloatArithmetic(Op op, Translator& translator) {
  EmitDefaultEnvironmentCheck(translator);
  EmitFloatOp(translator, kKind, ModeOf(op.getType(), op));
}

Semantics PrepareNegation(LLVM::FNegOp op) {
  return Elementwise(op, [mode = ModeOf(op.getType(), op)](
                             Machine& machine, llvm::ArrayRef<Value> in) {
    return ApplyFloat(machine, UnaryFloatOp::kNeg, mode, in[0]);
  });
}

Semantics PrepareFloatComparison(LLVM::FCmpOp op) {
  return Elementwise(
      op, [predicate = static_cast<FloatPredicate>(op.getPredicate()),
           mode = ModeOf(op.getLhs().getType(), op)](Machine&,
                                                     llvm::ArrayRef<Value> in) {
        return CompareFloats(predicate, mode, in[0], in[1]);
      });
}

template <typename Op>
void TranslateFloatResize(Op op, Translator& translator) {
  if (!KeepsLanes(op)) {
    return translator.EmitUnsupported("on these types");
  }
  EmitDefaultEnvironmentCheck(translator);
  translator.EmitSemantics(
      Elementwise(op, [from = FloatFormat(op.getArg().getType()),
                       mode = ModeOf(op.getType(), op)](
                          Machine& machine, llvm::ArrayRef<Value> in) {
        return ConvertFloat(machine, *from, mode, in[0]);
      }));
}

template <typename Op, Signedness kSignedness>
void TranslateToFloat(Op op, Translator& translator) {
  if (!KeepsLanes(op)) {
    return translator.EmitUnsupported("on these types");
  }
  bool non_negative = false;
  if constexpr (kSignedness == Signedness::kUnsigned) {
    non_negative = op.getNonNeg();
  }
  EmitDefaultEnvironmentCheck(translator);
  translator.EmitSemantics(
      Elementwise(op, [non_negative, mode = ModeOf(op.getType(), op)](
                          Machine& machine, llvm::ArrayRef<Value> in) {
        const bool poison = non_negative && in[0].ToInteger().isNegative();
        return IntegerToFloat(machine, mode, in[0], kSignedness)
            .WithFlags(poison ? kPoison : 0);
      }));
}

template <typename Op, Signedness kSignedness>
Semantics PrepareFromFloat(Op op) {
  if (!KeepsLanes(op)) return nullptr;
  return Elementwise(op, [from = FloatFormat(op.getArg().getType()),
                          width = ScalarWidth(op.getType())](
                             Machine&, llvm::ArrayRef<Value> in) {
    return FloatToInteger(*from, in[0], width, kSignedness);
  });
}

void TranslateSelect(LLVM::SelectOp op, Translator& translator) {
  const bool is_lanewise = !op.getCondition().getType().isInteger();
  if (is_lanewise && !KeepsLanes(op)) {
    return translator.EmitUnsupported("on these types");
  }
  if (FloatFormat(op.getType()) == nullptr ||
      op.getFastmathFlags() == LLVM::FastmathFlags::none) {
    return EmitSelect(translator);
  }
  // The flags speak only of the operand that is chosen.
  translator.EmitSemantics(Elementwise(
      op,
      [mode = ModeOf(op.getType(), op)](Machine&, llvm::ArrayRef<Value> in) {
        const Value chosen = Select(in[0], in[1], in[2]);
        return chosen.WithFlags(InheritedFlags(mode, chosen));
      }));
}

const RegisterSemantics kLlvmFloat([](SemanticsTable& table) {
  using enum Signedness;
  table.AddTranslated(TranslateFloatArithmetic<LLVM::FAddOp, FloatOp::kAdd>);
  table.AddTranslated(TranslateFloatArithmetic<LLVM::FSubOp, FloatOp::kSub>);
  table.AddTranslated(TranslateFloatArithmetic<LLVM::FMulOp, FloatOp::kMul>);
  table.AddTranslated(TranslateFloatArithmetic<LLVM::FDivOp, FloatOp::kDiv>);
  table.AddTranslated(TranslateFloatArithmetic<LLVM::FRemOp, FloatOp::kRem>);
  table.AddPrepared(PrepareNegation);
  table.AddPrepared(PrepareFloatComparison);
  table.AddTranslated(TranslateFloatResize<LLVM::FPExtOp>);
  table.AddTranslated(TranslateFloatResize<LLVM::FPTruncOp>);
  table.AddTranslated(TranslateToFloat<LLVM::SIToFPOp, kSigned>);
  table.AddTranslated(TranslateToFloat<LLVM::UIToFPOp, kUnsigned>);
  table.AddPrepared(PrepareFromFloat<LLVM::FPToSIOp, kSigned>);
  table.AddPrepared(PrepareFromFloat<LLVM::FPToUIOp, kUnsigned>);
  table.AddTranslated(TranslateSelect);
});

}  // namespace
}  // namespace morph::interpreter::llvm_dialect
