#include <cstdint>
#include <optional>

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "protos/edits.pb.h"
#include "source/engine/fuzzer_context.h"
#include "source/facts/derivation.h"
#include "source/ir/affine_rules.h"
#include "source/transformations/mutating/edits/accesses.h"
#include "source/transformations/mutating/edits/aim.h"
#include "source/transformations/mutating/edits/conversions.h"
#include "source/transformations/mutating/edits/intervals.h"
#include "source/transformations/support/constants.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph::edits {
namespace {

constexpr int64_t kLargestLoopBound = 1 << 20;
constexpr int kMostOpsInRebounded = 128;
constexpr int kBoundTries = 6;

// Null unless the op is a counted loop with such a dimension.
mlir::Value CounterOf(mlir::Operation* op, unsigned dimension) {
  if (!HasName(op, {"affine.for", "scf.for", "scf.parallel"})) return nullptr;
  mlir::Region& body = op->getRegion(0);
  const unsigned count =
      llvm::isa<mlir::scf::ParallelOp>(op) ? body.getNumArguments() : 1;
  return dimension < count ? body.getArgument(dimension) : nullptr;
}

// Precondition: `loop` is an editable `affine.for`, `scf.for` or `scf.parallel`
// with that dimension; the numbers are moderate and fit its type; the step is
// positive; something is given.
// Effect: the given bounds and step become constants, and the body sees the
// induction variable plus `offset`.
class ChangeLoopBounds : public TransformationOf<protos::ChangeLoopBounds> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts&) override {
    const auto& m = message();
    loop_ = FindEditableOp(module, m.loop());
    counter_ = CounterOf(loop_, m.dimension());
    if (!counter_ || !Vocabulary::At(loop_).is_standard() ||
        !IsConvertible(counter_.getType())) {
      return false;
    }
    for (const int64_t number : {m.lower(), m.upper(), m.step(), m.offset()}) {
      if (number < -kLargestLoopBound || number > kLargestLoopBound ||
          !llvm::isIntN(IntegerWidth(counter_.getType()), number)) {
        return false;
      }
    }
    if (m.offset() && !IsAffineLoop() && FeedsAffineOp(counter_)) return false;
    return m.has_step() ? m.step() > 0 : m.has_lower() || m.has_upper();
  }

  void Apply(Editor& editor, Facts&) override {
    const auto& m = message();
    if (auto loop = llvm::dyn_cast<mlir::affine::AffineForOp>(loop_)) {
      editor.Modify(loop_, [&] {
        if (m.has_lower()) loop.setConstantLowerBound(m.lower());
        if (m.has_upper()) loop.setConstantUpperBound(m.upper());
        if (m.has_step()) loop.setStep(m.step());
      });
    } else {
      editor.Before(loop_);
      if (m.has_lower()) SetControl(editor, 0, m.lower());
      if (m.has_upper()) SetControl(editor, 1, m.upper());
      if (m.has_step()) SetControl(editor, 2, m.step());
    }
    if (m.offset()) OffsetCounter(editor);
  }

 private:
  bool IsAffineLoop() const {
    return llvm::isa<mlir::affine::AffineForOp>(loop_);
  }

  mlir::Value Number(Editor& editor, int64_t number) const {
    return editor.Create<mlir::arith::ConstantOp>(
        UniformConstant(counter_.getType(), number));
  }

  // The operands are the lower bounds, the upper bounds and the steps.
  void SetControl(Editor& editor, unsigned group, int64_t number) const {
    auto parallel = llvm::dyn_cast<mlir::scf::ParallelOp>(loop_);
    const unsigned first = group * (parallel ? parallel.getNumLoops() : 1);
    editor.SetOperand(loop_->getOpOperand(first + message().dimension()),
                      Number(editor, number));
  }

  void OffsetCounter(Editor& editor) const {
    editor.AtStart(&loop_->getRegion(0).front());
    mlir::Operation* sum = nullptr;
    if (IsAffineLoop()) {
      sum = editor.Create<mlir::affine::AffineApplyOp>(
          editor.builder().getSingleDimShiftAffineMap(message().offset()),
          counter_);
    } else {
      sum = editor.Create<mlir::arith::AddIOp>(
          counter_, Number(editor, message().offset()));
    }
    editor.ReplaceUses(counter_, sum->getResult(0), [&](mlir::OpOperand& use) {
      return use.getOwner() != sum;
    });
  }

  mlir::Operation* loop_ = nullptr;
  mlir::Value counter_;
};

