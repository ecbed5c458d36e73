#include "protos/shaped.pb.h"
#include "source/transformations/preserving/shaped/lanes.h"
#include "source/transformations/preserving/shaped/shaped_sites.h"

namespace morph {
namespace {

// Precondition: `value` and `other` are small vectors of one type, available at
// `before` and not irrelevant. The mask picks each row of `value`, and is at
// most four times as long; in one dimension, it may hold -1 for poison.
// Effect: they are shuffled, and a second shuffle gives a synonym of `value`.
class AddShuffleRoundTrip
    : public TransformationOf<protos::AddShuffleRoundTrip> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    before_ = module.FindOp(message().before());
    value_ = FindShapedAt(module, facts, message().value(), before_);
    other_ = FindShapedAt(module, facts, message().other(), before_);
    if (!value_ || !other_ || value_.getType() != other_.getType() ||
        !llvm::isa<mlir::VectorType>(value_.getType())) {
      return false;
    }
    const auto& mask = message().mask();
    const int64_t rows = value_.getType().getDimSize(0);
    const int64_t least = value_.getType().getRank() == 1 ? -1 : 0;
    if (mask.size() > 4 * rows) return false;
    for (int64_t row = 0; row < rows; ++row) {
      way_back_.push_back(llvm::find(mask, row) - mask.begin());
    }
    return !llvm::is_contained(way_back_, mask.size()) &&
           llvm::all_of(mask, [&](int64_t row) {
             return row >= least && row < 2 * rows;
           });
  }

  void Apply(Editor& editor, Facts& facts) override {
    LaneBuilder lanes(editor, before_);
    const mlir::Value mixed =
        lanes.Shuffle(value_, other_, llvm::to_vector(message().mask()));
    facts.Inherit(lanes.Shuffle(mixed, mixed, way_back_), value_);
  }

 private:
  mlir::Operation* before_ = nullptr;
  mlir::TypedValue<mlir::ShapedType> value_;
  mlir::Value other_;
  llvm::SmallVector<int64_t> way_back_;
};

void AddShuffleRoundTrips(FuzzerContext& context) {
  mlir::OpOperand* use = ObtainShapedUse(context, Container::kVector);
  if (!use) return;
  const mlir::ShapedType type = ShapeOfUse(*use);
  Random& random = context.random();
  const int64_t rows = type.getDimSize(0);
  auto mask = llvm::to_vector(llvm::seq(rows));
  for (uint64_t extra = random.Below(3); extra > 0; --extra) {
    mask.push_back(random.Between(type.getRank() == 1 ? -1 : 0, 2 * rows - 1));
  }
  random.Shuffle(mask);
  protos::AddShuffleRoundTrip message;
  message.set_other(
      context.IdOf(ObtainAnyValue(context, use->getOwner(), type)));
  message.mutable_mask()->Add(mask.begin(), mask.end());
  ApplyAtUse(context, *use, message);
}

const Registration<AddShuffleRoundTrip> kAddShuffleRoundTrip({
    .summary = "Shuffles a vector with another, and shuffles it back.",
    .pass = {.name = "add-shuffle-round-trips",
             .run = AddShuffleRoundTrips,
             .chance = {0, 40}},
});

}  // namespace
}  // namespace morph
