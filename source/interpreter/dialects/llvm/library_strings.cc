// The `mem*` and `str*` functions.

#include <cstddef>
#include <cstdint>
#include <string>

#include "llvm/ADT/StringRef.h"
#include "source/interpreter/dialects/llvm/access.h"
#include "source/interpreter/dialects/llvm/library.h"
#include "source/interpreter/dialects/llvm/pointers.h"

namespace morph::interpreter::llvm_dialect {
namespace {

using Arguments = llvm::ArrayRef<Value>;

// The count at `index` that the functions with an `n` in their names have.
uint64_t LimitIn(Arguments in, size_t index) {
  return index < in.size() ? in[index].bits() : UINT64_MAX;
}

void ReturnPosition(Execution& execution, const Value& start, size_t index) {
  execution.SetResult(index == std::string::npos
                          ? Value::Pointer(0, kNoProvenance)
                          : Advance(start, index));
}

template <Overlap kOverlap>
void CopyMemory(Execution& execution, Arguments in) {
  CopyBytes(execution.machine(), in[0], in[1], in[2].bits(), kOverlap);
  execution.SetResult(in[0]);
}

void SetMemory(Execution& execution, Arguments in) {
  SetBytes(execution.machine(), in[0], in[1], in[2].bits());
  execution.SetResult(in[0]);
}

// Only the sign of the result is specified; this gives -1, 0 or 1.
template <bool kStopsAtNul>
void CompareBytes(Execution& execution, Arguments in) {
  Machine& machine = execution.machine();
  const uint64_t limit = LimitIn(in, 2);
  if (!kStopsAtNul && limit != 0) {
    Reach(machine, in[0], limit, 1, Access::kRead);
    Reach(machine, in[1], limit, 1, Access::kRead);
  }
  for (uint64_t index = 0; index < limit && !machine.stopped(); ++index) {
    const uint8_t lhs = ReadByte(machine, in[0], index);
    const uint8_t rhs = ReadByte(machine, in[1], index);
    if (lhs != rhs) return ReturnInteger(execution, lhs < rhs ? -1 : 1);
    if (kStopsAtNul && lhs == 0) break;
  }
  ReturnInteger(execution, 0);
}

template <bool kStopsAtNul>
void FindByte(Execution& execution, Arguments in) {
  for (uint64_t index = 0; index < LimitIn(in, 2) && !execution.stopped();
       ++index) {
    const uint8_t byte = ReadByte(execution.machine(), in[0], index);
    if (byte == static_cast<uint8_t>(in[1].bits())) {
      return ReturnPosition(execution, in[0], index);
    }
    if (kStopsAtNul && byte == 0) break;
  }
  ReturnPosition(execution, in[0], std::string::npos);
}

void FindLastByte(Execution& execution, Arguments in) {
  const std::string text = ReadString(execution.machine(), in[0]) + '\0';
  ReturnPosition(execution, in[0], text.rfind(static_cast<char>(in[1].bits())));
}

void FindString(Execution& execution, Arguments in) {
  constexpr uint64_t kComparisonsPerStep = 64;
  Machine& machine = execution.machine();
  const std::string text = ReadString(machine, in[0]);
  const std::string wanted = ReadString(machine, in[1]);
  if (machine.Charge(static_cast<int64_t>(text.size() * wanted.size() /
                                          kComparisonsPerStep))) {
    ReturnPosition(execution, in[0], text.find(wanted));
  }
}

// The length of the prefix whose bytes are all in the set, or all outside it.
template <bool kInSet>
void MeasureSpan(Execution& execution, Arguments in) {
  const std::string text = ReadString(execution.machine(), in[0]);
  const std::string set = ReadString(execution.machine(), in[1]);
  const llvm::StringRef view = text;
  const size_t end =
      kInSet ? view.find_first_not_of(set) : view.find_first_of(set);
  ReturnInteger(execution, std::ssize(view.take_front(end)));
}

void MeasureString(Execution& execution, Arguments in) {
  ReturnInteger(execution, std::ssize(ReadString(execution.machine(), in[0],
                                                 LimitIn(in, 1))));
}

// Copies at most `limit` bytes of a string, without its NUL. Returns how many.
uint64_t CopyText(Machine& machine, const Value& to, const Value& from,
                  uint64_t limit) {
  const uint64_t length = ReadString(machine, from, limit).size();
  CopyBytes(machine, to, from, length, Overlap::kOnlyExact);
  return length;
}

// `strncpy` fills the rest of its count with NULs, and may write none.
template <bool kReturnsEnd>
void CopyString(Execution& execution, Arguments in) {
  Machine& machine = execution.machine();
  const uint64_t length = CopyText(machine, in[0], in[1], LimitIn(in, 2));
  SetBytes(machine, Advance(in[0], length), Value::Bits(0, 8),
           in.size() > 2 ? in[2].bits() - length : 1);
  execution.SetResult(Advance(in[0], kReturnsEnd ? length : 0));
}

void AppendString(Execution& execution, Arguments in) {
  Machine& machine = execution.machine();
  const Value end = Advance(in[0], ReadString(machine, in[0]).size());
  const uint64_t length = CopyText(machine, end, in[1], LimitIn(in, 2));
  SetBytes(machine, Advance(end, length), Value::Bits(0, 8), 1);
  execution.SetResult(in[0]);
}

void DuplicateString(Execution& execution, Arguments in) {
  constexpr uint64_t kAlignment = 16;
  Machine& machine = execution.machine();
  const std::string text = ReadString(machine, in[0], LimitIn(in, 1));
  const ObjectRef copy =
      machine.memory().Allocate(ObjectKind::kHeap, text.size() + 1, kAlignment);
  if (!copy) return;
  Memory::Fill(*copy, 0, copy->size, 0, 0);
  llvm::copy(text, copy->bytes.begin());
  ReturnObject(execution, copy);
}

const RegisterSemantics kLibraryStrings([](SemanticsTable& table) {
  AddLibraryFunction(table, "memcpy", "ppi", CopyMemory<Overlap::kOnlyExact>);
  AddLibraryFunction(table, "memmove", "ppi", CopyMemory<Overlap::kAllowed>);
  AddLibraryFunction(table, "memset", "pii", SetMemory);
  AddLibraryFunction(table, "memcmp", "ppi", CompareBytes<false>);
  AddLibraryFunction(table, "bcmp", "ppi", CompareBytes<false>);
  AddLibraryFunction(table, "strcmp", "pp", CompareBytes<true>);
  AddLibraryFunction(table, "strncmp", "ppi", CompareBytes<true>);
  AddLibraryFunction(table, "memchr", "pii", FindByte<false>);
  AddLibraryFunction(table, "strchr", "pi", FindByte<true>);
  AddLibraryFunction(table, "strrchr", "pi", FindLastByte);
  AddLibraryFunction(table, "strstr", "pp", FindString);
  AddLibraryFunction(table, "strspn", "pp", MeasureSpan<true>);
  AddLibraryFunction(table, "strcspn", "pp", MeasureSpan<false>);
  AddLibraryFunction(table, "strlen", "p", MeasureString);
  AddLibraryFunction(table, "strnlen", "pi", MeasureString);
  AddLibraryFunction(table, "strcpy", "pp", CopyString<false>);
  AddLibraryFunction(table, "strncpy", "ppi", CopyString<false>);
  AddLibraryFunction(table, "stpcpy", "pp", CopyString<true>);
  AddLibraryFunction(table, "strcat", "pp", AppendString);
  AddLibraryFunction(table, "strncat", "ppi", AppendString);
  AddLibraryFunction(table, "strdup", "p", DuplicateString);
  AddLibraryFunction(table, "strndup", "pi", DuplicateString);
});

}  // namespace
}  // namespace morph::interpreter::llvm_dialect
