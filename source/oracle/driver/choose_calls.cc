#include "source/oracle/driver/choose_calls.h"

#include <algorithm>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "source/oracle/driver/draw_inputs.h"
#include "source/oracle/driver/driver_code.h"
#include "source/oracle/driver/landmarks.h"
#include "source/oracle/driver/stage.h"
#include "source/support/bisect.h"
#include "source/support/status.h"

namespace morph {
namespace {

using Call = protos::AddDriver::Call;

// The calls that the functions share: at least these, or one for so many steps.
constexpr int64_t kLeastSharedCalls = 12;
constexpr int64_t kStepsPerSharedCall = 20'000;
// What a function gets, however many others there are.
constexpr int64_t kLeastStepsPerFunction = 10'000;
constexpr size_t kMostSymbolsForLandmarks = 64;

int64_t CountOps(llvm::ArrayRef<mlir::Operation*> code) {
  int64_t count = 0;
  for (mlir::Operation* top : code) {
    top->walk([&](mlir::Operation* op) { count += op != top; });
  }
  return count;
}

// Whether the symbol may be, or change, something that outlives a call.
bool HasState(mlir::Operation* symbol) {
  auto function = llvm::dyn_cast<mlir::FunctionOpInterface>(symbol);
  return !function || function.isExternal();
}

// The steps for a function's later calls, once one has ended. A large input is
// often a loop's bound, so they may not take much longer than that one.
class RepeatBudget {
 public:
  RepeatBudget(int64_t steps, int64_t calls, int64_t first)
      : left_(steps),
        first_(first),
        longest_(std::max(kMostSlowdown * first, steps / (4 * calls))) {}

  int64_t limit() const { return std::min(longest_, left_); }

  // False when no further call is likely to fit.
  bool Spend(const Trial& trial) {
    // A call that is left out costs time now, but not in each test.
    left_ -= trial.objection.empty() ? trial.steps : trial.steps / 2;
    return left_ >= first_;
  }

 private:
  static constexpr int64_t kMostSlowdown = 8;

  int64_t left_;
  int64_t first_;
  int64_t longest_;
};

class CallChooser {
 public:
  CallChooser(mlir::ModuleOp module, const DriverOptions& options)
      : options_(options),
        stage_(module),
        random_(options.seed),
        spare_steps_(options.max_steps) {}

  absl::StatusOr<protos::AddDriver> Choose() {
    std::vector<mlir::FunctionOpInterface> functions = stage_.functions();
    if (functions.empty()) {
      return Error("no function has arguments that a driver can make");
    }
    random_.Shuffle(functions);
    std::vector<Call> with_state;
    for (mlir::FunctionOpInterface function : functions) {
      const std::vector<mlir::Operation*> code = stage_.Show(function);
      llvm::append_range(
          llvm::any_of(code, HasState) ? with_state : calls_,
          ChooseCallsOf(function, llvm::ArrayRef(code).take_front(
                                      kMostSymbolsForLandmarks)));
    }
    llvm::append_range(calls_, with_state);
    DropCallsThatInterfere();
    if (calls_.empty()) return Error("every call met " + objection_);
    protos::AddDriver driver;
    driver.mutable_calls()->Add(calls_.begin(), calls_.end());
    return driver;
  }

 private:
  int64_t ShareOf(int64_t total) const {
    return total / std::ssize(stage_.functions());
  }

  // Among many functions, the driver stays in proportion to the code it calls.
  int64_t CallsWanted(llvm::ArrayRef<mlir::Operation*> code) const {
    const int64_t share = ShareOf(
        std::max(kLeastSharedCalls, options_.max_steps / kStepsPerSharedCall));
    const int64_t least = std::min<int64_t>(
        std::max(options_.calls_per_function / 3, 2), 2 * CountOps(code));
    return std::min<int64_t>(std::max(share, least),
                             options_.calls_per_function);
  }

  std::vector<Call> ChooseCallsOf(mlir::FunctionOpInterface function,
                                  llvm::ArrayRef<mlir::Operation*> code) {
    // After so many, it is taken that no call of the function ends.
    constexpr int kMostDeadEnds = 2;
    // A call that takes such a share of all the steps is not repeated.
    constexpr int kSlowShare = 20;
    const Landmarks landmarks = FindLandmarks(code, random_);
    const int64_t wanted = CallsWanted(code);
    const int64_t own_steps =
        std::max(ShareOf(options_.max_steps), kLeastStepsPerFunction);
    std::optional<RepeatBudget> repeats;
    std::vector<Call> kept;
    std::optional<Call> poisonous;
    std::set<std::string> tried;
    int dead_ends = 0;
    for (int attempt = 0; attempt < (2 * wanted) + 8; ++attempt) {
      const Call call = DrawCall(function, attempt, landmarks, random_);
      if (!Fits(call, function) ||
          !tried.insert(call.SerializeAsString()).second) {
        continue;
      }
      const Trial trial = stage_.Try(
          call, repeats ? repeats->limit() : std::max(own_steps, spare_steps_));
      if (trial.objection.empty()) {
        most_steps_ += trial.steps;
        if (!trial.prints_poison) {
          kept.push_back(call);
          spare_steps_ -= std::min(trial.steps, spare_steps_);
        } else if (!poisonous) {
          // It judges less, and cannot be confirmed as machine code.
          poisonous = call;
        }
        if (std::ssize(kept) >= wanted ||
            trial.steps > options_.max_steps / kSlowShare) {
          break;
        }
        if (!repeats) repeats.emplace(own_steps, wanted, trial.steps);
      } else if (!repeats) {
        objection_ = trial.objection;
        // Endless loops get less and less, however many functions have one.
        spare_steps_ -= std::min(trial.steps, spare_steps_) / 2;
        dead_ends += trial.ending == interpreter::Ending::kLimit ||
                     trial.ending == interpreter::Ending::kUnsupported;
        if (dead_ends == kMostDeadEnds) break;
      }
      if (repeats && !repeats->Spend(trial)) break;
    }
    if (kept.empty() && poisonous) kept.push_back(*poisonous);
    return kept;
  }

  // A call may change a global that a later one reads. Each search for such a
  // call takes many runs of the whole, so in the end all that follow it go; the
  // calls that cannot interfere come first.
  void DropCallsThatInterfere() {
    constexpr int kMostSearches = 64;
    stage_.ShowAll();
    const auto fails = [&](size_t length) {
      return !stage_
                  .Try(llvm::ArrayRef(calls_).take_front(length),
                       most_steps_ + options_.max_steps)
                  .objection.empty();
    };
    size_t sound = 1;
    for (int search = 1; sound < calls_.size() && fails(calls_.size());
         ++search) {
      sound = FirstThatHolds(sound, calls_.size(), fails) - 1;
      const auto culprit = calls_.begin() + sound;
      calls_.erase(culprit,
                   search < kMostSearches ? culprit + 1 : calls_.end());
    }
  }

  const DriverOptions& options_;
  Stage stage_;
  Random random_;
  // What a function's first call may take, if its own share is too small.
  int64_t spare_steps_;
  // No less than the kept calls took, each on its own.
  int64_t most_steps_ = 0;
  std::vector<Call> calls_;
  std::string objection_ = "an argument that is too large or overlaps itself";
};

}  // namespace

absl::StatusOr<protos::AddDriver> ChooseCalls(mlir::ModuleOp module,
                                              const DriverOptions& options) {
  return CallChooser(module, options).Choose();
}

}  // namespace morph
