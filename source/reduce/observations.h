#ifndef SOURCE_REDUCE_OBSERVATIONS_H_
#define SOURCE_REDUCE_OBSERVATIONS_H_

#include <cstdint>

#include "llvm/ADT/DenseMap.h"
#include "mlir/IR/BuiltinAttributeInterfaces.h"
#include "mlir/IR/Value.h"

namespace morph {

// What a run of a module showed. These are hints that save tests: the reducer
// trusts none of them.
struct Observations {
  // The first thing that each value held.
  llvm::DenseMap<mlir::Value, mlir::TypedAttr> values;
  // The print that shows the bug, and which of its scalars does.
  mlir::Operation* telling_print = nullptr;
  int64_t telling_scalar = 0;
};

}  // namespace morph

#endif  // SOURCE_REDUCE_OBSERVATIONS_H_
