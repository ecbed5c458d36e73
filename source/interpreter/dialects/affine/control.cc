#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

#include "llvm/ADT/STLExtras.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/IR/IntegerSet.h"
#include "source/interpreter/dialects/affine/maps.h"
#include "source/interpreter/dialects/common/atomic_kinds.h"
#include "source/interpreter/dialects/common/reorderable_sum.h"
#include "source/interpreter/machine/semantics_table.h"
#include "source/interpreter/translate/loops.h"
#include "source/interpreter/translate/scalar_translation.h"
#include "source/interpreter/values/affine_expressions.h"
#include "source/interpreter/values/types.h"

namespace morph::interpreter {
namespace {

namespace affine = mlir::affine;

// The largest or smallest of the results of `map`, which has at least one.
Slot EmitExtreme(Translator& translator, IntegerOp extreme, mlir::AffineMap map,
                 mlir::ValueRange operands) {
  const Slots candidates = EmitAffineMap(translator, map, operands);
  Slot best = candidates.front();
  for (const Slot candidate : llvm::drop_begin(candidates)) {
    const Slot result = translator.NewSlot();
    EmitIntegerOp(translator, extreme, {}, kIndexWidth, best, candidate,
                  result);
    best = result;
  }
  return best;
}

// `affine.apply` is the case of one result.
template <typename Op, IntegerOp kExtreme>
void Extreme(Op op, Translator& translator) {
  if (op.getMap().getNumResults() == 0)
    return translator.EmitUnsupported("of nothing");
  const Slot best =
      EmitExtreme(translator, kExtreme, op.getMap(), op->getOperands());
  translator.EmitMoves(translator.SlotsOf(op->getResults()), Slots{best});
}

void AffineFor(affine::AffineForOp op, Translator& translator) {
  if (op.getLowerBoundMap().getNumResults() == 0 ||
      op.getUpperBoundMap().getNumResults() == 0) {
    return translator.EmitUnsupported("without a bound");
  }
  // The verifier does not count them.
  if (op.getLowerBoundMap().getNumInputs() !=
          op.getLowerBoundOperands().size() ||
      op.getUpperBoundMap().getNumInputs() !=
          op.getUpperBoundOperands().size()) {
    return translator.EmitUnsupported("with a bound that lacks operands");
  }
  const Slot lower =
      EmitExtreme(translator, IntegerOp::kMaxS, op.getLowerBoundMap(),
                  op.getLowerBoundOperands());
  const Slot upper =
      EmitExtreme(translator, IntegerOp::kMinS, op.getUpperBoundMap(),
                  op.getUpperBoundOperands());
  const Slot step = translator.NewSlot();
  translator.EmitConstant(step, Value::Index(op.getStepAsInt()));
  EmitCountedLoop(translator, lower, upper, step, Signedness::kSigned,
                  op.getInits(), op.getRegion());
}

void AffineIf(affine::AffineIfOp op, Translator& translator) {
  const mlir::IntegerSet set = op.getIntegerSet();
  if (op->getNumResults() > 0 && !op.hasElse()) {
    return translator.EmitUnsupported("with results and no else");
  }
  const Slots inputs = translator.SlotsOf(op->getOperands());
  Slots constraints;
  for (const mlir::AffineExpr constraint : set.getConstraints()) {
    constraints.push_back(
        EmitAffineExpression(translator, constraint, set.getNumDims(), inputs));
  }
  const Slot condition = translator.NewSlot();
  translator.EmitSemantics(
      [set](Execution& execution) {
        bool holds = true;
        Flags flags = 0;
        for (size_t index = 0; index < execution.operand_count(); ++index) {
          const int64_t value = execution.operand(index).signed_bits();
          holds &= set.isEq(index) ? value == 0 : value >= 0;
          flags |= execution.operand(index).flags();
        }
        execution.SetResult(Value::Bool(holds, flags));
      },
      constraints, condition);
  translator.EmitIf(condition, op.getThenRegion(), op.getElseRegion());
}

int64_t Bound(Execution& execution, IntegerOp extreme, mlir::AffineMap map,
              mlir::ValueRange operands) {
  Machine& machine = execution.machine();
  const llvm::SmallVector<Value, 4> inputs = execution.GetAll(operands);
  Value best =
      Value::Index(extreme == IntegerOp::kMaxS ? INT64_MIN : INT64_MAX);
  for (const mlir::AffineExpr expression : map.getResults()) {
    best = ApplyInteger(
        machine, extreme, best,
        EvaluateAffine(machine, expression, map.getNumDims(), inputs));
  }
  machine.Observe(best, UndefinedKind::kBranchOnPoison);
  return best.signed_bits();
}

// One result of an `affine.parallel`.
class ParallelReduction {
 public:
  using Kind = mlir::arith::AtomicRMWKind;

