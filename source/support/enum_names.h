#ifndef SOURCE_SUPPORT_ENUM_NAMES_H_
#define SOURCE_SUPPORT_ENUM_NAMES_H_

#include <cstddef>
#include <optional>

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/JSON.h"

// An enum is printed, and stored as JSON, by name if there is a function
// `NamesOf(Enum)` that gives the names in the order of the values.

namespace morph {

template <typename Enum>
concept NamedEnum = requires(Enum value) { NamesOf(value); };

template <NamedEnum Enum>
llvm::StringRef Name(Enum value) {
  return NamesOf(value)[static_cast<size_t>(value)];
}

template <NamedEnum Enum>
llvm::json::Value toJSON(Enum value) {
  return Name(value);
}

template <NamedEnum Enum>
bool fromJSON(const llvm::json::Value& json, Enum& value, llvm::json::Path) {
  const auto names = NamesOf(value);
  const auto found = llvm::find(names, json.getAsString());
  if (found == names.end()) return false;
  value = static_cast<Enum>(found - names.begin());
  return true;
}

}  // namespace morph

#endif  // SOURCE_SUPPORT_ENUM_NAMES_H_
