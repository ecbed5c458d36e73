// Integer arithmetic, comparisons, and casts among integers and pointers.

#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/IR/TypeUtilities.h"
#include "source/interpreter/dialects/llvm/pointers.h"
#include "source/interpreter/dialects/llvm/promises.h"
#include "source/interpreter/dialects/llvm/type_layout.h"
#include "source/interpreter/dialects/llvm/values.h"
#include "source/interpreter/machine/semantics_table.h"
#include "source/interpreter/translate/scalar_translation.h"
#include "source/interpreter/values/elementwise.h"
#include "source/interpreter/values/types.h"

namespace morph::interpreter::llvm_dialect {
namespace {

namespace LLVM = mlir::LLVM;

template <typename Op>
IntegerFlags PromisesOf(Op op) {
  IntegerFlags flags;
  if constexpr (requires { op.hasNoSignedWrap(); }) {
    flags.no_signed_wrap = op.hasNoSignedWrap();
    flags.no_unsigned_wrap = op.hasNoUnsignedWrap();
  }
  if constexpr (requires { op.getIsExact(); }) flags.exact = op.getIsExact();
  if constexpr (requires { op.getIsDisjoint(); }) {
    flags.disjoint = op.getIsDisjoint();
  }
  if constexpr (requires { op.getNonNeg(); }) {
    flags.non_negative = op.getNonNeg();
  }
  return flags;
}

template <typename Op, IntegerOp kKind>
void TranslateArithmetic(Op op, Translator& translator) {
  EmitIntegerOp(translator, kKind, PromisesOf(op));
}

template <typename Op, Signedness kSignedness>
void TranslateResize(Op op, Translator& translator) {
  if (!KeepsLanes(op)) return translator.EmitUnsupported("on these types");
  EmitIntegerResize(translator, kSignedness, PromisesOf(op));
}

// Emits `function(provenances, operands, width)` for each lane, where `width`
// is that of the pointers in `pointers`.
template <typename Function>
void EmitOnPointers(Translator& translator, mlir::Value pointers,
                    Function function) {
  const TypeLayout* layout = LayoutOf(translator.machine(), pointers.getType());
  if (layout == nullptr || !KeepsLanes(translator.op())) {
    return translator.EmitUnsupported("on these types");
  }
  translator.EmitSemantics(Elementwise(
      translator.op(),
      [function, provenances = &Provenances::Of(translator.machine()),
       width = layout->lane().width](Machine&, llvm::ArrayRef<Value> in) {
        return function(*provenances, in, width);
      }));
}

void TranslateComparison(LLVM::ICmpOp op, Translator& translator) {
  const auto predicate = static_cast<IntegerPredicate>(op.getPredicate());
  if (mlir::getElementTypeOrSelf(op.getLhs()).isInteger()) {
    return EmitIntegerComparison(translator, predicate);
  }
  EmitOnPointers(translator, op.getLhs(),
                 [predicate](Provenances& provenances, llvm::ArrayRef<Value> in,
                             unsigned width) {
                   return provenances.Compare(predicate, in[0], in[1], width);
                 });
}

void TranslatePtrToInt(LLVM::PtrToIntOp op, Translator& translator) {
  EmitOnPointers(translator, op.getArg(),
                 [to = ScalarWidth(op.getType())](
                     Provenances& provenances, llvm::ArrayRef<Value> in,
                     unsigned) { return provenances.ToInteger(in[0], to); });
}

void TranslateIntToPtr(LLVM::IntToPtrOp op, Translator& translator) {
  EmitOnPointers(
      translator, op,
      [](Provenances& provenances, llvm::ArrayRef<Value> in, unsigned width) {
        return provenances.FromInteger(in[0], width);
      });
  EmitDereferenceableResult(translator);
}

// All address spaces are one, but an address may not fit in the new pointer.
void TranslateAddrSpaceCast(LLVM::AddrSpaceCastOp op, Translator& translator) {
  EmitOnPointers(translator, op,
                 [](Provenances&, llvm::ArrayRef<Value> in, unsigned width) {
                   return llvm::isUIntN(width, in[0].bits())
                              ? in[0]
                              : Value::Pointer(0, kNoProvenance,
                                               in[0].flags() | kOpenChoice);
                 });
}

const RegisterSemantics kLlvmInteger([](SemanticsTable& table) {
  using enum IntegerOp;
  table.AddTranslated(TranslateArithmetic<LLVM::AddOp, kAdd>);
  table.AddTranslated(TranslateArithmetic<LLVM::SubOp, kSub>);
  table.AddTranslated(TranslateArithmetic<LLVM::MulOp, kMul>);
  table.AddTranslated(TranslateArithmetic<LLVM::SDivOp, kDivS>);
  table.AddTranslated(TranslateArithmetic<LLVM::UDivOp, kDivU>);
  table.AddTranslated(TranslateArithmetic<LLVM::SRemOp, kRemS>);
  table.AddTranslated(TranslateArithmetic<LLVM::URemOp, kRemU>);
  table.AddTranslated(TranslateArithmetic<LLVM::AndOp, kAnd>);
  table.AddTranslated(TranslateArithmetic<LLVM::OrOp, kOr>);
  table.AddTranslated(TranslateArithmetic<LLVM::XOrOp, kXor>);
  table.AddTranslated(TranslateArithmetic<LLVM::ShlOp, kShl>);
  table.AddTranslated(TranslateArithmetic<LLVM::AShrOp, kShrS>);
  table.AddTranslated(TranslateArithmetic<LLVM::LShrOp, kShrU>);
  table.AddTranslated(TranslateResize<LLVM::SExtOp, Signedness::kSigned>);
  table.AddTranslated(TranslateResize<LLVM::ZExtOp, Signedness::kUnsigned>);
  table.AddTranslated(TranslateResize<LLVM::TruncOp, Signedness::kUnsigned>);
  table.AddTranslated(TranslateComparison);
  table.AddTranslated(TranslatePtrToInt);
  table.AddTranslated(TranslateIntToPtr);
  table.AddTranslated(TranslateAddrSpaceCast);
});

}  // namespace
}  // namespace morph::interpreter::llvm_dialect
