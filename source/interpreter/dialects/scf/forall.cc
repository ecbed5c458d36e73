// `scf.forall`. Its threads run one after the other, and whatever another order
// could change is tainted.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <utility>
#include <vector>

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVector.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "source/interpreter/machine/semantics_table.h"
#include "source/interpreter/translate/loops.h"
#include "source/interpreter/values/shapes.h"
#include "source/interpreter/values/types.h"

namespace morph::interpreter {
namespace {

namespace scf = mlir::scf;
namespace tensor = mlir::tensor;

// Which threads have read, or written, an element.
class Threads {
 public:
  void Add(int64_t thread) {
    only_ = IncludeOtherThan(thread) ? kSeveral : thread;
  }
  bool any() const { return only_ != kNone; }
  bool IncludeOtherThan(int64_t thread) const {
    return only_ != kNone && only_ != thread;
  }

 private:
  static constexpr int64_t kNone = -1;
  static constexpr int64_t kSeveral = -2;
  int64_t only_ = kNone;
};

// A tensor whose buffer the threads share.
struct SharedOutput {
  Value tensor;
  std::vector<Threads> readers;
  std::vector<Threads> writers;
};

struct Slice {
  template <typename Op>
  static Slice Of(Op op, Execution& execution) {
    return {execution.GetMixed(op.getStaticOffsets(), op.getOffsets()),
            execution.GetMixed(op.getStaticSizes(), op.getSizes()),
            execution.GetMixed(op.getStaticStrides(), op.getStrides())};
  }

  // Visits its positions in a tensor of `shape`.
  void ForEachPosition(Machine& machine, llvm::ArrayRef<int64_t> shape,
                       llvm::function_ref<void(int64_t)> visit) const {
    Shape place(shape.size());
    machine.ForEachIndex(sizes, [&](llvm::ArrayRef<int64_t> indices) {
      for (size_t dim = 0; dim < shape.size(); ++dim) {
        place[dim] = offsets[dim] + (indices[dim] * strides[dim]);
      }
      visit(Linearize(shape, place));
    });
  }

