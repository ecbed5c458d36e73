#include "source/compiler/external_compiler.h"

#include <map>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "llvm/ADT/StringExtras.h"
#include "mlir/Pass/PassRegistry.h"
#include "source/compiler/tool_output.h"
#include "source/compiler/tool_runs.h"
#include "source/ir/wide_floats.h"
#include "source/support/status.h"

namespace morph {
namespace {

constexpr ChildLimits kLimitsOfQuestion = {.wall_time = absl::Seconds(10),
                                           .resident_bytes = int64_t{2} << 30};

// The pass manager's words for a pass that is bound to another op or interface.
bool IsMisplaced(const ChildResult& run) {
  return llvm::StringRef(run.err).contains("restricted to") ||
         llvm::StringRef(run.err).contains("unable to schedule");
}

class ExternalCompiler final : public Compiler {
 public:
  ExternalCompiler(Tool tool, mlir::MLIRContext& context)
      : Compiler(context), tool_(std::move(tool)) {}

  std::string program() const override { return tool_.program(); }
  std::vector<std::string> arguments() const override {
    return tool_.arguments();
  }
  Abilities abilities() const override {
    return {.isolates_itself = true, .time_for_small_module = absl::Seconds(2)};
  }

  std::string Version() override {
    if (!version_) version_ = ToolVersion(tool_.Ask("--version"));
    return *version_;
  }

  std::vector<std::string> MissingDialects() override {
    if (!dialects_) dialects_ = ParseDialectList(tool_.Ask("--show-dialects"));
    const std::vector<std::string>& known = *dialects_;
    std::vector<std::string> missing;
    for (const llvm::StringRef dialect : Dialects().getDialectNames()) {
      if (!known.empty() && !llvm::is_contained(known, dialect))
        missing.emplace_back(dialect);
    }
    return missing;
  }

  absl::StatusOr<OwnedModule> Read(llvm::StringRef contents,
                                   llvm::StringRef name) override {
    absl::StatusOr<OwnedModule> module = Compiler::Read(contents, name);
    if (module.ok() || name.ends_with(".ll") || name.ends_with(".bc") ||
        contents.starts_with("\xFF\xFE"))
      return module;
    contents.consume_front("\xEF\xBB\xBF");
    const bool was_lenient = context().allowsUnregisteredDialects();
    ToolRun run = {.input = contents,
                   .limits = kLimitsOfQuestion,
                   .flags = {kGenericFlag}};
    if (was_lenient)
      run.flags.insert(run.flags.begin(), "--allow-unregistered-dialect");
    MORPH_ASSIGN_OR_RETURN(const ChildResult generic, tool_.Run(run));
    if (ToolDied(generic)) return Error(name + ": " + program() + kDiesOfInput);
    if (!generic.succeeded()) {
      const llvm::StringRef place =
          llvm::StringRef(generic.err).split("<stdin>").second.split(' ').first;
      return Error(name + (place.empty() ? ":" : place) + " " + program() +
                   " says: " + FirstToolError(generic));
    }
    context().allowUnregisteredDialects();
    module = ParseModule(WithExactFloats(generic.out, context()),
                         "its generic form", context());
    if (module.ok()) return module;
    context().allowUnregisteredDialects(was_lenient);
    return Error(name + ": " + program() +
                 " reads it, but the linked MLIR refuses " +
                 std::string(module.status().message()));
  }

  std::string Print(mlir::ModuleOp module) override {
    std::string ours = PrintReadably(module);
    if (!HasUnregisteredOps(module)) return ours;
    const ChildResult custom =
        tool_.Run({.input = ours, .limits = kLimitsOfQuestion, .cold = true})
            .value_or(ChildResult());
    const std::string its = llvm::StringRef(custom.out).rtrim().str() + "\n";
    // A custom form may leave out what the bug needs.
    const auto as_generic = [&](const std::string& text) {
      return tool_
          .Run({.input = text,
                .limits = kLimitsOfQuestion,
                .flags = {"--allow-unregistered-dialect", kGenericFlag}})
          .value_or(ChildResult())
          .out;
    };
    return custom.succeeded() && !custom.out.empty() &&
                   as_generic(its) == as_generic(ours)
               ? its
               : ours;
  }

  bool NeedsLeniency(const std::string& text) override {
    if (!Compiler::NeedsLeniency(text)) return false;
    const absl::StatusOr<ChildResult> run =
        tool_.Run({.input = text, .limits = kLimitsOfQuestion, .cold = true});
    return !run.ok() || (!run->succeeded() && !ToolDied(*run));
  }

  absl::Status TraceBlocks(const Tracing& tracing,
                           llvm::function_ref<void(int)> on_progress) override {
    MORPH_ASSIGN_OR_RETURN(std::vector<std::string> files,
                           tool_.FilesToTrace());
    if (tracing.skips_upstream && files.size() > 1)
      std::erase_if(files, [](llvm::StringRef path) {
        return path.contains("/libMLIR.so");
      });
    return breakpoints::List(files, on_progress);
  }

