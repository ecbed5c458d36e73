#include "source/triage/reduce_bug.h"

#include <utility>

#include "source/reduce/reducer.h"
#include "source/support/status.h"
#include "source/triage/observe_values.h"

namespace morph {
namespace {

class BugReducer {
 public:
  BugReducer(mlir::ModuleOp module, const Reference& reference,
             const Checker& checker, const Verdict& verdict,
             const ReduceBugOptions& options)
      : options_(options),
        module_(module.clone()),
        test_(checker, verdict, reference, options.test) {}

  ReducedBug Run() {
    absl::Status stopped = Alternate();
    return {std::move(module_), pipeline(), test_.latest(), test_.tests(),
            std::move(stopped)};
  }

 private:
  const Pipeline& pipeline() const { return test_.checker().pipeline(); }

  // A smaller module may need fewer passes, and fewer passes a smaller module.
  absl::Status Alternate() {
    // Passes go first, since each test of a module pays for them all. Then the
    // module, as the output of a part may be larger, or not run as machine
    // code.
    MORPH_RETURN_IF_ERROR(DropPasses());
    for (std::string before; before != pipeline().ToString();) {
      before = pipeline().ToString();
      MORPH_RETURN_IF_ERROR(CutModule());
      MORPH_RETURN_IF_ERROR(DropPasses());
      // Before the options go, or `inline` would take on the work of a later
      // `canonicalize`, and the blame.
      MORPH_RETURN_IF_ERROR(SkipAhead());
      MORPH_RETURN_IF_ERROR(DropOptions());
    }
    return absl::OkStatus();
  }

  absl::Status Announce(mlir::ModuleOp module) const {
    return options_.on_best ? options_.on_best(module, pipeline())
                            : absl::OkStatus();
  }

  // Adopts the pipeline, and the module if there is one, if they show the bug.
  absl::StatusOr<bool> Try(Pipeline shorter, OwnedModule module = nullptr) {
    absl::StatusOr<Checker> checker = test_.checker().With(std::move(shorter));
    if (!checker.ok()) return false;  // A pass may require the option.
    MORPH_ASSIGN_OR_RETURN(const bool holds,
                           test_.Holds(module ? *module : *module_, *checker));
    if (!holds) return false;
    if (module) module_ = std::move(module);
    test_.set_checker(*std::move(checker));
    MORPH_RETURN_IF_ERROR(Announce(*module_));
    return true;
  }

  absl::Status DropPasses() {
    for (size_t i = pipeline().passes.size(); i-- > 0;) {
      if (pipeline().passes.size() == 1) break;
      Pipeline shorter = pipeline();
      shorter.passes.erase(shorter.passes.begin() + i);
      MORPH_RETURN_IF_ERROR(Try(std::move(shorter)).status());
    }
    return absl::OkStatus();
  }

  absl::Status DropOptions() {
    for (size_t pass = 0; pass < pipeline().passes.size(); ++pass) {
      for (size_t i = pipeline().passes[pass].options.size(); i-- > 0;) {
        Pipeline shorter = pipeline();
        std::vector<std::string>& options = shorter.passes[pass].options;
        options.erase(options.begin() + i);
        MORPH_RETURN_IF_ERROR(Try(std::move(shorter)).status());
      }
    }
    return absl::OkStatus();
  }

  absl::Status SkipAhead() {
    for (size_t count = pipeline().passes.size(); count-- > 1;) {
      MORPH_ASSIGN_OR_RETURN(const Checker head,
                             test_.checker().With(pipeline().Prefix(count)));
      absl::StatusOr<OwnedModule> later = head.Compile(*module_);
      if (!later.ok()) continue;
      Pipeline tail = pipeline();
      tail.passes.erase(tail.passes.begin(), tail.passes.begin() + count);
      MORPH_ASSIGN_OR_RETURN(const bool adopted,
                             Try(std::move(tail), *std::move(later)));
      if (adopted) break;
    }
    return absl::OkStatus();
  }

  absl::Status CutModule() {
    // A runner would not notice the undefined behaviour that a cut brings in.
    if (!test_.checker().options().runner.empty()) return absl::OkStatus();
    const auto observe = [&](mlir::ModuleOp best) {
      const Verdict& verdict = test_.latest();
      return ObserveValues(best, verdict.kind == Verdict::Kind::kWrongCode
                                     ? verdict.agreeing_scalars
                                     : -1);
    };
    ReduceResult result =
        Reduce(*module_, test_,
               {.on_best = [&](mlir::ModuleOp best) { return Announce(best); },
                .observe = observe,
                .trace = options_.trace});
    module_ = std::move(result.module);
    return result.stopped;
  }

  const ReduceBugOptions& options_;
  OwnedModule module_;
  SameVerdictTest test_;
};

}  // namespace

ReducedBug ReduceBug(mlir::ModuleOp module, const Reference& reference,
                     const Checker& checker, const Verdict& verdict,
                     const ReduceBugOptions& options) {
  return BugReducer(module, reference, checker, verdict, options).Run();
}

}  // namespace morph
