#ifndef SOURCE_COMPILER_COMPILER_H_
#define SOURCE_COMPILER_COMPILER_H_

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/time/time.h"
#include "source/compiler/activity.h"
#include "source/compiler/compilation.h"
#include "source/compiler/pass_list.h"
#include "source/compiler/pipeline.h"
#include "source/compiler/rewrite_log.h"
#include "source/process/child.h"

namespace morph {

// One run of a pipeline on a module, which is left as it is.
struct CompileJob {
  mlir::ModuleOp module;
  const Pipeline& pipeline;
  // They bind only what runs in a process of its own.
  ChildLimits limits;
  // By their names in a Rewrite.
  llvm::ArrayRef<std::string> skipped_patterns;
  // Spend time on making sure of a failure, and on its description.
  bool thorough = false;
  // The result's ops have the locations that the pipeline gave them.
  bool keep_locations = false;
  // Also print the result, as a tool would. A broken attribute may crash that.
  bool prints_result = false;
  // Is filled in, if it is not null and the compiler can tell.
  Activity* activity = nullptr;
};

// A point in a run: just before or just after one of its rewrites.
struct Moment {
  size_t rewrite = 0;
  bool after = false;
};

// In the error of Compiler::Read.
inline constexpr char kDiesOfInput[] = " dies when it reads this";

bool HasUnregisteredOps(mlir::ModuleOp module);

// Some ops print a custom form that cannot be read; this is then the generic
// one.
std::string PrintReadably(mlir::ModuleOp module);

// Whose basic blocks are wanted.
struct Tracing {
  // Of the linked MLIR.
  std::vector<std::string> plugins;
  // A tool's own code is drowned by that of a shared libMLIR.
  bool skips_upstream = false;
};

// The compiler under test.
class Compiler {
 public:
  struct Abilities {
    // Compile runs elsewhere and under the limits, so the caller survives it.
    bool isolates_itself = false;
    bool skips_patterns = false;
    // Enough time for any small module that it does not hang on.
    absl::Duration time_for_small_module;
  };

  virtual ~Compiler() = default;

  mlir::MLIRContext& context() const { return context_; }
  // What reports call it: the program, or nothing for the linked MLIR.
  virtual std::string program() const = 0;
  // The flags that it always gets.
  virtual std::vector<std::string> arguments() const { return {}; }
  virtual std::string Version() = 0;
  virtual Abilities abilities() const = 0;

  // Those of the linked MLIR that it does not know.
  virtual std::vector<std::string> MissingDialects() { return {}; }

  // What the linked MLIR cannot parse, the compiler turns into the generic
  // form, and the context then allows unregistered dialects.
  virtual absl::StatusOr<OwnedModule> Read(llvm::StringRef contents,
                                           llvm::StringRef name) {
    return ParseModule(contents, name, context_);
  }
  // As the compiler's users would write it. Read takes it.
  virtual std::string Print(mlir::ModuleOp module) {
    return PrintReadably(module);
  }
  // Whether it refuses the text without --allow-unregistered-dialect.
  virtual bool NeedsLeniency(const std::string& text);

  // From now on, an Activity gets basic blocks. The error says why not.
  virtual absl::Status TraceBlocks(
      const Tracing& tracing, llvm::function_ref<void(int)> on_progress) = 0;

  virtual const std::vector<PassDescription>& Passes() = 0;
  // Whether a pass manager on this op takes the pass.
  virtual bool CanRunOn(const std::string& pass, llvm::StringRef op) = 0;

  // Nests a pass that cannot run on a module. The error names an unknown pass
  // or option.
  virtual absl::Status Accept(Pipeline& pipeline,
                              const ChildLimits& limits) = 0;

  // An error is the machine's: no process could be started.
  virtual absl::StatusOr<Compilation> Compile(const CompileJob& job) = 0;

  // These two never harm the caller.
  virtual RewriteLog LogRewrites(const CompileJob& job) = 0;
  // The module in the generic form, valid or not. Where a run cannot be stopped
  // midway, it goes on from that moment without patterns.
  virtual std::optional<std::string> IrAt(const CompileJob& job,
                                          Moment moment) = 0;

 protected:
  explicit Compiler(mlir::MLIRContext& context) : context_(context) {}

 private:
  mlir::MLIRContext& context_;
};

// The program with mlir-opt's command line, or the linked MLIR if that is
// empty.
absl::StatusOr<std::unique_ptr<Compiler>> MakeCompiler(
    const std::string& program, mlir::MLIRContext& context,
    std::vector<std::string> arguments = {});

}  // namespace morph

#endif  // SOURCE_COMPILER_COMPILER_H_
