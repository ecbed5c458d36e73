#include "source/interpreter/values/printing.h"

#include <algorithm>

#include "llvm/Support/Format.h"
#include "llvm/Support/raw_ostream.h"
#include "source/interpreter/values/float_ops.h"

namespace morph::interpreter {
namespace {

// Records `value`, and returns the stream to which its text is still due.
llvm::raw_ostream* Record(Machine& machine, const Value& value,
                          const llvm::fltSemantics* format) {
  llvm::raw_ostream* out = machine.options().output;
  if (!machine.RecordPrint(value, format) || out == nullptr) return nullptr;
  if (!value.is_poison()) return out;
  *out << "poison";
  return nullptr;
}

}  // namespace

void PrintPunctuation(Machine& machine, const llvm::Twine& text) {
  if (machine.Charge(1) && machine.options().output != nullptr) {
    *machine.options().output << text;
  }
}

void PrintInteger(Machine& machine, const Value& value, Signedness signedness) {
  const Value extended =
      ResizeInteger(value, std::max(value.width(), 64U), signedness);
  if (llvm::raw_ostream* out = Record(machine, extended, nullptr)) {
    extended.ToInteger().print(*out, signedness == Signedness::kSigned);
  }
}

void PrintFloat(Machine& machine, const Value& value,
                const llvm::fltSemantics& format) {
  if (llvm::raw_ostream* out = Record(machine, value, &format)) {
    *out << llvm::format("%g", ToDouble(value, format));
  }
}

void PrintCharacter(Machine& machine, const Value& character) {
  const Value extended = ResizeInteger(character, 64, Signedness::kSigned);
  if (llvm::raw_ostream* out = Record(machine, extended, nullptr)) {
    *out << static_cast<char>(character.bits());
  }
}

void PrintString(Machine& machine, llvm::StringRef text) {
  for (const char character : text) {
    PrintCharacter(machine, Value::Bits(character, 8));
  }
}

}  // namespace morph::interpreter
