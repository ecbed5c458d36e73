#include "source/oracle/refinement.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Format.h"
#include "source/interpreter/machine/outcome.h"
#include "source/interpreter/values/error_bounds.h"
#include "source/interpreter/values/float_ops.h"
#include "source/oracle/allowed_values.h"

namespace morph {
namespace {

using interpreter::Ending;
using interpreter::Flags;
using interpreter::Outcome;

std::optional<std::string> WhyIncomplete(llvm::StringRef name,
                                         const Outcome& outcome) {
  if (outcome.ending == Ending::kUnsupported) {
    return (name + " is unsupported: " + outcome.message).str();
  }
  if (outcome.ending == Ending::kLimit) {
    return (name + " reaches a limit: " + outcome.message).str();
  }
  return std::nullopt;
}

// The first value that only one of the runs printed, if any.
std::optional<Refinement::Difference> Surplus(const Behavior& a,
                                              const Behavior& b) {
  const size_t common = std::min(a.printed.size(), b.printed.size());
  if (a.printed.size() > common)
    return {{common, a.printed[common], std::nullopt}};
  if (b.printed.size() > common)
    return {{common, std::nullopt, b.printed[common]}};
  return std::nullopt;
}

// A lowered assertion prints its message before it aborts.
bool SurplusIsAbortMessage(const Behavior& a, const Behavior& b) {
  if (a.outcome.ending != Ending::kAborted) return false;
  std::string text;
  for (const ObservedValue& character :
       llvm::drop_begin(b.printed, a.printed.size())) {
    text += static_cast<char>(character.value.bits());
  }
  return (a.outcome.message + "\n").starts_with(text);
}

// Whether `b` differs from `a` only as a float sum does that is added in
// another order.
bool DiffersByRounding(const ObservedValue& a, const ObservedValue& b) {
  if (b.value.flags() != interpreter::kInexact) return false;
  if (a.format == nullptr || b.format == nullptr) return true;
  const double expected = interpreter::ToDouble(a.value, *a.format);
  return std::abs(interpreter::ToDouble(b.value, *b.format) - expected) <=
         interpreter::RelativeTolerance(*a.format) * std::abs(expected);
}

// Collects the ways in which a run of B departs from that of A, and keeps the
// first of the most serious kind.
class Judge {
 public:
  Judge(const Behavior& a, const Behavior& b, Role role)
      : a_(a), b_(b), role_(role) {}

  Refinement Decide() {
    ComparePrints();
    CompareEndings();
    if (gravity_ > Gravity::kOpenValue) return verdict_;
    if (obstacle_)
      return {.kind = Refinement::Kind::kUnjudged, .reason = *obstacle_};
    // An open value does not take the verdict from the others, but an open path
    // leaves none that count.
    if (gravity_ == Gravity::kOpenValue &&
        (allowed_values_ == 0 || a_.outcome.control_taints != 0)) {
      return verdict_;
    }
    return {.unjudged_values = unjudged_values_};
  }

 private:
  enum class Gravity : uint8_t {
    kNone,
    kOpenValue,
    kOpenEnding,
    kPoisonOrUndefined,
    kWrong
  };

  void Note(Gravity gravity, std::string reason,
            std::optional<Refinement::Difference> difference) {
    if (gravity <= gravity_) return;
    gravity_ = gravity;
    verdict_ = {
        .kind = Refinement::Kind::kWrongCode,
        .reason = std::move(reason),
        .difference = std::move(difference),
        .only_poison_or_undefined = gravity == Gravity::kPoisonOrUndefined};
  }

  void NoteUnjudged(Gravity gravity, Flags taints,
                    std::optional<Refinement::Difference> difference) {
    if (gravity <= gravity_) return;
    const bool is_inexact = taints == interpreter::kInexact;
    Note(gravity,
         is_inexact ? "the difference depends on inexact float arithmetic"
                    : "the difference depends on an open choice",
         std::move(difference));
    verdict_.kind =
        is_inexact ? Refinement::Kind::kInexact : Refinement::Kind::kUnjudged;
  }

  void NoteWrongValue(llvm::StringRef verb, size_t index,
                      const ObservedValue& a, const ObservedValue& b) {
    if (role_ == Role::kContraryResult && DiffersByRounding(a, b)) return;
    const bool is_poison = b.value.is_poison();
    Note(is_poison ? Gravity::kPoisonOrUndefined : Gravity::kWrong,
         ("B " + verb + (is_poison ? " poison" : " another value")).str(),
         {{index, a, b}});
  }

