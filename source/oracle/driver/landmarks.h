#ifndef SOURCE_ORACLE_DRIVER_LANDMARKS_H_
#define SOURCE_ORACLE_DRIVER_LANDMARKS_H_

#include <cstdint>
#include <vector>

#include "llvm/ADT/ArrayRef.h"
#include "mlir/IR/Operation.h"
#include "source/engine/random.h"

namespace morph {

// The inputs at which some code is likely to change its behaviour. Each list
// has the code's constants, then the edges of the types that it uses, then the
// constants' neighbours; each of these in a random order.
struct Landmarks {
  std::vector<int64_t> integers;
  std::vector<double> reals;
};

Landmarks FindLandmarks(llvm::ArrayRef<mlir::Operation*> code, Random& random);

}  // namespace morph

#endif  // SOURCE_ORACLE_DRIVER_LANDMARKS_H_
