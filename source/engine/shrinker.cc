#include "source/engine/shrinker.h"

#include <algorithm>
#include <map>
#include <optional>
#include <utility>

#include "source/engine/dependencies.h"
#include "source/engine/transplant.h"
#include "source/ir/fingerprint.h"
#include "source/support/bisect.h"
#include "source/support/status.h"

namespace morph {
namespace {

using Candidates = std::vector<std::vector<Step>>;

class Shrinker {
 public:
  Shrinker(Original& original, InterestingnessTest& test,
           const ShrinkOptions& options)
      : original_(original), test_(test), options_(options) {}

  absl::StatusOr<Shrunk> Run(llvm::ArrayRef<Step> steps) {
    MORPH_RETURN_IF_ERROR(ConfirmWholeLog(steps));
    result_.stop_reason = Search();
    if (!result_.stop_reason.ok()) result_.end = Shrunk::End::kStopped;
    return std::move(result_);
  }

 private:
  const Replayed& best() const { return result_.best; }

  absl::Status ConfirmWholeLog(llvm::ArrayRef<Step> steps) {
    Replayed whole = Replay(original_, steps);
    MORPH_ASSIGN_OR_RETURN(const bool first, AskAfresh(*whole.module));
    if (options_.look_for_flakiness && HasTestsLeft()) {
      MORPH_ASSIGN_OR_RETURN(const bool second, AskAfresh(*whole.module));
      if (first != second) {
        return Error(
            "the test is flaky: it gave two different answers about the whole "
            "log's variant");
      }
    }
    if (!first) {
      return absl::FailedPreconditionError(
          "the whole log's variant is not interesting");
    }
    answers_[Fingerprint(*whole.module)] = true;
    return SetBest(std::move(whole));
  }

  absl::Status Search() {
    MORPH_ASSIGN_OR_RETURN(const bool original_suffices, IsInteresting({}));
    if (original_suffices) {
      result_.end = Shrunk::End::kOriginalIsInteresting;
      return absl::OkStatus();
    }
    MORPH_ASSIGN_OR_RETURN(const SerialSet causes, FindCauses());
    const std::vector<Step> needed =
        KeepOnlyWhatIsNeeded(original_, best().steps, causes).steps;
    MORPH_RETURN_IF_ERROR(IsInteresting(needed).status());
    if (options_.transplant) {
      MORPH_RETURN_IF_ERROR(
          IsInteresting(Transplant(original_, needed, causes)).status());
    }
    MORPH_RETURN_IF_ERROR(DropSingleSteps());
    if (options_.look_for_flakiness && HasTestsLeft()) {
      MORPH_ASSIGN_OR_RETURN(const bool still, AskAfresh(*best().module));
      if (!still) result_.end = Shrunk::End::kFlaky;
    }
    return absl::OkStatus();
  }

  // The last step of the shortest interesting prefix matters. It is kept with
  // what it depends on, and the search repeats on the steps before it.
  absl::StatusOr<SerialSet> FindCauses() {
    const std::vector<Step> all = best().steps;
    SerialSet causes;
    SerialSet kept;
    std::vector<Step> rest = all;
    const auto with_prefix = [&](size_t length) {
      SerialSet serials = kept;
      for (size_t i = 0; i < length; ++i) serials.insert(rest[i].serial);
      return Select(all, serials);
    };
    while (!rest.empty()) {
      MORPH_ASSIGN_OR_RETURN(const size_t length,
                             ShortestInteresting(rest.size(), with_prefix));
      const Replayed prefix = Replay(original_, with_prefix(length));
      causes.insert(rest[length - 1].serial);
      kept.insert(rest[length - 1].serial);
      kept = WithDependencies(original_, prefix, std::move(kept));
      rest.resize(length - 1);
      llvm::erase_if(rest,
                     [&](const Step& s) { return kept.contains(s.serial); });
      MORPH_ASSIGN_OR_RETURN(const bool done, IsInteresting(with_prefix(0)));
      if (done) break;
    }
    return causes;
  }

  // Given that the prefix of length `high` is interesting, and that of 0 not.
  absl::StatusOr<size_t> ShortestInteresting(
      size_t high, llvm::function_ref<std::vector<Step>(size_t)> with_prefix) {
    return FirstThatHoldsInBatches(
        0, high, test_.width(), [&](llvm::ArrayRef<size_t> lengths) {
          Candidates candidates;
          for (const size_t length : lengths) {
            candidates.push_back(with_prefix(length));
          }
          return FirstInteresting(candidates);
        });
  }

