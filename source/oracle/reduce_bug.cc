#include "source/oracle/reduce_bug.h"

#include <memory>
#include <utility>

#include "source/oracle/observe_values.h"
#include "source/reduce/reducer.h"
#include "source/support/status.h"

namespace morph {
namespace {

class BugReducer {
 public:
  BugReducer(mlir::ModuleOp module, const Reference& reference, Target& target,
             const Verdict& verdict, const ReduceBugOptions& options)
      : options_(options),
        module_(module.clone()),
        target_(&target),
        test_(target, verdict, reference, options.test) {}

  ReducedBug Run() {
    absl::Status stopped = Alternate();
    return {std::move(module_), pipeline(), test_.latest(), test_.tests(),
            std::move(stopped)};
  }

 private:
  const Pipeline& pipeline() const { return target_->options().pipeline; }

  // A smaller module may need fewer passes, and fewer passes a smaller module.
  absl::Status Alternate() {
    // The module goes first, so that a small one is known for the whole
    // pipeline: the output of a part may not run as machine code.
    for (std::string before; before != pipeline().ToString();) {
      before = pipeline().ToString();
      MORPH_RETURN_IF_ERROR(CutModule());
      MORPH_RETURN_IF_ERROR(DropPasses());
      // Before the options go, or `inline` would take on the work of a later
      // `canonicalize`, and the blame.
      if (options_.skip_ahead) MORPH_RETURN_IF_ERROR(SkipAhead());
      MORPH_RETURN_IF_ERROR(DropOptions());
      if (options_.skip_ahead) MORPH_RETURN_IF_ERROR(TrySharedCode());
    }
    return absl::OkStatus();
  }

  absl::Status Announce(mlir::ModuleOp module) const {
    return options_.on_best ? options_.on_best(module, pipeline())
                            : absl::OkStatus();
  }

  // Adopts the pipeline, and the module if there is one, if they show the bug.
  absl::StatusOr<bool> Try(Pipeline shorter, OwnedModule module = nullptr) {
    absl::StatusOr<std::unique_ptr<Target>> target =
        target_->With(std::move(shorter));
    if (!target.ok()) return false;  // A pass may require the option.
    MORPH_ASSIGN_OR_RETURN(const bool holds,
                           test_.Holds(module ? *module : *module_, **target));
    if (!holds) return false;
    if (module) module_ = std::move(module);
    owned_target_ = *std::move(target);
    target_ = owned_target_.get();
    test_.set_target(*target_);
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
      MORPH_ASSIGN_OR_RETURN(const auto head,
                             target_->With(pipeline().Prefix(count)));
      absl::StatusOr<OwnedModule> later = head->Compile(*module_);
      if (!later.ok()) continue;
      Pipeline tail = pipeline();
      tail.passes.erase(tail.passes.begin(), tail.passes.begin() + count);
      MORPH_ASSIGN_OR_RETURN(const bool adopted,
                             Try(std::move(tail), *std::move(later)));
      if (adopted) break;
    }
    return absl::OkStatus();
  }

  // Many passes also run the folders, the canonical patterns, the constant
  // propagation or the range analysis, and so share their bugs.
  absl::Status TrySharedCode() {
    for (const char* name :
         {"canonicalize", "sccp", "int-range-optimizations"}) {
      if (pipeline().passes.back().name == name) break;
      MORPH_ASSIGN_OR_RETURN(const bool adopted,
                             Try({.passes = {{.name = name}}}));
      if (adopted) break;
    }
    return absl::OkStatus();
  }

  absl::Status CutModule() {
    const auto observe = [&](mlir::ModuleOp best) {
      const Verdict& verdict = test_.latest();
      return ObserveValues(best, verdict.kind == Verdict::Kind::kWrongCode
                                     ? verdict.agreeing_scalars
                                     : -1);
    };
    ReduceResult result =
        Reduce(*module_, test_,
               {.on_best = [&](mlir::ModuleOp best) { return Announce(best); },
                .observe = observe});
    module_ = std::move(result.module);
    return result.stopped;
  }

  const ReduceBugOptions& options_;
  OwnedModule module_;
  Target* target_;
  std::unique_ptr<Target> owned_target_;
  SameVerdictTest test_;
};

}  // namespace

ReducedBug ReduceBug(mlir::ModuleOp module, const Reference& reference,
                     Target& target, const Verdict& verdict,
                     const ReduceBugOptions& options) {
  return BugReducer(module, reference, target, verdict, options).Run();
}

}  // namespace morph
