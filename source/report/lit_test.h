#ifndef SOURCE_REPORT_LIT_TEST_H_
#define SOURCE_REPORT_LIT_TEST_H_

#include <string>

#include "source/triage/case.h"

namespace morph {

// A lit test in upstream's style that fails while the bug is there.
std::string RenderLitTest(const Case& shown);

// The reproducer under a RUN line that gives its pipeline.
std::string RenderCaseFile(const Case& shown);

}  // namespace morph

#endif  // SOURCE_REPORT_LIT_TEST_H_
