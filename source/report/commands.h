#ifndef SOURCE_REPORT_COMMANDS_H_
#define SOURCE_REPORT_COMMANDS_H_

#include <string>

#include "source/triage/case.h"

namespace morph {

// Shell commands that show the bug from any folder, and write only to a
// temporary one. They use stock tools unless those cannot read the reproducer.
std::string CommandsFor(const Case& shown);

// The flags that make an mlir-opt run the case's pipeline, for a shell.
std::string OptFlags(const Case& shown);

}  // namespace morph

#endif  // SOURCE_REPORT_COMMANDS_H_
