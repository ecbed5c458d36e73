#ifndef SOURCE_SUPPORT_EMBEDDED_FILE_H_
#define SOURCE_SUPPORT_EMBEDDED_FILE_H_

#include "llvm/ADT/StringRef.h"

namespace morph {

// A text that `morph_embedded_files` puts into the program.
struct EmbeddedFile {
  // Without its folder and its extension.
  llvm::StringLiteral name;
  llvm::StringLiteral text;
};

}  // namespace morph

#endif  // SOURCE_SUPPORT_EMBEDDED_FILE_H_
