#include <cstdint>
#include <string>

#include "absl/status/statusor.h"
#include "llvm/Support/raw_ostream.h"
#include "source/cli/command.h"
#include "source/cli/interpreter_flags.h"
#include "source/cli/module_flags.h"
#include "source/oracle/behavior.h"
#include "source/oracle/refinement.h"
#include "source/support/status.h"

namespace morph {
namespace {

template <typename T>
absl::StatusOr<T> WithPath(const std::string& path, absl::StatusOr<T> result) {
  if (result.ok()) return result;
  return Error(path + ": " + std::string(result.status().message()));
}

// After a short A, the given limit on steps is far higher already, and an
// endless B should end as soon as it would under `run`.
interpreter::Limits LimitsForB(const interpreter::Limits& given,
                               const Behavior& a) {
  constexpr int64_t kFarHigher = 1000;
  interpreter::Limits limits = RaiseLimits(given);
  if (a.outcome.steps < given.max_steps / kFarHigher)
    limits.max_steps = given.max_steps;
  return limits;
}

class CompareCommand final : public Command {
 public:
  CompareCommand()
      : Command("compare", "Say whether program B refines program A") {}

  absl::StatusOr<int> Run() override {
    if (path_a_ == "-" && path_b_ == "-") {
      return Error("only one of A and B can be standard input");
    }
    MORPH_ASSIGN_OR_RETURN(interpreter::Options options, flags_.Get());
    MORPH_ASSIGN_OR_RETURN(const OwnedModule module_a, input_.Load(path_a_));
    MORPH_ASSIGN_OR_RETURN(const OwnedModule module_b, input_.Load(path_b_));
    MORPH_ASSIGN_OR_RETURN(
        const Behavior a,
        WithPath(path_a_, RecordBehavior(*module_a, options)));
    if (!WhyNoReference(a)) options.limits = LimitsForB(options.limits, a);
    MORPH_ASSIGN_OR_RETURN(
        const Comparison comparison,
        WithPath(path_b_, RunAndCompare(a, *module_b, options)));

    const Refinement& refinement = comparison.refinement;
    PrintRefinement(refinement, a, comparison.b, llvm::outs());
    if (refinement.kind == Refinement::Kind::kOk) return kExitDone;
    return refinement.kind == Refinement::Kind::kWrongCode ? kExitBugFound
                                                           : kExitUnjudged;
  }

 private:
  cl::opt<std::string> path_a_{cl::Positional, cl::Required, sub(),
                               cl::desc("A")};
  cl::opt<std::string> path_b_{cl::Positional, cl::Required, sub(),
                               cl::desc("B")};
  InputFlags input_{*this};
  InterpreterFlags flags_{*this};
};

const CommandRegistration<CompareCommand> kCompare;

}  // namespace
}  // namespace morph
