#include "protos/values.pb.h"
#include "source/transformations/support/constants.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

// Precondition: `before` is editable; `value` is a number, or dense numbers, of
// a type for which the dialect has constants.
// Effect: the constant is put before it, and marked irrelevant if asked.
class AddConstant : public TransformationOf<protos::AddConstant> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts&) override {
    before_ = FindEditableOp(module, message().before());
    vocabulary_ = Vocabulary::Named(message().dialect());
    const mlir::Attribute value =
        module.spelling().ParseAttribute(message().value());
    if (!before_ || !vocabulary_ ||
        !llvm::isa_and_present<mlir::IntegerAttr, mlir::FloatAttr,
                               mlir::DenseIntOrFPElementsAttr>(value)) {
      return false;
    }
    value_ = llvm::cast<mlir::TypedAttr>(value);
    const auto vector = llvm::dyn_cast<mlir::VectorType>(value_.getType());
    return vocabulary_->HasConstants(value_.getType()) &&
           (!vector || !vector.isScalable() ||
            llvm::isa<mlir::SplatElementsAttr>(value));
  }

  void Apply(Editor& editor, Facts& facts) override {
    editor.Before(before_);
    const mlir::Value constant = vocabulary_->Constant(editor, value_);
    if (message().irrelevant()) facts.MarkIrrelevant(constant);
  }

 private:
  mlir::Operation* before_ = nullptr;
  std::optional<Vocabulary> vocabulary_;
  mlir::TypedAttr value_;
};

void AddConstants(FuzzerContext& context) {
  mlir::Operation* before = context.RandomOp();
  if (!before) return;
  const Vocabulary vocabulary = Vocabulary::At(before);
  const mlir::Type type =
      before->getNumOperands() && context.random().Percent(70)
          ? context.random().Pick(before->getOperandTypes())
          : RandomScalarType(context.random(), before->getContext());
  if (!vocabulary.HasConstants(type)) return;
  protos::AddConstant message;
  message.set_before(context.IdOf(before));
  message.set_value(
      context.Spell(mlir::Attribute(RandomConstant(context.random(), type))));
  message.set_dialect(vocabulary.dialect().str());
  message.set_irrelevant(context.random().Percent(30));
  context.Apply(message);
}

const Registration<AddConstant> kAddConstant({
    .summary = "Adds a constant, which may be marked irrelevant.",
    .pass = {.name = "add-constants",
             .run = AddConstants,
             .chance = {0, 30},
             .recommends = {"record-synonymous-constants",
                            "replace-irrelevant-uses"}},
});

}  // namespace
}  // namespace morph
