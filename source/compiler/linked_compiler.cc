#include "source/compiler/linked_compiler.h"

#include <dlfcn.h>
#include <link.h>
#include <unistd.h>

#include <map>
#include <utility>

#include "llvm/ADT/ScopeExit.h"
#include "llvm/ADT/StringExtras.h"
#include "mlir/IR/Action.h"
#include "mlir/InitAllPasses.h"
#include "source/compiler/crash_recorder.h"
#include "source/compiler/linked_passes.h"
#include "source/process/shared_memory.h"
#include "source/support/status.h"
#include "source/support/version.h"

namespace morph {
namespace {

using mlir::tracing::Action;
using Perform = llvm::function_ref<void()>;

// Sets what a fork reports apart from what a pass happens to print.
constexpr llvm::StringLiteral kMark = "\n\x01";

std::string PrintUnverified(mlir::ModuleOp module) {
  return PrintModule(module, {.generic = true});
}

void PrintAsPartOfPipeline(mlir::ModuleOp module) {
  CrashRecorder::NoteInPipeline(true);
  CrashRecorder::NotePass(kPrintingTheResult);
  module->print(llvm::nulls(), mlir::OpPrintingFlags().assumeVerified());
  CrashRecorder::NoteInPipeline(false);
}

std::string MlirLibrary() {
  Dl_info mlir = {};
  dladdr(reinterpret_cast<void*>(&mlir::registerAllPasses), &mlir);
  return mlir.dli_fname;
}

class LinkedCompiler final : public Compiler {
 public:
  explicit LinkedCompiler(mlir::MLIRContext& context) : Compiler(context) {}

  std::string program() const override { return ""; }
  std::string Version() override { return std::string("MLIR ") + kMlirVersion; }
  Abilities abilities() const override {
    return {.skips_patterns = true,
            .time_for_small_module = absl::Milliseconds(400)};
  }

  const std::vector<PassDescription>& Passes() override {
    if (!listed_) listed_ = ListLinkedPasses();
    return *listed_;
  }

  bool CanRunOn(const std::string& pass, llvm::StringRef op) override {
    const auto [entry, is_new] = runs_on_.try_emplace({pass, op.str()});
    if (is_new) entry->second = LinkedPassRunsOn(pass, op, context());
    return entry->second;
  }

  absl::Status TraceBlocks(const Tracing& tracing,
                           llvm::function_ref<void(int)> on_progress) override {
    std::vector<std::string> files = {MlirLibrary()};
    llvm::append_range(files, tracing.plugins);
    for (std::string& name : files) {
      link_map* loaded = nullptr;
      void* handle = dlopen(name.c_str(), RTLD_LAZY | RTLD_NOLOAD);
      // The program itself holds the handler, which must not hit a breakpoint.
      if (!handle ||
          dlinfo(handle, RTLD_DI_LINKMAP, static_cast<void*>(&loaded)) ||
          !*loaded->l_name)
        return Error(name + " is no shared library of this process");
      name = loaded->l_name;
    }
    MORPH_RETURN_IF_ERROR(breakpoints::List(files, on_progress));
    return breakpoints::SetAll();
  }

  absl::Status Accept(Pipeline& pipeline, const ChildLimits&) override {
    return PassesOf(pipeline).status();
  }

  absl::StatusOr<Compilation> Compile(const CompileJob& job) override {
    MORPH_ASSIGN_OR_RETURN(LinkedPasses * passes, PassesOf(job.pipeline));
    if (!job.skipped_patterns.empty()) Skip(job.skipped_patterns);
    const llvm::scope_exit restore([&] {
      if (!job.skipped_patterns.empty()) context().registerActionHandler({});
    });
    OwnedModule copy = mlir::ModuleOp(job.module).clone();
    Compilation compilation;
    const auto run = [&] {
      compilation =
          passes->Run(*copy, job.activity ? &job.activity->blocks : nullptr);
    };
    if (job.activity && job.skipped_patterns.empty()) {
      WatchPatterns(*copy, *job.activity, run);
    } else {
      run();
    }
    if (compilation.end == Compilation::End::kDone) {
      if (job.prints_result) PrintAsPartOfPipeline(*copy);
      compilation.module = std::move(copy);
    } else if (compilation.end == Compilation::End::kInvalidIr) {
      // It may hold uses of ops that are gone, and not survive being freed.
      const mlir::ModuleOp broken = copy.release();
      if (job.thorough) compilation.text = PrintUnverified(broken);
    }
    return compilation;
  }

