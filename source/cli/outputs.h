#ifndef SOURCE_CLI_OUTPUTS_H_
#define SOURCE_CLI_OUTPUTS_H_

#include <string>
#include <vector>

#include "absl/status/status.h"
#include "llvm/ADT/ArrayRef.h"

namespace morph {

// An error if an output is, under any name, one of the inputs or another
// output. Empty paths and streams are passed over.
absl::Status RequireDistinctOutputs(llvm::ArrayRef<std::string> outputs,
                                    llvm::ArrayRef<std::string> inputs);

}  // namespace morph

#endif  // SOURCE_CLI_OUTPUTS_H_
