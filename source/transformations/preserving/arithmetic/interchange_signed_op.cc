#include <utility>

#include "mlir/Dialect/Index/IR/IndexOps.h"
#include "protos/arithmetic.pb.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

// A signed op, then its unsigned twin.
constexpr llvm::StringRef kSignTwins[] = {
    "arith.divsi",      "arith.divui",        "arith.remsi", "arith.remui",
    "arith.ceildivsi",  "arith.ceildivui",    "arith.shrsi", "arith.shrui",
    "arith.minsi",      "arith.minui",        "arith.maxsi", "arith.maxui",
    "arith.index_cast", "arith.index_castui", "arith.extsi", "arith.extui",
    "arith.sitofp",     "arith.uitofp",       "index.divs",  "index.divu",
    "index.ceildivs",   "index.ceildivu",     "index.rems",  "index.remu",
    "index.shrs",       "index.shru",         "index.mins",  "index.minu",
    "index.maxs",       "index.maxu",         "index.casts", "index.castu",
    "llvm.sdiv",        "llvm.udiv",          "llvm.srem",   "llvm.urem",
    "llvm.ashr",        "llvm.lshr",          "llvm.sext",   "llvm.zext",
    "llvm.sitofp",      "llvm.uitofp"};

constexpr llvm::StringRef kSignedComparisons[] = {"arith.cmpi", "index.cmp",
                                                  "llvm.icmp"};

// All three dialects number eq, ne, then four signed and four unsigned orders.
mlir::Attribute PredicateOfOtherSign(mlir::Operation* comparison) {
  const auto other = [](int64_t order) {
    return order < 6 ? order + 4 : order - 4;
  };
  if (auto index = llvm::dyn_cast<mlir::index::CmpOp>(comparison)) {
    const auto order = static_cast<int64_t>(index.getPred());
    if (order < 2) return nullptr;
    return mlir::index::IndexCmpPredicateAttr::get(
        index.getContext(),
        static_cast<mlir::index::IndexCmpPredicate>(other(order)));
  }
  const auto order = comparison->getAttrOfType<mlir::IntegerAttr>("predicate");
  if (order.getInt() < 2) return nullptr;
  return mlir::IntegerAttr::get(order.getType(), other(order.getInt()));
}

// Precondition: `op` is rewritable, it has a twin of the other sign, and the
// facts show that no operand whose sign it reads is negative.
// Effect: the twin replaces it.
class InterchangeSignedOp
    : public TransformationOf<protos::InterchangeSignedOp> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    op_ = FindRewritableOp(module, facts, message().op());
    if (HasName(op_, kSignedComparisons)) {
      predicate_ = PredicateOfOtherSign(op_);
    }
    if (!predicate_ && !HasName(op_, kSignTwins)) return false;
    const llvm::StringRef name = op_->getName().getStringRef();
    const bool is_shift = name.contains("shr");
    return llvm::all_of(
        op_->getOperands().drop_back(is_shift),
        [&](mlir::Value operand) { return facts.IsNonNegative(operand); });
  }

  void Apply(Editor& editor, Facts&) override {
    if (predicate_) {
      const char* name =
          llvm::isa<mlir::index::CmpOp>(op_) ? "pred" : "predicate";
      return editor.Modify(op_, [&] { op_->setAttr(name, predicate_); });
    }
    const size_t index = llvm::find(kSignTwins, op_->getName().getStringRef()) -
                         std::begin(kSignTwins);
    editor.Before(op_);
    editor.Replace(op_, editor
                            .Create(kSignTwins[index ^ 1], op_->getOperands(),
                                    op_->getResultTypes())
                            ->getResults());
  }

 private:
  mlir::Operation* op_ = nullptr;
  mlir::Attribute predicate_;
};

void InterchangeSignedOps(FuzzerContext& context) {
  protos::InterchangeSignedOp message;
  message.set_op(context.IdOf(context.random().Percent(30)
                                  ? context.RandomOpNamed(kSignedComparisons)
                                  : context.RandomOpNamed(kSignTwins)));
  context.Apply(message);
}

const Registration<InterchangeSignedOp> kInterchangeSignedOp({
    .summary =
        "Exchanges a signed op and its unsigned twin where no operand is "
        "negative.",
    .pass = {.name = "interchange-signed-ops",
             .run = InterchangeSignedOps,
             .chance = {0, 40}},
});

}  // namespace
}  // namespace morph