  Shape offsets;
  Shape sizes;
  Shape strides;
};

// Notes what `user`, an op of the thread that has just run, read of `output`.
// What it finds in another thread's part depends on their order.
void NoteReads(Execution& execution, mlir::Operation* user, int64_t thread,
               SharedOutput& output) {
  if (llvm::isa<tensor::ParallelInsertSliceOp, tensor::DimOp>(user)) return;
  Machine& machine = execution.machine();
  const llvm::ArrayRef<int64_t> shape = output.tensor.shape();
  Slice slice = {Shape(shape.size(), 0), Shape(shape), Shape(shape.size(), 1)};
  // In a nested region, the operands that an op had are no longer known.
  const bool has_operands =
      user->getParentOp() == execution.op() &&
      llvm::none_of(execution.GetAll(user->getOperands().drop_front()),
                    std::mem_fn(&Value::is_poison));
  if (auto extract = llvm::dyn_cast<tensor::ExtractSliceOp>(user);
      extract && has_operands) {
    slice = Slice::Of(extract, execution);
  } else if (auto element = llvm::dyn_cast<tensor::ExtractOp>(user);
             element && has_operands) {
    slice.offsets = execution.GetIndices(element.getIndices());
    slice.sizes = slice.strides;
  }
  if (output.readers.empty() ||
      !SliceInBounds(shape, slice.offsets, slice.sizes, slice.strides))
    return;
  slice.ForEachPosition(machine, shape, [&](int64_t position) {
    output.readers[position].Add(thread);
    if (output.writers[position].IncludeOtherThan(thread))
      machine.TaintControl(kOpenChoice);
  });
}

// An element that two threads write holds either one's value.
void InsertInParallel(Execution& execution,
                      tensor::ParallelInsertSliceOp insert, const Value& source,
                      int64_t thread, SharedOutput& output) {
  Machine& machine = execution.machine();
  const Slice slice = Slice::Of(insert, execution);
  const Shape& sizes = slice.sizes;
  const Shape shape(output.tensor.shape());
  if (source.is_poison())
    execution.Unsupported("on a tensor that is poison as a whole");
  if (!machine.CheckSlice(shape, slice.offsets, sizes, slice.strides)) return;
  const auto not_one = [](int64_t size) { return size != 1; };
  if (!llvm::equal(llvm::make_filter_range(sizes, not_one),
                   llvm::make_filter_range(source.shape(), not_one))) {
    execution.Undefined(
        UndefinedKind::kShapeMismatch,
        FormatList(source.shape()) + " is inserted as " + FormatList(sizes));
    return;
  }
  const llvm::MutableArrayRef<Value> elements = output.tensor.MutableElements();
  const Value* next = source.elements().data();
  slice.ForEachPosition(machine, shape, [&](int64_t position) {
    Threads& writers = output.writers[position];
    Value element = *next++;
    // The inserts of one thread have no order either.
    if (writers.any()) {
      element = machine.EitherOf(element, elements[position]);
      machine.NoteMayBeUndefined();
    }
    elements[position] = std::move(element);
    writers.Add(thread);
    if (output.readers[position].IncludeOtherThan(thread))
      machine.TaintControl(kOpenChoice);
  });
}

using ParallelInserts = llvm::SmallVector<tensor::ParallelInsertSliceOp, 2>;

void RunForall(scf::ForallOp op, ParallelInserts& inserts,
               Execution& execution) {
  const IterationSpace space = {
      execution.GetMixed(op.getStaticLowerBound(), op.getDynamicLowerBound(),
                         UndefinedKind::kBranchOnPoison),
      execution.GetMixed(op.getStaticUpperBound(), op.getDynamicUpperBound(),
                         UndefinedKind::kBranchOnPoison),
      execution.GetMixed(op.getStaticStep(), op.getDynamicStep(),
                         UndefinedKind::kBadLoopStep)};
  llvm::SmallVector<SharedOutput, 2> outputs;
  for (const Value& initial : execution.GetAll(op.getOutputs())) {
    const std::vector<Threads> nobody(initial.elements().size());
    outputs.push_back({initial, nobody, nobody});
  }
  int64_t thread = 0;
  llvm::SmallVector<Value, 4> yielded;
  RunParallelLoop(
      execution.machine(), space, /*race_is_undefined=*/false,
      [&](llvm::ArrayRef<Value> variables) {
        llvm::SmallVector<Value, 4> values(variables);
        for (const SharedOutput& output : outputs)
          values.push_back(output.tensor);
        if (!execution.RunRegion(op.getRegion(), values, yielded)) return;
        ++thread;
        for (auto [name, output] : llvm::zip(op.getRegionIterArgs(), outputs)) {
          for (mlir::Operation* user : name.getUsers())
            NoteReads(execution, user, thread, output);
        }
        values.clear();
        for (auto insert : inserts)
          values.push_back(execution.Get(insert.getSource()));
        // Leaves the outputs unshared, so that they are updated in place.
        for (const mlir::Value name : op.getRegionIterArgs())
          execution.Set(name, Value());
        for (const auto [insert, source] : llvm::zip(inserts, values)) {
          const unsigned argument =
              llvm::cast<mlir::BlockArgument>(insert.getDest()).getArgNumber();
          InsertInParallel(execution, insert, source, thread,
                           outputs[argument - variables.size()]);
        }
      });
  for (auto [index, output] : llvm::enumerate(outputs)) {
    execution.SetResult(index, std::move(output.tensor));
  }
}

Semantics Forall(scf::ForallOp op) {
  ParallelInserts inserts;
  for (mlir::Operation& nested : op.getTerminator().getYieldingOps()) {
    auto insert = llvm::dyn_cast<tensor::ParallelInsertSliceOp>(nested);
    if (!insert ||
        !llvm::is_contained(op.getRegionIterArgs(), insert.getDest())) {
      return nullptr;
    }
    inserts.push_back(insert);
  }
  return [op, inserts](Execution& execution) mutable {
    RunForall(op, inserts, execution);
  };
}

const RegisterSemantics kScfForall([](SemanticsTable& table) {
  table.AddPrepared(Forall);
  table.AddYield<scf::InParallelOp>();
  table.AddDeclaration<tensor::ParallelInsertSliceOp>();
});

}  // namespace
}  // namespace morph::interpreter
