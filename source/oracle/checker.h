#ifndef SOURCE_ORACLE_CHECKER_H_
#define SOURCE_ORACLE_CHECKER_H_

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/time/time.h"
#include "source/compiler/compiler.h"
#include "source/oracle/reference.h"
#include "source/oracle/verdict.h"

namespace morph {

// How much a verdict holds.
enum class Detail : uint8_t {
  kBrief,
  kFull,  // Also the IR after the pipeline, both outputs and the diagnostics.
};

// So many runs nearly always show a result that is not stable.
inline constexpr int kRunsToTellApart = 20;

struct CheckOptions {
  ChildLimits limits() const;
  // Whether a module is run in some other way than by interpreting it as it is.
  bool runs_indirectly() const { return !lower.empty() || !runner.empty(); }

  // Whether machine code gets a say in each verdict.
  bool native = false;
  // In processor time, so that a busy machine does not make hangs.
  absl::Duration timeout = absl::Seconds(10);
  int64_t memory_bytes = int64_t{2} << 30;
  std::vector<std::string> skipped_patterns;
  // With more than one, all must give the same result.
  int runs = 1;
  // The compiler's pipeline to dialects that the interpreter knows, and the
  // user's program that runs a module.
  std::string lower;
  std::string runner;
  // See CompileJob.
  bool prints_result = false;
};

// What a check saw besides its verdict.
struct Observation {
  Activity activity;
  // Null if the pipeline failed or changed nothing.
  OwnedModule result;
  // It changed more than the greedy driver does by itself.
  bool worked = false;
};

// Judges what one pipeline of a compiler does to modules. No call changes the
// module that it is given, and `reference` is always that module's, or that of
// one that behaves the same.
class Checker {
 public:
  // The error names an unknown pass or option.
  static absl::StatusOr<Checker> Create(Compiler& compiler, Pipeline pipeline,
                                        CheckOptions options = {});
  absl::StatusOr<Checker> With(Pipeline pipeline) const;
  Checker Skipping(std::vector<std::string> patterns) const;
  // With a timeout for small modules, so that a hang is cheap to reduce.
  Checker Impatient() const;
  // With what it takes to see a bug of this kind again.
  Checker For(Verdict::Kind kind) const;

  Compiler& compiler() const { return *compiler_; }
  mlir::MLIRContext& context() const { return compiler_->context(); }
  const Pipeline& pipeline() const { return pipeline_; }
  const CheckOptions& options() const { return options_; }
  CompileJob JobFor(mlir::ModuleOp module) const;

  // A crash or a hang is a verdict. An error is the machine's: no process could
  // be started.
  absl::StatusOr<Verdict> Check(mlir::ModuleOp module,
                                const Reference& reference,
                                Detail detail = Detail::kBrief) const;

  // The same for a process that may die of it, and whose parent then asks a
  // CrashRecorder why.
  absl::StatusOr<Verdict> CheckInProcess(mlir::ModuleOp module,
                                         const Reference& reference,
                                         Detail detail = Detail::kBrief,
                                         Observation* seen = nullptr) const;

  // Whether `result` does what `module` may.
  Verdict Judge(mlir::ModuleOp module, const Reference& reference,
                mlir::ModuleOp result) const;

  // For a bug that Check found, the position of the pass at fault: the last of
  // the shortest part of the pipeline that goes wrong.
  absl::StatusOr<size_t> FirstWrongPass(mlir::ModuleOp module,
                                        const Reference& reference,
                                        const Verdict& verdict) const;
  // Sets `verdict.pass` to that pass, unless it is set.
  absl::Status Blame(mlir::ModuleOp module, const Reference& reference,
                     Verdict& verdict) const;

  // The module after the pipeline. The error says why there is none.
  absl::StatusOr<OwnedModule> Compile(mlir::ModuleOp module,
                                      bool keep_locations = false) const;

 private:
  Checker(Compiler& compiler, Pipeline pipeline, CheckOptions options)
      : compiler_(&compiler),
        pipeline_(std::move(pipeline)),
        options_(std::move(options)) {}

  absl::StatusOr<Verdict> Isolate(
      Detail detail, llvm::function_ref<absl::StatusOr<Verdict>()> check) const;
  absl::StatusOr<Verdict> Interpreted(mlir::ModuleOp module,
                                      const Reference& reference, Detail detail,
                                      Observation* seen = nullptr) const;

  Compiler* compiler_;
  Pipeline pipeline_;
  CheckOptions options_;
};

}  // namespace morph

#endif  // SOURCE_ORACLE_CHECKER_H_
