#ifndef SOURCE_ORACLE_REFINEMENT_H_
#define SOURCE_ORACLE_REFINEMENT_H_

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "absl/status/statusor.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/raw_ostream.h"
#include "mlir/IR/BuiltinOps.h"
#include "source/interpreter/machine/options.h"
#include "source/oracle/behavior.h"

namespace morph {

// Whether a program B may stand in for a program A. A alone says what is
// allowed: nothing that is open or inexact in B excuses B.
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
  // poison, and that before one that a taint of A leaves unjudged.
  std::optional<Difference> difference;
  // For `kWrongCode`: B shows no wrong value, but only poison or undefined
  // behaviour where A has none. Native code may then well print the right
  // thing.
  bool only_poison_or_undefined = false;
  // For `kWrongCode`: B goes wrong only with some of the choices that it leaves
  // open, which native code may not make.
  bool needs_contrary_choices = false;
  // For `kOk`: how many values differ where A allows values that are not known.
  size_t unjudged_values = 0;
};

// "ok", "wrong-code", "inexact" or "unjudged".
llvm::StringRef Name(Refinement::Kind kind);

// Why a run can be no reference, as a `Refinement::reason`; or nothing if it
// can. Then B need not be run.
std::optional<std::string> WhyNoReference(const Behavior& a);

// Judges one run of B.
Refinement CheckRefinement(const Behavior& a, const Behavior& b);

struct Comparison {
  Refinement refinement;
  // The run that the verdict speaks of.
  Behavior b;
};

// Runs B and judges it. If it passes but made an open choice, runs it again
// with the contrary ones. The errors are those of `RecordBehavior`.
absl::StatusOr<Comparison> RunAndCompare(const Behavior& a, mlir::ModuleOp b,
                                         const interpreter::Options& options);

// The verdict, the values that differ with their source lines, and how a run
// ended where that matters.
void PrintRefinement(const Refinement& refinement, const Behavior& a,
                     const Behavior& b, llvm::raw_ostream& out);

}  // namespace morph

#endif  // SOURCE_ORACLE_REFINEMENT_H_
