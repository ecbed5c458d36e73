#include "source/compiler/rewrite_log.h"

#include "absl/strings/str_replace.h"

namespace morph {

std::string PatternName(llvm::StringRef debug_name, llvm::StringRef op) {
  const std::string name = absl::StrReplaceAll(
      debug_name.trim().str(),
      {{"(anonymous namespace)::", ""}, {"{anonymous}::", ""}, {"mlir::", ""}});
  if (name.empty() || name.ends_with("FnPattern")) {
    return "a pattern for " + op.str();
  }
  const size_t scope = llvm::StringRef(name).split('<').first.rfind("::");
  return scope == llvm::StringRef::npos ? name : name.substr(scope + 2);
}

void RewriteLog::Begin(llvm::StringRef tag, llvm::StringRef debug_name,
                       llvm::StringRef op) {
  conversions_ += tag == kConversionAction;
  if (tag != kPatternAction) return;
  rewrites_.push_back({.pattern = PatternName(debug_name, op),
                       .op = op.str(),
                       .nested = !running_.empty(),
                       .in_conversion = conversions_ > 0});
  running_.push_back(rewrites_.size() - 1);
}

void RewriteLog::End(llvm::StringRef tag) {
  conversions_ -= tag == kConversionAction;
  if (tag == kPatternAction && !running_.empty()) running_.pop_back();
}

std::optional<Rewrite> RewriteLog::Unfinished() const {
  if (running_.empty()) return std::nullopt;
  return rewrites_[running_.back()];
}

}  // namespace morph
