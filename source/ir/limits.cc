#include "source/ir/limits.h"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/MemoryBufferRef.h"
#include "mlir/Bytecode/BytecodeReader.h"
#include "source/support/files.h"
#include "source/support/status.h"

namespace morph {
namespace {

constexpr int kMaxOperators = 5000;

bool IsNamePart(char c) {
  return llvm::isAlnum(c) || c == '_' || c == '$' || c == '.';
}

class TextScanner {
 public:
  TextScanner(llvm::StringRef text, llvm::StringRef comment_marker)
      : text_(text),
        comment_marker_(comment_marker),
        is_llvm_(comment_marker == ";") {}

  // Stops where a limit is passed, and says which.
  std::optional<std::string> Scan() {
    for (; at_ < text_.size(); ++at_) {
      const Extent extent = Step();
      if (defining_) {
        defining_->depth = std::max(defining_->depth, extent.depth);
        defining_->bytes =
            std::min(defining_->bytes + extent.bytes + 1, kMaxFileBytes + 1);
      }
      if (extent.depth > kMaxNesting) return PastTheNestingLimit();
      if (operators_ > kMaxOperators) {
        return "an expression has more operators than the limit of " +
               std::to_string(kMaxOperators);
      }
      if (!defining_ && extent.bytes > kMaxFileBytes) {
        return "with its aliases written out, this is " + PastTheFileLimit();
      }
    }
    return std::nullopt;
  }

  llvm::StringRef scanned() const { return text_.take_front(at_); }

 private:
  // Of a piece of text, with its aliases written out.
  struct Extent {
    size_t depth = 0;
    size_t bytes = 0;
  };

  Extent Step() {
    const char c = text_[at_];
    if (c == '"') {
      SkipString();
    } else if (c == comment_marker_[0] && rest().starts_with(comment_marker_)) {
      at_ = std::min(text_.find_first_of("\r\n", at_), text_.size()) - 1;
    } else if (is_llvm_ ? c == '%' : c == '#' || c == '!') {
      return ScanAlias();
    } else if (llvm::isAlpha(c)) {
      const llvm::StringRef word = rest().take_while(IsNamePart);
      operators_ += word == "mod" || word == "floordiv" || word == "ceildiv";
      at_ += word.size() - 1;
    } else {
      NotePunctuation(c);
    }
    return {.depth = open_.size()};
  }

  void SkipString() {
    for (++at_; at_ < text_.size() && text_[at_] != '"' && text_[at_] != '\n';)
      at_ += !is_llvm_ && text_[at_] == '\\' ? 2 : 1;
  }

  Extent ScanAlias() {
    const llvm::StringRef name = rest().take_front(
        1 + rest().drop_front().take_while(IsNamePart).size());
    llvm::StringRef after = rest().drop_front(name.size()).ltrim(' ');
    at_ += name.size() - 1;
    if (open_.empty() && after.consume_front("=")) {
      defining_ = &aliases_[name];
      is_location_ = after.ltrim().starts_with("loc(");
      return {};
    }
    const Extent alias = aliases_.lookup(name);
    // Locations are printed with their aliases, or not at all.
    return {.depth = open_.size() + alias.depth,
            .bytes = defining_ && is_location_ ? 0 : alias.bytes};
  }

  void NotePunctuation(char c) {
    if (c == '-' || c == '+' || c == '*') ++operators_;
    if (c == ',' || c == '=' || c == ':' || c == '{') operators_ = 0;
    if (c == '\n' && open_.empty()) defining_ = nullptr;
    if (c == '{' || c == '(' || c == '[' || c == '<') {
      open_.push_back(c);
    } else if (c == '}' || c == ')' || c == ']') {
      // A '<' that is still open was a comparison.
      open_.resize(open_.find_last_not_of('<') + 1);
      if (!open_.empty()) open_.pop_back();
    } else if (c == '>' && open_.ends_with('<') && text_[at_ - 1] != '-') {
      open_.pop_back();
    }
  }

  llvm::StringRef rest() const { return text_.substr(at_); }

  llvm::StringRef text_;
  llvm::StringRef comment_marker_;
  bool is_llvm_;
  size_t at_ = 0;
  std::string open_;
  int operators_ = 0;
  llvm::StringMap<Extent> aliases_;
  Extent* defining_ = nullptr;
  bool is_location_ = false;
};

}  // namespace

std::string PastTheNestingLimit() {
  return "nested more deeply than the limit of " + std::to_string(kMaxNesting);
}

absl::Status CheckTextNesting(llvm::StringRef text, llvm::StringRef name,
                              llvm::StringRef comment_marker) {
  TextScanner scanner(text, comment_marker);
  const std::optional<std::string> complaint = scanner.Scan();
  if (!complaint) return absl::OkStatus();
  const llvm::StringRef before = scanner.scanned();
  return Error(name + ":" + llvm::Twine(before.count('\n') + 1) + ":" +
               llvm::Twine(before.size() - before.rfind('\n')) + ": " +
               *complaint);
}

bool RegionsNestTooDeeply(mlir::Operation* root) {
  std::vector<std::pair<mlir::Operation*, int>> pending = {{root, 0}};
  while (!pending.empty()) {
    const auto [op, depth] = pending.back();
    pending.pop_back();
    if (depth > kMaxNesting) return true;
    for (mlir::Region& region : op->getRegions()) {
      for (mlir::Operation& child : region.getOps()) {
        if (child.getNumRegions()) pending.emplace_back(&child, depth + 1);
      }
    }
  }
  return false;
}

absl::Status CheckOpensAgain(mlir::Operation* root, llvm::StringRef contents,
                             llvm::StringRef name) {
  if (!mlir::isBytecode({contents, name})) {
    MORPH_RETURN_IF_ERROR(CheckTextNesting(contents, name, "//"));
  }
  return RegionsNestTooDeeply(root) ? Error(name + ": " + PastTheNestingLimit())
                                    : absl::OkStatus();
}

}  // namespace morph
