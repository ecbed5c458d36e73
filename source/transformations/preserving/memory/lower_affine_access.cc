#include <optional>

#include "protos/memory.pb.h"
#include "source/transformations/support/buffers.h"
#include "source/transformations/support/memory_steps.h"

namespace morph {
namespace {

// Precondition: `access` is an `affine.load` or `affine.store`.
// Effect: it is a `memref.load` or `memref.store`, and `arith` ops compute its
// indices.
class LowerAffineAccess : public TransformationOf<protos::LowerAffineAccess> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    access_ = Access::Find(module, facts, message().access());
    return access_ && access_->place.affine;
  }

  void Apply(Editor& editor, Facts&) override {
    Place place = access_->place;
    place.affine = false;
    access_->Redirect(editor, place);
  }

 private:
  std::optional<Access> access_;
};

void LowerAffineAccesses(FuzzerContext& context) {
  LowerAffineAccessStep(context,
                        context.RandomOpNamed({"affine.load", "affine.store"}));
}

const Registration<LowerAffineAccess> kLowerAffineAccess({
    .summary = "Turns an affine load or store into a `memref` one.",
    .pass = {.name = "lower-affine-accesses",
             .run = LowerAffineAccesses,
             .chance = {0, 25}},
});

}  // namespace
}  // namespace morph
