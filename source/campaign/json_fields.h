#ifndef SOURCE_CAMPAIGN_JSON_FIELDS_H_
#define SOURCE_CAMPAIGN_JSON_FIELDS_H_

#include <map>
#include <string>
#include <type_traits>
#include <vector>

#include "llvm/Support/JSON.h"
#include "source/oracle/verdict.h"

// A record lists its fields once, as `static void Fields(auto& self, auto f)`
// that calls `f("name", self.field)`, and is read and written from that list.

namespace morph {

template <typename Record>
llvm::json::Object WriteFields(const Record& record) {
  llvm::json::Object object;
  Record::Fields(record, [&]<typename T>(const char* name, const T& field) {
    if constexpr (std::is_same_v<T, std::string>) {
      object[name] = AsUtf8(field);
    } else {
      object[name] = llvm::json::Value(field);
    }
  });
  return object;
}

// A missing field keeps its default, so that older files stay readable.
template <typename Record>
bool ReadFields(const llvm::json::Value& json, Record& record) {
  llvm::json::Path::Root root;
  llvm::json::ObjectMapper mapper(json, root);
  bool ok = static_cast<bool>(mapper);
  Record::Fields(record, [&](llvm::StringLiteral name, auto& field) {
    ok = ok && mapper.mapOptional(name, field);
  });
  return ok;
}

}  // namespace morph

#endif  // SOURCE_CAMPAIGN_JSON_FIELDS_H_
