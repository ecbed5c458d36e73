#include <optional>

#include "protos/memory.pb.h"
#include "source/facts/derivation.h"
#include "source/ir/affine_rules.h"
#include "source/transformations/support/buffers.h"

namespace morph {
namespace {

// Precondition: `access` is a `memref.load` or `memref.store` whose indices are
// affine dimensions or symbols.
// Effect: it is an `affine.load` or `affine.store`, with the constant indices
// in its map.
class RaiseAccessToAffine
    : public TransformationOf<protos::RaiseAccessToAffine> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    access_ = Access::Find(module, facts, message().access());
    return access_ && !access_->place.affine &&
           llvm::all_of(access_->place.operands, [&](mlir::Value index) {
             return IsAffineDimensionAt(index, access_->op);
           });
  }

  void Apply(Editor& editor, Facts&) override {
    Place place = {.buffer = access_->place.buffer, .affine = true};
    llvm::SmallVector<mlir::AffineExpr> subscripts;
    for (const mlir::Value index : access_->place.operands) {
      const auto literal =
          llvm::dyn_cast_if_present<mlir::IntegerAttr>(LiteralOf(index));
      // The least index has no spelling in an affine map.
      if (literal && literal.getInt() != INT64_MIN) {
        subscripts.push_back(
            editor.builder().getAffineConstantExpr(literal.getInt()));
      } else {
        subscripts.push_back(
            editor.builder().getAffineDimExpr(place.operands.size()));
        place.operands.push_back(index);
      }
    }
    place.map = mlir::AffineMap::get(place.operands.size(), 0, subscripts,
                                     editor.context());
    access_->Redirect(editor, place);
  }

 private:
  std::optional<Access> access_;
};

void RaiseAccessesToAffine(FuzzerContext& context) {
  protos::RaiseAccessToAffine message;
  message.set_access(
      context.IdOf(context.RandomOpNamed({"memref.load", "memref.store"})));
  context.Apply(message);
}

const Registration<RaiseAccessToAffine> kRaiseAccessToAffine({
    .summary = "Turns a `memref` load or store into an affine one.",
    .pass = {.name = "raise-accesses-to-affine",
             .run = RaiseAccessesToAffine,
             .recommends = {"add-symbols-to-subscripts"}},
});

}  // namespace
}  // namespace morph
