#ifndef SOURCE_PROCESS_SANDBOX_H_
#define SOURCE_PROCESS_SANDBOX_H_

#include "absl/status/status.h"

namespace morph {

// From here on, the kernel lets this process compute, use memory of its own,
// read the clock, write to its standard streams and end itself. Every other
// system call fails with EPERM. After an error, run nothing.
absl::Status EnterSandbox();

}  // namespace morph

#endif  // SOURCE_PROCESS_SANDBOX_H_
