// `scf.parallel` and `scf.forall`. Iterations run in order, and whatever
// another order could change is tainted.

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVector.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "source/interpreter/machine/semantics_table.h"
#include "source/interpreter/translate/loops.h"
#include "source/interpreter/values/shapes.h"
#include "source/interpreter/values/types.h"

namespace morph::interpreter {
namespace {

namespace scf = mlir::scf;

// What the order in which `reduction` is applied can do to its result.
Flags OrderTaint(mlir::Region& reduction) {
  namespace arith = mlir::arith;
  mlir::Block& block = reduction.front();
  mlir::Operation* combiner = block.back().getOperand(0).getDefiningOp();
  if (combiner == nullptr || combiner->getNumOperands() != 2 ||
      !llvm::all_of(block.getArguments(), [&](mlir::Value argument) {
        return llvm::is_contained(combiner->getOperands(), argument);
      })) {
    return kOpenChoice;
  }
  if (auto flagged =
          llvm::dyn_cast<arith::ArithIntegerOverflowFlagsInterface>(combiner);
      flagged && (flagged.hasNoSignedWrap() || flagged.hasNoUnsignedWrap())) {
    return kOpenChoice;
  }
  if (llvm::isa<arith::AddFOp, arith::MulFOp>(combiner)) return kInexact;
  return llvm::isa<arith::AddIOp, arith::MulIOp, arith::AndIOp, arith::OrIOp,
                   arith::XOrIOp, arith::MaxSIOp, arith::MaxUIOp,
                   arith::MinSIOp, arith::MinUIOp, arith::MaximumFOp,
                   arith::MinimumFOp, arith::MaxNumFOp, arith::MinNumFOp>(
             combiner)
             ? 0
             : kOpenChoice;
}

Semantics Parallel(scf::ParallelOp op) {
  mlir::Operation* reduce = op.getBody()->getTerminator();
  const auto taints = llvm::map_to_vector(reduce->getRegions(), OrderTaint);
  return [op, reduce, taints](Execution& execution) mutable {
    const IterationSpace space = {
        execution.GetIndices(op.getLowerBound(),
                             UndefinedKind::kBranchOnPoison),
        execution.GetIndices(op.getUpperBound(),
                             UndefinedKind::kBranchOnPoison),
        execution.GetIndices(op.getStep(), UndefinedKind::kBadLoopStep)};
    llvm::SmallVector<Value, 4> results = execution.GetAll(op.getInitVals());
    llvm::SmallVector<Value, 4> operands;
    llvm::SmallVector<Value, 1> reduced;
    RunParallelLoop(
        execution.machine(), space, /*race_is_undefined=*/true,
        [&](llvm::ArrayRef<Value> variables) {
          if (!execution.RunRegion(op.getRegion(), variables, operands)) return;
          for (auto [result, operand, region, taint] :
               llvm::zip(results, operands, reduce->getRegions(), taints)) {
            if (!execution.RunRegion(region, {result, operand}, reduced))
              return;
            result = reduced.front().WithFlags(taint);
          }
        });
    for (auto [index, result] : llvm::enumerate(results)) {
      execution.SetResult(index, std::move(result));
    }
  };
}

// A tensor that the iterations of an `scf.forall` write to.
struct SharedOutput {
  Value tensor;
  std::vector<bool> written;
};

// An element that two iterations write holds either one's value.
void InsertInParallel(Execution& execution,
                      mlir::tensor::ParallelInsertSliceOp insert,
                      const Value& source, SharedOutput& output) {
  Machine& machine = execution.machine();
  const Shape offsets =
      execution.GetMixed(insert.getStaticOffsets(), insert.getOffsets());
  const Shape sizes =
      execution.GetMixed(insert.getStaticSizes(), insert.getSizes());
  const Shape strides =
      execution.GetMixed(insert.getStaticStrides(), insert.getStrides());
  const Shape shape(output.tensor.shape());
  if (source.is_poison())
    execution.Unsupported("on a tensor that is poison as a whole");
  if (!machine.CheckSlice(shape, offsets, sizes, strides)) return;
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
  Shape target(shape.size());
  machine.ForEachIndex(sizes, [&](llvm::ArrayRef<int64_t> indices) {
    for (size_t dim = 0; dim < shape.size(); ++dim) {
      target[dim] = offsets[dim] + (indices[dim] * strides[dim]);
    }
    const int64_t position = Linearize(shape, target);
    elements[position] =
        next++->WithFlags(output.written[position] ? kOpenChoice : 0);
    output.written[position] = true;
  });
}

using ParallelInserts =
    llvm::SmallVector<mlir::tensor::ParallelInsertSliceOp, 2>;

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
  for (const Value& tensor : execution.GetAll(op.getOutputs())) {
    outputs.push_back({tensor, std::vector<bool>(tensor.elements().size())});
  }
  llvm::SmallVector<Value, 4> yielded;
  RunParallelLoop(
      execution.machine(), space, /*race_is_undefined=*/false,
      [&](llvm::ArrayRef<Value> variables) {
        llvm::SmallVector<Value, 4> values(variables);
        for (const SharedOutput& output : outputs)
          values.push_back(output.tensor);
        if (!execution.RunRegion(op.getRegion(), values, yielded)) return;
        values.clear();
        for (auto insert : inserts)
          values.push_back(execution.Get(insert.getSource()));
        // Leaves the outputs unshared, so that they are updated in place.
        for (const mlir::Value name : op.getRegionIterArgs())
          execution.Set(name, Value());
        for (const auto [insert, source] : llvm::zip(inserts, values)) {
          const unsigned argument =
              llvm::cast<mlir::BlockArgument>(insert.getDest()).getArgNumber();
          InsertInParallel(execution, insert, source,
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
    auto insert = llvm::dyn_cast<mlir::tensor::ParallelInsertSliceOp>(nested);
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

const RegisterSemantics kScfParallel([](SemanticsTable& table) {
  table.AddPrepared(Parallel);
  table.AddYield<scf::ReduceOp>();
  table.AddYield<scf::ReduceReturnOp>();
  table.AddPrepared(Forall);
  table.AddYield<scf::InParallelOp>();
  table.AddDeclaration<mlir::tensor::ParallelInsertSliceOp>();
});

}  // namespace
}  // namespace morph::interpreter
