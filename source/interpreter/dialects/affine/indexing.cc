#include <cstddef>
#include <cstdint>

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MathExtras.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "source/interpreter/machine/semantics_table.h"
#include "source/interpreter/values/affine_expressions.h"
#include "source/interpreter/values/shapes.h"

namespace morph::interpreter {
namespace {

// The basis, with 0 in front for a missing outer bound.
template <typename Op>
Shape PaddedBasis(Op op, Execution& execution) {
  Shape basis = execution.GetMixed(op.getStaticBasis(), op.getDynamicBasis());
  if (!op.hasOuterBound()) basis.insert(basis.begin(), 0);
  return basis;
}

void Delinearization(mlir::affine::AffineDelinearizeIndexOp op,
                     Execution& execution) {
  const Shape basis = PaddedBasis(op, execution);
  const auto given =
      llvm::ArrayRef(basis).drop_front(op.hasOuterBound() ? 0 : 1);
  const int64_t total = CountElements(given).value_or(0);
  if (total == 0) {
    execution.Undefined(UndefinedKind::kInvalidOperand,
                        "the basis " + FormatList(given) + " is not positive");
    return;
  }
  const Value& linear = execution.operand(0);
  int64_t rest = linear.signed_bits();
  Flags flags = linear.flags();
  // Canonicalisation may rely on the outer bound, and the lowering ignores it.
  if (op.hasOuterBound() && (rest < 0 || rest >= total)) flags |= kOpenChoice;
  for (size_t dim = basis.size(); dim-- > 1;) {
    execution.SetResult(dim, Value::Index(llvm::mod(rest, basis[dim]), flags));
    rest = llvm::divideFloorSigned(rest, basis[dim]);
  }
  execution.SetResult(0, Value::Index(rest, flags));
}

void Linearization(mlir::affine::AffineLinearizeIndexOp op,
                   Execution& execution) {
  Machine& machine = execution.machine();
  const Shape basis = PaddedBasis(op, execution);
  Value sum = Value::Index(0);
  Value stride = Value::Index(1);
  Flags flags = 0;
  for (size_t dim = op.getMultiIndex().size(); dim-- > 0;) {
    const Value& index = execution.operand(dim);
    const int64_t number = index.signed_bits();
    const bool exceeds =
        (dim > 0 || op.hasOuterBound()) && number >= basis[dim];
    if (op.getDisjoint() && (exceeds || (dim > 0 && number < 0)))
      flags |= kPoison;
    if (dim == 0 && exceeds) flags |= kOpenChoice;
    sum = ApplyAffineOperator(
        machine, mlir::AffineExprKind::Add, sum,
        ApplyAffineOperator(machine, mlir::AffineExprKind::Mul, index, stride));
    stride = ApplyAffineOperator(machine, mlir::AffineExprKind::Mul, stride,
                                 Value::Index(basis[dim]));
  }
  // The description calls an overflow undefined.
  if (sum.is_poison()) machine.NoteMayBeUndefined();
  execution.SetResult(sum.WithFlags(flags));
}

const RegisterSemantics kAffineIndexing([](SemanticsTable& table) {
  table.Add(Delinearization);
  table.Add(Linearization);
});

}  // namespace
}  // namespace morph::interpreter
