#include "source/transformations/preserving/loops/counted_loop.h"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "source/facts/derivation.h"
#include "source/ir/affine_rules.h"
#include "source/transformations/support/buffers.h"
#include "source/transformations/support/constants.h"
#include "source/transformations/support/intervals.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

mlir::Value NumberLike(Editor& editor, mlir::Value model, int64_t number) {
  return editor.Create<mlir::arith::ConstantOp>(
      UniformConstant(model.getType(), number));
}

mlir::AffineMap MapResults(mlir::AffineMap map, int64_t factor,
                           int64_t offset) {
  const auto results = llvm::map_to_vector(
      map.getResults(),
      [&](mlir::AffineExpr result) { return (result * factor) + offset; });
  return mlir::AffineMap::get(map.getNumDims(), map.getNumSymbols(), results,
                              map.getContext());
}

bool HasModestResults(const Facts& facts, mlir::affine::AffineBound bound) {
  constexpr Wide kLargest = Wide{1} << 56;
  return llvm::all_of(
      llvm::seq(bound.getMap().getNumResults()), [&](unsigned result) {
        return IntervalOf(facts, bound.getMap(), result, bound.getOperands())
            .IsWithin({-kLargest, kLargest});
      });
}

// The innermost block of a perfect nest that holds every use of the variable.
// New ops go there, since passes look for perfect nests.
mlir::Block* InnermostHome(mlir::Value variable) {
  mlir::Block* block = variable.getParentBlock();
  while (llvm::hasNItems(*block, 2) &&
         HasName(&block->front(), {"affine.for", "scf.for"}) &&
         llvm::none_of(*block, [&](mlir::Operation& op) {
           return llvm::is_contained(op.getOperands(), variable) ||
                  (&op == &block->back() && op.getNumRegions());
         })) {
    block = &block->front().getRegion(0).front();
  }
  return block;
}

}  // namespace

mlir::Operation* FindLoop(const IndexedModule& module, Id id) {
  mlir::Operation* op = module.FindOp(id);
  if (!HasName(op, {"scf.for", "scf.while", "scf.parallel", "affine.for"}) ||
      !IsMemrefSite(module, op) ||
      (!IsAtTopOfAffineScope(op) && AnyFeedsAffineOp(op->getResults()))) {
    return nullptr;
  }
  return op;
}

bool TouchesTensors(mlir::Operation* op) {
  return op
      ->walk([](mlir::Operation* inner) {
        return llvm::any_of(inner->getOperandTypes(),
                            llvm::IsaPred<mlir::TensorType>) ||
                       llvm::any_of(inner->getResultTypes(),
                                    llvm::IsaPred<mlir::TensorType>)
                   ? mlir::WalkResult::interrupt()
                   : mlir::WalkResult::advance();
      })
      .wasInterrupted();
}

void HandOverBody(Editor& editor, mlir::Operation* loop, mlir::Operation* heir,
                  llvm::StringRef terminator) {
  mlir::Block* body = &loop->getRegion(0).front();
  editor.MoveBlock(body, heir->getRegions().back());
  if (mlir::Operation* old = body->getTerminator(); !HasName(old, terminator)) {
    editor.Before(old);
    editor.Replace(old, {}, editor.Create(terminator, old->getOperands(), {}));
  }
  editor.Replace(loop, heir->getResults().take_back(loop->getNumResults()),
                 heir);
}

std::optional<CountedLoop> CountedLoop::Find(const IndexedModule& module,
                                             const Facts& facts, Id id,
                                             unsigned dimension) {
  CountedLoop loop;
  loop.op_ = FindLoop(module, id);
  loop.dimension_ = dimension;
  if (!loop.op_ || llvm::isa<mlir::scf::WhileOp>(loop.op_)) return std::nullopt;
  auto parallel = llvm::dyn_cast<mlir::scf::ParallelOp>(loop.op_);
  if (dimension >= (parallel ? parallel.getNumLoops() : 1) ||
      !IsStorable(loop.variable().getType()) ||
      facts.AnyIsIrrelevant(
          loop.op_->getOperands().drop_back(loop.op_->getNumResults()))) {
    return std::nullopt;
  }
  if (auto affine = loop.affine()) {
    // The verifier checks neither.
    const auto is_bound = [](mlir::AffineMap map, mlir::ValueRange operands) {
      return map.getNumResults() > 0 && map.getNumInputs() == operands.size();
    };
    if (!is_bound(affine.getLowerBoundMap(), affine.getLowerBoundOperands()) ||
        !is_bound(affine.getUpperBoundMap(), affine.getUpperBoundOperands())) {
      return std::nullopt;
    }
    loop.intervals_[kLower] =
        IntervalOfExtreme(facts, affine.getLowerBoundMap(),
                          affine.getLowerBoundOperands(), /*smallest=*/false);
    loop.intervals_[kUpper] =
        IntervalOfExtreme(facts, affine.getUpperBoundMap(),
                          affine.getUpperBoundOperands(), /*smallest=*/true);
    loop.has_room_in_affine_bounds_ =
        HasModestResults(facts, affine.getLowerBound()) &&
        HasModestResults(facts, affine.getUpperBound());
    loop.intervals_[kStep] = {affine.getStepAsInt(), affine.getStepAsInt()};
  } else {
    loop.is_unsigned_ =
        !parallel && llvm::cast<mlir::scf::ForOp>(loop.op_).getUnsignedCmp();
    for (const Part part : {kLower, kUpper, kStep}) {
      loop.intervals_[part] =
          IntervalOf(facts, loop.operand(part).get(), loop.is_unsigned_);
    }
  }
  // A loop whose step is not positive has undefined behaviour.
  Interval& step = loop.intervals_[kStep];
  step.low = std::max<Wide>(step.low, 1);
  if (step.high < step.low) return std::nullopt;
  return loop;
}

