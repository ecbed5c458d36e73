#ifndef SOURCE_SUPPORT_LINE_DIFF_H_
#define SOURCE_SUPPORT_LINE_DIFF_H_

#include <string>
#include <vector>

#include "llvm/ADT/StringRef.h"

namespace morph {

struct MarkedLine {
  char mark = ' ';  // Or '-' or '+'.
  llvm::StringRef text;
};

// What two lines must agree in to be the same.
using LineKey = std::string (*)(llvm::StringRef line);
std::string WithoutIndentation(llvm::StringRef line);
// A printer numbers values and blocks anew, so one new op renames all after it.
std::string WithoutValueNames(llvm::StringRef line);

// Every line of both texts, which the result points into.
std::vector<MarkedLine> MarkLines(llvm::StringRef before, llvm::StringRef after,
                                  LineKey key = WithoutIndentation);

// The lines that differ, marked + and -, with one line of context.
std::string DiffLines(llvm::StringRef before, llvm::StringRef after,
                      LineKey key = WithoutIndentation);

}  // namespace morph

#endif  // SOURCE_SUPPORT_LINE_DIFF_H_