  const std::vector<PassDescription>& Passes() override {
    if (listed_) return *listed_;
    listed_ = ParsePassList(tool_.Ask("--list-passes"));
    // That flag came with MLIR 20.
    if (listed_->empty())
      listed_ = ParsePassList(PassListInHelp(tool_.Ask("--help")));
    return *listed_;
  }

  bool CanRunOn(const std::string& pass, llvm::StringRef op) override {
    const auto [entry, is_new] = runs_on_.try_emplace({pass, op.str()});
    if (is_new) entry->second = Takes(pass, op);
    return entry->second;
  }

  absl::Status Accept(Pipeline& pipeline, const ChildLimits& limits) override {
    const std::string given = pipeline.ToString();
    if (const auto known = accepted_.find(given); known != accepted_.end()) {
      pipeline = known->second;
      return absl::OkStatus();
    }
    MORPH_ASSIGN_OR_RETURN(ChildResult run, RunOnNothing(pipeline, limits));
    if (IsMisplaced(run)) {
      for (Pipeline::Pass& pass : pipeline.passes) Nest(pass);
      MORPH_ASSIGN_OR_RETURN(run, RunOnNothing(pipeline, limits));
    }
    // A pass that fails on the empty module points at it; the others are usage.
    if (!run.succeeded() && !ToolDied(run) &&
        !llvm::StringRef(run.err).contains("<stdin>:")) {
      return Error(program() + " refuses the pipeline: " + FirstToolError(run));
    }
    accepted_[given] = pipeline;
    return absl::OkStatus();
  }

  absl::StatusOr<Compilation> Compile(const CompileJob& job) override {
    return ToolRuns(tool_, job).Compile();
  }

  RewriteLog LogRewrites(const CompileJob& job) override {
    const ToolRuns runs(tool_, job);
    ToolRun run = runs.UnverifiedRunOf(job.pipeline);
    run.verifies = run.cold = true;
    run.flags.emplace_back("--log-actions-to=-");
    return ParseActionLog(tool_.Run(run).value_or(ChildResult()).out);
  }

  std::optional<std::string> IrAt(const CompileJob& job,
                                  Moment moment) override {
    const ToolRuns runs(tool_, job);
    ToolRun run = runs.UnverifiedRunOf(job.pipeline);
    run.cold = true;
    run.flags.push_back(
        absl::StrCat("--mlir-debug-counter=", kPatternAction.str(),
                     "-count=", moment.rewrite + moment.after));
    absl::StatusOr<ChildResult> result = tool_.Run(run);
    if (!result.ok() || !result->succeeded()) return std::nullopt;
    return std::move(result->out);
  }

 private:
  absl::StatusOr<ChildResult> RunOnNothing(const Pipeline& pipeline,
                                           const ChildLimits& limits) {
    const OwnedModule empty =
        mlir::ModuleOp::create(mlir::UnknownLoc::get(&context()));
    const CompileJob job = {*empty, pipeline, limits};
    return tool_.Run(ToolRuns(tool_, job).RunOf(pipeline));
  }

  void Nest(Pipeline::Pass& pass) {
    if (!pass.anchors.empty()) return;
    const ChildResult run =
        RunOnNothing({{pass}}, kLimitsOfQuestion).value_or(ChildResult());
    if (!IsMisplaced(run)) return;
    const llvm::StringRef op = llvm::StringRef(run.err)
                                   .split("restricted to '")
                                   .second.split('\'')
                                   .first;
    pass.anchors = {op.empty() ? "any" : op.str()};
  }

  // Asking takes a run, so the linked MLIR answers for the passes and ops that
  // it has too.
  bool Takes(const std::string& pass, llvm::StringRef op) {
    RegisterLinkedPasses();
    if (mlir::PassInfo::lookup(pass) && context().isOperationRegistered(op))
      return LinkedPassRunsOn(pass, op, context());
    Pipeline pipeline = {{{.name = pass}}};
    if (op != mlir::ModuleOp::getOperationName())
      pipeline.passes[0].anchors = {op.str()};
    const absl::StatusOr<ChildResult> run =
        RunOnNothing(pipeline, kLimitsOfQuestion);
    return run.ok() && !IsMisplaced(*run);
  }

  Tool tool_;
  std::optional<std::vector<PassDescription>> listed_;
  std::map<std::pair<std::string, std::string>, bool> runs_on_;
  std::optional<std::string> version_;
  std::optional<std::vector<std::string>> dialects_;
  // By the text that was given.
  std::map<std::string, Pipeline> accepted_;
};

}  // namespace

std::unique_ptr<Compiler> MakeExternalCompiler(
    std::string program, std::vector<std::string> arguments,
    mlir::MLIRContext& context) {
  return std::make_unique<ExternalCompiler>(
      Tool(std::move(program), std::move(arguments)), context);
}

}  // namespace morph
