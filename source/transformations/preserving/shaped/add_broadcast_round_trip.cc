#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "protos/shaped.pb.h"
#include "source/transformations/preserving/shaped/lanes.h"
#include "source/transformations/preserving/shaped/shaped_sites.h"
#include "source/transformations/preserving/shaped/slices.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

constexpr unsigned kMostBroadcastCopies = 4;
// Each round trip makes a site for one of a higher rank.
constexpr int64_t kHighestBroadcastRank = 3;

// Precondition: `value` is a small shape that is available at `before`, in
// standard code, and not irrelevant. `chosen` is one of at most four copies.
// Effect: it is broadcast along a new first dimension, and that copy is
// extracted as a synonym.
class AddBroadcastRoundTrip
    : public TransformationOf<protos::AddBroadcastRoundTrip> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    before_ = module.FindOp(message().before());
    value_ = FindShapedAt(module, facts, message().value(), before_);
    return value_ && Vocabulary::At(before_).is_standard() &&
           message().chosen() < message().copies() &&
           message().copies() <= kMostBroadcastCopies;
  }

  void Apply(Editor& editor, Facts& facts) override {
    mlir::ShapedType type = value_.getType();
    llvm::SmallVector<int64_t> shape = {message().copies()};
    llvm::append_range(shape, type.getShape());
    const int64_t chosen = message().chosen();
    editor.Before(before_);
    if (auto tensor = llvm::dyn_cast<mlir::RankedTensorType>(type)) {
      mlir::Operation* copies = editor.Create<mlir::linalg::BroadcastOp>(
          value_, EmptyTensor(editor, type.clone(shape)),
          llvm::ArrayRef<int64_t>{0});
      return facts.Inherit(ExtractSlice(editor, copies->getResult(0),
                                        {.offset = chosen, .size = 1}, tensor),
                           value_);
    }
    const mlir::Value copies = editor.Create<mlir::vector::BroadcastOp>(
        mlir::VectorType::get(shape, type.getElementType()), value_);
    facts.Inherit(editor.Create<mlir::vector::ExtractOp>(copies, chosen),
                  value_);
  }

 private:
  mlir::Operation* before_ = nullptr;
  mlir::TypedValue<mlir::ShapedType> value_;
};

void AddBroadcastRoundTrips(FuzzerContext& context) {
  mlir::OpOperand* use = ObtainShapedUse(context);
  if (!use || ShapeOfUse(*use).getRank() > kHighestBroadcastRank) return;
  protos::AddBroadcastRoundTrip message;
  message.set_copies(context.random().Between(1, 3));
  message.set_chosen(context.random().Below(message.copies()));
  ApplyAtUse(context, *use, message);
}

const Registration<AddBroadcastRoundTrip> kAddBroadcastRoundTrip({
    .summary = "Broadcasts a vector or tensor, and takes one of the copies.",
    .pass = {.name = "add-broadcast-round-trips",
             .run = AddBroadcastRoundTrips,
             .chance = {0, 30},
             .recommends = {"add-transpose-round-trips",
                            "generalize-named-ops"}},
});

}  // namespace
}  // namespace morph
