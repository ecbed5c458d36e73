// Every structured op, named or generic, through its maps and its payload.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVector.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "source/interpreter/dialects/common/reorderable_sum.h"
#include "source/interpreter/dialects/common/shaped_elements.h"
#include "source/interpreter/machine/semantics_table.h"
#include "source/interpreter/values/float_ops.h"
#include "source/interpreter/values/memref.h"
#include "source/interpreter/values/shapes.h"
#include "source/interpreter/values/types.h"

namespace morph::interpreter {
namespace {

namespace arith = mlir::arith;
namespace linalg = mlir::linalg;

// How the order of the reduction loops can show in an output.
enum class Accumulation : uint8_t {
  kAnyOrder,
  kFloatSum,
  kFloatProduct,
  kFloat,
  kUnknown
};

struct StructuredOutput {
  size_t operand = 0;
  Accumulation accumulation = Accumulation::kAnyOrder;
  // For a float sum or product: what each iteration contributes.
  mlir::Value term;
  // Each point of the parallel loops has one element, and no other point has
  // it.
  bool has_own_elements = false;
};

// What is known of a structured op before it runs.
struct StructuredPlan {
  llvm::SmallVector<mlir::AffineMap> maps;
  // Whether the payload gets an element of each operand, and not all of it.
  llvm::SmallVector<bool> is_indexed;
  llvm::SmallVector<bool> is_reduction;
  llvm::SmallVector<StructuredOutput> outputs;
  llvm::SmallVector<linalg::IndexOp> index_ops;
  mlir::Block* payload = nullptr;
  bool payload_has_effects = false;
};

void ClassifyAccumulation(mlir::Block& payload, mlir::Value yielded,
                          StructuredOutput& output) {
  output.accumulation = FloatFormat(yielded.getType()) != nullptr
                            ? Accumulation::kFloat
                            : Accumulation::kUnknown;
  mlir::Operation* combiner = yielded.getDefiningOp();
  if (output.operand >= payload.getNumArguments() || combiner == nullptr)
    return;
  const mlir::Value previous = payload.getArgument(output.operand);
  if (!yielded.hasOneUse() || !previous.hasOneUse() ||
      *previous.user_begin() != combiner) {
    return;
  }
  if (llvm::isa<arith::AddIOp, arith::MulIOp, arith::AndIOp, arith::OrIOp,
                arith::XOrIOp, arith::MaxSIOp, arith::MaxUIOp, arith::MinSIOp,
                arith::MinUIOp, arith::MaximumFOp, arith::MinimumFOp,
                arith::MaxNumFOp, arith::MinNumFOp>(combiner)) {
    output.accumulation = Accumulation::kAnyOrder;
  } else if (llvm::isa<arith::AddFOp, arith::MulFOp>(combiner) &&
             llvm::isa<mlir::FloatType>(yielded.getType())) {
    output.accumulation = llvm::isa<arith::AddFOp>(combiner)
                              ? Accumulation::kFloatSum
                              : Accumulation::kFloatProduct;
    output.term =
        combiner->getOperand(combiner->getOperand(0) == previous ? 1 : 0);
  }
}

std::optional<StructuredPlan> PlanStructured(linalg::LinalgOp op) {
  if (op->getNumRegions() != 1 || !op->getRegion(0).hasOneBlock()) {
    return std::nullopt;
  }
  StructuredPlan plan = {.maps = op.getIndexingMapsArray(),
                         .payload = op.getBlock()};
  for (const mlir::utils::IteratorType type : op.getIteratorTypesArray()) {
    plan.is_reduction.push_back(type == mlir::utils::IteratorType::reduction);
  }
  mlir::Operation& yield = plan.payload->back();
  if (plan.maps.size() != op->getNumOperands() || plan.maps.empty() ||
      plan.payload->getNumArguments() > op->getNumOperands() ||
      !llvm::isa<linalg::YieldOp>(yield) ||
      yield.getNumOperands() != op.getNumDpsInits()) {
    return std::nullopt;
  }
  for (const auto [map, type] : llvm::zip(plan.maps, op->getOperandTypes())) {
    if (map.getNumSymbols() != 0 ||
        map.getNumDims() != plan.is_reduction.size() ||
        llvm::isa<mlir::UnrankedTensorType, mlir::UnrankedMemRefType>(type)) {
      return std::nullopt;
    }
    plan.is_indexed.push_back(
        llvm::isa<mlir::RankedTensorType, mlir::MemRefType>(type));
  }
  for (auto [init, yielded] :
       llvm::zip(op.getDpsInitsMutable(), yield.getOperands())) {
    StructuredOutput output = {.operand = init.getOperandNumber()};
    if (!plan.is_indexed[output.operand]) return std::nullopt;
    const mlir::AffineMap map = plan.maps[output.operand];
    output.has_own_elements =
        map.isProjectedPermutation(/*allowZeroInResults=*/true);
    for (const auto [loop, reduces] : llvm::enumerate(plan.is_reduction)) {
      if (map.isFunctionOfDim(loop) == reduces) output.has_own_elements = false;
    }
    if (output.has_own_elements &&
        llvm::is_contained(plan.is_reduction, true)) {
      ClassifyAccumulation(*plan.payload, yielded, output);
    }
    plan.outputs.push_back(output);
  }
  plan.index_ops = llvm::to_vector(plan.payload->getOps<linalg::IndexOp>());
  plan.payload_has_effects =
      !llvm::all_of(*plan.payload, [](mlir::Operation& nested) {
        return mlir::isMemoryEffectFree(&nested);
      });
  return plan;
}

// One execution: the parallel loops outside, the reduction loops inside.
class StructuredLoops {
 public:
  StructuredLoops(const StructuredPlan& plan, Execution& execution)
      : plan_(plan),
        execution_(execution),
        machine_(execution.machine()),
        arguments_(plan.payload->getNumArguments()),
        sums_(plan.outputs.size()),
        written_(plan.outputs.size()) {}

