// Tells whether the order of a float sum can show in its result.

#ifndef SOURCE_INTERPRETER_DIALECTS_COMMON_REORDERABLE_SUM_H_
#define SOURCE_INTERPRETER_DIALECTS_COMMON_REORDERABLE_SUM_H_

#include <limits>

#include "llvm/ADT/APFloat.h"
#include "source/interpreter/machine/machine.h"
#include "source/interpreter/values/value.h"

namespace morph::interpreter {

// No partial sum rounds, in any order, if all terms are multiples of one power
// of two and their magnitudes together fit the significand at that scale. Sums
// of small whole numbers thus stay exact, and can be compared bit for bit.
class ReorderableSum {
 public:
  explicit ReorderableSum(const llvm::fltSemantics& format)
      : format_(&format) {}

  void NoteTerm(const Value& term);
  // A term that is a product may be fused with the addition, unrounded.
  void NoteFactors(const Value& lhs, const Value& rhs, const Value& product);

  // `sum` itself if every order gives it, and otherwise with an error bound
  // that holds for every order.
  Value Finish(const Machine& machine, const Value& sum) const;

 private:
  const llvm::fltSemantics* format_;
  double magnitude_ = 0;
  double count_ = 0;
  // The sum of the terms' own error bounds.
  double error_ = 0;
  // The greatest power of two of which every term is a multiple.
  double unit_ = std::numeric_limits<double>::infinity();
  bool may_round_ = false;
};

}  // namespace morph::interpreter

#endif  // SOURCE_INTERPRETER_DIALECTS_COMMON_REORDERABLE_SUM_H_
