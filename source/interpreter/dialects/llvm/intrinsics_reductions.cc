// Intrinsics that combine lanes: reductions and the matrix product.

#include <cstdint>
#include <functional>

#include "llvm/Support/MathExtras.h"
#include "source/interpreter/dialects/llvm/float_environment.h"
#include "source/interpreter/dialects/llvm/intrinsics.h"
#include "source/interpreter/dialects/llvm/values.h"
#include "source/interpreter/values/float_ops.h"
#include "source/interpreter/values/integer_ops.h"
#include "source/interpreter/values/types.h"

namespace morph::interpreter::llvm_dialect {
namespace {

using Combine = std::function<Value(Machine&, const Value&, const Value&)>;

Combine CombineIntegers(IntegerOp op) {
  return [op](Machine& machine, const Value& lhs, const Value& rhs) {
    return ApplyInteger(machine, op, lhs, rhs);
  };
}

Combine CombineFloats(FloatOp op, const IntrinsicCall& call) {
  return [op, mode = ModeOf(call.op->getResult(0).getType(), call.op)](
             Machine& machine, const Value& lhs, const Value& rhs) {
    return ApplyFloat(machine, op, mode, lhs, rhs);
  };
}

// From left to right, over the lanes of the last operand after the start value.
Semantics Fold(const IntrinsicCall& call, Combine combine) {
  const mlir::Type result = call.op->getResult(0).getType();
  const unsigned last = call.op->getNumOperands() - 1;
  if (llvm::cast<mlir::VectorType>(call.op->getOperand(last).getType())
          .getElementType() != result) {
    return nullptr;
  }
  return [last, combine = std::move(combine)](Execution& execution) {
    llvm::ArrayRef<Value> lanes = execution.operand(last).elements();
    Value total = last == 0 ? lanes.consume_front() : execution.operand(0);
    for (const Value& lane : lanes) {
      if (!execution.machine().Charge(1)) return;
      total = combine(execution.machine(), total, lane);
    }
    execution.SetResult(total);
  };
}

void AddIntegerReduction(SemanticsTable& table, llvm::StringRef name,
                         IntegerOp op) {
  AddIntrinsic(table, ("vector.reduce." + name).str(), "i=v",
               [op](const IntrinsicCall& call) {
                 return Fold(call, CombineIntegers(op));
               });
}

void AddFloatReduction(SemanticsTable& table, llvm::StringRef name,
                       FloatOp op) {
  const bool rounds = op == FloatOp::kAdd || op == FloatOp::kMul;
  AddIntrinsic(table, ("vector.reduce." + name).str(), rounds ? "F=Fv" : "F=v",
               [=](const IntrinsicCall& call) {
                 if (rounds) EmitDefaultEnvironmentCheck(call.translator);
                 return Fold(call, CombineFloats(op, call));
               });
}

// The matrices are in column-major order. The order of the sums is not stated.
Semantics PrepareMatrixProduct(const IntrinsicCall& call) {
  const uint64_t rows = call.Immediate("lhs_rows", 2).value_or(0);
  const uint64_t inner = call.Immediate("lhs_columns", 3).value_or(0);
  const uint64_t columns = call.Immediate("rhs_columns", 4).value_or(0);
  const mlir::Type type = call.op->getResult(0).getType();
  const TypeLayout* lane = &call.result->lane();
  if (call.operand(0).count != llvm::SaturatingMultiply(rows, inner) ||
      call.operand(1).count != llvm::SaturatingMultiply(inner, columns) ||
      call.result->count != llvm::SaturatingMultiply(rows, columns) ||
      &call.operand(0).lane() != lane || &call.operand(1).lane() != lane ||
      ScalarWidth(type) == 0) {
    return nullptr;
  }
  const bool is_float = FloatFormat(type) != nullptr;
  const Combine add = is_float ? CombineFloats(FloatOp::kAdd, call)
                               : CombineIntegers(IntegerOp::kAdd);
  const Combine multiply = is_float ? CombineFloats(FloatOp::kMul, call)
                                    : CombineIntegers(IntegerOp::kMul);
  return [=, &result = *call.result](Execution& execution) {
    Machine& machine = execution.machine();
    const llvm::ArrayRef<Value> lhs = execution.operand(0).elements();
    const llvm::ArrayRef<Value> rhs = execution.operand(1).elements();
    uint64_t index = 0;
    execution.SetResult(BuildValue(machine, result, [&](const TypeLayout&) {
      const uint64_t row = index % rows;
      const uint64_t column = index++ / rows;
      Value sum;
      for (uint64_t k = 0; k < inner && machine.Charge(1); ++k) {
        const Value product =
            multiply(machine, lhs[(k * rows) + row], rhs[(column * inner) + k]);
        sum = k == 0 ? product : add(machine, sum, product);
      }
      return sum.WithFlags(is_float ? kInexact : 0);
    }));
  };
}

const RegisterSemantics kReductionIntrinsics([](SemanticsTable& table) {
  AddIntegerReduction(table, "add", IntegerOp::kAdd);
  AddIntegerReduction(table, "mul", IntegerOp::kMul);
  AddIntegerReduction(table, "and", IntegerOp::kAnd);
  AddIntegerReduction(table, "or", IntegerOp::kOr);
  AddIntegerReduction(table, "xor", IntegerOp::kXor);
  AddIntegerReduction(table, "smax", IntegerOp::kMaxS);
  AddIntegerReduction(table, "smin", IntegerOp::kMinS);
  AddIntegerReduction(table, "umax", IntegerOp::kMaxU);
  AddIntegerReduction(table, "umin", IntegerOp::kMinU);
  AddFloatReduction(table, "fadd", FloatOp::kAdd);
  AddFloatReduction(table, "fmul", FloatOp::kMul);
  AddFloatReduction(table, "fmax", FloatOp::kMaxNum);
  AddFloatReduction(table, "fmin", FloatOp::kMinNum);
  AddFloatReduction(table, "fmaximum", FloatOp::kMaximum);
  AddFloatReduction(table, "fminimum", FloatOp::kMinimum);
  AddIntrinsic(table, "matrix.multiply", "v=vv|iii", PrepareMatrixProduct);
});

}  // namespace
}  // namespace morph::interpreter::llvm_dialect
