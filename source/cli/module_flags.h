#ifndef SOURCE_CLI_MODULE_FLAGS_H_
#define SOURCE_CLI_MODULE_FLAGS_H_

#include <memory>
#include <string>

#include "absl/status/statusor.h"
#include "source/cli/command.h"
#include "source/ir/module_io.h"

namespace morph {

// The flags of every command that reads modules, and the context they set up.
class InputFlags {
 public:
  explicit InputFlags(Command& command);

  mlir::MLIRContext& context();
  absl::StatusOr<OwnedModule> Load(llvm::StringRef path);

 private:
  cl::opt<bool> allow_unregistered_;
  std::unique_ptr<mlir::MLIRContext> context_;
};

// The flags of every command that writes a module.
class OutputFlags {
 public:
  explicit OutputFlags(Command& command);

  const std::string& path() const { return path_; }
  bool asks_for_form() const { return generic_ || bytecode_ || locations_; }
  PrintOptions print_options() const {
    return {
        .generic = generic_, .bytecode = bytecode_, .locations = locations_};
  }
  std::string Print(mlir::ModuleOp module) const;
  absl::Status Write(mlir::ModuleOp module) const;

 private:
  cl::opt<std::string> path_;
  cl::opt<bool> generic_;
  cl::opt<bool> bytecode_;
  cl::opt<bool> locations_;
};

}  // namespace morph

#endif  // SOURCE_CLI_MODULE_FLAGS_H_
