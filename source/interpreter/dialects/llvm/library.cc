#include "source/interpreter/dialects/llvm/library.h"

#include <cstdint>
#include <string>
#include <utility>

#include "llvm/ADT/STLExtras.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "source/interpreter/dialects/llvm/access.h"
#include "source/interpreter/dialects/llvm/pointers.h"
#include "source/interpreter/dialects/llvm/type_layout.h"
#include "source/interpreter/values/integer_ops.h"
#include "source/interpreter/values/types.h"

namespace morph::interpreter::llvm_dialect {
namespace {

bool IsParameter(char letter, mlir::Value argument) {
  const mlir::Type type = argument.getType();
  return letter == 'p' ? llvm::isa<mlir::LLVM::LLVMPointerType>(type)
                       : type.isIntOrIndex() && ScalarWidth(type) <= 64;
}

bool IsIntegerOrPointer(mlir::Value result) {
  return IsParameter('i', result) || IsParameter('p', result);
}

}  // namespace

void AddLibraryFunction(SemanticsTable& table, llvm::StringRef name,
                        llvm::StringRef signature, LibraryBody body) {
  const bool is_variadic = signature.consume_back("...");
  table.AddFunction(name, [=, name = name.str(), body = std::move(body)](
                              Execution& execution, mlir::ValueRange given) {
    Machine& machine = execution.machine();
    const mlir::ValueRange fixed =
        is_variadic ? given.take_front(signature.size()) : given;
    if (!llvm::equal(signature, fixed, IsParameter) ||
        !llvm::all_of(execution.op()->getResults(), IsIntegerOrPointer)) {
      machine.Unsupported("@" + name + " with this signature");
      return;
    }
    const llvm::SmallVector<Value, 4> in = execution.GetAll(given);
    for (const auto [index, argument] : llvm::enumerate(in)) {
      if (index < fixed.size() || argument.is_poison()) {
        machine.Observe(argument, UndefinedKind::kPoisonOperand);
      }
    }
    if (!machine.stopped()) body(execution, in);
  });
}

void ReturnInteger(Execution& execution, int64_t value, Flags flags) {
  for (const mlir::Type type : execution.op()->getResultTypes()) {
    if (!type.isIntOrIndex()) return;
    execution.SetResult(ResizeInteger(Value::Index(value, flags),
                                      ScalarWidth(type), Signedness::kSigned));
  }
}

void ReturnObject(Execution& execution, const ObjectRef& object) {
  for (const mlir::Type type : execution.op()->getResultTypes()) {
    if (const TypeLayout* layout = LayoutOf(execution.machine(), type)) {
      execution.SetResult(
          PointerTo(execution.machine(), object, layout->width));
    }
  }
}

uint8_t ReadByte(Machine& machine, const Value& pointer, uint64_t index) {
  if (!machine.Charge(1)) return 0;
  const Place place =
      Reach(machine, Advance(pointer, index), 1, 1, Access::kRead);
  if (!place) return 0;
  const Value byte = machine.memory().ReadBits(*place.object, place.offset, 8,
                                               machine.options().uninitialized);
  machine.TaintControl(byte.flags());
  if (!byte.is_poison()) return byte.bits();
  machine.Undefined(UndefinedKind::kPoisonOperand,
                    "byte " + llvm::Twine(place.offset) + " of " +
                        Describe(*place.object) +
                        " is uninitialised or poison");
  return 0;
}

std::string ReadString(Machine& machine, const Value& pointer, uint64_t limit) {
  std::string text;
  while (text.size() < limit) {
    const uint8_t byte = ReadByte(machine, pointer, text.size());
    if (byte == 0) break;
    text.push_back(static_cast<char>(byte));
  }
  return text;
}

}  // namespace morph::interpreter::llvm_dialect