// Whether each access in the loop is known to be in bounds.
bool AccessesFit(const IndexedModule& module, mlir::Operation* loop,
                 mlir::Value counter, Interval values) {
  if (!HasAtMostOps(loop, kMostOpsInRebounded)) return false;
  bool fit = true;
  loop->walk([&](mlir::Operation* op) {
    const std::optional<Access> access = AccessOf(op);
    if (!access) return;
    for (auto [i, extent] :
         llvm::enumerate(ExtentsOf(module, access->container))) {
      Intervals intervals(module);
      intervals.Assume(counter, values);
      const std::optional<Interval> range =
          intervals.Of(access->map, i, access->operands);
      fit &= range && range->IsWithin({0, extent - 1});
    }
  });
  return fit;
}

// `old` holds the values that the induction variable takes now.
protos::ChangeLoopBounds DrawBounds(Random& random, Interval old) {
  protos::ChangeLoopBounds bounds;
  const int64_t end = old.high + 1;
  switch (random.Below(8)) {
    case 0:
      bounds.set_upper(old.low - random.Pick({0, 0, 1, 3}));
      break;
    case 1:
      // Empty too, but an upper bound from the caller stays one.
      bounds.set_lower(end + random.Between(0, 3));
      break;
    case 2:
      bounds.set_upper(old.low + random.Between(1, 3));
      break;
    case 3:
      bounds.set_lower(old.low + random.Pick({-2, -1, 1, 2, 3}));
      break;
    case 4:
      bounds.set_step(random.Between(1, 5));
      break;
    case 5:
      bounds.set_offset(old.low + random.Between(1, 2 + end - old.low));
      bounds.set_lower(old.low - bounds.offset());
      bounds.set_upper(end - random.Between(0, 1) - bounds.offset());
      break;
    default:
      bounds.set_upper(end + random.Pick({-3, -2, -1, 1, 2}));
  }
  if (random.Percent(20)) bounds.set_step(random.Between(2, 4));
  return bounds;
}

void ChangeBoundsOfLoops(FuzzerContext& context) {
  Random& random = context.random();
  mlir::Operation* loop =
      RandomTargetNamed(context, {"affine.for", "scf.for", "scf.parallel"});
  if (!loop) return;
  unsigned dimension = random.Below(loop->getRegion(0).getNumArguments());
  if (!CounterOf(loop, dimension)) dimension = 0;
  const mlir::Value counter = CounterOf(loop, dimension);
  const Interval old =
      Intervals(context.module()).Of(counter).value_or(Interval{0, 3});
  for (int i = 0; i < kBoundTries; ++i) {
    protos::ChangeLoopBounds message = DrawBounds(random, old);
    const Interval seen = {
        message.has_lower() ? message.lower() + message.offset() : old.low,
        message.has_upper() ? message.upper() + message.offset() - 1
                            : old.high};
    if (seen.low > seen.high || seen.IsWithin(old) ||
        AccessesFit(context.module(), loop, counter, seen)) {
      message.set_loop(context.IdOf(loop));
      message.set_dimension(dimension);
      context.Apply(message);
      return;
    }
  }
}

const Registration<ChangeLoopBounds> kChangeLoopBounds({
    .mode = Mode::kMutate,
    .summary = "Makes a loop empty, shorter, longer or negative, or gives it "
               "another step.",
    .pass = {.name = "change-loop-bounds",
             .run = ChangeBoundsOfLoops,
             .chance = {10, 40},
             .recommends = {"change-subscripts", "insert-stores",
                            "change-constants"}},
});

}  // namespace
}  // namespace morph::edits
