#ifndef SOURCE_CLI_EXTENSIONS_H_
#define SOURCE_CLI_EXTENSIONS_H_

#include <string>
#include <vector>

#include "absl/status/status.h"
#include "mlir/IR/DialectRegistry.h"
#include "source/cli/command.h"

// What this process has beyond the stock tool: plugins, or a project's own
// code.

namespace morph {

// mlir-opt's flags, for every command.
class PluginFlags {
 public:
  PluginFlags();

  // Call it before anything asks for dialects, semantics or transformations.
  absl::Status Load() const;

 private:
  cl::list<std::string> dialect_plugins_;
  cl::list<std::string> pass_plugins_;
};

void NoteDownstreamBuild(const mlir::DialectRegistry& registry);

// With paths that hold from any folder.
std::vector<std::string> PluginFlagsGiven();

// This program's path; empty for the stock tool without plugins.
std::string ExtendedProgram();

}  // namespace morph

#endif  // SOURCE_CLI_EXTENSIONS_H_
