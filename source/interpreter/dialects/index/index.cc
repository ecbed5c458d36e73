#include "mlir/Dialect/Index/IR/IndexOps.h"
#include "source/interpreter/machine/semantics_table.h"
#include "source/interpreter/translate/scalar_translation.h"
#include "source/interpreter/values/types.h"

namespace morph::interpreter {
namespace {

template <typename Op>
void AddIndexBinary(SemanticsTable& table, IntegerOp kind) {
  table.AddTranslated<Op>(
      [kind](Op, Translator& translator) { EmitIntegerOp(translator, kind); });
}

template <typename Op, Signedness kSignedness>
void IndexCast(Op /*op*/, Translator& translator) {
  EmitIntegerResize(translator, kSignedness);
}

template <typename Op>
void IndexConstant(Op op, Translator& translator) {
  translator.EmitConstant(
      translator.SlotOf(op),
      MakeConstant(translator.machine(), op.getValueAttr()));
}

void IndexComparison(mlir::index::CmpOp op, Translator& translator) {
  EmitIntegerComparison(translator,
                        static_cast<IntegerPredicate>(op.getPred()));
}

void SizeOf(mlir::index::SizeOfOp op, Translator& translator) {
  translator.EmitConstant(translator.SlotOf(op), Value::Index(kIndexWidth));
}

const RegisterSemantics kIndex([](SemanticsTable& table) {
  namespace index = mlir::index;
  AddIndexBinary<index::AddOp>(table, IntegerOp::kAdd);
  AddIndexBinary<index::SubOp>(table, IntegerOp::kSub);
  AddIndexBinary<index::MulOp>(table, IntegerOp::kMul);
  AddIndexBinary<index::DivSOp>(table, IntegerOp::kDivS);
  AddIndexBinary<index::DivUOp>(table, IntegerOp::kDivU);
  AddIndexBinary<index::CeilDivSOp>(table, IntegerOp::kCeilDivS);
  AddIndexBinary<index::CeilDivUOp>(table, IntegerOp::kCeilDivU);
  AddIndexBinary<index::FloorDivSOp>(table, IntegerOp::kFloorDivS);
  AddIndexBinary<index::RemSOp>(table, IntegerOp::kRemS);
  AddIndexBinary<index::RemUOp>(table, IntegerOp::kRemU);
  AddIndexBinary<index::MaxSOp>(table, IntegerOp::kMaxS);
  AddIndexBinary<index::MaxUOp>(table, IntegerOp::kMaxU);
  AddIndexBinary<index::MinSOp>(table, IntegerOp::kMinS);
  AddIndexBinary<index::MinUOp>(table, IntegerOp::kMinU);
  AddIndexBinary<index::ShlOp>(table, IntegerOp::kShl);
  AddIndexBinary<index::ShrSOp>(table, IntegerOp::kShrS);
  AddIndexBinary<index::ShrUOp>(table, IntegerOp::kShrU);
  AddIndexBinary<index::AndOp>(table, IntegerOp::kAnd);
  AddIndexBinary<index::OrOp>(table, IntegerOp::kOr);
  AddIndexBinary<index::XOrOp>(table, IntegerOp::kXor);
  table.AddTranslated(IndexCast<index::CastSOp, Signedness::kSigned>);
  table.AddTranslated(IndexCast<index::CastUOp, Signedness::kUnsigned>);
  table.AddTranslated(IndexConstant<index::ConstantOp>);
  table.AddTranslated(IndexConstant<index::BoolConstantOp>);
  table.AddTranslated(IndexComparison);
  table.AddTranslated(SizeOf);
});

}  // namespace
}  // namespace morph::interpreter
