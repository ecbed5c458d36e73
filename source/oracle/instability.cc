#include "source/oracle/instability.h"

#include <string>
#include <utility>
#include <vector>

#include "source/ir/fingerprint.h"
#include "source/process/shared_memory.h"

namespace morph {
namespace {

absl::StatusOr<Compilation> CompileAgain(Compiler& compiler,
                                         const CompileJob& job) {
  return compiler.Compile(
      {job.module, job.pipeline, job.limits, job.skipped_patterns});
}

bool DiffersInThisProcess(Compiler& compiler, const CompileJob& job,
                          mlir::ModuleOp result, int runs) {
  // Each result is kept, so that the next run gets other addresses.
  std::vector<OwnedModule> earlier;
  for (int run = 0; run < runs; ++run) {
    absl::StatusOr<Compilation> again = CompileAgain(compiler, job);
    if (!again.ok() || !again->module) break;
    if (Fingerprint(*again->module) != Fingerprint(result)) return true;
    earlier.push_back(std::move(again->module));
  }
  return false;
}

// As a process of its own would print it; empty if there is no result. All
// forks start alike, but for the `copies` that move their addresses.
std::string ResultOfFork(Compiler& compiler, const CompileJob& job,
                         int copies) {
  const absl::StatusOr<ChildResult> child = RunForked(
      [&] {
        StopSharingMemory();
        for (int i = 0; i < copies; ++i) mlir::ModuleOp(job.module).clone();
        const absl::StatusOr<Compilation> run = CompileAgain(compiler, job);
        return run.ok() && run->module ? PrintModule(*run->module) : "";
      },
      job.limits);
  return child.ok() ? child->out : "";
}

}  // namespace

std::optional<Verdict> VerdictOnRepeating(Compiler& compiler,
                                          const CompileJob& job,
                                          mlir::ModuleOp result,
                                          int more_runs) {
  constexpr int kMostForks = 12;
  if (!DiffersInThisProcess(compiler, job, result, more_runs))
    return std::nullopt;
  // A context remembers names from one run to the next, which is no bug.
  const std::string first = ResultOfFork(compiler, job, 0);
  for (int copies = 1; copies < kMostForks && !first.empty(); ++copies) {
    const std::string other = ResultOfFork(compiler, job, copies);
    if (other.empty() || other == first) continue;
    const std::string reason = "the result differs from one run to the next";
    Verdict verdict = {.kind = Verdict::Kind::kNondeterministic,
                       .reason = reason,
                       .signature = reason,
                       .changed = true};
    if (job.thorough) {
      verdict.expected = verdict.ir_after = first;
      verdict.actual = other;
    }
    return verdict;
  }
  return std::nullopt;
}

std::optional<Verdict> VerdictOnConvergence(Compiler& compiler,
                                            const CompileJob& job) {
  const auto is_limit = [](llvm::StringRef option) {
    return option.starts_with("max-");
  };
  const auto is_demand = [](llvm::StringRef option) {
    return option == "test-convergence" || option == "test-convergence=true";
  };
  Pipeline patient = job.pipeline;
  Pipeline lenient = job.pipeline;
  std::string name;
  for (auto [one, other] : llvm::zip(patient.passes, lenient.passes)) {
    if (llvm::none_of(one.options, is_demand) ||
        llvm::any_of(one.options, is_limit))
      continue;
    name = one.name;
    one.options.emplace_back("max-iterations=100");
    std::erase_if(other.options, is_demand);
  }
  const auto ends = [&](const Pipeline& pipeline, Compilation::End end) {
    const absl::StatusOr<Compilation> run = compiler.Compile(
        {job.module, pipeline, job.limits, job.skipped_patterns});
    return run.ok() && run->end == end;
  };
  if (name.empty() || !ends(lenient, Compilation::End::kDone) ||
      !ends(patient, Compilation::End::kDeclined)) {
    return std::nullopt;
  }
  const std::string reason = name + " does not converge";
  return Verdict{.kind = Verdict::Kind::kHang,
                 .reason = reason,
                 .signature = reason,
                 .pass = name};
}

}  // namespace morph
