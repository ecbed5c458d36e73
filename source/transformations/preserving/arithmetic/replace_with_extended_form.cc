#include <string>

#include "llvm/Support/FormatVariadic.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/TypeUtilities.h"
#include "protos/arithmetic.pb.h"
#include "source/transformations/support/constants.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

// Add, subtract and multiply, for each dialect.
constexpr llvm::StringRef kExtendableOps[] = {
    "arith.addi", "arith.subi", "arith.muli", "llvm.add",  "llvm.sub",
    "llvm.mul",   "spirv.IAdd", "spirv.ISub", "spirv.IMul"};

// Precondition: `op` is a rewritable add, subtract or multiply of scalars or
// vectors. A signed `spirv` type allows only the signed multiply.
// Effect: the low part of the carrying or extended form replaces it.
class ReplaceWithExtendedForm
    : public TransformationOf<protos::ReplaceWithExtendedForm> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    op_ = FindRewritableOp(module, facts, message().op());
    if (!HasName(op_, kExtendableOps)) return false;
    type_ = op_->getResult(0).getType();
    const auto* name =
        llvm::find(kExtendableOps, op_->getName().getStringRef());
    kind_ = static_cast<BinaryOp>((name - std::begin(kExtendableOps)) % 3);
    return Vocabulary::Of(op_).HasIntegerOps(type_) &&
           llvm::all_of(op_->getOperandTypes(),
                        [&](mlir::Type type) { return type == type_; }) &&
           (!mlir::getElementTypeOrSelf(type_).isSignedInteger() ||
            (kind_ == BinaryOp::kMultiply && message().is_signed()));
  }

  void Apply(Editor& editor, Facts&) override {
    const Vocabulary vocabulary = Vocabulary::Of(op_);
    editor.Before(op_);
    editor.Replace(op_, vocabulary.is_standard() ? InArith(editor)
                        : vocabulary.is_llvm()   ? InLlvm(editor)
                                                 : InSpirv(editor));
  }

 private:
  mlir::Value InArith(Editor& editor) const {
    namespace arith = mlir::arith;
    const mlir::Value left = op_->getOperand(0);
    const mlir::Value right = op_->getOperand(1);
    if (kind_ == BinaryOp::kAdd) {
      return editor.Create<arith::AddUIExtendedOp>(left, right).getSum();
    }
    if (kind_ == BinaryOp::kMultiply) {
      return message().is_signed()
                 ? editor.Create<arith::MulSIExtendedOp>(left, right).getLow()
                 : editor.Create<arith::MulUIExtendedOp>(left, right).getLow();
    }
    // a - b is ~(~a + b).
    const mlir::Value ones =
        editor.Create<arith::ConstantOp>(UniformConstant(type_, -1));
    const mlir::Value inverted = editor.Create<arith::XOrIOp>(left, ones);
    const mlir::Value sum =
        editor.Create<arith::AddUIExtendedOp>(inverted, right).getSum();
    return editor.Create<arith::XOrIOp>(sum, ones);
  }

  mlir::Value InLlvm(Editor& editor) const {
    mlir::Type carry = editor.builder().getI1Type();
    if (auto vector = llvm::dyn_cast<mlir::VectorType>(type_)) {
      carry = vector.clone(carry);
    }
    const std::string name = llvm::formatv("llvm.intr.{0}{1}.with.overflow",
                                           message().is_signed() ? "s" : "u",
                                           op_->getName().stripDialect());
    return FirstOfPair(editor, name, "llvm", carry, "llvm.extractvalue",
                       {"position", editor.builder().getDenseI64ArrayAttr(0)});
  }

  mlir::Value InSpirv(Editor& editor) const {
    const char* name = kind_ == BinaryOp::kAdd        ? "spirv.IAddCarry"
                       : kind_ == BinaryOp::kSubtract ? "spirv.ISubBorrow"
                       : message().is_signed()        ? "spirv.SMulExtended"
                                                      : "spirv.UMulExtended";
    return FirstOfPair(editor, name, "spirv", type_, "spirv.CompositeExtract",
                       {"indices", editor.builder().getI32ArrayAttr(0)});
  }

  mlir::Value FirstOfPair(Editor& editor, llvm::StringRef name,
                          llvm::StringRef dialect, mlir::Type second,
                          llvm::StringRef extract,
                          mlir::NamedAttribute position) const {
    Spelling& spelling = editor.spelling();
    const mlir::Type pair_type = spelling.ParseType(
        llvm::formatv("!{0}.struct<({1}, {2})>", dialect, spelling.Of(type_),
                      spelling.Of(second))
            .str());
    mlir::Operation* pair = editor.Create(name, op_->getOperands(), pair_type);
    return editor.Create(extract, pair->getResults(), type_, position)
        ->getResult(0);
  }

  mlir::Operation* op_ = nullptr;
  mlir::Type type_;
  BinaryOp kind_ = BinaryOp::kAdd;
};

// MLIR 22 cannot lower the extended forms of these.
bool IsHardToLower(mlir::Type type) {
  const auto vector = llvm::dyn_cast<mlir::VectorType>(type);
  return mlir::getElementTypeOrSelf(type).isIndex() ||
         (vector && vector.getRank() != 1);
}

void ReplaceWithExtendedForms(FuzzerContext& context) {
  mlir::Operation* op = context.RandomOpNamed(kExtendableOps);
  if (!op || (IsHardToLower(op->getResult(0).getType()) &&
              !context.random().Percent(1))) {
    return;
  }
  protos::ReplaceWithExtendedForm message;
  message.set_op(context.IdOf(op));
  message.set_is_signed(context.random().Coin());
  context.Apply(message);
}

const Registration<ReplaceWithExtendedForm> kReplaceWithExtendedForm({
    .summary = "Takes an add, subtract or multiply from the low part of its "
               "carrying or extended form.",
    .pass = {.name = "replace-with-extended-forms",
             .run = ReplaceWithExtendedForms},
});

}  // namespace
}  // namespace morph
