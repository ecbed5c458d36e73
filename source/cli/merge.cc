#include <string>

#include "source/campaign/hunt.h"
#include "source/cli/module_flags.h"
#include "source/cli/result_flags.h"
#include "source/report/summary.h"
#include "source/support/status.h"

namespace morph {
namespace {

class MergeCommand : public Command {
 public:
  MergeCommand() : Command("merge", "Join the folders of several hunts") {}

  absl::StatusOr<int> Run() override {
    MORPH_RETURN_IF_ERROR(results_.CheckOutput({}, folder_));
    MORPH_ASSIGN_OR_RETURN(const auto linked,
                           MakeCompiler("", input_.context()));
    MORPH_ASSIGN_OR_RETURN(const Results results,
                           Merge(sources_, folder_, *linked));
    MORPH_RETURN_IF_ERROR(results_.Give(results, PrintSummary).status());
    return kExitDone;
  }

 private:
  cl::list<std::string> sources_{cl::Positional, cl::OneOrMore,
                                 cl::desc("DIR..."), sub()};
  cl::opt<std::string> folder_{"o", sub(), cl::Required, cl::value_desc("DIR"),
                               cl::desc("A new folder for the result")};
  InputFlags input_{*this};
  ResultFlags results_{*this};
};

const CommandRegistration<MergeCommand> kMerge;

}  // namespace
}  // namespace morph
