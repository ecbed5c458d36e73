#ifndef SOURCE_ORACLE_REFINEMENT_H_
#define SOURCE_ORACLE_REFINEMENT_H_

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/raw_ostream.h"
#include "source/oracle/behavior.h"

namespace morph {

inline constexpr char kDependsOnOpenChoice[] =
    "the difference depends on an open choice";

// Whether a program B may stand in for a program A.
struct Refinement {
  enum class Kind : uint8_t { kOk, kWrongCode, kInexact, kUnjudged };

  // The place where the two runs part.
  struct Difference {
    // Counts the printed values from 0, and then the returned ones.
    size_t index = 0;
    // Nothing for a run that had ended by then.
    std::optional<ObservedValue> in_a;
    std::optional<ObservedValue> in_b;
  };

  Kind kind = Kind::kOk;
  // A phrase without values or locations, so that equal causes can be counted:
  // "B prints another value", "A is unsupported: tosa.add". Empty for `kOk`.
  std::string reason;
  // Absent where no value differs. One that is wrong comes before one that is
  // poison, and that before one that a taint excuses.
  std::optional<Difference> difference;
  // For `kWrongCode`: B shows no wrong value, but only poison or undefined
  // behaviour where A has none. Native code may then well print the right
  // thing.
  bool only_poison_or_undefined = false;
};

// "ok", "wrong-code", "inexact" or "unjudged".
llvm::StringRef Name(Refinement::Kind kind);

// Why a run can be no reference, as a `Refinement::reason`; or nothing if it
// can. Then B need not be run.
std::optional<std::string> WhyNoReference(const Behavior& a);

Refinement CheckRefinement(const Behavior& a, const Behavior& b);

// The verdict, the values that differ with their source lines, and how a run
// ended where that matters.
void PrintRefinement(const Refinement& refinement, const Behavior& a,
                     const Behavior& b, llvm::raw_ostream& out);

}  // namespace morph

#endif  // SOURCE_ORACLE_REFINEMENT_H_
