// `printf` and its kin. Each character printed is a value of the behaviour, and
// carries the taints of the arguments up to it, which decide where it stands.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <optional>
#include <string>
#include <vector>

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/MathExtras.h"
#include "source/interpreter/dialects/llvm/access.h"
#include "source/interpreter/dialects/llvm/library.h"
#include "source/interpreter/dialects/llvm/pointers.h"
#include "source/interpreter/dialects/llvm/type_layout.h"
#include "source/interpreter/values/float_ops.h"
#include "source/interpreter/values/printing.h"

namespace morph::interpreter::llvm_dialect {
namespace {

// One `%...` of a format.
struct Conversion {
  std::string flags;
  int width = 0;
  // Negative if there is none.
  int precision = -1;
  llvm::StringRef length;
  char letter = 0;
};

class Formatter {
 public:
  // `in` holds the format, and then its arguments: the last of the call's.
  Formatter(Execution& execution, llvm::ArrayRef<Value> in)
      : machine_(execution.machine()), arguments_(in.drop_front()) {
    mlir::ValueRange operands = execution.op()->getOperands();
    if (auto call = llvm::dyn_cast<mlir::CallOpInterface>(execution.op())) {
      operands = call.getArgOperands();
    }
    operands_ = operands.take_back(arguments_.size());
    const std::string format = ReadString(machine_, in.front());
    for (llvm::StringRef rest = format; !rest.empty() && !machine_.stopped();) {
      if (rest.consume_front("%")) {
        Convert(Parse(rest));
        continue;
      }
      const llvm::StringRef plain = rest.take_front(rest.find('%'));
      Append(plain);
      rest = rest.drop_front(plain.size());
    }
  }

  llvm::ArrayRef<Value> characters() const { return characters_; }
  Flags taints() const { return taints_; }

 private:
  enum class Wanted : uint8_t { kInteger, kDouble, kPointer };

  void Invalid(const llvm::Twine& why) {
    machine_.Undefined(UndefinedKind::kInvalidOperand, why);
  }

  Value Next(Wanted wanted) {
    if (arguments_.empty()) {
      Invalid("the format needs more arguments");
      return {};
    }
    const Value value = arguments_.consume_front();
    const mlir::Type type = operands_.front().getType();
    operands_ = operands_.drop_front();
    if (wanted == Wanted::kPointer  ? value.kind() != Value::Kind::kPointer
        : wanted == Wanted::kDouble ? !type.isF64()
                                    : !type.isIntOrIndex()) {
      Invalid("an argument is not of the type that the format names");
    }
    taints_ |= Derived(value.taints()) & (kInexact | kOpenChoice);
    return value;
  }

  // Digits or a `*`, saturated well within an `int`.
  int ParseNumber(llvm::StringRef& rest) {
    constexpr int64_t kLargest = int64_t{1} << 29;
    int64_t number = 0;
    if (rest.consume_front("*")) {
      number = llvm::SignExtend64<32>(Next(Wanted::kInteger).bits());
    } else {
      for (; !rest.empty() && llvm::isDigit(rest[0]);
           rest = rest.drop_front()) {
        number = std::min((10 * number) + (rest[0] - '0'), kLargest);
      }
    }
    return static_cast<int>(std::clamp(number, -kLargest, kLargest));
  }

  Conversion Parse(llvm::StringRef& rest) {
    const auto take = [&](llvm::StringRef letters) {
      const llvm::StringRef taken =
          rest.take_front(rest.find_first_not_of(letters));
      rest = rest.drop_front(taken.size());
      return taken;
    };
    Conversion conversion = {.flags = take("-+ #0").str()};
    conversion.width = ParseNumber(rest);
    if (rest.consume_front(".")) conversion.precision = ParseNumber(rest);
    conversion.length = take("hljztL");
    conversion.letter = rest.empty() ? '\0' : rest.front();
    rest = rest.substr(1);
    return conversion;
  }

  bool MakeRoom(size_t more) {
    return machine_.Charge(static_cast<int64_t>(more)) &&
           machine_.Reserve(static_cast<int64_t>(2 * sizeof(Value) *
                                                 (characters_.size() + more)));
  }

  void Append(llvm::StringRef text) {
    if (!MakeRoom(text.size())) return;
    for (const char character : text) {
      characters_.push_back(Value::Bits(character, 8, taints_));
    }
  }

  void AppendPadded(const Conversion& conversion, std::string text) {
    const size_t width = std::abs(conversion.width);
    if (!MakeRoom(width)) return;
    const bool pads_right =
        conversion.width < 0 || llvm::is_contained(conversion.flags, '-');
    text.insert(pads_right ? text.size() : 0,
                width - std::min(width, text.size()), ' ');
    Append(text);
  }

  // The host formats one number, by a format made only of checked parts.
  template <typename Number>
  void AppendNumber(const Conversion& conversion, const char* length,
                    Number number) {
    // The longest `double` without a precision, and some more.
    constexpr size_t kLongestNumber = 400;
    const size_t padding =
        std::abs(conversion.width) + std::max(conversion.precision, 0);
    if (!MakeRoom(padding)) return;
    const std::string format =
        "%" + conversion.flags + "*.*" + length + conversion.letter;
    std::string text(padding + kLongestNumber, '\0');
    std::snprintf(text.data(), text.size(), format.c_str(), conversion.width,
                  conversion.precision, number);
    Append(text.c_str());
  }

