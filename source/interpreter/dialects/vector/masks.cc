#include "source/interpreter/dialects/vector/masks.h"

#include <cstdint>

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MathExtras.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "source/interpreter/dialects/common/shaped_elements.h"
#include "source/interpreter/machine/semantics_table.h"
#include "source/interpreter/values/integer_ops.h"
#include "source/interpreter/values/shapes.h"
#include "source/interpreter/values/types.h"

namespace morph::interpreter {
namespace {

namespace vector = mlir::vector;

// A mask of rank 0 has one bound too.
void SetBoxMask(Execution& execution, mlir::VectorType type, Indices bounds,
                Flags flags) {
  Machine& machine = execution.machine();
  execution.SetResult(
      Tabulate(machine, VectorShape(machine, type), [&](Indices at) {
        return Value::Bool(
            at.empty() ? bounds.front() > 0 : InBounds(bounds, at), flags);
      }));
}

void ConstantMask(vector::ConstantMaskOp op, Execution& execution) {
  Shape bounds(op.getMaskDimSizes());
  for (auto [bound, scalable] :
       llvm::zip(bounds, op.getType().getScalableDims())) {
    // A scalable dimension is all set or all clear.
    if (scalable && bound != 0) bound = INT64_MAX;
  }
  SetBoxMask(execution, op.getType(), bounds, 0);
}

void CreateMask(vector::CreateMaskOp op, Execution& execution) {
  Shape bounds;
  Flags flags = 0;
  for (const Value& bound : execution.GetAll(op.getOperands())) {
    bounds.push_back(bound.signed_bits());
    flags |= Derived(bound.flags());
    // The lowering may assume that vector indices fit in 32 bits.
    if (!llvm::isInt<32>(bounds.back())) flags |= kOpenChoice;
  }
  SetBoxMask(execution, op.getType(), bounds, flags);
}

// The masked op applies the mask itself, since only it knows its lanes.
void MaskRegion(vector::MaskOp op, Execution& execution) {
  Machine& machine = execution.machine();
  llvm::SmallVector<Value, 1> yielded;
  if (!execution.RunRegion(op.getMaskRegion(), {}, yielded)) return;
  for (const auto [index, result] : llvm::enumerate(yielded)) {
    execution.SetResult(index, result);
  }
  if (!op.isEmpty() || !op.getPassthru()) return;
  const Value& mask = execution.operand(0);
  const Value& pass_through = execution.operand(1);
  if (yielded.size() != 1 || yielded.front().shape() != mask.shape() ||
      op.getPassthru().getType() != op.getType(0)) {
    execution.Unsupported("whose mask does not fit its result");
    return;
  }
  execution.SetResult(Tabulate(machine, mask.shape(), [&](Indices at) {
    return Select(ReadElement(machine, mask, at),
                  ReadElement(machine, yielded.front(), at),
                  ReadElement(machine, pass_through, at));
  }));
}

const RegisterSemantics kVectorMasks([](SemanticsTable& table) {
  table.Add(ConstantMask);
  table.Add(CreateMask);
  table.Add(MaskRegion);
  table.AddYield<vector::YieldOp>();
});

}  // namespace

const Value* EnclosingMask(const Execution& execution) {
  auto parent = llvm::dyn_cast<vector::MaskOp>(execution.op()->getParentOp());
  return parent ? &execution.Get(parent.getMask()) : nullptr;
}

const Value* EnclosingPassThrough(const Execution& execution) {
  auto parent = llvm::dyn_cast<vector::MaskOp>(execution.op()->getParentOp());
  return parent && parent.getPassthru() ? &execution.Get(parent.getPassthru())
                                        : nullptr;
}

bool IsLaneEnabled(Machine& machine, const Value* mask, int64_t lane) {
  if (mask == nullptr) return true;
  if (lane >= std::ssize(mask->elements())) {
    return machine.Unsupported("a mask with too few lanes");
  }
  const Value& bit = mask->elements()[lane];
  return machine.Observe(bit, UndefinedKind::kBranchOnPoison) &&
         bit.bits() != 0;
}

}  // namespace morph::interpreter
