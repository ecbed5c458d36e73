#ifndef SOURCE_SUPPORT_TEXT_H_
#define SOURCE_SUPPORT_TEXT_H_

#include <string>

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

namespace morph {

// A program may print any bytes, and JSON holds only UTF-8.
std::string AsUtf8(llvm::StringRef text);

// Quoted where a shell would not take it as one word.
std::string ShellWord(llvm::StringRef word);
std::string ShellCommand(llvm::ArrayRef<std::string> words);

// Text that stays text in HTML and in XML.
std::string EscapeMarkup(llvm::StringRef text);

// Sixteen hexadecimal digits, the same on every machine.
std::string HashOf(llvm::StringRef text);

}  // namespace morph

#endif  // SOURCE_SUPPORT_TEXT_H_
