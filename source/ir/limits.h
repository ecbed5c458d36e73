#ifndef SOURCE_IR_LIMITS_H_
#define SOURCE_IR_LIMITS_H_

#include <string>

#include "absl/status/status.h"
#include "llvm/ADT/StringRef.h"
#include "mlir/IR/Operation.h"

namespace morph {

// MLIR's parser, printer and destructors recurse on nesting.
inline constexpr int kMaxNesting = 500;

// The end of a message.
std::string PastTheNestingLimit();

// Refuses text that nests too deeply by its brackets, aliases or operators,
// before a parser or a printer recurses on it.
absl::Status CheckTextNesting(llvm::StringRef text, llvm::StringRef name,
                              llvm::StringRef comment_marker);

bool RegionsNestTooDeeply(mlir::Operation* root);

// Refuses the text or bytecode of a module if reading it would pass a limit.
absl::Status CheckOpensAgain(mlir::Operation* root, llvm::StringRef contents,
                             llvm::StringRef name);

}  // namespace morph

#endif  // SOURCE_IR_LIMITS_H_
