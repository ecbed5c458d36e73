#ifndef SOURCE_IR_LIMITS_H_
#define SOURCE_IR_LIMITS_H_

#include "absl/status/status.h"
#include "llvm/ADT/StringRef.h"
#include "mlir/IR/Operation.h"

namespace morph {

// MLIR's parser, printer and destructors recurse on nesting.
inline constexpr int kMaxNesting = 500;

// Refuses text that nests too deeply by its brackets, aliases or operators,
// before a parser or a printer recurses on it.
absl::Status CheckTextNesting(llvm::StringRef text, llvm::StringRef name,
                              llvm::StringRef comment_marker);

bool RegionsNestTooDeeply(mlir::Operation* root);

}  // namespace morph

#endif  // SOURCE_IR_LIMITS_H_
