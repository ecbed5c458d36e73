#ifndef SOURCE_ORACLE_DRIVER_LANDMARKS_H_
#define SOURCE_ORACLE_DRIVER_LANDMARKS_H_

#include <cstdint>
#include <vector>

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/MapVector.h"
#include "mlir/IR/Operation.h"
#include "source/engine/random.h"

namespace morph {

// The inputs at which some code is likely to change its behaviour, as an
// argument's `scalars` hold them.
struct Landmarks {
  // The code's constants by their type, in a random order.
  llvm::MapVector<mlir::Type, std::vector<int64_t>> constants;
  // Each has the constants of all types, then the edges of the types that the
  // code uses, then the constants' neighbours; each of these in a random order.
  std::vector<int64_t> integers;
  std::vector<int64_t> reals;
};

Landmarks FindLandmarks(llvm::ArrayRef<mlir::Operation*> code, Random& random);

}  // namespace morph

#endif  // SOURCE_ORACLE_DRIVER_LANDMARKS_H_
