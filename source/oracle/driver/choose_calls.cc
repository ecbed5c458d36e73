#include "source/oracle/driver/choose_calls.h"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "source/interpreter/interpreter.h"
#include "source/interpreter/machine/event_handler.h"
#include "source/ir/module_io.h"
#include "source/oracle/driver/draw_inputs.h"
#include "source/oracle/driver/driver_code.h"
#include "source/support/status.h"

namespace morph {
namespace {

using Call = protos::AddDriver::Call;

struct Trial : interpreter::EventHandler {
  bool OnPrint(mlir::Operation* /*op*/, const interpreter::Value& scalar,
               const llvm::fltSemantics* format) override {
    flags |= scalar.flags() & ~(format ? interpreter::kOpenNanBits : 0);
    return true;
  }

  void OnExit(const interpreter::Outcome& outcome) override {
    flags |= outcome.control_taints;
    steps = outcome.steps;
    ending = outcome.ending;
    if (ending == interpreter::Ending::kUndefinedBehavior) {
      objection = "undefined behaviour";
    } else if (ending != interpreter::Ending::kReturned) {
      objection = interpreter::Summarize(outcome);
    } else if (flags & (interpreter::kOpenChoice | interpreter::kOpenNanBits)) {
      // One such print would leave the whole program unjudged.
      objection = "output that depends on an open choice";
    }
  }

  std::string objection;  // Empty if the calls are fit for a driver.
  interpreter::Ending ending = interpreter::Ending::kReturned;
  interpreter::Flags flags = 0;
  int64_t steps = 0;
};

class CallChooser {
 public:
  CallChooser(mlir::ModuleOp module, const DriverOptions& options)
      : options_(options),
        scratch_(module.clone()),
        symbols_(*scratch_),
        random_(options.seed),
        steps_left_(options.max_steps) {}

  absl::StatusOr<protos::AddDriver> Choose() {
    std::vector<mlir::FunctionOpInterface> functions;
    for (auto function : scratch_->getOps<mlir::FunctionOpInterface>()) {
      if (IsDrivable(function)) functions.push_back(function);
    }
    if (functions.empty()) {
      return Error("no function has arguments that a driver can make");
    }
    random_.Shuffle(functions);
    const int share =
        std::clamp<int>(options_.max_calls / std::ssize(functions), 1,
                        options_.calls_per_function);
    for (mlir::FunctionOpInterface function : functions) {
      if (std::ssize(calls_) >= options_.max_calls) break;
      AddCallsOf(function, function.getNumArguments() ? share : 1);
    }
    DropCallsThatInterfere();
    if (calls_.empty()) return Error("every call met " + objection_);
    protos::AddDriver driver;
    driver.mutable_calls()->Add(calls_.begin(), calls_.end());
    return driver;
  }

 private:
  Trial Try(llvm::ArrayRef<Call> calls, int64_t max_steps) {
    std::vector<DriverCall> resolved;
    for (const Call& call : calls) {
      resolved.push_back(
          {symbols_.lookup<mlir::FunctionOpInterface>(call.callee()), &call});
    }
    const std::vector<mlir::Operation*> ops = BuildDriver(
        scratch_->getLoc(), "morph trial", "morph trial ", resolved);
    for (mlir::Operation* op : ops) scratch_->push_back(op);
    Trial trial;
    const auto outcome =
        interpreter::Interpret(*scratch_, {.entry = "morph trial",
                                           .limits = {.max_steps = max_steps},
                                           .events = &trial});
    if (!outcome.ok())
      trial.objection = std::string(outcome.status().message());
    for (mlir::Operation* op : ops) op->erase();
    return trial;
  }

  void AddCallsOf(mlir::FunctionOpInterface function, int wanted) {
    constexpr int kMostLimits = 2;
    // A call that takes such a share of the steps is not repeated.
    constexpr int kSlowShare = 20;
    const int attempts = function.getNumArguments() ? 2 * wanted + 8 : 1;
    // With one call to spare, a function should not always get the dullest.
    const int first = wanted == 1 ? static_cast<int>(random_.Below(3)) : 0;
    std::optional<Call> poisonous;
    int kept = 0;
    int limits = 0;
    for (int i = 0; i < attempts && kept < wanted && limits < kMostLimits;
         ++i) {
      const Call call = DrawCall(function, first + i, random_);
      if (!Fits(call, function)) continue;
      const Trial trial = Try(call, steps_left_);
      if (!trial.objection.empty()) {
        objection_ = trial.objection;
        // Endless loops get less and less, however many functions have one.
        steps_left_ -= std::min(trial.steps, steps_left_) / 2;
        limits += trial.ending == interpreter::Ending::kLimit ||
                  trial.ending == interpreter::Ending::kUnsupported;
      } else if (trial.flags & interpreter::kPoison) {
        // It judges less, and cannot be confirmed as machine code.
        if (!poisonous) poisonous = call;
      } else {
        calls_.push_back(call);
        steps_left_ -= trial.steps;
        ++kept;
        if (trial.steps > options_.max_steps / kSlowShare) return;
      }
    }
    if (kept == 0 && poisonous) calls_.push_back(*poisonous);
  }

  // A call may change a global that a later one reads.
  void DropCallsThatInterfere() {
    if (calls_.size() < 2 ||
        Try(calls_, 2 * options_.max_steps).objection.empty())
      return;
    for (const Call& call : std::exchange(calls_, {})) {
      calls_.push_back(call);
      if (!Try(calls_, 2 * options_.max_steps).objection.empty())
        calls_.pop_back();
    }
  }

  const DriverOptions& options_;
  OwnedModule scratch_;
  mlir::SymbolTable symbols_;
  Random random_;
  int64_t steps_left_;
  std::vector<Call> calls_;
  std::string objection_ = "an argument that is too large or overlaps itself";
};

}  // namespace

absl::StatusOr<protos::AddDriver> ChooseCalls(mlir::ModuleOp module,
                                              const DriverOptions& options) {
  return CallChooser(module, options).Choose();
}

}  // namespace morph
