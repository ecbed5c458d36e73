#include <cstdint>
#include <optional>

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/Interfaces/ViewLikeInterface.h"
#include "protos/edits.pb.h"
#include "source/engine/fuzzer_context.h"
#include "source/ir/affine_rules.h"
#include "source/transformations/mutating/edits/accesses.h"
#include "source/transformations/mutating/edits/aim.h"
#include "source/transformations/mutating/edits/subscripts.h"
#include "source/transformations/support/sites.h"

namespace morph::edits {
namespace {

constexpr uint32_t kMostLanes = 8;

// Precondition: `op` is an editable access to an integer or a float in a
// container with a dimension, which is a memref unless `transfer` is set; and
// `lane` < `lanes` <= 8. No affine op relies on how its result is defined.
// Effect: it accesses `lanes` elements of the last dimension from there on. A
// read gives one of them, and a write puts its value in all. A transfer skips
// what lies past the end, and reads zero there.
class WidenAccess : public TransformationOf<protos::WidenAccess> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts&) override {
    op_ = FindEditableOp(module, message().op());
    const std::optional<Access> found = AccessOf(op_);
    if (!found) return false;
    access_ = *found;
    return access_.element_type().isSignlessIntOrIndexOrFloat() &&
           access_.map.getNumResults() > 0 &&
           (message().transfer() ||
            llvm::isa<mlir::MemRefType>(access_.container.getType())) &&
           message().lane() < message().lanes() &&
           message().lanes() <= kMostLanes &&
           !AnyFeedsAffineOp(op_->getResults());
  }

  void Apply(Editor& editor, Facts&) override {
    editor.Before(op_);
    const auto type =
        mlir::VectorType::get(message().lanes(), access_.element_type());
    const llvm::SmallVector<mlir::Value> subscripts =
        Subscripts(editor, access_);
    mlir::Operation* heir = IsWrite(op_) ? Write(editor, type, subscripts)
                                         : Read(editor, type, subscripts);
    editor.Replace(op_, heir->getResults(), heir);
  }

 private:
  mlir::Operation* Read(Editor& editor, mlir::VectorType type,
                        mlir::ValueRange subscripts) {
    mlir::Value lanes;
    if (message().transfer()) {
      const mlir::Value zero = editor.Create<mlir::arith::ConstantOp>(
          editor.builder().getZeroAttr(type.getElementType()));
      lanes = editor.Create<mlir::vector::TransferReadOp>(
          type, access_.container, subscripts, zero);
    } else {
      lanes = editor.Create<mlir::vector::LoadOp>(type, access_.container,
                                                  subscripts);
    }
    return editor.Create<mlir::vector::ExtractOp>(lanes,
                                                  int64_t{message().lane()});
  }

  mlir::Operation* Write(Editor& editor, mlir::VectorType type,
                         mlir::ValueRange subscripts) {
    const mlir::Value lanes =
        editor.Create<mlir::vector::BroadcastOp>(type, op_->getOperand(0));
    if (message().transfer()) {
      return editor.Create<mlir::vector::TransferWriteOp>(
          lanes, access_.container, subscripts);
    }
    return editor.Create<mlir::vector::StoreOp>(lanes, access_.container,
                                                subscripts);
  }

  mlir::Operation* op_ = nullptr;
  Access access_;
};

// Mostly one through a view, whose ends are not those of its buffer.
mlir::Operation* RandomAccess(FuzzerContext& context) {
  constexpr int kTriesForView = 4;
  for (int i = 0; i < kTriesForView; ++i) {
    mlir::Operation* op = RandomTargetNamed(context, kAccessNames);
    const std::optional<Access> access = AccessOf(op);
    if (access && access->container.getDefiningOp<mlir::ViewLikeOpInterface>())
      return op;
  }
  return RandomTargetNamed(context, kAccessNames);
}

void WidenAccesses(FuzzerContext& context) {
  Random& random = context.random();
  mlir::Operation* op = RandomAccess(context);
  const std::optional<Access> access = AccessOf(op);
  if (!access) return;
  protos::WidenAccess message;
  message.set_op(context.IdOf(op));
  const bool may_race =
      MayRace(context.module(), op, access->container, IsWrite(op));
  message.set_lanes(may_race ? 1 : random.Pick({1, 2, 3, 4, 4, 8}));
  message.set_lane(random.Coin() ? message.lanes() - 1
                                 : random.Below(message.lanes()));
  message.set_transfer(
      llvm::isa<mlir::TensorType>(access->container.getType()) ||
      random.Percent(70));
  context.Apply(message);
}

const Registration<WidenAccess> kWidenAccess({
    .mode = Mode::kMutate,
    .summary = "Turns an access to one element into a vector's load, store or "
               "transfer.",
    .pass = {.name = "widen-accesses",
             .run = WidenAccesses,
             .chance = {20, 60}},
});

}  // namespace
}  // namespace morph::edits