  void CompareValue(llvm::StringRef verb, size_t index, const ObservedValue& a,
                    const ObservedValue& b) {
    switch (Allows(a, b, a_.outcome.alternatives)) {
      case Allowed::kYes:
        if (IsJudged(a, a_.outcome.alternatives)) ++allowed_values_;
        return;
      case Allowed::kNo:
        return NoteWrongValue(verb, index, a, b);
      case Allowed::kUnknown:
        ++unjudged_values_;
        return NoteUnjudged(Gravity::kOpenValue, VisibleTaints(a),
                            {{index, a, b}});
    }
  }

  // As far as both runs printed.
  void ComparePrints() {
    const size_t common = std::min(a_.printed.size(), b_.printed.size());
    size_t index = 0;
    const auto compare_in_order = [&](size_t end) {
      for (; index < std::min(end, common); ++index) {
        CompareValue("prints", index, a_.printed[index], b_.printed[index]);
      }
    };
    for (const auto [begin, end] : a_.unordered) {
      compare_in_order(begin);
      if (index == common) return;
      const auto in_a = llvm::ArrayRef(a_.printed).slice(begin, end - begin);
      const auto in_b =
          llvm::ArrayRef(b_.printed).drop_front(begin).take_front(in_a.size());
      if (const std::optional<size_t> misfit =
              FindMisfit(in_a, in_b, a_.outcome.alternatives)) {
        NoteWrongValue("prints", begin + *misfit, in_a[*misfit], in_b[*misfit]);
      }
      // Otherwise they are compared in order, which can find nothing wrong.
      if (llvm::any_of(in_a, [&](const ObservedValue& a) {
            return IsJudged(a, a_.outcome.alternatives);
          })) {
        ++allowed_values_;
        index += in_b.size();
      }
    }
    compare_in_order(common);
  }

  // `excuses` are the taints by which A might have ended as B does.
  void NoteEnding(Gravity gravity, std::string reason, Flags excuses) {
    // The last digits of a sum may have decided a branch.
    if (role_ == Role::kContraryResult &&
        (b_.outcome.control_taints & interpreter::kInexact) != 0)
      return;
    if (excuses != 0)
      return NoteUnjudged(Gravity::kOpenEnding, excuses, Surplus(a_, b_));
    Note(gravity, std::move(reason), Surplus(a_, b_));
  }

  void CompareEndings() {
    const Outcome& a = a_.outcome;
    const Outcome& b = b_.outcome;
    if (b_.printed.size() > a_.printed.size() &&
        !SurplusIsAbortMessage(a_, b_)) {
      // A check that B adds may print before it aborts.
      const bool may_be_checked =
          a.may_be_undefined && b.ending == Ending::kAborted;
      NoteEnding(
          Gravity::kWrong, "B prints more values",
          a.control_taints | (may_be_checked ? interpreter::kOpenChoice : 0));
    }
    obstacle_ = WhyIncomplete("B", b);
    if (obstacle_) return;

    const Flags if_undefined =
        a.control_taints | (a.may_be_undefined ? interpreter::kOpenChoice : 0);
    if (b.ending == Ending::kUndefinedBehavior) {
      NoteEnding(Gravity::kPoisonOrUndefined,
                 "B has undefined behaviour: " + Name(b.undefined).str(),
                 if_undefined);
    } else if (a.ending != b.ending || a.exit_status != b.exit_status) {
      NoteEnding(
          Gravity::kWrong, "B ends differently",
          b.ending == Ending::kAborted ? if_undefined : a.control_taints);
    } else if (b_.printed.size() < a_.printed.size()) {
      NoteEnding(
          Gravity::kWrong, "B prints fewer values",
          b.ending == Ending::kAborted ? if_undefined : a.control_taints);
    } else if (!b_.returned || a_.returned->size() != b_.returned->size()) {
      obstacle_ = "B returns values of other types";
    } else {
      for (const auto [index, in_a, in_b] :
           llvm::enumerate(*a_.returned, *b_.returned)) {
        CompareValue("returns", a_.printed.size() + index, in_a, in_b);
      }
    }
  }

