#include "source/compiler/external_compiler.h"

#include <cstdlib>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/ADT/StringExtras.h"
#include "mlir/Pass/PassRegistry.h"
#include "source/compiler/crash_stack.h"
#include "source/compiler/tool_output.h"
#include "source/ir/wide_floats.h"
#include "source/support/bisect.h"
#include "source/support/status.h"

namespace morph {
namespace {

using End = Compilation::End;
using Flags = std::vector<std::string>;

// A crash that depends on the heap's layout does not come every time.
constexpr int kTriesToRepeat = 3;
constexpr char kNoSymbolizer[] = "LLVM_DISABLE_SYMBOLIZATION";

Flags Unverified() {
  return {"--verify-each=false", "--mlir-print-op-generic"};
}

Compilation Unjudgeable(End end, const std::string& cause,
                        const std::string& detail) {
  return {.end = end, .reason = cause + ": " + detail, .signature = cause};
}

// The runs of the program that one job takes.
class ToolRuns {
 public:
  ToolRuns(const std::string& program, const CompileJob& job)
      : program_(program),
        job_(job),
        context_(*mlir::ModuleOp(job.module).getContext()),
        input_(PrintModule(job.module, {.locations = job.keep_locations})) {}

  absl::StatusOr<ChildResult> Invoke(const Pipeline& pipeline, Flags flags = {},
                                     bool symbolize = false) const {
    flags.insert(flags.begin(), {program_, "--mlir-disable-threading",
                                 "--pass-pipeline=" + pipeline.ToString()});
    if (context_.allowsUnregisteredDialects()) {
      flags.emplace_back("--allow-unregistered-dialect");
    }
    if (job_.keep_locations) flags.emplace_back("--mlir-print-debuginfo");
    // Symbolizing a crash takes ten times as long as the run.
    const bool silenced = !symbolize && !std::getenv(kNoSymbolizer);
    if (silenced) setenv(kNoSymbolizer, "1", /*replace=*/0);
    const llvm::scope_exit restore([&] {
      if (silenced) unsetenv(kNoSymbolizer);
    });
    return RunCommand(flags, job_.limits, input_);
  }

  absl::StatusOr<Compilation> Compile() const {
    MORPH_ASSIGN_OR_RETURN(const ChildResult run, Invoke(job_.pipeline));
    MORPH_ASSIGN_OR_RETURN(Compilation compilation,
                           run.succeeded() ? ReadOutput(run)
                           : ToolDied(run) ? ExplainDeath(run)
                                           : ExplainFailure(run));
    if (job_.thorough && compilation.diagnostics.empty()) {
      compilation.diagnostics = WithoutStackDump(run.err);
    }
    return compilation;
  }

 private:
  Compilation ReadOutput(const ChildResult& run) const {
    if (run.out.empty()) {
      return Unjudgeable(End::kOutputUnreadable, "the tool printed no module",
                         program_);
    }
    absl::StatusOr<OwnedModule> parsed =
        ParseModule(WithExactFloats(run.out, context_), "output", context_);
    if (parsed.ok()) return {.module = *std::move(parsed)};
    // It passed the tool's own verifier, and may be of another version.
    Compilation unreadable = Unjudgeable(
        End::kOutputUnreadable, "the linked MLIR cannot read the tool's output",
        std::string(parsed.status().message()));
    unreadable.text = run.out;
    return unreadable;
  }

  absl::StatusOr<Compilation> ExplainDeath(const ChildResult& run) const {
    const auto& passes = job_.pipeline.passes;
    const std::string pass = passes.size() == 1 ? passes.front().name : "";
    Compilation death = Died(run, pass, ParseStackDump(run.err));
    if (!job_.thorough) return death;
    for (int tries = 0; tries < kTriesToRepeat; ++tries) {
      MORPH_ASSIGN_OR_RETURN(const ChildResult again,
                             Invoke(job_.pipeline, {}, /*symbolize=*/true));
      if (!ToolDied(again)) continue;
      // The signature stays the one that quick runs give.
      const Compilation named = Died(again, pass, ParseStackDump(again.err));
      if (!named.stack.empty()) death.stack = named.stack;
      death.crashed_in_verifier |= named.crashed_in_verifier;
      return death;
    }
    return Unjudgeable(End::kNotRepeated, "the tool failed once and not again",
                       death.reason);
  }

  // The pass that fails is the verifier's victim if it succeeds without it.
  absl::StatusOr<Compilation> ExplainFailure(const ChildResult& run) const {
    const std::string error = FirstToolError(run);
    const auto fails = [&](size_t count) {
      const auto part = Invoke(job_.pipeline.Prefix(count));
      return !part.ok() || !part->succeeded();
    };
    if (job_.pipeline.passes.empty() || fails(0)) {
      return Unjudgeable(End::kInputRefused, "the tool cannot read the input",
                         error);
    }
    const Pipeline failing = job_.pipeline.Prefix(
        FirstThatHolds(0, job_.pipeline.passes.size(), fails));
    const std::string& pass = failing.passes.back().name;
    MORPH_ASSIGN_OR_RETURN(const ChildResult unverified,
                           Invoke(failing, Unverified()));
    if (!unverified.succeeded()) return Declined(pass, error);
    // Or the failure was the machine's, and has passed.
    MORPH_ASSIGN_OR_RETURN(const ChildResult again, Invoke(failing));
    if (again.succeeded() &&
        failing.passes.size() == job_.pipeline.passes.size()) {
      return ReadOutput(again);
    }
    if (again.succeeded() || FirstToolError(again) != error) {
      return Unjudgeable(End::kNotRepeated,
                         "the tool failed once and not again", error);
    }
    Compilation invalid = LeftInvalidIr(pass, error);
    invalid.text = unverified.out;
    return invalid;
  }

