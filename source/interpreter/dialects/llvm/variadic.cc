// Variadic arguments. Clang expands `va_arg` for the target, so a `va_list`
// has the target's form: one that says all arguments were passed on the stack.

#include <algorithm>
#include <cstdint>
#include <optional>

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MathExtras.h"
#include "llvm/TargetParser/Triple.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "source/interpreter/dialects/llvm/access.h"
#include "source/interpreter/dialects/llvm/pointers.h"
#include "source/interpreter/dialects/llvm/promises.h"
#include "source/interpreter/machine/semantics_table.h"

namespace morph::interpreter::llvm_dialect {
namespace {

namespace LLVM = mlir::LLVM;

struct ListForm {
  uint64_t size = 0;
  // Where the pointer to the next argument lies.
  uint64_t cursor = 0;
  const TypeLayout* pointer = nullptr;
};

constexpr uint64_t kSystemVSize = 24;
constexpr uint64_t kAArch64Size = 32;

// Without a target, the room in `list` tells x86-64's form from a bare pointer.
std::optional<ListForm> FormOf(Execution& execution, const Value& list) {
  Machine& machine = execution.machine();
  const TypeLayout* pointer = PointerLayout(machine);
  if (pointer == nullptr) {
    execution.Unsupported("under this data layout");
    return std::nullopt;
  }
  auto name = machine.module()->getAttrOfType<mlir::StringAttr>(
      LLVM::LLVMDialect::getTargetTripleAttrName());
  const llvm::Triple triple(name ? name.strref() : "");
  if (pointer->width == 64 && !triple.isOSWindows()) {
    if (triple.str().empty() ? IsDereferenceable(machine, list, kSystemVSize)
                             : triple.isX86_64()) {
      return ListForm{.size = kSystemVSize, .cursor = 8, .pointer = pointer};
    }
    if (triple.isAArch64() && !triple.isOSDarwin()) {
      return ListForm{.size = kAArch64Size, .pointer = pointer};
    }
  }
  return ListForm{.size = pointer->size, .pointer = pointer};
}

uint64_t AlignmentInList(const ListForm& form, const TypeLayout& argument) {
  return std::max(form.pointer->size, argument.alignment);
}

// A stack object with the running function's variadic arguments.
ObjectRef SpillArguments(Execution& execution, const ListForm& form) {
  struct Argument {
    const TypeLayout* layout;
    bool is_by_value;
    uint64_t offset;
  };
  Machine& machine = execution.machine();
  const llvm::ArrayRef<Value> values = machine.variadic_arguments();
  llvm::SmallVector<Argument> arguments;
  uint64_t size = 0;
  uint64_t alignment = form.pointer->size;
  if (auto call = llvm::dyn_cast_if_present<mlir::CallOpInterface>(
          machine.calling_op())) {
    const mlir::OperandRange operands = call.getArgOperands();
    for (size_t index =
             operands.size() - std::min(operands.size(), values.size());
         index < operands.size(); ++index) {
      const mlir::Type pointee =
          ByValueType(AttributesAt(call.getArgAttrsAttr(), index));
      const TypeLayout* layout =
          LayoutOf(machine, pointee ? pointee : operands[index].getType());
      if (layout == nullptr || size >> 48 != 0) {
        execution.Unsupported("with an argument of this type");
        return nullptr;
      }
      alignment = std::max(alignment, AlignmentInList(form, *layout));
      size = llvm::alignTo(size, AlignmentInList(form, *layout));
      arguments.push_back({layout, pointee != nullptr, size});
      size += llvm::alignTo(layout->size, form.pointer->size);
    }
  }
  ObjectRef area = machine.AllocateOnStack(size, alignment);
  if (!area) return nullptr;
  for (const auto [argument, value] : llvm::zip(arguments, values)) {
    if (argument.is_by_value) {
      CopyBytes(machine,
                Value::Pointer(area->address + argument.offset, area->id),
                value, argument.layout->size, Overlap::kAllowed);
    } else {
      Write(machine, {.object = area.get(), .offset = argument.offset},
            *argument.layout, value);
    }
  }
  return area;
}

void StartList(LLVM::VaStartOp /*op*/, Execution& execution) {
  // The offsets that say, on x86-64, that no register is left.
  constexpr uint64_t kIntegerRegistersEnd = 48;
  constexpr uint64_t kFloatRegistersEnd = 176;
  Machine& machine = execution.machine();
  const std::optional<ListForm> form = FormOf(execution, execution.operand(0));
  if (!form) return;
  const ObjectRef area = SpillArguments(execution, *form);
  const Place list =
      Reach(machine, execution.operand(0), form->size, 1, Access::kWrite);
  if (!area || !list) return;
  Memory::Fill(*list.object, list.offset, form->size, 0, 0);
  if (form->size == kSystemVSize) {
    machine.memory().WriteBits(*list.object, list.offset,
                               Value::Bits(kIntegerRegistersEnd, 32));
    machine.memory().WriteBits(*list.object, list.offset + 4,
                               Value::Bits(kFloatRegistersEnd, 32));
  }
  Write(machine, list + form->cursor, *form->pointer,
        PointerTo(machine, area, form->pointer->width));
}

void CopyList(LLVM::VaCopyOp /*op*/, Execution& execution) {
  if (const auto form = FormOf(execution, execution.operand(1))) {
    CopyBytes(execution.machine(), execution.operand(0), execution.operand(1),
              form->size, Overlap::kOnlyExact);
  }
}

void EndList(LLVM::VaEndOp /*op*/, Execution& execution) {
  if (const auto form = FormOf(execution, execution.operand(0))) {
    SetBytes(execution.machine(), execution.operand(0), Value::Poison(8),
             form->size);
  }
}

void NextArgument(LLVM::VaArgOp op, Execution& execution) {
  Machine& machine = execution.machine();
  const std::optional<ListForm> form = FormOf(execution, execution.operand(0));
  const TypeLayout* layout = LayoutOf(machine, op.getType());
  if (!form || layout == nullptr) {
    execution.Unsupported("of this type");
    return;
  }
  const Value cursor = Advance(execution.operand(0), form->cursor);
  Value next = LoadValue(machine, cursor, *form->pointer, 1);
  next = Advance(next, -next.bits() % AlignmentInList(*form, *layout));
  execution.SetResult(LoadValue(machine, next, *layout, 1));
  StoreValue(machine, cursor, *form->pointer, 1,
             Advance(next, llvm::alignTo(layout->size, form->pointer->size)));
}

const RegisterSemantics kLlvmVariadic([](SemanticsTable& table) {
  table.Add(StartList);
  table.Add(CopyList);
  table.Add(EndList);
  table.Add(NextArgument);
});

}  // namespace
}  // namespace morph::interpreter::llvm_dialect