  void Run() {
    if (!SplitLoops() || !TakeOperands()) return;
    if (ReductionOrderShowsInMemory()) machine_.TaintControl(kOpenChoice);
    const bool can_interfere = plan_.payload_has_effects || OutputsMayAlias();
    UnorderedIterations iterations(machine_, can_interfere);
    const bool backwards =
        (can_interfere ||
         !llvm::all_of(plan_.outputs,
                       std::mem_fn(&StructuredOutput::has_own_elements))) &&
        machine_.ChoosesContrary();
    // Without this, a huge nest whose reductions are empty would take its time.
    const bool is_empty = llvm::is_contained(reduction_sizes_, 0);
    machine_.ForEachIndex(
        is_empty ? reduction_sizes_ : parallel_sizes_, [&](Indices parallel) {
          iterations.Next();
          Reduce(backwards ? Indices(Mirrored(parallel)) : parallel);
        });
    size_t next = 0;
    for (const StructuredOutput& output : plan_.outputs) {
      Value& result = operands_[output.operand];
      if (result.kind() == Value::Kind::kElements) {
        execution_.SetResult(next++, std::move(result));
      }
    }
  }

 private:
  bool SplitLoops() {
    llvm::SmallVector<llvm::ArrayRef<int64_t>> shapes;
    for (size_t index = 0; index < plan_.maps.size(); ++index) {
      shapes.push_back(execution_.operand(index).shape());
    }
    const std::optional<Shape> sizes =
        InferLoopSizes(machine_, plan_.maps, shapes);
    if (!sizes) return false;
    for (const auto [size, reduces] : llvm::zip(*sizes, plan_.is_reduction)) {
      parallel_sizes_.push_back(reduces ? 1 : size);
      reduction_sizes_.push_back(reduces ? size : 1);
    }
    reductions_repeat_ =
        llvm::any_of(reduction_sizes_, [](int64_t size) { return size > 1; });
    return true;
  }

  bool TakeOperands() {
    for (size_t index = 0; index < plan_.maps.size(); ++index) {
      operands_.push_back(execution_.operand(index));
    }
    for (auto [output, written] : llvm::zip(plan_.outputs, written_)) {
      Value& init = operands_[output.operand];
      init = execution_.Take(execution_.op()->getOperand(output.operand));
      if (output.has_own_elements) continue;
      const int64_t count = CountElements(init.shape()).value_or(INT64_MAX);
      if (!machine_.Reserve(count / 8) || !machine_.Charge(count / 64)) break;
      written.resize(count);
    }
    return !machine_.stopped();
  }

  bool OutputsMayAlias() const {
    for (const StructuredOutput& output : plan_.outputs) {
      if (operands_[output.operand].kind() != Value::Kind::kMemRef) continue;
      const MemRef& target = operands_[output.operand].memref();
      if (llvm::is_contained(target.strides, 0)) return true;
      for (const auto [index, other] : llvm::enumerate(operands_)) {
        if (index != output.operand && other.memref().object == target.object) {
          return true;
        }
      }
    }
    return false;
  }

  // Whether the iterations of one reduction act on each other other than
  // through the accumulator.
  bool ReductionOrderShowsInMemory() const {
    if (!reductions_repeat_) return false;
    if (plan_.payload_has_effects) return true;
    for (const StructuredOutput& output : plan_.outputs) {
      const Value& target = operands_[output.operand];
      if (target.kind() != Value::Kind::kMemRef) continue;
      for (const auto [index, other] : llvm::enumerate(operands_)) {
        if (index != output.operand &&
            Overlap(machine_, target.memref(), other.memref()))
          return true;
      }
    }
    return false;
  }

  Shape Mirrored(Indices parallel) const {
    Shape mirrored(parallel);
    for (auto [index, size] : llvm::zip(mirrored, parallel_sizes_))
      index = size - 1 - index;
    return mirrored;
  }

  void Reduce(Indices parallel) {
    Shape step(parallel.size(), 0);
    for (auto& sum : sums_) sum.reset();
    for (bool goes_on = true; goes_on && !machine_.stopped();) {
      point_.assign(parallel.begin(), parallel.end());
      for (auto [index, offset] : llvm::zip(point_, step)) index += offset;
      goes_on = NextIndex(reduction_sizes_, step);
      RunPayload(/*is_last=*/!goes_on);
    }
  }