  ParallelReduction(Machine& machine, Kind kind, mlir::Type type)
      : machine_(machine),
        kind_(kind),
        type_(type),
        total_(IdentityOf(machine, kind, type)) {
    if (kind == Kind::addf) sum_.emplace(*FloatFormat(type));
  }

  void Add(const Value& term) {
    if (sum_) sum_->NoteTerm(term);
    const bool is_first = std::exchange(is_empty_, false);
    total_ = Combine(machine_, kind_, type_, total_, term,
                     /*in_any_order=*/!is_first && !sum_);
  }

  Value Result() const {
    return sum_ ? sum_->Finish(machine_, total_) : total_;
  }

 private:
  Machine& machine_;
  Kind kind_;
  mlir::Type type_;
  Value total_;
  std::optional<ReorderableSum> sum_;
  bool is_empty_ = true;
};

Semantics AffineParallel(affine::AffineParallelOp op) {
  using Kind = mlir::arith::AtomicRMWKind;
  llvm::SmallVector<Kind> kinds;
  for (const auto [reduction, type] :
       llvm::zip(op.getReductions(), op.getResultTypes())) {
    kinds.push_back(
        static_cast<Kind>(llvm::cast<mlir::IntegerAttr>(reduction).getInt()));
    if (!Combines(kinds.back(), type)) return nullptr;
  }
  llvm::SmallVector<std::pair<mlir::AffineMap, mlir::AffineMap>> bounds;
  for (unsigned dim = 0; dim < op.getNumDims(); ++dim) {
    bounds.emplace_back(op.getLowerBoundMap(dim), op.getUpperBoundMap(dim));
  }
  return [op, kinds, bounds,
          steps = Shape(op.getSteps())](Execution& execution) mutable {
    Machine& machine = execution.machine();
    IterationSpace space = {.steps = steps};
    for (const auto& [lower, upper] : bounds) {
      space.lower.push_back(Bound(execution, IntegerOp::kMaxS, lower,
                                  op.getLowerBoundsOperands()));
      space.upper.push_back(Bound(execution, IntegerOp::kMinS, upper,
                                  op.getUpperBoundsOperands()));
    }
    llvm::SmallVector<ParallelReduction, 1> reductions;
    for (const auto [kind, type] : llvm::zip(kinds, op.getResultTypes())) {
      reductions.emplace_back(machine, kind, type);
    }
    llvm::SmallVector<Value, 4> yielded;
    RunParallelLoop(
        machine, space, /*race_is_undefined=*/true,
        [&](llvm::ArrayRef<Value> variables) {
          if (!execution.RunRegion(op.getRegion(), variables, yielded)) return;
          for (auto [reduction, next] : llvm::zip(reductions, yielded))
            reduction.Add(next);
        });
    for (const auto [index, reduction] : llvm::enumerate(reductions)) {
      execution.SetResult(index, reduction.Result());
    }
  };
}

const RegisterSemantics kAffineControl([](SemanticsTable& table) {
  table.AddTranslated(Extreme<affine::AffineApplyOp, IntegerOp::kMaxS>);
  table.AddTranslated(Extreme<affine::AffineMaxOp, IntegerOp::kMaxS>);
  table.AddTranslated(Extreme<affine::AffineMinOp, IntegerOp::kMinS>);
  table.AddTranslated(AffineFor);
  table.AddTranslated(AffineIf);
  table.AddPrepared(AffineParallel);
  table.AddYield<affine::AffineYieldOp>();
});

}  // namespace
}  // namespace morph::interpreter
