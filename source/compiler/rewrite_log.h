#ifndef SOURCE_COMPILER_REWRITE_LOG_H_
#define SOURCE_COMPILER_REWRITE_LOG_H_

#include <optional>
#include <string>
#include <vector>

#include "llvm/ADT/StringRef.h"

namespace morph {

// The tags of MLIR's actions.
inline constexpr llvm::StringLiteral kPatternAction = "apply-pattern";
inline constexpr llvm::StringLiteral kConversionAction = "apply-conversion";
inline constexpr llvm::StringLiteral kGreedyAction =
    "GreedyPatternRewriteIteration";

// One try of a pattern on an op, which may have changed nothing.
struct Rewrite {
  std::string pattern;
  std::string op;
  // Another pattern was running.
  bool nested = false;
  // A dialect conversion applies its changes at its end, so the IR in between
  // means nothing.
  bool in_conversion = false;
};

// A pattern's debug name without its namespaces. One that has no name, such as
// a plain function, is known by its op.
std::string PatternName(llvm::StringRef debug_name, llvm::StringRef op);

// The rewrites of one run, from the beginnings and ends of its actions.
class RewriteLog {
 public:
  // `debug_name` and `op` matter for kPatternAction alone.
  void Begin(llvm::StringRef tag, llvm::StringRef debug_name,
             llvm::StringRef op);
  void End(llvm::StringRef tag);

  const std::vector<Rewrite>& rewrites() const { return rewrites_; }
  // The innermost one that began and never ended.
  std::optional<Rewrite> Unfinished() const;

 private:
  std::vector<Rewrite> rewrites_;
  std::vector<size_t> running_;
  int conversions_ = 0;
};

}  // namespace morph

#endif  // SOURCE_COMPILER_REWRITE_LOG_H_