  absl::Status DropSingleSteps() {
    for (size_t before = 0; before != best().steps.size();) {
      before = best().steps.size();
      for (size_t left = before; left > 0;) {
        Candidates candidates;
        size_t next = left;
        while (next > 0 && candidates.size() < test_.width()) {
          candidates.push_back(Without(best().steps, --next));
          if (auto bypassed = Bypassing(best(), next)) {
            candidates.push_back(*std::move(bypassed));
          }
        }
        MORPH_RETURN_IF_ERROR(FirstInteresting(candidates).status());
        left = std::min(next, best().steps.size());
      }
    }
    return absl::OkStatus();
  }

  absl::StatusOr<bool> IsInteresting(std::vector<Step> steps) {
    MORPH_ASSIGN_OR_RETURN(const size_t first,
                           FirstInteresting({std::move(steps)}));
    return first == 0;
  }

  // Its index, or the number of candidates. It becomes the best if shorter.
  absl::StatusOr<size_t> FirstInteresting(const Candidates& candidates) {
    for (size_t start = 0; start < candidates.size(); start += test_.width()) {
      std::vector<Replayed> batch;
      for (const auto& steps :
           llvm::ArrayRef(candidates).slice(start).take_front(test_.width())) {
        batch.push_back(Replay(original_, steps));
      }
      MORPH_ASSIGN_OR_RETURN(const std::vector<bool> answers, Ask(batch));
      const size_t first = llvm::find(answers, true) - answers.begin();
      if (first == answers.size()) continue;
      if (batch[first].steps.size() < best().steps.size()) {
        MORPH_RETURN_IF_ERROR(SetBest(std::move(batch[first])));
      }
      return start + first;
    }
    return candidates.size();
  }

  // Many subsequences give one module, which is tested once.
  absl::StatusOr<std::vector<bool>> Ask(const std::vector<Replayed>& batch) {
    std::vector<uint64_t> keys;
    std::vector<uint64_t> new_keys;
    std::vector<mlir::ModuleOp> new_modules;
    for (const Replayed& replayed : batch) {
      keys.push_back(Fingerprint(*replayed.module));
      if (!answers_.contains(keys.back()) &&
          !llvm::is_contained(new_keys, keys.back())) {
        new_keys.push_back(keys.back());
        new_modules.push_back(*replayed.module);
      }
    }
    if (!new_modules.empty()) {
      MORPH_ASSIGN_OR_RETURN(const std::vector<bool> fresh, Test(new_modules));
      for (size_t i = 0; i < fresh.size(); ++i)
        answers_[new_keys[i]] = fresh[i];
    }
    std::vector<bool> answers;
    answers.reserve(keys.size());
    for (const uint64_t key : keys) answers.push_back(answers_.at(key));
    return answers;
  }

  absl::StatusOr<bool> AskAfresh(mlir::ModuleOp module) {
    MORPH_ASSIGN_OR_RETURN(const std::vector<bool> answers, Test({module}));
    return answers.front();
  }

  absl::StatusOr<std::vector<bool>> Test(
      llvm::ArrayRef<mlir::ModuleOp> modules) {
    if (options_.most_tests - result_.tests < std::ssize(modules)) {
      return absl::ResourceExhaustedError("the limit on tests was reached");
    }
    result_.tests += std::ssize(modules);
    return test_.Test(modules);
  }

  bool HasTestsLeft() const { return result_.tests < options_.most_tests; }

  absl::Status SetBest(Replayed replayed) {
    result_.best = std::move(replayed);
    return options_.on_best ? options_.on_best(best(), result_.tests)
                            : absl::OkStatus();
  }

  Original& original_;
  InterestingnessTest& test_;
  const ShrinkOptions& options_;
  std::map<uint64_t, bool> answers_;
  Shrunk result_;
};

}  // namespace

absl::StatusOr<Shrunk> Shrink(Original& original, llvm::ArrayRef<Step> steps,
                              InterestingnessTest& test,
                              const ShrinkOptions& options) {
  return Shrinker(original, test, options).Run(steps);
}

}  // namespace morph
