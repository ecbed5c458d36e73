#include "mlir/IR/TypeUtilities.h"
#include "protos/values.pb.h"
#include "source/facts/derivation.h"
#include "source/ir/availability.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

constexpr llvm::StringRef kConstantsWithSigns[] = {"spirv.Constant",
                                                   "emitc.constant"};

bool IgnoresSignOf(mlir::OpOperand& use) {
  return use.getOperandNumber() == 1 &&
         HasName(use.getOwner(),
                 {"spirv.ShiftLeftLogical", "spirv.ShiftRightLogical",
                  "spirv.ShiftRightArithmetic"});
}

// Precondition: `twin` is a `spirv` or `emitc` constant, available at the use,
// and a synonym of its value with another signedness.
// Effect: the use takes the twin, through a cast unless the op ignores the
// sign.
class ReplaceUseWithSignTwin
    : public TransformationOf<protos::ReplaceUseWithSignTwin> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    use_ = FindUse(module, message().use());
    if (!use_ || NeedsItsDefinition(*use_)) return false;
    twin_ = FindValueAt(module, message().twin(), use_->getOwner());
    return twin_ && HasName(twin_.getDefiningOp(), kConstantsWithSigns) &&
           twin_.getType() != use_->get().getType() &&
           facts.AreSynonyms(use_->get(), twin_);
  }

  void Apply(Editor& editor, Facts& facts) override {
    mlir::Value replacement = twin_;
    if (!IgnoresSignOf(*use_)) {
      const bool is_spirv = HasName(twin_.getDefiningOp(), {"spirv.Constant"});
      editor.Before(use_->getOwner());
      replacement = editor
                        .Create(is_spirv ? "spirv.Bitcast" : "emitc.cast",
                                twin_, use_->get().getType())
                        ->getResult(0);
      facts.Inherit(replacement, use_->get());
    }
    editor.SetOperand(*use_, replacement);
  }

 private:
  mlir::OpOperand* use_ = nullptr;
  mlir::Value twin_;
};

mlir::Attribute WithOtherSign(mlir::TypedAttr constant) {
  const auto type = llvm::dyn_cast<mlir::IntegerType>(
      mlir::getElementTypeOrSelf(constant.getType()));
  if (!type || type.getWidth() == 1) return nullptr;
  const auto other =
      mlir::IntegerType::get(type.getContext(), type.getWidth(),
                             type.isUnsigned() ? mlir::IntegerType::Signed
                                               : mlir::IntegerType::Unsigned);
  if (auto lanes = llvm::dyn_cast<mlir::DenseElementsAttr>(constant)) {
    return lanes.bitcast(other);
  }
  return mlir::IntegerAttr::get(other, *UniformInteger(constant));
}

void InterchangeConstantSigns(FuzzerContext& context) {
  constexpr unsigned kUsesAlwaysAffordable = 16;
  mlir::Operation* op = context.RandomOpNamed(kConstantsWithSigns);
  if (!op || op->use_empty()) return;
  const mlir::Value constant = op->getResult(0);
  const mlir::TypedAttr known = context.facts().KnownValue(constant);
  const mlir::Attribute twin_value = known ? WithOtherSign(known) : nullptr;
  if (!twin_value ||
      !context.CanAffordToScan(constant.getUses(), kUsesAlwaysAffordable)) {
    return;
  }

  protos::AddConstant add;
  add.set_before(context.IdOf(op));
  add.set_value(context.Spell(twin_value));
  add.set_dialect(Vocabulary::Of(op).dialect().str());
  const Id twin = context.IdOf(context.Apply(add).value);
  protos::RecordSynonymousConstants record;
  record.set_first(context.IdOf(constant));
  record.set_second(twin);
  if (!context.Apply(record)) return;
  for (mlir::OpOperand* use : SortedUses(context.module(), constant)) {
    if (!context.random().Percent(70)) continue;
    protos::ReplaceUseWithSignTwin message;
    *message.mutable_use() = NameUse(context.module(), *use);
    message.set_twin(twin);
    context.Apply(message);
  }
}

const Registration<ReplaceUseWithSignTwin> kReplaceUseWithSignTwin({
    .summary = "Makes an operand take its constant's twin of the other "
               "signedness.",
    .pass = {.name = "interchange-constant-signs",
             .run = InterchangeConstantSigns},
});

}  // namespace
}  // namespace morph
