#include "source/oracle/opt_tool.h"

#include "llvm/ADT/StringExtras.h"
#include "source/ir/wide_floats.h"
#include "source/oracle/crash_stack.h"
#include "source/support/status.h"

namespace morph {
namespace {

// A wrapper script turns its program's signal into a status.
bool Died(const ChildResult& run) {
  const llvm::StringRef err = run.err;
  return run.end != ChildResult::End::kExited || run.code > 128 ||
         (run.code != 0 &&
          (err.contains("Stack dump") || err.contains("LLVM ERROR") ||
           err.contains("Sanitizer:")));
}

std::string FirstToolError(const ChildResult& run) {
  const llvm::StringRef err = llvm::StringRef(run.err).trim();
  if (err.empty()) return "it " + run.DescribeEnd();
  const size_t start = err.contains("error: ") ? err.find("error: ") : 0;
  // One error may quote another.
  const llvm::StringRef line = err.substr(start).split('\n').first;
  const llvm::StringRef error = line.rsplit("error: ").second;
  return (error.empty() ? line : error).take_front(400).str();
}

}  // namespace

absl::StatusOr<ChildResult> OptTool::Invoke(
    const Pipeline& pipeline, llvm::StringRef input,
    std::vector<std::string> flags) const {
  flags.insert(flags.begin(), {program_, "--mlir-disable-threading",
                               "--pass-pipeline=" + pipeline.ToString()});
  return RunCommand(flags, limits_, input);
}

absl::Status OptTool::Probe(const Pipeline& pipeline) const {
  MORPH_RETURN_IF_ERROR(FindProgram(program_).status());
  MORPH_ASSIGN_OR_RETURN(const ChildResult run,
                         Invoke(pipeline, "module {}\n", {}));
  // A pass that fails on the empty module points at it; the others are usage.
  if (Died(run) || llvm::StringRef(run.err).contains("<stdin>:")) {
    return absl::OkStatus();
  }
  if (!run.succeeded()) {
    return Error(program_ + " refuses the pipeline: " + FirstToolError(run));
  }
  return absl::OkStatus();
}

absl::StatusOr<Verdict> OptTool::Run(const Pipeline& pipeline,
                                     mlir::ModuleOp module,
                                     OwnedModule& result) const {
  const std::string input = PrintModule(module);
  std::vector<std::string> flags;
  if (module.getContext()->allowsUnregisteredDialects()) {
    flags.emplace_back("--allow-unregistered-dialect");
  }
  const std::string pass =
      pipeline.passes.size() == 1 ? pipeline.passes.front().name : "";
  MORPH_ASSIGN_OR_RETURN(const ChildResult run, Invoke(pipeline, input, flags));
  if (Died(run)) return VerdictOnDeath(run, pass, ParseStackDump(run.err));
  const auto unjudged = [&](const std::string& cause, std::string_view detail) {
    return Verdict{.kind = Verdict::Kind::kUnjudged,
                   .reason = cause + ": " + std::string(detail),
                   .signature = cause};
  };

  if (run.succeeded()) {
    if (run.out.empty())
      return unjudged("the tool printed no module", program_);
    absl::StatusOr<OwnedModule> parsed =
        ParseModule(WithExactFloats(run.out, *module.getContext()), "output",
                    *module.getContext());
    if (parsed.ok()) {
      result = *std::move(parsed);
      return Verdict();
    }
    // It passed the tool's own verifier, and may be of another version.
    Verdict verdict = unjudged("the linked MLIR cannot read the tool's output",
                               std::string(parsed.status().message()));
    verdict.ir_after = run.out;
    return verdict;
  }

  // The pass that fails is the verifier's victim if it succeeds without it.
  size_t count = 0;
  for (; count < pipeline.passes.size(); ++count) {
    MORPH_ASSIGN_OR_RETURN(const ChildResult part,
                           Invoke(pipeline.Prefix(count), input, flags));
    if (!part.succeeded()) break;
  }
  const std::string error = FirstToolError(run);
  if (count == 0) return unjudged("the tool cannot read the input", error);
  const std::string& failed = pipeline.passes[count - 1].name;
  flags.insert(flags.end(), {"--verify-each=false", "--mlir-print-op-generic"});
  MORPH_ASSIGN_OR_RETURN(const ChildResult unverified,
                         Invoke(pipeline.Prefix(count), input, flags));
  if (!unverified.succeeded()) {
    return unjudged(failed + " declined the input", error);
  }
  return Verdict{.kind = Verdict::Kind::kInvalidIr,
                 .reason = failed + " left IR that does not verify: " + error,
                 .signature = failed + ": " + WithoutParticulars(error),
                 .pass = failed,
                 .changed = true,
                 .ir_after = unverified.out};
}

}  // namespace morph