  void RunPayload(bool is_last) {
    for (auto [index, argument] : llvm::enumerate(arguments_)) {
      if (!plan_.is_indexed[index]) {
        argument = operands_[index];
        continue;
      }
      ApplyIndexingMap(machine_, plan_.maps[index], point_, indices_);
      if (plan_.payload->getArgument(index).use_empty()) {
        machine_.CheckIndices(operands_[index].shape(), indices_);
      } else {
        argument = ReadElement(machine_, operands_[index], indices_);
      }
    }
    for (linalg::IndexOp op : plan_.index_ops) {
      execution_.Set(op.getResult(), Value::Index(point_[op.getDim()]));
    }
    if (!machine_.Charge(std::ssize(arguments_)) ||
        !execution_.RunRegion(*plan_.payload->getParent(), arguments_,
                              yielded_)) {
      return;
    }
    for (const auto [index, output] : llvm::enumerate(plan_.outputs)) {
      ApplyIndexingMap(machine_, plan_.maps[output.operand], point_, indices_);
      const Value element = output.has_own_elements
                                ? Accumulated(index, is_last)
                                : Contested(index);
      WriteElement(machine_, operands_[output.operand], indices_, element);
    }
  }

  // What to write to an element that other iterations may write too. Which of
  // them is the last is open.
  Value Contested(size_t index) {
    const size_t operand = plan_.outputs[index].operand;
    const Value& target = operands_[operand];
    const Value& yielded = yielded_[index];
    if (!InBounds(target.shape(), indices_)) return yielded;
    auto written = written_[index][Linearize(target.shape(), indices_)];
    if (!written) {
      written = true;
      return yielded;
    }
    // As parallel loops, the iterations race.
    machine_.NoteMayBeUndefined();
    const bool reads_outputs =
        llvm::any_of(plan_.outputs, [&](const StructuredOutput& output) {
          return output.operand < arguments_.size() &&
                 !plan_.payload->getArgument(output.operand).use_empty();
        });
    return reads_outputs
               ? yielded.WithFlags(kOpenChoice)
               : machine_.EitherOf(yielded,
                                   ReadElement(machine_, target, indices_));
  }

  // What to write to an accumulator, with all that another order could change.
  Value Accumulated(size_t index, bool is_last) {
    const StructuredOutput& output = plan_.outputs[index];
    const Value& yielded = yielded_[index];
    switch (output.accumulation) {
      case Accumulation::kAnyOrder:
        return yielded;
      case Accumulation::kFloat:
        return yielded.WithFlags(kInexact);
      case Accumulation::kUnknown:
        return yielded.WithFlags(reductions_repeat_ ? kOpenChoice : 0);
      case Accumulation::kFloatProduct:
        return ApplyInAnyOrder(machine_, FloatOp::kMul,
                               FloatMode::Of(output.term.getType()),
                               arguments_[output.operand],
                               execution_.Get(output.term))
            .WithFlags(yielded.flags() & kPoison);
      case Accumulation::kFloatSum:
        break;
    }
    std::optional<ReorderableSum>& sum = sums_[index];
    if (!sum) {
      sum.emplace(*FloatFormat(output.term.getType()));
      sum->NoteTerm(arguments_[output.operand]);
    }
    const Value& term = execution_.Get(output.term);
    sum->NoteTerm(term);
    if (auto product = output.term.getDefiningOp<arith::MulFOp>()) {
      sum->NoteFactors(execution_.Get(product.getLhs()),
                       execution_.Get(product.getRhs()), term);
    }
    return is_last ? sum->Finish(machine_, yielded) : yielded;
  }

  const StructuredPlan& plan_;
  Execution& execution_;
  Machine& machine_;
  // Both have every loop, with size 1 for those of the other kind.
  Shape parallel_sizes_;
  Shape reduction_sizes_;
  bool reductions_repeat_ = false;
  llvm::SmallVector<Value, 4> operands_;
  Shape point_;
  Shape indices_;
  llvm::SmallVector<Value, 4> arguments_;
  llvm::SmallVector<Value, 2> yielded_;
  // One entry for each output.
  llvm::SmallVector<std::optional<ReorderableSum>, 1> sums_;
  llvm::SmallVector<std::vector<bool>, 1> written_;
};

Semantics Structured(linalg::LinalgOp op) {
  std::optional<StructuredPlan> plan = PlanStructured(op);
  if (!plan) return nullptr;
  return [plan = *std::move(plan)](Execution& execution) {
    StructuredLoops(plan, execution).Run();
  };
}

const RegisterSemantics kLinalgStructured([](SemanticsTable& table) {
  table.AddInterface(Structured);
  table.AddYield<linalg::YieldOp>();
  // Its parent sets its result.
  table.AddDeclaration<linalg::IndexOp>();
});

}  // namespace
}  // namespace morph::interpreter
