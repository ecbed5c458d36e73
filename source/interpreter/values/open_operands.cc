#include "source/interpreter/values/open_operands.h"

#include <cstddef>

#include "llvm/ADT/SmallVector.h"
#include "source/interpreter/machine/machine.h"
#include "source/interpreter/values/alternatives.h"

namespace morph::interpreter {

Value WithAlternatives(
    Machine& machine, const Value& lhs, const Value& rhs, const Value& result,
    llvm::function_ref<Value(const Value&, const Value&)> apply) {
  constexpr size_t kMostPairs = 16;
  if (result.flags() != kOpenChoice || !machine.options().annotates)
    return result;
  const AlternativesTable& table = machine.outcome().alternatives;
  const llvm::SmallVector<Value> lefts = table.Of(lhs);
  const llvm::SmallVector<Value> rights = table.Of(rhs);
  const size_t pairs = lefts.size() * rights.size();
  if (pairs == 0 || pairs > kMostPairs ||
      lefts.front().width() != lhs.width() ||
      rights.front().width() != rhs.width()) {
    return result;
  }
  Value joined = result.WithOnlyFlags(0);
  for (const Value& left : lefts) {
    for (const Value& right : rights)
      joined = machine.EitherOf(joined, apply(left, right));
  }
  return joined;
}

}  // namespace morph::interpreter