  const Behavior& a_;
  const Behavior& b_;
  Role role_;
  Refinement verdict_;
  Gravity gravity_ = Gravity::kNone;
  // Why B cannot be judged to its end.
  std::optional<std::string> obstacle_;
  size_t allowed_values_ = 0;
  size_t unjudged_values_ = 0;
};

void PrintPlace(mlir::Location location, llvm::raw_ostream& out) {
  out << " at " << interpreter::FormatLocation(location) << "\n";
  if (const std::string line = interpreter::SourceLine(location);
      !line.empty()) {
    out << "    " << line << "\n";
  }
}

void PrintEnding(llvm::StringRef name, const Outcome& outcome,
                 llvm::raw_ostream& out) {
  out << "  " << name << ": " << Summarize(outcome);
  if (outcome.stack.empty()) {
    out << "\n";
  } else {
    PrintPlace(outcome.stack.front().location, out);
  }
}

void PrintSide(llvm::StringRef name, const std::optional<ObservedValue>& value,
               llvm::raw_ostream& out) {
  out << "  " << name << ": " << (value ? Describe(*value) : "nothing\n");
  if (value) PrintPlace(value->location, out);
}

}  // namespace

llvm::StringRef Name(Refinement::Kind kind) {
  switch (kind) {
    case Refinement::Kind::kOk:
      return "ok";
    case Refinement::Kind::kWrongCode:
      return "wrong-code";
    case Refinement::Kind::kInexact:
      return "inexact";
    case Refinement::Kind::kUnjudged:
      return "unjudged";
  }
  llvm_unreachable("unknown verdict");
}

std::optional<std::string> WhyNoReference(const Behavior& a) {
  if (a.outcome.ending == Ending::kUndefinedBehavior) {
    return "A has undefined behaviour: " + Name(a.outcome.undefined).str();
  }
  if (!a.returned) return "A returns something other than numbers";
  return WhyIncomplete("A", a.outcome);
}

Refinement CheckRefinement(const Behavior& a, const Behavior& b) {
  if (std::optional<std::string> obstacle = WhyNoReference(a)) {
    return {.kind = Refinement::Kind::kUnjudged,
            .reason = *std::move(obstacle)};
  }
  return Judge(a, b, Role::kResult).Decide();
}

absl::StatusOr<Comparison> RunAndCompare(const Behavior& a, mlir::ModuleOp b,
                                         const interpreter::Options& options) {
  absl::StatusOr<Behavior> usual = RecordBehavior(b, options, Role::kResult);
  if (!usual.ok()) return usual.status();
  Comparison comparison = {CheckRefinement(a, *usual), *std::move(usual)};
  if (comparison.refinement.kind == Refinement::Kind::kWrongCode ||
      !comparison.b.outcome.made_choices || WhyNoReference(a) ||
      comparison.b.outcome.ending == Ending::kLimit) {
    return comparison;
  }

  absl::StatusOr<Behavior> contrary =
      RecordBehavior(b, options, Role::kContraryResult);
  if (!contrary.ok()) return contrary.status();
  Refinement refinement = Judge(a, *contrary, Role::kContraryResult).Decide();
  if (refinement.kind != Refinement::Kind::kWrongCode) return comparison;
  refinement.needs_contrary_choices = true;
  refinement.reason += ", by a choice that it leaves open";
  return Comparison{std::move(refinement), *std::move(contrary)};
}

void PrintRefinement(const Refinement& refinement, const Behavior& a,
                     const Behavior& b, llvm::raw_ostream& out) {
  out << Name(refinement.kind);
  if (!refinement.reason.empty()) out << ": " << refinement.reason;
  out << "\n";
  if (refinement.unjudged_values > 0) {
    out << "not judged, since A leaves them open: "
        << refinement.unjudged_values << " of the values\n";
  }
  if (refinement.kind == Refinement::Kind::kOk) return;
  const std::optional<Refinement::Difference>& difference =
      refinement.difference;
  if (difference) {
    out << "value " << difference->index + 1 << " differs:\n";
    PrintSide("A", difference->in_a, out);
    if (difference->in_a && VisibleTaints(*difference->in_a) != 0) {
      const double bound = ErrorBound(*difference->in_a);
      if (std::isfinite(bound))
        out << llvm::format("    which may be off by %.2g\n",
                            static_cast<float>(bound));
    }
    PrintSide("B", difference->in_b, out);
  }
  if (a.outcome.ending != Ending::kReturned ||
      b.outcome.ending != Ending::kReturned) {
    out << "endings:\n";
    PrintEnding("A", a.outcome, out);
    PrintEnding("B", b.outcome, out);
  }
}

}  // namespace morph
