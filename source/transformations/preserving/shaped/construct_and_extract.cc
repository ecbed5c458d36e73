#include "protos/shaped.pb.h"
#include "source/transformations/preserving/shaped/lanes.h"
#include "source/transformations/preserving/shaped/shaped_sites.h"

namespace morph {
namespace {

// Precondition: the type is a small shape that may be used at `before`, and
// each of its lanes has an element that is available and not irrelevant.
// Effect: it is built from them, and the lane is extracted as a synonym of its
// element.
class ConstructAndExtract
    : public TransformationOf<protos::ConstructAndExtract> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    before_ = module.FindOp(message().before());
    type_ = FindShapeAt(module, message().type(), before_);
    if (!type_ || type_.getNumElements() != message().elements_size() ||
        message().lane() >= type_.getNumElements()) {
      return false;
    }
    return llvm::all_of(message().elements(), [&](Id id) {
      const mlir::Value element = FindScalarAt(module, facts, id, before_);
      elements_.push_back(element);
      return element && element.getType() == type_.getElementType();
    });
  }

  void Apply(Editor& editor, Facts& facts) override {
    LaneBuilder lanes(editor, before_);
    facts.Inherit(
        lanes.Extract(lanes.FromElements(type_, elements_), message().lane()),
        elements_[message().lane()]);
  }

 private:
  mlir::Operation* before_ = nullptr;
  mlir::ShapedType type_;
  llvm::SmallVector<mlir::Value> elements_;
};

void ConstructAndExtractSomewhere(FuzzerContext& context) {
  ConstructSomewhere(context, Container::kAny, /*least_rank=*/1);
}

const Registration<ConstructAndExtract> kConstructAndExtract({
    .summary =
        "Builds a vector or tensor from scalars, and extracts one again.",
    .pass = {.name = "construct-and-extract",
             .run = ConstructAndExtractSomewhere,
             .chance = {0, 40},
             .recommends = {"add-shuffle-round-trips", "add-slice-round-trips",
                            "make-positions-dynamic"}},
});

}  // namespace
}  // namespace morph
