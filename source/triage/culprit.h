#ifndef SOURCE_TRIAGE_CULPRIT_H_
#define SOURCE_TRIAGE_CULPRIT_H_

#include <string>

#include "source/oracle/checker.h"

namespace morph {

// The one rewrite that brings a bug about.
struct Culprit {
  static void Fields(auto& self, auto field) {
    field("pattern", self.pattern);
    field("faulty_op", self.op);
    field("rewrite_before", self.before);
    field("rewrite_after", self.after);
    field("in_conversion", self.in_conversion);
  }

  bool is_folder() const { return !pattern.empty() && pattern == op; }
  // "IndexCastOfIndexCast", "the folder of arith.addi".
  std::string Describe() const;

  // The pattern's name, or the op's for its folder. Empty if neither is at
  // fault, or if that could not be told.
  std::string pattern;
  // The op that was rewritten.
  std::string op;
  // The whole module, where it can be had.
  std::string before;
  std::string after;
  // The pass ran a dialect conversion.
  bool in_conversion = false;
};

// `verdict` is the bug that the checker finds on the module. It takes a few
// runs of one pass, none of which can harm the caller.
Culprit FindCulprit(mlir::ModuleOp module, const Reference& reference,
                    const Checker& checker, const Verdict& verdict);

}  // namespace morph

#endif  // SOURCE_TRIAGE_CULPRIT_H_
