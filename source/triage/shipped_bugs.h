#ifndef SOURCE_TRIAGE_SHIPPED_BUGS_H_
#define SOURCE_TRIAGE_SHIPPED_BUGS_H_

#include "llvm/ADT/ArrayRef.h"
#include "source/support/embedded_file.h"

namespace morph {

// The reproducers in bugs/.
llvm::ArrayRef<EmbeddedFile> ShippedBugs();

}  // namespace morph

#endif  // SOURCE_TRIAGE_SHIPPED_BUGS_H_
