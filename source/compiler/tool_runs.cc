#include "source/compiler/tool_runs.h"

#include <utility>

#include "absl/strings/match.h"
#include "source/compiler/crash_stack.h"
#include "source/compiler/tool_output.h"
#include "source/ir/wide_floats.h"
#include "source/support/bisect.h"
#include "source/support/status.h"

namespace morph {
namespace {

using End = Compilation::End;

// A crash that depends on the heap's layout does not come every time.
constexpr int kTriesToRepeat = 3;

Compilation Unjudgeable(End end, const std::string& cause,
                        const std::string& detail) {
  return {.end = end, .reason = cause + ": " + detail, .signature = cause};
}

Compilation Refused(const std::string& error) {
  Compilation refused =
      Unjudgeable(End::kInputRefused, "the tool cannot read the input", error);
  refused.signature += ": " + WithoutParticulars(error);
  return refused;
}

}  // namespace

ToolRuns::ToolRuns(Tool& tool, const CompileJob& job)
    : tool_(tool),
      job_(job),
      context_(*mlir::ModuleOp(job.module).getContext()),
      input_(PrintModule(job.module, {.locations = job.keep_locations})),
      wants_generic_(context_.allowsUnregisteredDialects() &&
                     HasUnregisteredOps(job.module)) {}

ToolRun ToolRuns::RunOf(const Pipeline& pipeline) const {
  ToolRun run = {.input = input_,
                 .pipeline = pipeline,
                 .limits = job_.limits,
                 .cold = job_.thorough || job_.keep_locations};
  if (context_.allowsUnregisteredDialects())
    run.flags.emplace_back("--allow-unregistered-dialect");
  if (job_.keep_locations) run.flags.emplace_back("--mlir-print-debuginfo");
  if (wants_generic_) run.flags.emplace_back(kGenericFlag);
  return run;
}

ToolRun ToolRuns::UnverifiedRunOf(const Pipeline& pipeline) const {
  ToolRun run = RunOf(pipeline);
  run.verifies = false;
  if (!wants_generic_) run.flags.emplace_back(kGenericFlag);
  return run;
}

absl::StatusOr<Compilation> ToolRuns::Compile() const {
  ToolRun first = RunOf(job_.pipeline);
  if (job_.activity) first.hits = &job_.activity->blocks;
  MORPH_ASSIGN_OR_RETURN(const ChildResult run, tool_.Run(first));
  MORPH_ASSIGN_OR_RETURN(Compilation compilation,
                         run.succeeded() ? ReadOutput(run)
                         : ToolDied(run) ? ExplainDeath(run)
                                         : ExplainFailure(run));
  if (job_.thorough && compilation.diagnostics.empty())
    compilation.diagnostics = WithoutStackDump(run.err);
  return compilation;
}

Compilation ToolRuns::ReadOutput(const ChildResult& run) const {
  if (run.out.empty())
    return Unjudgeable(End::kOutputUnreadable, "the tool printed no module",
                       tool_.program());
  absl::StatusOr<OwnedModule> parsed =
      ParseModule(WithExactFloats(run.out, context_), "output", context_);
  if (parsed.ok()) return {.module = *std::move(parsed)};
  // A pass may have made the first op of a dialect that only the tool has.
  if (!wants_generic_ &&
      absl::StrContains(parsed.status().message(), "ialect")) {
    ToolRun generic = RunOf(job_.pipeline);
    generic.flags.emplace_back(kGenericFlag);
    const bool was_lenient = context_.allowsUnregisteredDialects();
    context_.allowUnregisteredDialects();
    const ChildResult again = tool_.Run(generic).value_or(ChildResult());
    if (auto module = ParseModule(again.out, "output", context_);
        module.ok() && HasUnregisteredOps(**module))
      return {.module = *std::move(module)};
    context_.allowUnregisteredDialects(was_lenient);
  }
  // It passed the tool's own verifier, and may be of another version.
  Compilation unreadable = Unjudgeable(
      End::kOutputUnreadable, "the linked MLIR cannot read the tool's output",
      std::string(parsed.status().message()));
  unreadable.text = run.out;
  return unreadable;
}

absl::StatusOr<Compilation> ToolRuns::ExplainDeath(
    const ChildResult& run) const {
  const auto& passes = job_.pipeline.passes;
  std::string pass = passes.size() == 1 ? passes.front().name : "";
  const std::vector<StackFrame> frames = ParseStackDump(run.err);
  if (!frames.empty() && !passes.empty()) {
    MORPH_ASSIGN_OR_RETURN(const ChildResult bare, tool_.Run(RunOf({})));
    if (ToolDied(bare)) pass = kReadingTheInput;
  }
  Compilation death = Died(run, pass, frames);
  ToolRun symbolized = RunOf(job_.pipeline);
  symbolized.symbolizes = true;
  for (int tries = 0; job_.thorough; ++tries) {
    if (tries == kTriesToRepeat)
      return Unjudgeable(End::kNotRepeated,
                         "the tool failed once and not again", death.reason);
    MORPH_ASSIGN_OR_RETURN(const ChildResult again, tool_.Run(symbolized));
    if (!ToolDied(again)) continue;
    // The signature stays the one that quick runs give.
    const Compilation named = Died(again, pass, ParseStackDump(again.err));
    if (!named.stack.empty()) death.stack = named.stack;
    death.crashed_in_verifier |= named.crashed_in_verifier;
    break;
  }
  death.crashed_in_verifier &= pass != kReadingTheInput;
  if (job_.thorough && wants_generic_ && death.end == End::kCrash) {
    ToolRun custom = RunOf(job_.pipeline);
    std::erase(custom.flags, kGenericFlag);
    if (!ToolDied(tool_.Run(custom).value_or(ChildResult())))
      death.needed_flags = {kGenericFlag};
  }
  return death;
}

// The pass that fails is the verifier's victim if it succeeds without it.
absl::StatusOr<Compilation> ToolRuns::ExplainFailure(
    const ChildResult& run) const {
  const std::string error = FirstToolError(run);
  const auto fails = [&](size_t count) {
    const auto part = tool_.Run(RunOf(job_.pipeline.Prefix(count)));
    return !part.ok() || !part->succeeded();
  };
  if (job_.pipeline.passes.empty() || fails(0)) return Refused(error);
  const Pipeline failing = job_.pipeline.Prefix(
      FirstThatHolds(0, job_.pipeline.passes.size(), fails));
  const std::string& pass = failing.passes.back().name;
  MORPH_ASSIGN_OR_RETURN(const ChildResult unverified,
                         tool_.Run(UnverifiedRunOf(failing)));
  if (!unverified.succeeded()) return Declined(pass, error);
  // Or the failure was the machine's, and has passed.
  MORPH_ASSIGN_OR_RETURN(const ChildResult again, tool_.Run(RunOf(failing)));
  if (again.succeeded() && failing.passes.size() == job_.pipeline.passes.size())
    return ReadOutput(again);
  if (again.succeeded() || FirstToolError(again) != error)
    return Unjudgeable(End::kNotRepeated, "the tool failed once and not again",
                       error);
  Compilation invalid = LeftInvalidIr(pass, error);
  invalid.text = unverified.out;
  return invalid;
}

}  // namespace morph
