#ifndef SOURCE_IR_INTERESTINGNESS_H_
#define SOURCE_IR_INTERESTINGNESS_H_

#include <vector>

#include "absl/status/statusor.h"
#include "llvm/ADT/ArrayRef.h"
#include "mlir/IR/BuiltinOps.h"

namespace morph {

// What shrinking and reduction must keep true of a module.
class InterestingnessTest {
 public:
  virtual ~InterestingnessTest() = default;

  // How many candidates it can try at the same time.
  virtual int width() const { return 1; }

  // One answer per candidate, each a valid module that it must not change. An
  // error, such as a deadline, ends the search with its best result so far.
  virtual absl::StatusOr<std::vector<bool>> Test(
      llvm::ArrayRef<mlir::ModuleOp> candidates) = 0;
};

}  // namespace morph

#endif  // SOURCE_IR_INTERESTINGNESS_H_
