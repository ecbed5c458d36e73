#include "source/compiler/compilation.h"

#include <algorithm>

#include "llvm/ADT/StringExtras.h"

namespace morph {

Compilation Declined(llvm::StringRef pass, llvm::StringRef error) {
  const std::string declined =
      (pass.empty() ? "the pipeline" : pass.str()) + " declined the input";
  return {.end = Compilation::End::kDeclined,
          .reason = error.empty() ? declined : declined + ": " + error.str(),
          .signature = declined};
}

Compilation LeftInvalidIr(llvm::StringRef pass, llvm::StringRef error) {
  return {.end = Compilation::End::kInvalidIr,
          .reason = (pass + " left IR that does not verify: " + error).str(),
          .signature = pass.str() + ": " + WithoutParticulars(error),
          .pass = pass.str()};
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

}  // namespace morph
