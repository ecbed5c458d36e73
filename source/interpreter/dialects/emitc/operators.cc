#include "mlir/Dialect/EmitC/IR/EmitC.h"
#include "source/interpreter/dialects/common/approximations.h"
#include "source/interpreter/dialects/common/pointer_access.h"
#include "source/interpreter/dialects/emitc/arithmetic_types.h"
#include "source/interpreter/machine/semantics_table.h"
#include "source/interpreter/values/types.h"

namespace morph::interpreter::emitc {
namespace {

using In = llvm::ArrayRef<Value>;
using Types = llvm::ArrayRef<Arithmetic>;

struct Typed {
  Value value;
  Arithmetic type;
};
using Operator = std::function<Typed(Machine&, In, Types)>;

// Where C leaves an operator undefined, it gives poison here. That ends the
// run, but for inside an expression, which may not evaluate the operator.
Semantics Evaluate(mlir::Operation* op, Operator evaluate) {
  const std::optional<Arithmetic> result =
      Arithmetic::Of(op->getResult(0).getType());
  llvm::SmallVector<Arithmetic, 3> types;
  for (const mlir::Type type : op->getOperandTypes()) {
    if (const std::optional<Arithmetic> known = Arithmetic::Of(type))
      types.push_back(*known);
  }
  if (!result || types.size() != op->getNumOperands()) return nullptr;
  const bool is_certain =
      !llvm::isa<mlir::emitc::ExpressionOp>(op->getParentOp());
  return [=, evaluate = std::move(evaluate)](Execution& execution) {
    Machine& machine = execution.machine();
    const llvm::SmallVector<Value, 4> in = execution.GetAll(op->getOperands());
    const Typed computed = evaluate(machine, in, types);
    const Value value =
        Convert(machine, computed.value, computed.type, *result);
    if (llvm::any_of(in, std::mem_fn(&Value::flags)) ||
        (value.is_poison() && !is_certain)) {
      machine.NoteMayBeUndefined();
    } else if (value.is_poison()) {
      machine.Undefined(UndefinedKind::kInvalidOperand,
                        "C does not define the result");
    }
    execution.SetResult(value);
  };
}

Value ApplyInC(Machine& machine, IntegerOp kind, Arithmetic type,
               const Value& lhs, const Value& rhs) {
  if (kind != IntegerOp::kDivS && kind != IntegerOp::kRemS) {
    return ApplyInteger(machine, kind, lhs, rhs,
                        {.no_signed_wrap = !type.is_unsigned});
  }
  if (lhs.is_poison() || rhs.is_poison() || rhs.bits() == 0 ||
      (!type.is_unsigned && rhs.signed_bits() == -1 &&
       lhs.ToInteger().isMinSignedValue())) {
    return Value::Poison(type.width);
  }
  if (type.is_unsigned)
    kind = kind == IntegerOp::kDivS ? IntegerOp::kDivU : IntegerOp::kRemU;
  return ApplyInteger(machine, kind, lhs, rhs);
}

bool HasFloats(mlir::Operation* op) {
  return llvm::any_of(op->getOperandTypes(), llvm::IsaPred<mlir::FloatType>);
}

Semantics PointerArithmetic(mlir::Operation* op, int64_t direction) {
  const size_t base =
      llvm::isa<mlir::emitc::PointerType>(op->getOperand(0).getType()) ? 0 : 1;
  const std::optional<Arithmetic> offset =
      Arithmetic::Of(op->getOperand(1 - base).getType());
  const std::optional<Arithmetic> pointee = Arithmetic::Of(
      llvm::cast<mlir::emitc::PointerType>(op->getResult(0).getType())
          .getPointee());
  if (!offset || !pointee ||
      op->getOperand(base).getType() != op->getResult(0).getType())
    return nullptr;
  return [=](Execution& execution) {
    const Value count =
        ResizeInteger(execution.operand(1 - base), 64, offset->signedness());
    execution.SetResult(Advance(execution.operand(base),
                                count.bits() * direction,
                                StorageSize(pointee->width))
                            .WithFlags(Derived(count.flags())));
  };
}

void AddBinary(SemanticsTable& table, llvm::StringRef name,
               IntegerOp of_integers,
               std::optional<FloatOp> of_floats = std::nullopt) {
  table.AddPrepared(name, [=](mlir::Operation* op) -> Semantics {
    if (llvm::isa<mlir::emitc::AddOp, mlir::emitc::SubOp>(op) &&
        llvm::isa<mlir::emitc::PointerType>(op->getResult(0).getType())) {
      return PointerArithmetic(op, of_integers == IntegerOp::kAdd ? 1 : -1);
    }
    if (!of_floats && HasFloats(op)) return nullptr;
    return Evaluate(op, [=](Machine& machine, In in, Types types) -> Typed {
      const Arithmetic common = types[0].CommonWith(types[1]);
      const Value lhs = Convert(machine, in[0], types[0], common);
      const Value rhs = Convert(machine, in[1], types[1], common);
      return {common.format
                  ? ApplyFloat(machine, *of_floats, {common.format}, lhs, rhs)
                  : ApplyInC(machine, of_integers, common, lhs, rhs),
              common};
    });
  });
}

// As in C++20, bits may be shifted out of a signed integer.
template <bool kIsLeft>
Semantics Shift(mlir::Operation* op) {
  if (HasFloats(op)) return nullptr;
  return Evaluate(op, [](Machine& machine, In in, Types types) -> Typed {
    const Arithmetic type = types[0].Promoted();
    const Value distance = Convert(machine, in[1], types[1], {.width = 64});
    if (distance.bits() >= type.width) return {Value::Poison(type.width), type};
    return {ApplyInteger(machine,
                         kIsLeft            ? IntegerOp::kShl
                         : type.is_unsigned ? IntegerOp::kShrU
                                            : IntegerOp::kShrS,
                         Convert(machine, in[0], types[0], type),
                         Convert(machine, in[1], types[1], type)),
            type};
  });
}

Semantics Compare(mlir::emitc::CmpOp op) {
  using enum IntegerPredicate;
  using Float = FloatPredicate;
  // In the order of the op's predicates: signed, unsigned and float.
  static constexpr std::tuple<IntegerPredicate, IntegerPredicate,
                              FloatPredicate>
      kPredicates[] = {{kEq, kEq, Float::kOeq},   {kNe, kNe, Float::kUne},
                       {kSlt, kUlt, Float::kOlt}, {kSle, kUle, Float::kOle},
                       {kSgt, kUgt, Float::kOgt}, {kSge, kUge, Float::kOge}};
  if (op.getPredicate() == mlir::emitc::CmpPredicate::three_way) return nullptr;
  return Evaluate(
      op,
      [row = static_cast<size_t>(op.getPredicate())](Machine& machine, In in,
                                                     Types types) -> Typed {
        const auto [if_signed, if_unsigned, if_float] = kPredicates[row];
        const Arithmetic common = types[0].CommonWith(types[1]);
        const Value lhs = Convert(machine, in[0], types[0], common);
        const Value rhs = Convert(machine, in[1], types[1], common);
        return {
            common.format
                ? CompareFloats(if_float, {common.format}, lhs, rhs)
                : CompareIntegers(common.is_unsigned ? if_unsigned : if_signed,
                                  lhs, rhs),
            kBool};
      });
}

Typed Identity(Machine&, In in, Types types) { return {in[0], types[0]}; }

Typed Minus(Machine& machine, In in, Types types) {
  const Arithmetic type = types[0].Promoted();
  const Value value = Convert(machine, in[0], types[0], type);
  return {type.format
              ? ApplyFloat(machine, UnaryFloatOp::kNeg, {type.format}, value)
              : ApplyInC(machine, IntegerOp::kSub, type,
                         Value::Bits(0, type.width), value),
          type};
}

Typed Complement(Machine& machine, In in, Types types) {
  const Arithmetic type = types[0].Promoted();
  return {ApplyInteger(machine, IntegerOp::kXor,
                       Convert(machine, in[0], types[0], type),
                       Value::Bits(UINT64_MAX, type.width)),
          type};
}

Typed LogicalNot(Machine& machine, In in, Types types) {
  return {
      ApplyInteger(machine, IntegerOp::kXor,
                   Convert(machine, in[0], types[0], kBool), Value::Bool(true)),
      kBool};
}

// The second operand counts only if the first does not decide.
template <bool kIsAnd>
Typed ShortCircuit(Machine& machine, In in, Types types) {
  const Value first = Convert(machine, in[0], types[0], kBool);
  const Value second = Convert(machine, in[1], types[1], kBool);
  return {kIsAnd ? Select(first, second, first) : Select(first, first, second),
          kBool};
}

// A function of <math.h>, in the spelling of C or of C++.
Semantics CallMath(mlir::emitc::CallOpaqueOp op) {
  if (op.getArgs() || op.getTemplateArgs() || op->getNumResults() != 1 ||
      op->getNumOperands() == 0)
    return nullptr;
  const mlir::Type type = op->getResult(0).getType();
  if (!(type.isF32() || type.isF64()) ||
      !llvm::all_of(op->getOperandTypes(),
                    [&](mlir::Type other) { return other == type; })) {
    return nullptr;
  }
  llvm::StringRef name = op.getCallee();
  if (!name.consume_front("std::") && type.isF32() && !name.consume_back("f"))
    return nullptr;
  const FloatMode mode = FloatMode::Of(type);
  const auto exact = llvm::StringSwitch<std::optional<UnaryFloatOp>>(name)
                         .Case("fabs", UnaryFloatOp::kAbs)
                         .Case("ceil", UnaryFloatOp::kCeil)
                         .Case("floor", UnaryFloatOp::kFloor)
                         .Case("round", UnaryFloatOp::kRound)
                         .Case("trunc", UnaryFloatOp::kTrunc)
                         .Case("sqrt", UnaryFloatOp::kSqrt)
                         .Default(std::nullopt);
  if (exact && op->getNumOperands() == 1) {
    return Elementwise(op, [=](Machine& machine, In in) {
      return ApplyFloat(machine, *exact, mode, in[0]);
    });
  }
  for (const Approximation& function : Approximations()) {
    if (function.name == name && function.arity == op->getNumOperands())
      return Elementwise(op, function.In(mode));
  }
  return nullptr;
}

const RegisterSemantics kEmitCOperators([](SemanticsTable& table) {
  AddBinary(table, "emitc.add", IntegerOp::kAdd, FloatOp::kAdd);
  AddBinary(table, "emitc.sub", IntegerOp::kSub, FloatOp::kSub);
  AddBinary(table, "emitc.mul", IntegerOp::kMul, FloatOp::kMul);
  AddBinary(table, "emitc.div", IntegerOp::kDivS, FloatOp::kDiv);
  AddBinary(table, "emitc.rem", IntegerOp::kRemS);
  AddBinary(table, "emitc.bitwise_and", IntegerOp::kAnd);
  AddBinary(table, "emitc.bitwise_or", IntegerOp::kOr);
  AddBinary(table, "emitc.bitwise_xor", IntegerOp::kXor);
  table.AddPrepared("emitc.bitwise_left_shift", Shift<true>);
  table.AddPrepared("emitc.bitwise_right_shift", Shift<false>);
  table.AddPrepared("emitc.bitwise_not", [](mlir::Operation* op) {
    return HasFloats(op) ? nullptr : Evaluate(op, Complement);
  });
  table.AddPrepared(Compare);
  table.AddPrepared(CallMath);
  const auto add = [&](llvm::StringRef name,
                       Typed (*evaluate)(Machine&, In, Types)) {
    table.AddPrepared(name, [evaluate](mlir::Operation* op) {
      return Evaluate(op, evaluate);
    });
  };
  add("emitc.cast", Identity);
  add("emitc.unary_plus", Identity);
  add("emitc.unary_minus", Minus);
  add("emitc.logical_not", LogicalNot);
  add("emitc.logical_and", ShortCircuit<true>);
  add("emitc.logical_or", ShortCircuit<false>);
  table.Add("emitc.conditional", [](Execution& execution) {
    if (execution.operand(0).is_poison())
      execution.machine().NoteMayBeUndefined();
    execution.SetResult(Select(execution.operand(0), execution.operand(1),
                               execution.operand(2)));
  });
});

}  // namespace
}  // namespace morph::interpreter::emitc
