// `scf.parallel`. Iterations run one after the other, and whatever another
// order could change is tainted.

#include <cstdint>
#include <optional>
#include <utility>

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVector.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "source/interpreter/dialects/common/reorderable_sum.h"
#include "source/interpreter/machine/semantics_table.h"
#include "source/interpreter/translate/loops.h"
#include "source/interpreter/values/float_ops.h"
#include "source/interpreter/values/types.h"

namespace morph::interpreter {
namespace {

namespace arith = mlir::arith;
namespace scf = mlir::scf;

// What the order in which a reduction is applied can do to its result.
enum class Combiner : uint8_t {
  kAnyOrder,
  kFloatSum,
  kFloatProduct,
  kInexact,    // One of those two on vectors or tensors.
  kSelection,  // It returns one of its operands.
  kUnknown,
};

Combiner Classify(mlir::Region& reduction) {
  mlir::Block& block = reduction.front();
  const mlir::Value returned = block.back().getOperand(0);
  if (llvm::is_contained(block.getArguments(), returned))
    return Combiner::kSelection;
  mlir::Operation* combiner = returned.getDefiningOp();
  if (combiner == nullptr || combiner->getNumOperands() != 2 ||
      !llvm::all_of(block.getArguments(), [&](mlir::Value argument) {
        return llvm::is_contained(combiner->getOperands(), argument);
      })) {
    return Combiner::kUnknown;
  }
  if (auto flagged =
          llvm::dyn_cast<arith::ArithIntegerOverflowFlagsInterface>(combiner);
      flagged && (flagged.hasNoSignedWrap() || flagged.hasNoUnsignedWrap())) {
    return Combiner::kUnknown;
  }
  if (llvm::isa<arith::AddFOp, arith::MulFOp>(combiner)) {
    if (!llvm::isa<mlir::FloatType>(returned.getType()))
      return Combiner::kInexact;
    return llvm::isa<arith::AddFOp>(combiner) ? Combiner::kFloatSum
                                              : Combiner::kFloatProduct;
  }
  return llvm::isa<arith::AddIOp, arith::MulIOp, arith::AndIOp, arith::OrIOp,
                   arith::XOrIOp, arith::MaxSIOp, arith::MaxUIOp,
                   arith::MinSIOp, arith::MinUIOp, arith::MaximumFOp,
                   arith::MinimumFOp, arith::MaxNumFOp, arith::MinNumFOp>(
             combiner)
             ? Combiner::kAnyOrder
             : Combiner::kUnknown;
}

// One result of one execution of the loop.
class Reduction {
 public:
  Reduction(Execution& execution, mlir::Region& region, Combiner combiner,
            Value initial)
      : execution_(execution),
        region_(region),
        combiner_(combiner),
        total_(std::move(initial)) {
    if (combiner != Combiner::kFloatSum) return;
    sum_.emplace(*FloatFormat(type()));
    sum_->NoteTerm(total_);
  }

  void Add(const Value& term) {
    total_ = InAnyOrder(Apply(total_, term), term);
    is_empty_ = false;
  }

  Value Result() const {
    return sum_ && !is_empty_ ? sum_->Finish(execution_.machine(), total_)
                              : total_;
  }

 private:
  mlir::Type type() const { return region_.getArgument(0).getType(); }

  Value Apply(const Value& lhs, const Value& rhs) {
    llvm::SmallVector<Value, 1> returned;
    return execution_.RunRegion(region_, {lhs, rhs}, returned)
               ? returned.front()
               : Value();
  }

  // `combined` is the reduction of `total_` and `term`, in this order.
  Value InAnyOrder(const Value& combined, const Value& term) {
    Machine& machine = execution_.machine();
    if (machine.stopped()) return {};
    switch (combiner_) {
      case Combiner::kAnyOrder:
        return combined;
      case Combiner::kFloatSum:
        sum_->NoteTerm(term);
        return combined;
      case Combiner::kFloatProduct:
        return ApplyInAnyOrder(machine, FloatOp::kMul, FloatMode::Of(type()),
                               total_, term)
            .WithFlags(combined.flags() & kPoison);
      case Combiner::kInexact:
        return combined.WithFlags(kInexact);
      case Combiner::kSelection:
        return machine.EitherOf(combined, machine.EitherOf(total_, term));
      case Combiner::kUnknown:
        break;
    }
    // Two values have just one other order, which is tried if that is harmless.
    if (is_empty_ && machine.options().annotates &&
        machine.options().speculative &&
        llvm::all_of(region_.getOps(), [](mlir::Operation& op) {
          return op.hasTrait<mlir::OpTrait::IsTerminator>() ||
                 mlir::isPure(&op);
        })) {
      return machine.EitherOf(combined, Apply(term, total_));
    }
    return combined.WithFlags(kOpenChoice);
  }

  Execution& execution_;
  mlir::Region& region_;
  Combiner combiner_;
  Value total_;
  std::optional<ReorderableSum> sum_;
  bool is_empty_ = true;
};

Semantics Parallel(scf::ParallelOp op) {
  mlir::Operation* reduce = op.getBody()->getTerminator();
  const auto combiners = llvm::map_to_vector(reduce->getRegions(), Classify);
  return [op, reduce, combiners](Execution& execution) mutable {
    const IterationSpace space = {
        execution.GetIndices(op.getLowerBound(),
                             UndefinedKind::kBranchOnPoison),
        execution.GetIndices(op.getUpperBound(),
                             UndefinedKind::kBranchOnPoison),
        execution.GetIndices(op.getStep(), UndefinedKind::kBadLoopStep)};
    llvm::SmallVector<Reduction, 1> reductions;
    for (auto [region, combiner, initial] :
         llvm::zip(reduce->getRegions(), combiners, op.getInitVals())) {
      reductions.emplace_back(execution, region, combiner,
                              execution.Get(initial));
    }
    llvm::SmallVector<Value, 4> terms;
    RunParallelLoop(
        execution.machine(), space, /*race_is_undefined=*/true,
        [&](llvm::ArrayRef<Value> variables) {
          if (!execution.RunRegion(op.getRegion(), variables, terms)) return;
          for (auto [reduction, term] : llvm::zip(reductions, terms))
            reduction.Add(term);
        });
    for (const auto [index, reduction] : llvm::enumerate(reductions)) {
      execution.SetResult(index, reduction.Result());
    }
  };
}

const RegisterSemantics kScfParallel([](SemanticsTable& table) {
  table.AddPrepared(Parallel);
  table.AddYield<scf::ReduceOp>();
  table.AddYield<scf::ReduceReturnOp>();
});

}  // namespace
}  // namespace morph::interpreter
