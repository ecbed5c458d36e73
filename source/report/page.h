#ifndef SOURCE_REPORT_PAGE_H_
#define SOURCE_REPORT_PAGE_H_

#include <string>

#include "source/report/results.h"

namespace morph {

// One self-contained HTML page.
std::string RenderPage(const Results& results);

// Whether this or an earlier mlir-morph wrote the text.
bool IsOurPage(llvm::StringRef text);

}  // namespace morph

#endif  // SOURCE_REPORT_PAGE_H_
