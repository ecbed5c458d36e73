#include <string>

#include "source/campaign/hunt.h"
#include "source/campaign/status.h"
#include "source/cli/command.h"
#include "source/support/status.h"

namespace morph {
namespace {

class MergeCommand : public Command {
 public:
  MergeCommand() : Command("merge", "Join the folders of several hunts") {}

  absl::StatusOr<int> Run() override {
    MORPH_ASSIGN_OR_RETURN(const HuntResult result, Merge(sources_, folder_));
    PrintSummary(result.statistics, result.findings, folder_, llvm::outs());
    return kExitDone;
  }

 private:
  cl::list<std::string> sources_{cl::Positional, cl::OneOrMore,
                                 cl::desc("DIR..."), sub()};
  cl::opt<std::string> folder_{"o", sub(), cl::Required, cl::value_desc("DIR"),
                               cl::desc("A new folder for the result")};
};

const CommandRegistration<MergeCommand> kMerge;

}  // namespace
}  // namespace morph