  RewriteLog LogRewrites(const CompileJob& job) override {
    const std::string reports =
        Watch(job, [](Perform perform, const Action& action, mlir::ModuleOp) {
          const llvm::StringRef op = RootOpOf(action);
          Report("+" + action.getTag() + "\t" + op + "\t" +
                 (op.empty() ? "" : DebugNameOf(action)));
          perform();
          Report("-" + action.getTag());
        });
    RewriteLog log;
    for (llvm::StringRef report : llvm::split(reports, kMark)) {
      report = report.split('\n').first;
      if (report.consume_front("-")) {
        log.End(report);
      } else if (report.consume_front("+")) {
        const auto [tag, rest] = report.split('\t');
        log.Begin(tag, rest.split('\t').second, rest.split('\t').first);
      }
    }
    return log;
  }

  std::optional<std::string> IrAt(const CompileJob& job,
                                  Moment moment) override {
    size_t begun = 0;
    const std::string reports = Watch(
        job, [&](Perform perform, const Action& action, mlir::ModuleOp module) {
          const bool is_it =
              action.getTag() == kPatternAction && begun++ == moment.rewrite;
          if (!is_it || moment.after) perform();
          if (!is_it) return;
          Report(PrintUnverified(module));
          _exit(0);
        });
    const llvm::StringRef ir = llvm::StringRef(reports).rsplit(kMark).second;
    return ir.empty() ? std::nullopt : std::optional(ir.str());
  }

 private:
  static void Report(const llvm::Twine& text) {
    llvm::errs() << (kMark + text + "\n").str();
  }

  absl::StatusOr<LinkedPasses*> PassesOf(const Pipeline& pipeline) {
    // A hunt draws pipelines without end.
    constexpr size_t kMostKept = 2000;
    if (parsed_.size() > kMostKept) parsed_.clear();
    std::unique_ptr<LinkedPasses>& passes = parsed_[pipeline.ToString()];
    if (!passes) {
      MORPH_ASSIGN_OR_RETURN(passes, LinkedPasses::Create(pipeline, context()));
    }
    return passes.get();
  }

  void Skip(llvm::ArrayRef<std::string> patterns) {
    context().registerActionHandler([=](Perform perform, const Action& action) {
      if (action.getTag() != kPatternAction ||
          !llvm::is_contained(
              patterns, PatternName(DebugNameOf(action), RootOpOf(action)))) {
        perform();
      }
    });
  }

  // Runs the job in a fork, and returns what the handler reports there.
  std::string Watch(
      const CompileJob& job,
      llvm::function_ref<void(Perform, const Action&, mlir::ModuleOp)> handle) {
    const absl::StatusOr<LinkedPasses*> passes = PassesOf(job.pipeline);
    if (!passes.ok()) return "";
    absl::StatusOr<ChildResult> child = RunForked(
        [&] {
          StopSharingMemory();
          const mlir::ModuleOp copy = mlir::ModuleOp(job.module).clone();
          context().registerActionHandler(
              [&](Perform perform, const Action& action) {
                handle(perform, action, copy);
              });
          (*passes)->Run(copy);
          return std::string();
        },
        job.limits);
    return child.ok() ? std::move(child->err) : "";
  }

  std::map<std::string, std::unique_ptr<LinkedPasses>> parsed_;
  std::optional<std::vector<PassDescription>> listed_;
  std::map<std::pair<std::string, std::string>, bool> runs_on_;
};

}  // namespace

std::unique_ptr<Compiler> MakeLinkedCompiler(mlir::MLIRContext& context) {
  return std::make_unique<LinkedCompiler>(context);
}

}  // namespace morph
