#include "source/compiler/pass_list.h"

#include "llvm/ADT/StringExtras.h"

namespace morph {

std::vector<PassDescription> ParsePassList(llvm::StringRef text) {
  std::vector<PassDescription> passes;
  for (llvm::StringRef line : llvm::split(text, '\n')) {
    const bool is_pass = line.consume_front("  --");
    const bool is_option = !is_pass && line.consume_front("    --");
    const bool is_value = !is_pass && !is_option && line.consume_front("    =");
    const auto [word, rest] = line.split(' ');
    const std::string description = rest.ltrim().ltrim('-').trim().str();
    if (is_pass) {
      passes.push_back({word.str(), description});
    } else if (is_option && !passes.empty()) {
      const auto [name, type] = word.split('=');
      passes.back().options.push_back(
          {name.str(), type.trim("<>").str(), description});
    } else if (is_value && !passes.empty() && !passes.back().options.empty() &&
               word != "<empty>") {
      passes.back().options.back().values.push_back(word.str());
    }
  }
  return passes;
}

}  // namespace morph
