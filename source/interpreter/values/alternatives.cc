#include "source/interpreter/values/alternatives.h"

#include <cstddef>
#include <cstdint>
#include <utility>

#include "llvm/ADT/STLExtras.h"

namespace morph::interpreter {
namespace {

// These keep the table small, since no limit of the run counts it.
constexpr size_t kMostAlternatives = 32;
constexpr size_t kMostEntries = 1 << 14;

}  // namespace

Value AlternativesTable::Join(const Value& chosen, const Value& other) {
  Value open = chosen.WithFlags(kOpenChoice);
  if (entries_.size() == kMostEntries) return open;
  Entry entry = {.width = chosen.width()};
  for (const Value& side : {chosen, other}) {
    const llvm::SmallVector<Value> known = Of(side);
    if (known.empty() || known.front().width() != entry.width) return open;
    for (const Value& value : known) {
      if (!llvm::is_contained(entry.bits, value.bits())) {
        entry.bits.push_back(value.bits());
      }
    }
  }
  if (entry.bits.size() > kMostAlternatives) return open;
  entries_.push_back(std::move(entry));
  return open.WithAnnotation(entries_.size());
}

llvm::SmallVector<Value> AlternativesTable::Of(const Value& value) const {
  if (value.kind() != Value::Kind::kBits) return {};
  if (value.flags() == 0) return {value};
  if (value.flags() != kOpenChoice || value.annotation() == 0) return {};
  const Entry& entry = entries_[value.annotation() - 1];
  llvm::SmallVector<Value> known;
  for (const uint64_t bits : entry.bits) {
    known.push_back(Value::Bits(bits, entry.width));
  }
  return known;
}

}  // namespace morph::interpreter
