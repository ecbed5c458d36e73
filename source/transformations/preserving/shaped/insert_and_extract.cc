#include "protos/shaped.pb.h"
#include "source/transformations/preserving/shaped/lanes.h"
#include "source/transformations/preserving/shaped/shaped_sites.h"

namespace morph {
namespace {

// Precondition: the type is a small shape that may be used at `before`. `value`
// and `background` are elements for it, available and not irrelevant.
// Effect: `background` is broadcast, `value` is inserted at the lane unless it
// is the same, and that lane is extracted as its synonym.
class InsertAndExtract : public TransformationOf<protos::InsertAndExtract> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    before_ = module.FindOp(message().before());
    type_ = FindShapeAt(module, message().type(), before_);
    value_ = FindScalarAt(module, facts, message().value(), before_);
    background_ = FindScalarAt(module, facts, message().background(), before_);
    return type_ && value_ && background_ &&
           value_.getType() == type_.getElementType() &&
           background_.getType() == value_.getType() &&
           message().lane() < type_.getNumElements();
  }

  void Apply(Editor& editor, Facts& facts) override {
    LaneBuilder lanes(editor, before_);
    mlir::Value shaped = lanes.Splat(type_, background_);
    if (value_ != background_) {
      shaped = lanes.Insert(value_, shaped, message().lane());
    }
    facts.Inherit(lanes.Extract(shaped, message().lane()), value_);
  }

 private:
  mlir::Operation* before_ = nullptr;
  mlir::ShapedType type_;
  mlir::Value value_;
  mlir::Value background_;
};

void InsertAndExtractSomewhere(FuzzerContext& context) {
  mlir::OpOperand* use = RandomScalarUse(context);
  if (!use) return;
  const mlir::Type element = use->get().getType();
  const mlir::ShapedType type =
      RandomShapeAt(context, use->getOwner(), element);
  if (!type) return;
  protos::InsertAndExtract message;
  message.set_type(context.Spell(mlir::Type(type)));
  message.set_background(
      context.IdOf(ObtainAnyValue(context, use->getOwner(), element)));
  message.set_lane(context.random().Below(type.getNumElements()));
  ApplyAtUse(context, *use, message);
}

const Registration<InsertAndExtract> kInsertAndExtract({
    .summary = "Inserts a scalar into a broadcast of another, and extracts it "
               "again.",
    .pass = {.name = "insert-and-extract",
             .run = InsertAndExtractSomewhere,
             .chance = {0, 40},
             .recommends = {"make-positions-dynamic", "add-reshape-round-trips",
                            "add-transpose-round-trips"}},
});

}  // namespace
}  // namespace morph
