#include <string>
#include <vector>

#include "source/campaign/hunt.h"
#include "source/cli/module_flags.h"
#include "source/cli/result_flags.h"
#include "source/cli/target_flags.h"
#include "source/report/summary.h"
#include "source/support/status.h"

namespace morph {
namespace {

class RecheckCommand : public Command {
 public:
  RecheckCommand()
      : Command("recheck", "Say which of a hunt's findings are fixed") {}

  absl::StatusOr<int> Run() override {
    MORPH_RETURN_IF_ERROR(results_.CheckOutput(compiler_.tools(), folder_));
    MORPH_ASSIGN_OR_RETURN(const CheckOptions options, compiler_.Options());
    MORPH_ASSIGN_OR_RETURN(const std::vector<Compiler*> compilers,
                           compiler_.MakeAll(input_.context()));
    MORPH_ASSIGN_OR_RETURN(const Results results,
                           Recheck(folder_, compilers, options, known_));
    MORPH_ASSIGN_OR_RETURN(const int code,
                           results_.Give(results, PrintRecheck));
    // A finding that could not be judged keeps its status, but is not seen
    // open.
    for (const auto [finding, presence] :
         llvm::zip(results.findings, results.rechecked.front().bugs)) {
      if (finding.is_news() && presence.kind == Presence::Kind::kOpen)
        return code;
    }
    return results.inconclusive.empty() ? kExitDone : kExitUnjudged;
  }

 private:
  cl::opt<std::string> folder_{cl::Positional, cl::Required, cl::desc("DIR"),
                               sub()};
  InputFlags input_{*this};
  CompilerFlags compiler_{*this};
  KnownFlag known_{*this};
  ResultFlags results_{*this};
};

const CommandRegistration<RecheckCommand> kRecheck;

}  // namespace
}  // namespace morph
