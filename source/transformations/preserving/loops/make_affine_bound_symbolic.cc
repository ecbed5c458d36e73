#include <cstdint>
#include <optional>

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "protos/loops.pb.h"
#include "source/ir/affine_rules.h"
#include "source/transformations/preserving/loops/counted_loop.h"
#include "source/transformations/support/affine_forms.h"
#include "source/transformations/support/intervals.h"
#include "source/transformations/support/sites.h"

namespace morph {
namespace {

constexpr unsigned kMostBoundOperands = 4;

// Precondition: `loop` is an `affine.for`, and `symbol` is an affine symbol
// there with a known value K of 32 bits. As an extra bound, K is no tighter
// than the bound; otherwise adding it to the bound cannot overflow. Effect: the
// bound B becomes B + symbol - K, or the symbol joins its `min` or `max`.
class MakeAffineBoundSymbolic
    : public TransformationOf<protos::MakeAffineBoundSymbolic> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    loop_ = CountedLoop::Find(module, facts, message().loop());
    if (!loop_ || !loop_->affine() ||
        Bound().getNumOperands() >= kMostBoundOperands)
      return false;
    symbol_ = FindValueAt(module, message().symbol(), loop_->op());
    const std::optional<llvm::APInt> known = facts.KnownInteger(symbol_);
    if (!known || !IsAffineSymbolAt(symbol_, loop_->op()) ||
        !known->isSignedIntN(32))
      return false;
    known_ = known->getSExtValue();
    if (!message().as_extra_bound())
      return known_ == 0 || loop_->HasRoomInAffineBounds();
    return message().upper()
               ? known_ >= loop_->interval(CountedLoop::kUpper).high
               : known_ <= loop_->interval(CountedLoop::kLower).low;
  }

  void Apply(Editor& editor, Facts& facts) override {
    loop_->RecordVariableFacts(facts);
    const mlir::AffineMap old = Bound().getMap();
    const mlir::AffineExpr symbol =
        editor.builder().getAffineSymbolExpr(old.getNumSymbols());
    llvm::SmallVector<mlir::AffineExpr> results(old.getResults());
    if (message().as_extra_bound()) {
      results.push_back(symbol);
    } else {
      results.front() = (results.front() - known_) + symbol;
    }
    llvm::SmallVector<mlir::Value> operands = Bound().getOperands();
    operands.push_back(symbol_);
    mlir::affine::AffineForOp op = loop_->affine();
    editor.Modify(op, [&] {
      if (message().upper()) {
        op.setUpperBound(operands, WithNewSymbol(old, results));
      } else {
        op.setLowerBound(operands, WithNewSymbol(old, results));
      }
    });
  }

 private:
  mlir::affine::AffineBound Bound() const {
    return message().upper() ? loop_->affine().getUpperBound()
                             : loop_->affine().getLowerBound();
  }

  std::optional<CountedLoop> loop_;
  mlir::Value symbol_;
  int64_t known_ = 0;
};

void MakeAffineBoundsSymbolic(FuzzerContext& context) {
  const std::optional<CountedLoop> loop =
      CountedLoop::Choose(context, {"affine.for"});
  if (!loop) return;
  Random& random = context.random();
  protos::MakeAffineBoundSymbolic message;
  message.set_loop(context.IdOf(loop->op()));
  message.set_upper(random.Percent(65));
  const Interval bound = loop->interval(message.upper() ? CountedLoop::kUpper
                                                        : CountedLoop::kLower);
  int64_t value = 0;
  if (bound.IsWithin({-(1 << 30), 1 << 30})) {
    message.set_as_extra_bound(random.Percent(25));
    const int64_t beyond =
        message.as_extra_bound() || random.Percent(25) ? random.Below(4) : 0;
    value = message.upper() ? bound.high + beyond : bound.low - beyond;
  }
  message.set_symbol(context.IdOf(ObtainSymbol(context, loop->op(), value)));
  context.Apply(message);
}

const Registration<MakeAffineBoundSymbolic> kMakeAffineBoundSymbolic({
    .summary =
        "Makes a bound of an `affine.for` depend on a symbol of known value.",
    .pass = {.name = "make-affine-bounds-symbolic",
             .run = MakeAffineBoundsSymbolic,
             .chance = {10, 50}},
});

}  // namespace
}  // namespace morph
