#ifndef SOURCE_ORACLE_TARGET_H_
#define SOURCE_ORACLE_TARGET_H_

#include <cstdint>
#include <memory>
#include <string>

#include "absl/status/statusor.h"
#include "absl/time/time.h"
#include "source/ir/module_io.h"
#include "source/oracle/pipeline.h"
#include "source/oracle/reference.h"
#include "source/oracle/verdict.h"
#include "source/process/child.h"

namespace morph {

class LinkedPasses;

// How much a verdict holds.
enum class Detail : uint8_t {
  kBrief,
  kFull,  // Also the IR after the pipeline, and both outputs.
};

// What machine code says of a module and a pipeline.
struct NativeEvidence {
  enum class Kind : uint8_t {
    kShowsBug,  // It contradicts the interpreter, and the pipeline is why.
    kAgrees,    // It prints what the original should.
    kUnclear,
  };

  Kind kind = Kind::kUnclear;
  std::string reason;  // Why it is unclear.
  std::string expected;
  std::string actual;
};

// The compiler under test. No call changes the module that it is given, and
// `reference` is always that module's, or that of one that behaves the same.
class Target {
 public:
  struct Options {
    Pipeline pipeline;
    std::string tool;     // Empty for the linked MLIR.
    bool native = false;  // Whether machine code gets a say in each verdict.
    // In processor time, so that a busy machine does not make hangs.
    absl::Duration timeout = absl::Seconds(10);
    int64_t memory_bytes = int64_t{2} << 30;
  };

  // The error names an unknown pass, option or program.
  static absl::StatusOr<std::unique_ptr<Target>> Create(
      Options options, mlir::MLIRContext& context);
  // The same compiler and limits with another pipeline.
  absl::StatusOr<std::unique_ptr<Target>> With(Pipeline pipeline) const;
  ~Target();

  const Options& options() const { return options_; }
  mlir::MLIRContext& context() const { return context_; }
  ChildLimits limits() const;

  // Runs the pipeline in a fork, so a crash or a hang is a verdict. An error is
  // the machine's: no process could be started.
  absl::StatusOr<Verdict> Check(mlir::ModuleOp module,
                                const Reference& reference,
                                Detail detail = Detail::kBrief);

  // The same without the fork, for a process that may die: a BlackBox lets its
  // parent tell why. A tool still runs as a child, under the limits.
  absl::StatusOr<Verdict> CheckInProcess(mlir::ModuleOp module,
                                         const Reference& reference,
                                         Detail detail = Detail::kBrief);

  // Sets `verdict.pass` for a bug that Check found: the last pass of the
  // shortest part of the pipeline that goes wrong, or leaves the output open.
  absl::Status Blame(mlir::ModuleOp module, const Reference& reference,
                     Verdict& verdict);

  // The module after the pipeline, by way of a fork. The error says why not.
  absl::StatusOr<OwnedModule> Compile(mlir::ModuleOp module);

  // Takes two runs of mlir-runner, about 0.1 s each.
  NativeEvidence ConfirmNatively(mlir::ModuleOp module,
                                 const interpreter::Limits& limits = {});

 private:
  Target(Options options, mlir::MLIRContext& context);

  absl::StatusOr<Verdict> Isolate(
      llvm::function_ref<absl::StatusOr<Verdict>()> check);
  // `result` is set if the verdict is ok, and may be if it is invalid-ir.
  absl::StatusOr<Verdict> RunPipeline(mlir::ModuleOp module,
                                      OwnedModule& result);
  absl::StatusOr<Verdict> Interpreted(mlir::ModuleOp module,
                                      const Reference& reference,
                                      Detail detail);
  void WeighNativeEvidence(mlir::ModuleOp module, const Reference& reference,
                           Verdict& verdict);

  Options options_;
  mlir::MLIRContext& context_;
  std::unique_ptr<LinkedPasses> linked_;
};

}  // namespace morph

#endif  // SOURCE_ORACLE_TARGET_H_
