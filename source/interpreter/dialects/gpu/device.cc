#include "mlir/Dialect/GPU/IR/GPUDialect.h"
#include "source/interpreter/dialects/common/atomic_kinds.h"
#include "source/interpreter/dialects/common/shaped_elements.h"
#include "source/interpreter/dialects/gpu/grid.h"
#include "source/interpreter/machine/semantics_table.h"
#include "source/interpreter/values/shapes.h"
#include "source/interpreter/values/types.h"

namespace morph::interpreter::gpu {
namespace {

namespace ir = mlir::gpu;

// An id must lie below the op's upper bound, and a size may reach it.
void AddQuery(SemanticsTable& table, llvm::StringRef name, bool is_size,
              int64_t (*query)(const Thread&, size_t dim)) {
  table.Add(name, [=](Execution& execution) {
    const Thread* thread = RunningThread(execution);
    if (!thread) return;
    const auto dim =
        execution.op()->getAttrOfType<ir::DimensionAttr>("dimension");
    const int64_t answer =
        query(*thread, dim ? static_cast<size_t>(dim.getValue()) : 0);
    if (const auto bound =
            execution.op()->getAttrOfType<mlir::IntegerAttr>("upper_bound");
        bound && answer - is_size >= bound.getInt()) {
      execution.Undefined(UndefinedKind::kFalseAssumption, "the upper bound");
    }
    execution.SetResult(Value::Index(answer));
  });
}

mlir::arith::AtomicRMWKind KindOf(ir::AllReduceOperation operation,
                                  bool of_floats) {
  using enum mlir::arith::AtomicRMWKind;
  using Operation = ir::AllReduceOperation;
  switch (operation) {
    case Operation::ADD:
      return of_floats ? addf : addi;
    case Operation::MUL:
      return of_floats ? mulf : muli;
    case Operation::MINUI:
      return minu;
    case Operation::MINSI:
      return mins;
    case Operation::MINNUMF:
      return minnumf;
    case Operation::MAXUI:
      return maxu;
    case Operation::MAXSI:
      return maxs;
    case Operation::MAXNUMF:
      return maxnumf;
    case Operation::AND:
      return andi;
    case Operation::OR:
      return ori;
    case Operation::XOR:
      return xori;
    case Operation::MINIMUMF:
      return minimumf;
    case Operation::MAXIMUMF:
      return maximumf;
  }
  llvm_unreachable("unknown reduction");
}

Value CombineBy(Machine& machine, ir::AllReduceOperation operation,
                mlir::Type type, const Value& lhs, const Value& rhs) {
  if (auto vector = llvm::dyn_cast<mlir::VectorType>(type)) {
    return Tabulate(machine, lhs.shape(), [&](Indices at) {
      return CombineBy(machine, operation, vector.getElementType(),
                       ReadElement(machine, lhs, at),
                       ReadElement(machine, rhs, at));
    });
  }
  return Combine(machine, KindOf(operation, FloatFormat(type)), type, lhs, rhs,
                 /*in_any_order=*/true);
}

// Over the offers of the threads that `counts`.
void Reduce(Execution& execution, llvm::function_ref<bool(int64_t)> counts,
            llvm::function_ref<Value(const Value&, const Value&)> combine) {
  std::optional<Value> total;
  for (const auto [position, offer] :
       llvm::enumerate(*RunningThread(execution)->offers)) {
    if (offer && counts(position) && execution.machine().Charge(1))
      total = total ? combine(*total, *offer) : *offer;
  }
  execution.SetResult(total.value_or(Value()));
}

void ReduceWorkgroup(ir::AllReduceOp op, Execution& execution) {
  Reduce(
      execution, [](int64_t) { return true; },
      [&](const Value& lhs, const Value& rhs) {
        if (op.getOp())
          return CombineBy(execution.machine(), *op.getOp(), op.getType(), lhs,
                           rhs);
        // Both orders are tried, since nothing says that the region commutes.
        llvm::SmallVector<Value, 1> forwards;
        llvm::SmallVector<Value, 1> backwards;
        return execution.RunRegion(op.getBody(), {lhs, rhs}, forwards) &&
                       execution.RunRegion(op.getBody(), {rhs, lhs}, backwards)
                   ? execution.machine()
                         .EitherOf(forwards[0], backwards[0])
                         .WithFlags(FloatFormat(op.getType()) ? kInexact : 0)
                   : Value();
      });
}

void ReduceSubgroup(ir::SubgroupReduceOp op, Execution& execution) {
  const int64_t stride = op.getClusterStride();
  const int64_t span = stride * op.getClusterSize().value_or(kSubgroupSize);
  const int64_t own = RunningThread(execution)->lane();
  Reduce(
      execution,
      [&](int64_t lane) {
        return lane / span == own / span && lane % stride == own % stride;
      },
      [&](const Value& lhs, const Value& rhs) {
        return CombineBy(execution.machine(), op.getOp(), op.getType(), lhs,
                         rhs);
      });
}

// The results are what `source` offers, and whether that lane is within
// `width`.
void TakeFromLane(Execution& execution, int64_t source, int64_t width) {
  const Thread& thread = *RunningThread(execution);
  const Offers& offers = *thread.offers;
  const bool is_valid = thread.lane() < width && source >= 0 && source < width;
  if (is_valid && (source >= std::ssize(offers) || !offers[source])) {
    execution.Undefined(UndefinedKind::kInvalidOperand,
                        "lane " + llvm::Twine(source) + " is not active");
    return;
  }
  execution.SetResult(
      0, is_valid ? *offers[source]
                  : MakePoison(execution.machine(),
                               execution.op()->getResult(0).getType()));
  execution.SetResult(1, Value::Bool(is_valid));
}

void Shuffle(ir::ShuffleOp op, Execution& execution) {
  const int64_t lane = RunningThread(execution)->lane();
  const int64_t offset = execution.GetIndex(op.getOffset());
  const int64_t source = op.getMode() == ir::ShuffleMode::XOR    ? lane ^ offset
                         : op.getMode() == ir::ShuffleMode::UP   ? lane - offset
                         : op.getMode() == ir::ShuffleMode::DOWN ? lane + offset
                                                                 : offset;
  TakeFromLane(execution, source, execution.GetIndex(op.getWidth()));
}

void Broadcast(ir::SubgroupBroadcastOp op, Execution& execution) {
  const Offers& offers = *RunningThread(execution)->offers;
  const int64_t first =
      llvm::find_if(offers, std::mem_fn(&Offers::value_type::has_value)) -
      offers.begin();
  TakeFromLane(execution,
               op.getLane() ? execution.GetIndex(op.getLane()) : first,
               kSubgroupSize);
}

template <typename Op>
void AddCollective(SemanticsTable& table, Meeting meeting,
                   void (*run)(Op, Execution&)) {
  table.AddTranslated<Op>([=](Op op, Translator& translator) {
    EmitMeeting(translator, meeting);
    translator.EmitSemantics([=](Execution& execution) { run(op, execution); });
  });
}

const RegisterSemantics kGpuDevice([](SemanticsTable& table) {
  AddQuery(table, "gpu.thread_id", false,
           [](const Thread& thread, size_t dim) { return thread.id[dim]; });
  AddQuery(table, "gpu.block_id", false,
           [](const Thread& thread, size_t dim) { return thread.block[dim]; });
  AddQuery(table, "gpu.block_dim", true, [](const Thread& thread, size_t dim) {
    return thread.grid.threads[dim];
  });
  AddQuery(table, "gpu.grid_dim", true, [](const Thread& thread, size_t dim) {
    return thread.grid.blocks[dim];
  });
  AddQuery(table, "gpu.global_id", false, [](const Thread& thread, size_t dim) {
    return thread.block[dim] * thread.grid.threads[dim] + thread.id[dim];
  });
  AddQuery(table, "gpu.lane_id", false,
           [](const Thread& thread, size_t) { return thread.lane(); });
  AddQuery(table, "gpu.subgroup_id", false, [](const Thread& thread, size_t) {
    return thread.rank / kSubgroupSize;
  });
  AddQuery(table, "gpu.subgroup_size", true,
           [](const Thread&, size_t) { return kSubgroupSize; });
  AddQuery(table, "gpu.num_subgroups", true, [](const Thread& thread, size_t) {
    return llvm::divideCeilSigned(*CountElements(thread.grid.threads),
                                  kSubgroupSize);
  });
  table.AddTranslated("gpu.barrier",
                      [](mlir::Operation*, Translator& translator) {
                        EmitMeeting(translator, Meeting::kBarrier);
                      });
  AddCollective(table, Meeting::kWorkgroup, ReduceWorkgroup);
  table.AddYield<ir::YieldOp>();
  AddCollective(table, Meeting::kSubgroup, ReduceSubgroup);
  AddCollective(table, Meeting::kSubgroup, Shuffle);
  AddCollective(table, Meeting::kSubgroup, Broadcast);
});

}  // namespace
}  // namespace morph::interpreter::gpu