std::optional<CountedLoop> CountedLoop::Choose(
    FuzzerContext& context, llvm::ArrayRef<llvm::StringRef> names) {
  mlir::Operation* op = context.RandomOpNamed(names);
  if (!op) return std::nullopt;
  auto parallel = llvm::dyn_cast<mlir::scf::ParallelOp>(op);
  return Find(context.module(), context.facts(), context.IdOf(op),
              parallel ? context.random().Below(parallel.getNumLoops()) : 0);
}

mlir::OpOperand& CountedLoop::operand(Part part) const {
  auto parallel = llvm::dyn_cast<mlir::scf::ParallelOp>(op_);
  return op_->getOpOperand((part * (parallel ? parallel.getNumLoops() : 1)) +
                           dimension_);
}

Interval CountedLoop::span() const {
  return {std::min(interval(kLower).low, interval(kUpper).low),
          std::max(interval(kLower).high,
                   interval(kUpper).high + interval(kStep).high - 1)};
}

std::optional<uint64_t> CountedLoop::trips() const {
  if (!llvm::all_of(intervals_,
                    [](Interval part) { return part.IsSingle(); }) ||
      !span().IsWithin(limits())) {
    return std::nullopt;
  }
  const Wide distance = interval(kUpper).low - interval(kLower).low;
  return distance <= 0 ? 0 : ((distance - 1) / interval(kStep).low) + 1;
}

void CountedLoop::RecordVariableFacts(Facts& facts) const {
  facts.MarkNotPoison(variable());
  const Wide low = interval(kLower).low;
  const Wide end = interval(kUpper).high;
  if (low >= end || !span().IsWithin(limits())) return;
  const auto bits = [&](Wide number) {
    return llvm::APInt(64, static_cast<uint64_t>(number))
        .trunc(IntegerWidth(variable().getType()));
  };
  const llvm::ConstantRange range =
      facts.RangeOf(variable()).intersectWith({bits(low), bits(end)});
  if (!range.isEmptySet()) facts.SetRange(variable(), range);
}

void CountedLoop::MapBounds(Editor& editor, Facts& facts, int64_t factor,
                            int64_t offset, int64_t slack) const {
  if (auto loop = affine()) {
    editor.Modify(op_, [&] {
      loop.setLowerBoundMap(
          MapResults(loop.getLowerBoundMap(), factor, offset));
      loop.setUpperBoundMap(
          MapResults(loop.getUpperBoundMap(), factor, offset - slack));
      loop.setStep(loop.getStepAsInt() * factor);
    });
    return;
  }
  editor.Before(op_);
  for (const auto& [part, added] : {std::pair<Part, int64_t>{kLower, offset},
                                    {kUpper, offset - slack},
                                    {kStep, 0}}) {
    editor.SetOperand(
        operand(part),
        EmitLinear(editor, facts, operand(part).get(), factor, added));
  }
}

void CountedLoop::ReplaceVariable(
    Editor& editor,
    llvm::function_ref<mlir::Value(mlir::Value)> recompute) const {
  const auto uses =
      llvm::to_vector(llvm::make_pointer_range(variable().getUses()));
  editor.AtStart(InnermostHome(variable()));
  const mlir::Value old = recompute(variable());
  for (mlir::OpOperand* use : uses) editor.SetOperand(*use, old);
  editor.SwapIds(variable(), old);
}

void CountedLoop::ReplaceVariable(Editor& editor, mlir::AffineExpr formula,
                                  llvm::StringRef arith_name, int64_t constant,
                                  bool constant_first) const {
  ReplaceVariable(editor, [&](mlir::Value left) -> mlir::Value {
    if (affine()) {
      return editor.Create<mlir::affine::AffineApplyOp>(
          mlir::AffineMap::get(1, 0, formula), left);
    }
    mlir::Value right = NumberLike(editor, left, constant);
    if (constant_first) std::swap(left, right);
    return editor.Create(arith_name, {left, right}, left.getType())
        ->getResult(0);
  });
}

mlir::Value EmitIntegerCast(Editor& editor, mlir::Value value, mlir::Type type,
                            bool is_unsigned) {
  const mlir::Type old = value.getType();
  if (old == type) return value;
  llvm::StringRef name = is_unsigned ? "arith.extui" : "arith.extsi";
  if (old.isIndex() || type.isIndex()) {
    name = is_unsigned ? "arith.index_castui" : "arith.index_cast";
  } else if (IntegerWidth(type) < IntegerWidth(old)) {
    name = "arith.trunci";
  }
  return editor.Create(name, value, type)->getResult(0);
}

mlir::Value EmitLinear(Editor& editor, Facts& facts, mlir::Value value,
                       int64_t factor, int64_t offset) {
  if (factor == 1 && offset == 0) return value;
  mlir::TypedAttr known;
  if (const std::optional<llvm::APInt> number = facts.KnownInteger(value)) {
    known = UniformConstant(value.getType(), (*number * factor) + offset);
    if (LiteralOf(value)) return editor.Create<mlir::arith::ConstantOp>(known);
  }
  if (factor != 1) {
    value = editor.Create<mlir::arith::MulIOp>(
        value, NumberLike(editor, value, factor));
  }
  if (offset != 0) {
    value = editor.Create<mlir::arith::AddIOp>(
        value, NumberLike(editor, value, offset));
  }
  if (known) facts.SetKnownValue(value, known);
  return value;
}

}  // namespace morph
