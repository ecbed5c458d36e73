#ifndef SOURCE_INTERPRETER_VALUES_ALTERNATIVES_H_
#define SOURCE_INTERPRETER_VALUES_ALTERNATIVES_H_

#include <cstdint>
#include <vector>

#include "llvm/ADT/SmallVector.h"
#include "source/interpreter/values/value.h"

namespace morph::interpreter {

// The values that the open scalars of one run may have, where they are known.
// A scalar's annotation names its entry.
class AlternativesTable {
 public:
  // `chosen`, tainted as an open choice between all that the two may be.
  Value Join(const Value& chosen, const Value& other);

  // All that `value` may be, as exact scalars; none if that is not known. They
  // are narrower than `value` if that has been extended since.
  llvm::SmallVector<Value> Of(const Value& value) const;

 private:
  struct Entry {
    unsigned width = 0;
    llvm::SmallVector<uint64_t, 2> bits;
  };

  std::vector<Entry> entries_;
};

}  // namespace morph::interpreter

#endif  // SOURCE_INTERPRETER_VALUES_ALTERNATIVES_H_
