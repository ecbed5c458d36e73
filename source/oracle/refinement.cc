#include "source/oracle/refinement.h"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include "llvm/ADT/APInt.h"
#include "llvm/ADT/ArrayRef.h"
#include "source/interpreter/machine/outcome.h"
#include "source/interpreter/values/float_ops.h"

namespace morph {
namespace {

using interpreter::Ending;
using interpreter::Flags;
using interpreter::Outcome;

bool IsNan(const ObservedValue& observed) {
  return observed.format != nullptr &&
         observed.value.ToFloat(*observed.format).isNaN();
}

bool SameNumber(const ObservedValue& a, const ObservedValue& b) {
  if (IsNan(a) && IsNan(b)) return true;
  if (a.format == b.format) {
    const unsigned width = std::max(a.value.width(), b.value.width());
    return a.value.ToInteger().sext(width) == b.value.ToInteger().sext(width);
  }
  // Lowering may widen a float to print it.
  return a.format != nullptr && b.format != nullptr &&
         std::bit_cast<uint64_t>(interpreter::ToDouble(a.value, *a.format)) ==
             std::bit_cast<uint64_t>(interpreter::ToDouble(b.value, *b.format));
}

// That a value is a NaN does not depend on its bits.
Flags Excuses(const ObservedValue& observed) {
  const Flags taints = observed.value.taints();
  return IsNan(observed) ? taints & ~interpreter::kOpenNanBits : taints;
}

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

// Collects the ways in which two runs differ, and keeps the first of the most
// serious kind.
class Judge {
 public:
  const Refinement& verdict() const { return verdict_; }

  void Note(std::string reason, Flags excuses, bool only_poison_or_undefined,
            std::optional<Refinement::Difference> difference) {
    const int seriousness =
        excuses != 0 ? 1 : (only_poison_or_undefined ? 2 : 3);
    if (seriousness <= seriousness_) return;
    seriousness_ = seriousness;
    verdict_ = {.kind = Refinement::Kind::kWrongCode,
                .reason = std::move(reason),
                .difference = std::move(difference),
                .only_poison_or_undefined = seriousness == 2};
    if (excuses == interpreter::kInexact) {
      verdict_.kind = Refinement::Kind::kInexact;
      verdict_.reason = "the difference depends on inexact float arithmetic";
    } else if (excuses != 0) {
      verdict_.kind = Refinement::Kind::kUnjudged;
      verdict_.reason = kDependsOnOpenChoice;
    }
  }

  // Compares as far as both lists go.
  void CompareValues(llvm::StringRef verb, llvm::ArrayRef<ObservedValue> in_a,
                     llvm::ArrayRef<ObservedValue> in_b, size_t first_index,
                     Flags path_taints) {
    for (size_t index = 0; index < std::min(in_a.size(), in_b.size());
         ++index) {
      const ObservedValue& a = in_a[index];
      const ObservedValue& b = in_b[index];
      const bool is_poison = b.value.is_poison();
      if (a.value.is_poison() || (!is_poison && SameNumber(a, b))) continue;
      Note(("B " + verb + (is_poison ? " poison" : " another value")).str(),
           Excuses(a) | Excuses(b) | path_taints, is_poison,
           Refinement::Difference{first_index + index, a, b});
    }
  }

 private:
  Refinement verdict_;
  int seriousness_ = 0;
};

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

void CompareEndings(const Behavior& a, const Behavior& b, Judge& judge) {
  const Flags taints = a.outcome.control_taints | b.outcome.control_taints;
  const std::optional<Refinement::Difference> surplus = Surplus(a, b);
  // A lowered assertion prints its message before it aborts.
  const bool both_abort = a.outcome.ending == Ending::kAborted &&
                          b.outcome.ending == Ending::kAborted;
  if (surplus && surplus->in_b && !both_abort) {
    judge.Note("B prints more values", taints, false, surplus);
  }
  if (b.outcome.ending == Ending::kUndefinedBehavior) {
    judge.Note("B has undefined behaviour: " + Name(b.outcome.undefined).str(),
               taints, true, surplus);
  } else if (a.outcome.ending != b.outcome.ending ||
             a.outcome.exit_status != b.outcome.exit_status) {
    judge.Note("B ends differently", taints, false, surplus);
  } else if (surplus && surplus->in_a) {
    judge.Note("B prints fewer values", taints, false, surplus);
  } else {
    judge.CompareValues("returns", *a.returned, *b.returned, a.printed.size(),
                        taints);
  }
}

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
  std::optional<std::string> obstacle = WhyNoReference(a);
  if (!obstacle) obstacle = WhyIncomplete("B", b.outcome);
  const bool both_return = a.outcome.ending == Ending::kReturned &&
                           b.outcome.ending == Ending::kReturned;
  if (!obstacle && both_return &&
      (!b.returned || a.returned->size() != b.returned->size())) {
    obstacle = "B returns values of other types";
  }
  if (obstacle)
    return {.kind = Refinement::Kind::kUnjudged,
            .reason = *std::move(obstacle)};
  Judge judge;
  judge.CompareValues("prints", a.printed, b.printed, 0, 0);
  CompareEndings(a, b, judge);
  return judge.verdict();
}

void PrintRefinement(const Refinement& refinement, const Behavior& a,
                     const Behavior& b, llvm::raw_ostream& out) {
  out << Name(refinement.kind);
  if (!refinement.reason.empty()) out << ": " << refinement.reason;
  out << "\n";
  if (refinement.kind == Refinement::Kind::kOk) return;
  const std::optional<Refinement::Difference>& difference =
      refinement.difference;
  if (difference) {
    out << "value " << difference->index + 1 << " differs:\n";
    PrintSide("A", difference->in_a, out);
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
