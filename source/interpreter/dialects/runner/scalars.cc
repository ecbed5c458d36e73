// The functions of mlir-runner's utility libraries that take no memref.

#include <cstdint>
#include <initializer_list>
#include <optional>

#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/StringRef.h"
#include "source/interpreter/dialects/llvm/pointers.h"
#include "source/interpreter/machine/semantics_table.h"
#include "source/interpreter/values/printing.h"

namespace morph::interpreter {
namespace {

bool HasScalarArguments(Execution& execution, mlir::ValueRange arguments,
                        llvm::ArrayRef<unsigned> widths) {
  const bool matches =
      llvm::equal(widths, llvm::map_range(arguments, [&](mlir::Value argument) {
                    const Value& value = execution.Get(argument);
                    return value.is_scalar() ? value.width() : 0;
                  }));
  return matches ||
         execution.Unsupported("of a runner utility with another signature");
}

void AddPunctuation(SemanticsTable& table, llvm::StringRef name,
                    const char* text) {
  table.AddFunction(name, [text](Execution& execution, mlir::ValueRange) {
    PrintPunctuation(execution.machine(), text);
  });
}

void AddIntegerPrinter(SemanticsTable& table, llvm::StringRef name,
                       Signedness signedness) {
  table.AddFunction(name, [signedness](Execution& execution,
                                       mlir::ValueRange arguments) {
    if (!HasScalarArguments(execution, arguments, 64)) return;
    PrintInteger(execution.machine(), execution.Get(arguments[0]), signedness);
  });
}

// The 16-bit formats are passed as integers after lowering.
void AddFloatPrinter(SemanticsTable& table, llvm::StringRef name,
                     const llvm::fltSemantics& format) {
  table.AddFunction(
      name, [&format](Execution& execution, mlir::ValueRange arguments) {
        if (!HasScalarArguments(execution, arguments,
                                llvm::APFloat::getSizeInBits(format)))
          return;
        PrintFloat(execution.machine(), execution.Get(arguments[0]), format);
      });
}

// What `vector.print` of any other format becomes.
void PrintAnyFloat(Execution& execution, mlir::ValueRange arguments) {
  if (!HasScalarArguments(execution, arguments, {32, 64})) return;
  const auto number = static_cast<uint64_t>(
      execution.GetIndex(arguments[0], UndefinedKind::kPoisonOperand));
  if (number > llvm::APFloat::S_MaxSemantics) {
    execution.Undefined(UndefinedKind::kInvalidOperand, "no such float format");
    return;
  }
  const llvm::fltSemantics& format = llvm::APFloat::EnumToSemantics(
      static_cast<llvm::APFloat::Semantics>(number));
  PrintFloat(execution.machine(),
             ResizeInteger(execution.Get(arguments[1]),
                           llvm::APFloat::getSizeInBits(format),
                           Signedness::kUnsigned),
             format);
}

void PrintCString(Execution& execution, mlir::ValueRange arguments) {
  if (arguments.size() != 1 || execution.Get(arguments[0]).is_scalar()) {
    execution.Unsupported("of a runner utility with another signature");
    return;
  }
  Machine& machine = execution.machine();
  const Value& pointer = execution.Get(arguments[0]);
  MemoryObject* object = llvm_dialect::Resolve(machine, pointer);
  if (object == nullptr) return;
  for (uint64_t offset = pointer.bits() - object->address;
       machine.memory().Check(*object, offset, 1, Access::kRead); ++offset) {
    const Value character =
        machine.memory().ReadBits(*object, offset, 8, Uninitialized::kPoison);
    if (!machine.Observe(character, UndefinedKind::kBranchOnPoison) ||
        character.bits() == 0)
      return;
    PrintCharacter(machine, character);
  }
}

// The time is whatever it is.
void Clock(Execution& execution, mlir::ValueRange /*arguments*/) {
  execution.SetResult(Value::Bits(0, 64, kOpenChoice));
}

const RegisterSemantics kRunnerScalars([](SemanticsTable& table) {
  AddPunctuation(table, "printOpen", "( ");
  AddPunctuation(table, "printClose", " )");
  AddPunctuation(table, "printComma", ", ");
  AddPunctuation(table, "printNewline", "\n");
  // It writes to standard error.
  AddPunctuation(table, "printFlops", "");
  AddIntegerPrinter(table, "printI64", Signedness::kSigned);
  AddIntegerPrinter(table, "printU64", Signedness::kUnsigned);
  AddFloatPrinter(table, "printF16", llvm::APFloat::IEEEhalf());
  AddFloatPrinter(table, "printBF16", llvm::APFloat::BFloat());
  AddFloatPrinter(table, "printF32", llvm::APFloat::IEEEsingle());
  AddFloatPrinter(table, "printF64", llvm::APFloat::IEEEdouble());
  table.AddFunction("printApFloat", PrintAnyFloat);
  table.AddFunction("printString", PrintCString);
  table.AddFunction("rtclock", Clock);
  table.AddFunction("nanoTime", Clock);
  table.AddFunction("_mlir_ciface_nanoTime", Clock);
});

}  // namespace
}  // namespace morph::interpreter