  const std::string& program_;
  const CompileJob& job_;
  mlir::MLIRContext& context_;
  std::string input_;
};

class ExternalCompiler final : public Compiler {
 public:
  ExternalCompiler(std::string program, mlir::MLIRContext& context)
      : Compiler(context), program_(std::move(program)) {}

  std::string program() const override { return program_; }
  Abilities abilities() const override {
    return {.isolates_itself = true, .time_for_small_module = absl::Seconds(2)};
  }

  std::string Version() override {
    if (version_) return *version_;
    const absl::StatusOr<ChildResult> run =
        RunCommand({program_, "--version"}, {.wall_time = absl::Seconds(10)});
    return version_.emplace(run.ok() ? ToolVersion(run->out) : "");
  }

  const std::vector<PassDescription>& Passes() override {
    if (listed_) return *listed_;
    const absl::StatusOr<ChildResult> run = RunCommand(
        {program_, "--list-passes"}, {.wall_time = absl::Seconds(10)});
    return listed_.emplace(ParsePassList(run.ok() ? run->out : ""));
  }

  bool CanRunOn(const std::string& pass, llvm::StringRef op) override {
    const auto [entry, is_new] = runs_on_.try_emplace({pass, op.str()});
    if (is_new) entry->second = Takes(pass, op);
    return entry->second;
  }

  absl::Status Accept(const Pipeline& pipeline,
                      const ChildLimits& limits) override {
    if (accepted_.contains(pipeline.ToString())) return absl::OkStatus();
    const OwnedModule empty =
        mlir::ModuleOp::create(mlir::UnknownLoc::get(&context()));
    MORPH_ASSIGN_OR_RETURN(
        const ChildResult run,
        ToolRuns(program_, {*empty, pipeline, limits}).Invoke(pipeline));
    // A pass that fails on the empty module points at it; the others are usage.
    if (!run.succeeded() && !ToolDied(run) &&
        !llvm::StringRef(run.err).contains("<stdin>:")) {
      return Error(program_ + " refuses the pipeline: " + FirstToolError(run));
    }
    accepted_.insert(pipeline.ToString());
    return absl::OkStatus();
  }

  absl::StatusOr<Compilation> Compile(const CompileJob& job) override {
    return ToolRuns(program_, job).Compile();
  }

  RewriteLog LogRewrites(const CompileJob& job) override {
    const absl::StatusOr<ChildResult> run =
        ToolRuns(program_, job)
            .Invoke(job.pipeline,
                    {"--log-actions-to=-", "--mlir-print-op-generic"});
    return run.ok() ? ParseActionLog(run->out) : RewriteLog();
  }

  std::optional<std::string> IrAt(const CompileJob& job,
                                  Moment moment) override {
    Flags flags = Unverified();
    flags.push_back(absl::StrCat("--mlir-debug-counter=", kPatternAction.str(),
                                 "-count=", moment.rewrite + moment.after));
    absl::StatusOr<ChildResult> run =
        ToolRuns(program_, job).Invoke(job.pipeline, flags);
    if (!run.ok() || !run->succeeded()) return std::nullopt;
    return std::move(run->out);
  }

 private:
  // Asking takes a run, so the linked MLIR answers for the passes that it has
  // too.
  bool Takes(const std::string& pass, llvm::StringRef op) {
    RegisterLinkedPasses();
    if (mlir::PassInfo::lookup(pass))
      return LinkedPassRunsOn(pass, op, context());
    Pipeline pipeline = {{{.name = pass}}};
    if (op != mlir::ModuleOp::getOperationName())
      pipeline.passes[0].anchors = {op.str()};
    const ChildLimits limits = {.wall_time = absl::Seconds(10)};
    const OwnedModule empty =
        mlir::ModuleOp::create(mlir::UnknownLoc::get(&context()));
    const absl::StatusOr<ChildResult> run =
        ToolRuns(program_, {*empty, pipeline, limits}).Invoke(pipeline);
    // The pass manager's words for a pass that is bound to another op or
    // interface.
    return run.ok() && !llvm::StringRef(run->err).contains("restricted to") &&
           !llvm::StringRef(run->err).contains("unable to schedule");
  }

  std::string program_;
  std::optional<std::vector<PassDescription>> listed_;
  std::map<std::pair<std::string, std::string>, bool> runs_on_;
  std::optional<std::string> version_;
  std::set<std::string> accepted_;
};

}  // namespace

std::unique_ptr<Compiler> MakeExternalCompiler(std::string program,
                                               mlir::MLIRContext& context) {
  return std::make_unique<ExternalCompiler>(std::move(program), context);
}

}  // namespace morph
