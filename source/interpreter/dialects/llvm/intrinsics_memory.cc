// Intrinsics that copy and fill memory, and that manage the stack.

#include <cstdint>
#include <optional>

#include "llvm/Support/MathExtras.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "source/interpreter/dialects/llvm/access.h"
#include "source/interpreter/dialects/llvm/intrinsics.h"
#include "source/interpreter/dialects/llvm/pointers.h"
#include "source/interpreter/dialects/llvm/values.h"

namespace morph::interpreter::llvm_dialect {
namespace {

// `run(execution, count)`, where the count is the third operand or, in the
// `inline` ops, an attribute.
template <typename Run>
Semantics WithCount(const IntrinsicCall& call, const Run& run) {
  const std::optional<uint64_t> fixed = call.Immediate("len", 2);
  if (!fixed && call.op->getNumOperands() < 3) return nullptr;
  if (!fixed && call.op->getOperand(2).getDefiningOp<mlir::LLVM::UndefOp>() &&
      !call.translator.machine().options().undef_is_zero) {
    return [](Execution& execution) {
      execution.Undefined(UndefinedKind::kPoisonOperand, "the length is undef");
    };
  }
  return [fixed, run](Execution& execution) {
    run(execution,
        fixed ? *fixed : GetCount(execution.machine(), execution.operand(2)));
  };
}

template <Overlap kOverlap>
Semantics PrepareCopy(const IntrinsicCall& call) {
  return WithCount(call, [](Execution& execution, uint64_t size) {
    CopyBytes(execution.machine(), execution.operand(0), execution.operand(1),
              size, kOverlap);
  });
}

Semantics PrepareFill(const IntrinsicCall& call) {
  return WithCount(call, [](Execution& execution, uint64_t size) {
    SetBytes(execution.machine(), execution.operand(0), execution.operand(1),
             size);
  });
}

Semantics PreparePatternFill(const IntrinsicCall& call) {
  return WithCount(call, [&pattern = call.operand(1)](Execution& execution,
                                                      uint64_t count) {
    Machine& machine = execution.machine();
    for (uint64_t index = 0; index < count && machine.Charge(1); ++index) {
      StoreValue(machine, Advance(execution.operand(0), index * pattern.size),
                 pattern, 1, execution.operand(1));
    }
  });
}

// With one thread, an `element.unordered.atomic` form is the plain one on a
// whole number of elements.
template <Semantics (*kPreparePlain)(const IntrinsicCall&)>
Semantics PrepareByElement(const IntrinsicCall& call) {
  const uint64_t element = call.Immediate("element_size", 3).value_or(0);
  if (element == 0) return nullptr;
  return WithCount(call, [element, plain = kPreparePlain(call)](
                             Execution& execution, uint64_t size) {
    if (size % element == 0) return plain(execution);
    execution.Undefined(UndefinedKind::kInvalidOperand,
                        "the length is no multiple of the element's size");
  });
}

template <bool kAlive>
Semantics PrepareLifetime(const IntrinsicCall& /*call*/) {
  return [](Execution& execution) {
    const Value& pointer = execution.operand(0);
    if (pointer.is_poison()) return;
    MemoryObject* object = Resolve(execution.machine(), pointer);
    if (object == nullptr) return;
    if (object->kind != ObjectKind::kStack ||
        object->address != pointer.bits()) {
      execution.Unsupported("of anything but a stack object");
      return;
    }
    execution.machine().memory().SetAlive(*object, kAlive);
  };
}

// The pointer stands for the height of the stack, and points to nothing.
Semantics PrepareStackSave(const IntrinsicCall& /*call*/) {
  return [](Execution& execution) {
    execution.SetResult(Value::Pointer(execution.machine().StackMark() + 1,
                                       kNoProvenance, kOpenChoice));
  };
}

Semantics PrepareStackRestore(const IntrinsicCall& /*call*/) {
  return [](Execution& execution) {
    const Value& saved = execution.operand(0);
    if (saved.is_poison()) execution.Undefined(UndefinedKind::kPoisonAddress);
    execution.machine().ReleaseStack(saved.bits() - 1);
  };
}

// The mask leaves the bits beyond its width alone.
Value MaskPointer(Machine& /*machine*/, llvm::ArrayRef<Value> in) {
  const uint64_t kept = in[1].bits() | ~llvm::maskTrailingOnes<uint64_t>(
                                           std::min(in[1].width(), 64U));
  return Value::Pointer(in[0].bits() & kept, in[0].provenance(),
                        in[0].flags() | Derived(in[1].flags()));
}

const RegisterSemantics kMemoryIntrinsics([](SemanticsTable& table) {
  for (const char* name : {"memcpy", "memcpy.inline"}) {
    AddIntrinsic(table, name, "-=pp|ii", PrepareCopy<Overlap::kOnlyExact>);
  }
  AddIntrinsic(table, "memmove", "-=pp|ii", PrepareCopy<Overlap::kAllowed>);
  for (const char* name : {"memset", "memset.inline"}) {
    AddIntrinsic(table, name, "-=pi|ii", PrepareFill);
  }
  AddIntrinsic(table, "memcpy.element.unordered.atomic", "-=ppii",
               PrepareByElement<PrepareCopy<Overlap::kOnlyExact>>);
  AddIntrinsic(table, "memmove.element.unordered.atomic", "-=ppii",
               PrepareByElement<PrepareCopy<Overlap::kAllowed>>);
  AddIntrinsic(table, "memset.element.unordered.atomic", "-=piii",
               PrepareByElement<PrepareFill>);
  AddIntrinsic(table, "experimental.memset.pattern", "-=paii",
               PreparePatternFill);
  AddIntrinsic(table, "lifetime.start", "-=p", PrepareLifetime<true>);
  AddIntrinsic(table, "lifetime.end", "-=p", PrepareLifetime<false>);
  AddIntrinsic(table, "stacksave", "p=", PrepareStackSave);
  AddIntrinsic(table, "stackrestore", "-=p", PrepareStackRestore);
  AddLanewise(table, "ptrmask", "q=qj", MaskPointer);
});

}  // namespace
}  // namespace morph::interpreter::llvm_dialect
