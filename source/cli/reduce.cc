#include <algorithm>
#include <string>
#include <vector>

#include "absl/strings/str_format.h"
#include "absl/time/clock.h"
#include "llvm/Support/Threading.h"
#include "llvm/Support/raw_ostream.h"
#include "source/cli/command.h"
#include "source/cli/module_flags.h"
#include "source/cli/outputs.h"
#include "source/cli/target_flags.h"
#include "source/oracle/examine.h"
#include "source/process/external_test.h"
#include "source/reduce/reducer.h"
#include "source/support/files.h"
#include "source/support/status.h"
#include "source/triage/observe_values.h"
#include "source/triage/reduce_bug.h"

namespace morph {
namespace {

// Ends a search after a number of tests.
class LimitedTest : public InterestingnessTest {
 public:
  LimitedTest(InterestingnessTest& test, int64_t most)
      : test_(test), left_(most) {}

  int width() const override {
    return static_cast<int>(std::clamp<int64_t>(left_, 1, test_.width()));
  }

  absl::StatusOr<std::vector<bool>> Test(
      llvm::ArrayRef<mlir::ModuleOp> candidates) override {
    left_ -= std::ssize(candidates);
    if (left_ < 0)
      return absl::DeadlineExceededError("the step limit was reached");
    return test_.Test(candidates);
  }

 private:
  InterestingnessTest& test_;
  int64_t left_;
};

class ReduceCommand : public Command {
 public:
  ReduceCommand()
      : Command("reduce", "Cut a module down while it still shows a bug") {}

  bool TakesTrailingWords() const override { return true; }

  absl::StatusOr<int> Run() override {
    const bool has_test = !trailing_words().empty();
    if (target_.names_target() && has_test) {
      return Error("give either --pipeline or a test after '--'");
    }
    std::vector<std::string> inputs = trailing_words();
    inputs.push_back(path_);
    llvm::append_range(inputs, target_.tools());
    MORPH_RETURN_IF_ERROR(RequireDistinctOutputs({output_.path()}, inputs));
    MORPH_ASSIGN_OR_RETURN(const OwnedModule module,
                           target_.Load(input_.context(), path_));
    MORPH_RETURN_IF_ERROR(has_test ? ForTest(*module) : ForTarget(*module));
    return kExitDone;
  }

 private:
  int64_t step_limit() const {
    return step_limit_.getNumOccurrences() ? int64_t{step_limit_} : INT64_MAX;
  }

  // Keeps OUT the best so far, so that an interruption loses nothing.
  absl::Status Save(mlir::ModuleOp best) const {
    return output_.path() == "-" ? absl::OkStatus() : output_.Write(best);
  }

  absl::Status Finish(mlir::ModuleOp before, mlir::ModuleOp after,
                      int64_t tests, const absl::Status& stopped) const {
    if (!absl::IsDeadlineExceeded(stopped)) MORPH_RETURN_IF_ERROR(stopped);
    MORPH_RETURN_IF_ERROR(
        compiler_ && !output_.asks_for_form()
            ? WriteFile(output_.path(), compiler_->Print(after))
            : output_.Write(after));
    llvm::errs() << absl::StrFormat(
        "reduced %d ops to %d, with %d tests in %.2f s\n", CountOps(before),
        CountOps(after), tests, absl::ToDoubleSeconds(absl::Now() - start_));
    if (!stopped.ok())
      llvm::errs() << "note: " << std::string(stopped.message()) << "\n";
    return absl::OkStatus();
  }

  absl::Status ForTest(mlir::ModuleOp module) {
    ExternalTest::Options options = {.command = trailing_words(),
                                     .jobs = jobs_,
                                     .print = output_.print_options()};
    options.timeout = target_.TimeoutOr(options.timeout);
    MORPH_ASSIGN_OR_RETURN(const auto test, ExternalTest::Create(options));
    MORPH_ASSIGN_OR_RETURN(const std::vector<bool> answers, test->Test(module));
    if (!answers.front()) {
      return Error("the input is not interesting: the test " +
                   test->last_failure());
    }
    MORPH_RETURN_IF_ERROR(Save(module));
    LimitedTest limited(*test, step_limit());
    const ReduceResult result = Reduce(
        module, limited,
        {.on_best = [&](mlir::ModuleOp best) { return Save(best); },
         .observe = [](mlir::ModuleOp best) { return ObserveValues(best); },
         .trace = trace_ ? &llvm::errs() : nullptr});
    MORPH_RETURN_IF_ERROR(
        Finish(module, *result.module, result.tests, result.stopped));
    if (test->timeouts()) {
      llvm::errs() << "note: " << test->timeouts() << " tests were stopped\n";
    }
    if (CountOps(*result.module) == 1) {
      llvm::errs() << "note: the test finds an empty module interesting\n";
    }
    return absl::OkStatus();
  }

  absl::Status ForTarget(mlir::ModuleOp module) {
    MORPH_ASSIGN_OR_RETURN(const Checker checker,
                           target_.MakeChecker(input_.context(), path_));
    compiler_ = &checker.compiler();
    MORPH_ASSIGN_OR_RETURN(const Examination found,
                           Examine(module, checker, seed_));
    MORPH_RETURN_IF_ERROR(RequireBug(found.verdict));
    MORPH_RETURN_IF_ERROR(Save(*found.module));
    const ReducedBug bug =
        ReduceBug(*found.module, found.reference, checker, found.verdict,
                  {.test = {.max_tests = step_limit()},
                   .on_best = [&](mlir::ModuleOp best,
                                  const Pipeline&) { return Save(best); },
                   .trace = trace_ ? &llvm::errs() : nullptr});
    MORPH_RETURN_IF_ERROR(
        Finish(*found.module, *bug.module, bug.tests, bug.stopped));

    llvm::errs() << Name(bug.verdict.kind) << ": " << bug.verdict.reason << "\n"
                 << "pipeline: " << bug.pipeline.ToString() << "\n";
    return absl::OkStatus();
  }

  cl::opt<std::string> path_{cl::Positional, sub(), cl::Required,
                             cl::desc("IN")};
  InputFlags input_{*this};
  OutputFlags output_{*this};
  TargetFlags target_{*this};
  cl::opt<int> jobs_{"jobs", sub(), cl::value_desc("N"),
                     cl::init(static_cast<int>(
                         llvm::hardware_concurrency().compute_thread_count())),
                     cl::desc("How many runs of the test go at once")};
  cl::opt<unsigned> step_limit_{"step-limit", sub(), cl::value_desc("N"),
                                cl::desc("Stop after this many tests")};
  cl::opt<uint64_t> seed_{"seed", sub(), cl::value_desc("N"),
                          cl::desc("Seeds the inputs of a generated driver")};
  cl::opt<bool> trace_{"trace", sub(),
                       cl::desc("Name the reduction of each candidate")};
  // It prints the result, if there is one.
  Compiler* compiler_ = nullptr;
  absl::Time start_ = absl::Now();
};

const CommandRegistration<ReduceCommand> kReduce;

}  // namespace
}  // namespace morph
