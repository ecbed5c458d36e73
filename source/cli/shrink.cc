#include <algorithm>
#include <memory>
#include <string>

#include "llvm/Support/Threading.h"
#include "llvm/Support/WithColor.h"
#include "source/cli/target_flags.h"
#include "source/cli/variant_files.h"
#include "source/engine/shrinker.h"
#include "source/oracle/examine.h"
#include "source/process/external_test.h"
#include "source/support/status.h"
#include "source/triage/same_verdict.h"

namespace morph {
namespace {

class ShrinkCommand : public Command {
 public:
  ShrinkCommand()
      : Command("shrink", "Cut a log down to the steps that matter") {}

  bool TakesTrailingWords() const override { return true; }

  absl::StatusOr<int> Run() override {
    if (target_.names_target() == !trailing_words().empty()) {
      return Error("give either --pipeline or a test after '--'");
    }
    if (jobs_ == 0) return Error("--jobs must be at least 1");
    std::vector<std::string> inputs = trailing_words();
    inputs.insert(inputs.end(), {in_, log_in_});
    llvm::append_range(inputs, target_.tools());
    MORPH_ASSIGN_OR_RETURN(log_path_,
                           ChooseLogPath(output_.path(), log_out_, inputs));
    MORPH_ASSIGN_OR_RETURN(const OwnedModule module,
                           target_.Load(input_.context(), in_));
    MORPH_ASSIGN_OR_RETURN(log_, LoadLog(log_in_));
    Original original(*module);
    MORPH_RETURN_IF_ERROR(CheckLogOf(log_, log_in_, original, in_));
    MORPH_RETURN_IF_ERROR(target_.names_target() ? ForTarget(original)
                                                 : ForTest(original));
    return kExitDone;
  }

 private:
  static llvm::raw_ostream& Warning() {
    return llvm::WithColor::warning(llvm::errs(), "mlir-morph");
  }

  absl::Status ForTest(Original& original) {
    MORPH_ASSIGN_OR_RETURN(
        const std::unique_ptr<ExternalTest> test,
        ExternalTest::Create({.command = trailing_words(),
                              .jobs = static_cast<int>(jobs_),
                              .timeout = target_.TimeoutOr(absl::Minutes(1)),
                              .print = output_.print_options()}));
    absl::Status status = ShrinkWith(original, *test);
    if (test->timeouts()) {
      Warning() << test->timeouts()
                << " tests were stopped, and counted as not interesting\n";
    }
    if (absl::IsFailedPrecondition(status)) {
      return Error(std::string(status.message()) + ": " + test->last_failure());
    }
    return status;
  }

  absl::Status ForTarget(Original& original) {
    MORPH_ASSIGN_OR_RETURN(const Checker checker,
                           target_.MakeChecker(input_.context(), in_));
    Serial last = 0;
    for (const Step& step : log_.steps) last = std::max(last, step.serial);
    MORPH_ASSIGN_OR_RETURN(const Examination found,
                           Examine(*Replay(original, log_.steps).module,
                                   checker, /*driver_seed=*/0, last + 1));
    MORPH_RETURN_IF_ERROR(RequireBug(found.verdict));
    if (found.driver) log_.steps.push_back(*found.driver);
    SameVerdictTest test(checker, found.verdict, found.reference, {});
    return ShrinkWith(original, test);
  }

  absl::Status ShrinkWith(Original& original, InterestingnessTest& test) {
    ShrinkOptions options = {
        .on_best = [&](const Replayed& best, int64_t tests) {
          llvm::errs() << "test " << tests << ": " << best.steps.size()
                       << " transformations\n";
          return output_.path() == "-" ? absl::OkStatus() : Write(best);
        }};
    if (step_limit_.getNumOccurrences()) options.most_tests = step_limit_;
    MORPH_ASSIGN_OR_RETURN(const Shrunk shrunk,
                           Shrink(original, log_.steps, test, options));
    if (output_.path() == "-") MORPH_RETURN_IF_ERROR(Write(shrunk.best));
    switch (shrunk.end) {
      case Shrunk::End::kMinimal:
        break;
      case Shrunk::End::kOriginalIsInteresting:
        Warning()
            << "the original is already interesting, so the log is empty\n";
        break;
      case Shrunk::End::kFlaky:
        Warning()
            << "the test is flaky: it changed its answer about the result\n";
        break;
      case Shrunk::End::kStopped:
        if (!absl::IsResourceExhausted(shrunk.stop_reason)) {
          return shrunk.stop_reason;
        }
        Warning() << "stopped at --step-limit; the result may not be minimal\n";
    }
    llvm::errs() << "shrunk " << log_.steps.size() << " transformations to "
                 << shrunk.best.steps.size() << " in " << shrunk.tests
                 << " tests\n";
    return absl::OkStatus();
  }

  absl::Status Write(const Replayed& best) {
    return WriteVariant(output_.path(), output_.Print(*best.module),
                        {log_.header, best.steps}, log_path_);
  }

  cl::opt<std::string> in_{cl::Positional, cl::Required, cl::desc("IN"), sub()};
  cl::opt<std::string> log_in_{cl::Positional, cl::Required,
                               cl::desc("LOG [-- TEST [ARG...]]"), sub()};
  InputFlags input_{*this};
  OutputFlags output_{*this};
  cl::opt<std::string> log_out_{
      "log", sub(), cl::value_desc("FILE"),
      cl::desc("Where to write the shrunk log (default: OUT with the extension "
               ".transformations)")};
  cl::opt<unsigned> jobs_{
      "jobs", sub(), cl::value_desc("N"),
      cl::init(llvm::hardware_concurrency().compute_thread_count()),
      cl::desc("How many tests to run at once (default: one per core)")};
  TargetFlags target_{*this};
  cl::opt<unsigned> step_limit_{"step-limit", sub(), cl::value_desc("N"),
                                cl::desc("Stop after N tests")};
  Log log_;
  std::string log_path_;
};

const CommandRegistration<ShrinkCommand> kShrink;

}  // namespace
}  // namespace morph