  // The width of the integer that `length` names, or 0 if it names none.
  unsigned IntegerWidth(llvm::StringRef length) {
    if (length.empty()) return 32;
    if (length == "hh") return 8;
    if (length == "h") return 16;
    if (length == "ll" || length == "j") return 64;
    const TypeLayout* pointer = PointerLayout(machine_);
    if (length == "l" || length == "z" || length == "t") {
      return pointer == nullptr ? 64 : pointer->width;
    }
    Invalid("the format has the length " + length + " for an integer");
    return 0;
  }

  void ConvertInteger(const Conversion& conversion) {
    const unsigned width = IntegerWidth(conversion.length);
    const Value value = Next(Wanted::kInteger);
    if (machine_.stopped()) return;
    // The upper bits of an argument that is too narrow are whatever they are.
    if (value.width() < width) taints_ |= kOpenChoice;
    const Value bits = Value::Bits(value.signed_bits(), width);
    const bool is_signed = conversion.letter == 'd' || conversion.letter == 'i';
    AppendNumber(
        conversion, "j",
        static_cast<intmax_t>(is_signed ? bits.signed_bits() : bits.bits()));
  }

  void StoreCount(const Conversion& conversion) {
    const unsigned width = IntegerWidth(conversion.length);
    const Value target = Next(Wanted::kPointer);
    if (machine_.stopped()) return;
    StoreValue(machine_, target, {.width = width, .store_size = width / 8}, 1,
               Value::Bits(characters_.size(), width, taints_));
  }

  void Convert(const Conversion& conversion) {
    const char letter = conversion.letter;
    const auto is_one_of = [&](llvm::StringRef set) {
      return set.contains(letter);
    };
    if (letter == '%') {
      Append("%");
    } else if (is_one_of("diuoxX")) {
      ConvertInteger(conversion);
    } else if (letter == 'n') {
      StoreCount(conversion);
    } else if (letter == '$' || conversion.length == "L" ||
               (is_one_of("cs") && !conversion.length.empty())) {
      machine_.Unsupported(
          "printf of long double, wide characters or numbered arguments");
    } else if (is_one_of("fFeEgGaA")) {
      AppendNumber(
          conversion, "",
          ToDouble(Next(Wanted::kDouble), llvm::APFloat::IEEEdouble()));
    } else if (letter == 'c') {
      AppendPadded(conversion,
                   {static_cast<char>(Next(Wanted::kInteger).bits())});
    } else if (letter == 's') {
      AppendPadded(conversion,
                   ReadString(machine_, Next(Wanted::kPointer),
                              conversion.precision < 0 ? UINT64_MAX
                                                       : conversion.precision));
    } else if (letter == 'p') {
      const uint64_t address = Next(Wanted::kPointer).bits();
      taints_ |= kOpenChoice;
      AppendPadded(conversion, address == 0
                                   ? "(nil)"
                                   : "0x" + llvm::utohexstr(address, true));
    } else {
      Invalid("the format has a conversion that C does not define");
    }
  }

  Machine& machine_;
  llvm::ArrayRef<Value> arguments_;
  mlir::ValueRange operands_;
  std::vector<Value> characters_;
  Flags taints_ = 0;
};

void PrintFormatted(Execution& execution, llvm::ArrayRef<Value> in) {
  const Formatter text(execution, in);
  for (const Value& character : text.characters()) {
    if (execution.stopped()) return;
    PrintCharacter(execution.machine(), character);
  }
  // The length of tainted text shifts all that is printed later.
  execution.machine().TaintControl(text.taints());
  ReturnInteger(execution, std::ssize(text.characters()), text.taints());
}

template <bool kHasLimit>
void StoreFormatted(Execution& execution, llvm::ArrayRef<Value> in) {
  Machine& machine = execution.machine();
  const Formatter text(execution, in.drop_front(kHasLimit ? 2 : 1));
  ReturnInteger(execution, std::ssize(text.characters()), text.taints());
  const uint64_t room = kHasLimit ? in[1].bits() : UINT64_MAX;
  if (room == 0) return;
  const llvm::ArrayRef<Value> kept = text.characters().take_front(room - 1);
  Place place = Reach(machine, in[0], kept.size() + 1, 1, Access::kWrite);
  if (!place) return;
  for (const Value& character : kept) {
    machine.memory().WriteBits(*place.object, place.offset++, character);
  }
  machine.memory().WriteBits(*place.object, place.offset,
                             Value::Bits(0, 8, text.taints()));
}

void PutString(Execution& execution, llvm::ArrayRef<Value> in) {
  const std::string line = ReadString(execution.machine(), in[0]) + "\n";
  PrintString(execution.machine(), line);
  ReturnInteger(execution, std::ssize(line));
}

void PutCharacter(Execution& execution, llvm::ArrayRef<Value> in) {
  const Value character = Value::Bits(in[0].bits(), 8);
  PrintCharacter(execution.machine(), character);
  ReturnInteger(execution, static_cast<int64_t>(character.bits()));
}

const RegisterSemantics kLibraryPrinting([](SemanticsTable& table) {
  AddLibraryFunction(table, "printf", "p...", PrintFormatted);
  AddLibraryFunction(table, "sprintf", "pp...", StoreFormatted<false>);
  AddLibraryFunction(table, "snprintf", "pip...", StoreFormatted<true>);
  AddLibraryFunction(table, "puts", "p", PutString);
  AddLibraryFunction(table, "putchar", "i", PutCharacter);
});

}  // namespace
}  // namespace morph::interpreter::llvm_dialect
