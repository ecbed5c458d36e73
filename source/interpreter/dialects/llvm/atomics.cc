// Atomic ops. There is one thread, so orderings mean nothing.

#include <cstdint>

#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "source/interpreter/dialects/llvm/access.h"
#include "source/interpreter/dialects/llvm/float_environment.h"
#include "source/interpreter/dialects/llvm/pointers.h"
#include "source/interpreter/machine/semantics_table.h"
#include "source/interpreter/translate/translator.h"
#include "source/interpreter/values/float_ops.h"
#include "source/interpreter/values/integer_ops.h"

namespace morph::interpreter::llvm_dialect {
namespace {

namespace LLVM = mlir::LLVM;

Value Updated(Machine& machine, LLVM::AtomicBinOp kind, const FloatMode& mode,
              const Value& old, const Value& operand) {
  using enum LLVM::AtomicBinOp;
  const auto integer = [&](IntegerOp op) {
    return ApplyInteger(machine, op, old, operand);
  };
  const auto real = [&](FloatOp op) {
    return ApplyFloat(machine, op, mode, old, operand);
  };
  const Flags flags = Derived(old.flags() | operand.flags());
  const llvm::APInt a = old.ToInteger();
  const llvm::APInt b = operand.ToInteger();
  switch (kind) {
    case xchg:
      return operand;
    case add:
      return integer(IntegerOp::kAdd);
    case sub:
      return integer(IntegerOp::kSub);
    case _and:
      return integer(IntegerOp::kAnd);
    case nand:
      return Value::Integer(~(a & b), flags);
    case _or:
      return integer(IntegerOp::kOr);
    case _xor:
      return integer(IntegerOp::kXor);
    case max:
      return integer(IntegerOp::kMaxS);
    case min:
      return integer(IntegerOp::kMinS);
    case umax:
      return integer(IntegerOp::kMaxU);
    case umin:
      return integer(IntegerOp::kMinU);
    case fadd:
      return real(FloatOp::kAdd);
    case fsub:
      return real(FloatOp::kSub);
    case fmax:
      return real(FloatOp::kMaxNum);
    case fmin:
      return real(FloatOp::kMinNum);
    case fmaximum:
      return real(FloatOp::kMaximum);
    case fminimum:
      return real(FloatOp::kMinimum);
    case uinc_wrap:
      return Value::Integer(a.uge(b) ? a - a : a + 1, flags);
    case udec_wrap:
      return Value::Integer(a.isZero() || a.ugt(b) ? b : a - 1, flags);
    case usub_cond:
      return Value::Integer(a.uge(b) ? a - b : a, flags);
    case usub_sat:
      return Value::Integer(a.usub_sat(b), flags);
  }
  llvm_unreachable("unknown atomic operation");
}

template <typename Op>
Place ReachAtomically(Op op, Execution& execution, const TypeLayout& layout) {
  return Reach(execution.machine(), execution.operand(0), layout.store_size,
               op.getAlignment().value_or(layout.alignment),
               Access::kAtomicUpdate);
}

void TranslateReadModifyWrite(LLVM::AtomicRMWOp op, Translator& translator) {
  const TypeLayout* layout = LayoutOf(translator.machine(), op.getType());
  if (layout == nullptr) return translator.EmitUnsupported("of this type");
  translator.EmitSemantics([op, layout, mode = ModeOf(op.getType(), op)](
                               Execution& execution) mutable {
    Machine& machine = execution.machine();
    const Place place = ReachAtomically(op, execution, *layout);
    const Value old = Read(machine, place, *layout);
    if (execution.stopped()) return;
    Value next = execution.operand(1);
    if (layout->is_leaf()) {
      next = Updated(machine, op.getBinOp(), mode, old, next);
    }
    for (auto [lane, before] :
         llvm::zip(next.MutableElements(), old.elements())) {
      lane = Updated(machine, op.getBinOp(), mode, before, lane);
    }
    // Only updates of one commutative kind give the same in any order.
    using enum LLVM::AtomicBinOp;
    if (machine.memory().in_parallel_loop() &&
        (machine.memory().MixesAtomicUpdates(*place.object, place.offset,
                                             static_cast<int>(op.getBinOp())) ||
         !llvm::is_contained({add, sub, _and, _or, _xor, max, min, umax, umin},
                             op.getBinOp()))) {
      next = next.WithFlags(kOpenChoice);
    }
    Write(machine, place, *layout, next);
    // Which iteration of a parallel loop comes first is open.
    execution.SetResult(
        old.WithFlags(machine.memory().in_parallel_loop() ? kOpenChoice : 0));
  });
}

// A weak exchange never fails spuriously here.
void TranslateExchange(LLVM::AtomicCmpXchgOp op, Translator& translator) {
  const TypeLayout* layout =
      LayoutOf(translator.machine(), op.getVal().getType());
  if (layout == nullptr || !layout->is_leaf()) {
    return translator.EmitUnsupported("of this type");
  }
  translator.EmitSemantics([op, layout](Execution& execution) {
    Machine& machine = execution.machine();
    const Place place = ReachAtomically(op, execution, *layout);
    const Value old = Read(machine, place, *layout);
    const Value& expected = execution.operand(1);
    const Value equal =
        layout->kind == TypeLayout::Kind::kPointer
            ? Provenances::Of(machine).Compare(IntegerPredicate::kEq, old,
                                               expected, layout->width)
            : CompareIntegers(IntegerPredicate::kEq, old, expected);
    if (!machine.Observe(equal, UndefinedKind::kBranchOnPoison)) return;
    if (equal.bits() != 0) Write(machine, place, *layout, execution.operand(2));
    execution.SetResult(Value::Aggregate({old, equal}));
  });
}

const RegisterSemantics kLlvmAtomics([](SemanticsTable& table) {
  table.AddTranslated(TranslateReadModifyWrite);
  table.AddTranslated(TranslateExchange);
  table.AddDeclaration<LLVM::FenceOp>();
});

}  // namespace
}  // namespace morph::interpreter::llvm_dialect
