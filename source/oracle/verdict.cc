#include "source/oracle/verdict.h"

#include <algorithm>
#include <array>

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "source/support/status.h"

namespace morph {
namespace {

constexpr std::array<llvm::StringRef, 7> kKindNames = {
    "ok", "wrong-code", "crash", "invalid-ir", "hang", "inexact", "unjudged"};
constexpr std::array<llvm::StringRef, 4> kSymptomNames = {
    "none", "poison", "undefined-behaviour", "values"};

template <typename Enum>
bool FromName(llvm::ArrayRef<llvm::StringRef> names, llvm::StringRef name,
              Enum& value) {
  value = static_cast<Enum>(llvm::find(names, name) - names.begin());
  return llvm::is_contained(names, name);
}

}  // namespace

llvm::StringRef Name(Verdict::Kind kind) {
  return kKindNames[static_cast<int>(kind)];
}

llvm::StringRef Name(Verdict::Symptom symptom) {
  return kSymptomNames[static_cast<int>(symptom)];
}

absl::Status RequireBug(const Verdict& verdict) {
  if (verdict.is_bug()) return absl::OkStatus();
  return Error("the input shows no bug; the verdict is " + Name(verdict.kind) +
               (verdict.reason.empty() ? "" : ": ") + verdict.reason);
}

std::string WithoutParticulars(llvm::StringRef message) {
  message = message.split('\n').first;
  std::string plain;
  // A verifier's message starts with the op's name in quotes, which stays.
  if (const size_t end = message.find("' op "); end != llvm::StringRef::npos) {
    plain = message.take_front(end + 1);
    message = message.drop_front(end + 1);
  }
  while (!message.empty()) {
    const char first = message.front();
    const bool starts_word = plain.empty() || !llvm::isAlnum(plain.back());
    size_t end = 0;
    if (starts_word && (first == '\'' || first == '"')) {
      end = std::min(message.find(first, 1), message.size() - 1) + 1;
    } else if (llvm::isDigit(first) || first == '@' || first == '<') {
      end = std::min(message.find(' '), message.size());
    }
    plain += end ? '_' : first;
    message = message.drop_front(end ? end : 1);
  }
  return plain;
}

std::string AsUtf8(const std::string& text) {
  return llvm::json::isUTF8(text) ? text : llvm::json::fixUTF8(text);
}

llvm::json::Value toJSON(const Verdict& verdict) {
  return llvm::json::Object{
      {"kind", Name(verdict.kind)},
      {"reason", AsUtf8(verdict.reason)},
      {"signature", AsUtf8(verdict.signature)},
      {"pass", AsUtf8(verdict.pass)},
      {"changed", verdict.changed},
      {"own_fault", verdict.own_fault},
      {"symptom", Name(verdict.symptom)},
      {"agreeing_scalars", verdict.agreeing_scalars},
      {"expected", AsUtf8(verdict.expected)},
      {"actual", AsUtf8(verdict.actual)},
      {"ir_after", AsUtf8(verdict.ir_after)},
      {"stack", llvm::json::Array(llvm::map_range(verdict.stack, AsUtf8))},
  };
}

bool fromJSON(const llvm::json::Value& json, Verdict& verdict,
              llvm::json::Path path) {
  llvm::json::ObjectMapper fields(json, path);
  std::string kind;
  std::string symptom;
  return fields && fields.map("kind", kind) &&
         FromName(kKindNames, kind, verdict.kind) &&
         fields.map("symptom", symptom) &&
         FromName(kSymptomNames, symptom, verdict.symptom) &&
         fields.map("reason", verdict.reason) &&
         fields.map("signature", verdict.signature) &&
         fields.map("pass", verdict.pass) &&
         fields.map("changed", verdict.changed) &&
         fields.map("own_fault", verdict.own_fault) &&
         fields.map("agreeing_scalars", verdict.agreeing_scalars) &&
         fields.map("expected", verdict.expected) &&
         fields.map("actual", verdict.actual) &&
         fields.map("ir_after", verdict.ir_after) &&
         fields.map("stack", verdict.stack);
}

}  // namespace morph
