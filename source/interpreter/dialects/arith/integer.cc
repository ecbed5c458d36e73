#include <vector>

#include "llvm/ADT/APInt.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "source/interpreter/machine/semantics_table.h"
#include "source/interpreter/translate/scalar_translation.h"
#include "source/interpreter/values/elementwise.h"
#include "source/interpreter/values/types.h"

namespace morph::interpreter {
namespace {

namespace arith = mlir::arith;

template <typename Op>
IntegerFlags FlagsOf(Op op) {
  IntegerFlags flags;
  if constexpr (requires { op.hasNoSignedWrap(); }) {
    flags.no_signed_wrap = op.hasNoSignedWrap();
    flags.no_unsigned_wrap = op.hasNoUnsignedWrap();
  }
  if constexpr (requires { op.getIsExact(); }) flags.exact = op.getIsExact();
  return flags;
}

template <typename Op>
void AddBinary(SemanticsTable& table, IntegerOp kind) {
  table.AddTranslated<Op>([kind](Op op, Translator& translator) {
    EmitIntegerOp(translator, kind, FlagsOf(op));
  });
}

template <typename Op>
void AddResize(SemanticsTable& table, Signedness signedness) {
  table.AddTranslated<Op>([signedness](Op op, Translator& translator) {
    if (llvm::isa<mlir::BaseMemRefType>(op.getType())) {
      return translator.EmitUnsupported("on memrefs");
    }
    EmitIntegerResize(translator, signedness, FlagsOf(op));
  });
}

// The second result of an extended op, from operands of the same width.
using HighPart = llvm::APInt (*)(const llvm::APInt&, const llvm::APInt&);

llvm::APInt Carry(const llvm::APInt& lhs, const llvm::APInt& rhs) {
  return llvm::APInt(1, (lhs + rhs).ult(lhs) ? 1 : 0);
}

template <typename Op>
void AddExtended(SemanticsTable& table, IntegerOp low, HighPart high) {
  table.AddPrepared<Op>([low, high](Op op) {
    return Elementwise(op,
                       std::vector<ScalarFunction>{
                           [low](Machine& machine, llvm::ArrayRef<Value> in) {
                             return ApplyInteger(machine, low, in[0], in[1]);
                           },
                           [high](Machine&, llvm::ArrayRef<Value> in) {
                             return Value::Integer(
                                 high(in[0].ToInteger(), in[1].ToInteger()),
                                 in[0].flags() | in[1].flags());
                           }});
  });
}

void Constant(arith::ConstantOp op, Translator& translator) {
  const mlir::Attribute value = op.getValue();
  if (llvm::isa<mlir::BaseMemRefType>(op.getType())) {
    translator.EmitUnsupported("of a memref");
  } else if (llvm::isa<mlir::IntegerAttr, mlir::FloatAttr>(value)) {
    translator.EmitConstant(translator.SlotOf(op),
                            MakeConstant(translator.machine(), value));
  } else {
    translator.EmitLazyConstant(
        [value](Machine& machine) { return MakeConstant(machine, value); });
  }
}

void IntegerComparison(arith::CmpIOp op, Translator& translator) {
  EmitIntegerComparison(translator,
                        static_cast<IntegerPredicate>(op.getPredicate()));
}

void Selection(arith::SelectOp /*op*/, Translator& translator) {
  EmitSelect(translator);
}

const RegisterSemantics kArithInteger([](SemanticsTable& table) {
  table.AddTranslated(Constant);
  table.AddTranslated(IntegerComparison);
  table.AddTranslated(Selection);
  AddBinary<arith::AddIOp>(table, IntegerOp::kAdd);
  AddBinary<arith::SubIOp>(table, IntegerOp::kSub);
  AddBinary<arith::MulIOp>(table, IntegerOp::kMul);
  AddBinary<arith::DivSIOp>(table, IntegerOp::kDivS);
  AddBinary<arith::DivUIOp>(table, IntegerOp::kDivU);
  AddBinary<arith::CeilDivSIOp>(table, IntegerOp::kCeilDivS);
  AddBinary<arith::CeilDivUIOp>(table, IntegerOp::kCeilDivU);
  AddBinary<arith::FloorDivSIOp>(table, IntegerOp::kFloorDivS);
  AddBinary<arith::RemSIOp>(table, IntegerOp::kRemS);
  AddBinary<arith::RemUIOp>(table, IntegerOp::kRemU);
  AddBinary<arith::AndIOp>(table, IntegerOp::kAnd);
  AddBinary<arith::OrIOp>(table, IntegerOp::kOr);
  AddBinary<arith::XOrIOp>(table, IntegerOp::kXor);
  AddBinary<arith::ShLIOp>(table, IntegerOp::kShl);
  AddBinary<arith::ShRSIOp>(table, IntegerOp::kShrS);
  AddBinary<arith::ShRUIOp>(table, IntegerOp::kShrU);
  AddBinary<arith::MaxSIOp>(table, IntegerOp::kMaxS);
  AddBinary<arith::MaxUIOp>(table, IntegerOp::kMaxU);
  AddBinary<arith::MinSIOp>(table, IntegerOp::kMinS);
  AddBinary<arith::MinUIOp>(table, IntegerOp::kMinU);
  AddResize<arith::ExtSIOp>(table, Signedness::kSigned);
  AddResize<arith::ExtUIOp>(table, Signedness::kUnsigned);
  AddResize<arith::TruncIOp>(table, Signedness::kUnsigned);
  AddResize<arith::IndexCastOp>(table, Signedness::kSigned);
  AddResize<arith::IndexCastUIOp>(table, Signedness::kUnsigned);
  AddExtended<arith::AddUIExtendedOp>(table, IntegerOp::kAdd, Carry);
  AddExtended<arith::MulSIExtendedOp>(table, IntegerOp::kMul,
                                      llvm::APIntOps::mulhs);
  AddExtended<arith::MulUIExtendedOp>(table, IntegerOp::kMul,
                                      llvm::APIntOps::mulhu);
});

}  // namespace
}  // namespace morph::interpreter
