#include "source/support/text.h"

#include "absl/strings/str_replace.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/raw_ostream.h"
#include "llvm/Support/xxhash.h"

namespace morph {

std::string AsUtf8(llvm::StringRef text) {
  return llvm::json::isUTF8(text) ? text.str() : llvm::json::fixUTF8(text);
}

std::string ShellWord(llvm::StringRef word) {
  const auto is_plain = [](char c) {
    return llvm::isAlnum(c) || llvm::StringRef("-_./=,:+").contains(c);
  };
  if (!word.empty() && llvm::all_of(word, is_plain)) return word.str();
  return "'" + absl::StrReplaceAll(word.str(), {{"'", "'\\''"}}) + "'";
}

std::string ShellCommand(llvm::ArrayRef<std::string> words) {
  return llvm::join(llvm::map_range(words, ShellWord), " ");
}

std::string EscapeMarkup(llvm::StringRef text) {
  std::string escaped;
  llvm::raw_string_ostream out(escaped);
  llvm::printHTMLEscaped(AsUtf8(text), out);
  // XML has no way to write these.
  std::erase_if(escaped, [](unsigned char c) {
    return c < ' ' && c != '\n' && c != '\t';
  });
  return escaped;
}

std::string HashOf(llvm::StringRef text) {
  return llvm::utohexstr(llvm::xxh3_64bits(text), /*LowerCase=*/true,
                         /*Width=*/16);
}

}  // namespace morph
