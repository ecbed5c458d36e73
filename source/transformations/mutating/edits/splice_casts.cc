#include "mlir/IR/TypeUtilities.h"
#include "protos/edits.pb.h"
#include "source/engine/fuzzer_context.h"
#include "source/transformations/mutating/edits/aim.h"
#include "source/transformations/mutating/edits/boundary_values.h"
#include "source/transformations/mutating/edits/conversions.h"
#include "source/transformations/mutating/edits/operands.h"
#include "source/transformations/support/constants.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph::edits {
namespace {

// Precondition: the use can be spliced, in standard code; its element type and
// `through_type` are convertible, and differ.
// Effect: the use takes its old value cast to that type and back.
class SpliceCasts : public TransformationOf<protos::SpliceCasts> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts&) override {
    use_ = FindSplicableUse(module, message().use());
    if (!use_ || !Vocabulary::At(use_->getOwner()).is_standard()) return false;
    own_ = mlir::getElementTypeOrSelf(use_->get());
    through_ = module.spelling().ParseType(message().through_type());
    return IsConvertible(own_) && IsConvertible(through_) && own_ != through_;
  }

  void Apply(Editor& editor, Facts&) override {
    editor.Before(use_->getOwner());
    const mlir::Value there = ConvertNumber(editor, use_->get(), through_,
                                            message().unsigned_there());
    editor.SetOperand(
        *use_, ConvertNumber(editor, there, own_, message().unsigned_back()));
  }

 private:
  mlir::OpOperand* use_ = nullptr;
  mlir::Type own_;
  mlir::Type through_;
};

void SpliceCastPairs(FuzzerContext& context) {
  Random& random = context.random();
  mlir::OpOperand* use = RandomDataUse(context);
  if (!use) return;
  const mlir::Type through =
      RandomScalarType(random, context.module().context());
  protos::SpliceCasts message;
  *message.mutable_use() = NameUse(context.module(), *use);
  message.set_through_type(context.Spell(through));
  // A float out of an integer's range gives poison.
  if (!through.isFloat() && !mlir::getElementTypeOrSelf(use->get()).isFloat()) {
    message.set_unsigned_there(random.Percent(35));
    message.set_unsigned_back(message.unsigned_there() != random.Percent(25));
  }
  if (!context.Apply(message)) return;
  PushToEdge(context,
             use->get().getDefiningOp()->getOperand(0).getDefiningOp());
}

const Registration<SpliceCasts> kSpliceCasts({
    .mode = Mode::kMutate,
    .summary =
        "Casts an operand to another type and back, which may lose bits.",
    .pass = {.name = "splice-casts",
             .run = SpliceCastPairs,
             .chance = {10, 40},
             .recommends = {"change-element-types"}},
});

}  // namespace
}  // namespace morph::edits
