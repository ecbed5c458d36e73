#include "source/oracle/reference.h"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>

#include "absl/strings/str_cat.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "source/oracle/behavior.h"
#include "source/oracle/refinement.h"

namespace morph {
namespace {

constexpr char kNoMain[] = "the result has no @main to run";

// A comparison speaks of programs A and B.
std::string InWordsOfACheck(llvm::StringRef reason) {
  if (reason.consume_front("A ")) return "the input " + reason.str();
  if (reason.consume_front("B ")) return "the result " + reason.str();
  return reason.str();
}

Verdict CannotJudge(llvm::StringRef reason) {
  const std::string words = InWordsOfACheck(reason);
  return {
      .kind = Verdict::Kind::kUnjudged, .reason = words, .signature = words};
}

Verdict VerdictOf(const Refinement& refinement, const Behavior& after) {
  if (refinement.kind == Refinement::Kind::kOk) return {};
  Verdict verdict = CannotJudge(refinement.reason);
  if (refinement.kind == Refinement::Kind::kUnjudged) return verdict;
  verdict.agreeing_scalars = std::ssize(after.printed);
  if (const auto& difference = refinement.difference) {
    verdict.agreeing_scalars = difference->index;
    if (difference->in_a && difference->in_b) {
      if (!difference->in_b->value.is_poison()) {
        absl::StrAppend(&verdict.reason, ": ", Describe(*difference->in_b));
      }
      absl::StrAppend(&verdict.reason, " in place of ",
                      Describe(*difference->in_a));
    }
  }
  if (refinement.kind == Refinement::Kind::kInexact) {
    verdict.kind = Verdict::Kind::kInexact;
    return verdict;
  }
  verdict.kind = Verdict::Kind::kWrongCode;
  if (!refinement.only_poison_or_undefined &&
      !refinement.needs_contrary_choices) {
    verdict.symptom = Verdict::Symptom::kValues;
  } else if (refinement.needs_contrary_choices ||
             after.outcome.ending == interpreter::Ending::kUndefinedBehavior) {
    verdict.symptom = Verdict::Symptom::kUndefined;
  } else {
    verdict.symptom = Verdict::Symptom::kPoison;
  }
  return verdict;
}

}  // namespace

bool IsClosedProgram(mlir::ModuleOp module) {
  auto main = module.lookupSymbol<mlir::FunctionOpInterface>("main");
  return main && !main.isExternal() && main.getNumArguments() == 0;
}

struct Reference::Run {
  bool ran = false;
  Behavior behavior;
  std::optional<std::string> obstacle;
};

Reference::Reference(mlir::ModuleOp module, const interpreter::Limits& limits)
    : limits_(limits), run_(std::make_unique<Run>()) {
  absl::StatusOr<Behavior> behavior =
      RecordBehavior(module, {.limits = limits});
  if (!behavior.ok()) {
    run_->obstacle = std::string(behavior.status().message());
    return;
  }
  run_->ran = true;
  run_->behavior = *std::move(behavior);
  run_->obstacle = WhyNoReference(run_->behavior);
}

Reference::Reference(Reference&&) noexcept = default;
Reference& Reference::operator=(Reference&&) noexcept = default;
Reference::~Reference() = default;

bool Reference::ended() const { return !run_->obstacle; }

bool Reference::has_undefined_behaviour() const {
  return run_->behavior.outcome.ending ==
         interpreter::Ending::kUndefinedBehavior;
}

int64_t Reference::steps() const { return run_->behavior.outcome.steps; }

interpreter::Limits Reference::limits_for_result() const {
  // A result that loops for ever should not cost more than it must.
  constexpr int64_t kMostGrowth = 1000;
  interpreter::Limits limits = RaiseLimits(limits_);
  limits.max_steps = std::min(limits.max_steps, kMostGrowth * (steps() + 1000));
  return limits;
}

Verdict Reference::Judge(mlir::ModuleOp result) const {
  if (run_->obstacle) return CannotJudge(*run_->obstacle);
  const absl::StatusOr<Comparison> comparison =
      RunAndCompare(run_->behavior, result, {.limits = limits_for_result()});
  if (!comparison.ok()) return CannotJudge(kNoMain);
  return VerdictOf(comparison->refinement, comparison->b);
}

Verdict Reference::JudgeItself() const {
  return run_->obstacle ? CannotJudge(*run_->obstacle) : Verdict();
}

Verdict Reference::Judge(const Reference& other) const {
  if (run_->obstacle) return CannotJudge(*run_->obstacle);
  if (!other.run_->ran) return CannotJudge(kNoMain);
  const Behavior& after = other.run_->behavior;
  return VerdictOf(CheckRefinement(run_->behavior, after), after);
}

}  // namespace morph
