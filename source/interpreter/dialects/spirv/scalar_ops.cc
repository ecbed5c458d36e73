#include "source/interpreter/dialects/spirv/scalar_ops.h"

#include "source/interpreter/dialects/common/reorderable_sum.h"

namespace morph::interpreter::spirv {

void AddComponentwise(SemanticsTable& table, llvm::StringRef name,
                      ComponentFunction function) {
  table.AddPrepared(
      ("spirv." + name).str(),
      [function = std::move(function)](mlir::Operation* op) -> Semantics {
        const mlir::Type type = op->getOperand(0).getType();
        if (!type.isIntOrFloat() && !llvm::isa<mlir::VectorType>(type))
          return nullptr;
        return Elementwise(op, [function, mode = FloatMode::Of(type)](
                                   Machine& machine, In in) {
          return function(machine, mode, in);
        });
      });
}

void AddInteger(SemanticsTable& table, llvm::StringRef name, IntegerOp kind) {
  AddComponentwise(table, name,
                   [kind](Machine& machine, const FloatMode&, In in) {
                     return ApplyInteger(machine, kind, in[0], in[1]);
                   });
}

void AddFloat(SemanticsTable& table, llvm::StringRef name, FloatOp kind) {
  AddComponentwise(table, name,
                   [kind](Machine& machine, const FloatMode& mode, In in) {
                     return ApplyFloat(machine, kind, mode, in[0], in[1]);
                   });
}

void AddFloat(SemanticsTable& table, llvm::StringRef name, UnaryFloatOp kind) {
  AddComponentwise(table, name,
                   [kind](Machine& machine, const FloatMode& mode, In in) {
                     return ApplyFloat(machine, kind, mode, in[0]);
                   });
}

Flags FlagsOf(In operands) {
  Flags flags = 0;
  for (const Value& operand : operands) flags |= Derived(operand.flags());
  return flags;
}

Value Number(Machine& machine, const FloatMode& mode, double number) {
  return FinishFloat(machine, mode, llvm::APFloat(number), {});
}

Value Dot(Machine& machine, const FloatMode& mode, In lhs, In rhs) {
  ReorderableSum order(*mode.format);
  Value sum = Number(machine, mode, -0.0);
  for (const auto [left, right] : llvm::zip(lhs, rhs)) {
    const Value product = ApplyFloat(machine, FloatOp::kMul, mode, left, right);
    order.NoteTerm(product);
    order.NoteFactors(left, right, product);
    sum = ApplyFloat(machine, FloatOp::kAdd, mode, sum, product);
  }
  return order.Finish(machine, sum);
}

}  // namespace morph::interpreter::spirv
