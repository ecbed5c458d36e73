#ifndef SOURCE_SUPPORT_JSON_FIELDS_H_
#define SOURCE_SUPPORT_JSON_FIELDS_H_

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"
#include "source/support/enum_names.h"
#include "source/support/text.h"

// A record lists its fields once, as `static void Fields(auto& self, auto f)`
// that calls `f("name", self.field)`, and is read and written from that list.

namespace morph {

template <typename T>
concept JsonRecord = requires(T record) { T::Fields(record, 0); };

template <JsonRecord Record>
llvm::json::Object WriteFields(const Record& record);

inline llvm::json::Value FieldToJson(const std::string& text) {
  return AsUtf8(text);
}
template <typename T>
llvm::json::Value FieldToJson(const T& field) {
  if constexpr (JsonRecord<T>) {
    return WriteFields(field);
  } else if constexpr (requires { typename T::mapped_type; }) {
    llvm::json::Object object;
    for (const auto& [key, value] : field) {
      object[AsUtf8(key)] = FieldToJson(value);
    }
    return object;
  } else if constexpr (requires { field.begin(); }) {
    llvm::json::Array array;
    for (const auto& element : field) array.push_back(FieldToJson(element));
    return array;
  } else {
    return field;
  }
}

template <JsonRecord Record>
llvm::json::Object WriteFields(const Record& record) {
  llvm::json::Object object;
  Record::Fields(record, [&](const char* name, const auto& field) {
    object[name] = FieldToJson(field);
  });
  return object;
}

// A missing field keeps its default, so that older files stay readable.
template <JsonRecord Record>
bool ReadFields(const llvm::json::Value& json, Record& record) {
  llvm::json::Path::Root root;
  llvm::json::ObjectMapper mapper(json, root);
  bool ok = static_cast<bool>(mapper);
  Record::Fields(record, [&](llvm::StringLiteral name, auto& field) {
    ok = ok && mapper.mapOptional(name, field);
  });
  return ok;
}

// The name that llvm::json looks for.
template <JsonRecord Record>
bool fromJSON(const llvm::json::Value& json, Record& record, llvm::json::Path) {
  return ReadFields(json, record);
}

// One line, to send a record to another process.
template <JsonRecord Record>
std::string Encode(const Record& record) {
  return llvm::formatv("{0}", llvm::json::Value(WriteFields(record)));
}

template <JsonRecord Record>
std::optional<Record> Decode(llvm::StringRef text) {
  return llvm::expectedToOptional(llvm::json::parse<Record>(text));
}

}  // namespace morph

#endif  // SOURCE_SUPPORT_JSON_FIELDS_H_
