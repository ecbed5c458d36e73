#include <string>

#include "llvm/Support/FormatVariadic.h"
#include "source/cli/variant_files.h"
#include "source/engine/message_fields.h"
#include "source/engine/replayer.h"
#include "source/engine/step_diff.h"
#include "source/support/line_diff.h"
#include "source/support/status.h"

namespace morph {
namespace {

void PrintStep(const Step& step) {
  llvm::outs() << llvm::formatv("{0,4}  {1}\n", step.serial, Describe(step));
}

void PrintStepsWithDiffs(Original& original, llvm::ArrayRef<Step> steps) {
  const Replayed replayed = Replay(original, steps);
  llvm::ArrayRef<Step> applied = replayed.steps;
  Variant variant(original, Checking::kTouched);
  std::string before = PrintWithIds(variant.editor());
  for (const Step& step : steps) {
    PrintStep(step);
    if (applied.empty() || applied.front().message != step.message) {
      llvm::outs() << "      (does not apply)\n";
      continue;
    }
    variant.Apply(applied.consume_front());
    std::string after = PrintWithIds(variant.editor());
    llvm::outs() << DiffLines(before, after);
    before = std::move(after);
  }
}

class ShowCommand : public Command {
 public:
  ShowCommand() : Command("show", "Print a log, one line per transformation") {}

  absl::StatusOr<int> Run() override {
    MORPH_ASSIGN_OR_RETURN(const Log log, LoadLog(log_));
    if (in_.empty()) {
      llvm::for_each(log.steps, PrintStep);
      return kExitDone;
    }
    MORPH_ASSIGN_OR_RETURN(const OwnedModule module, input_.Load(in_));
    Original original(*module);
    MORPH_RETURN_IF_ERROR(CheckLogOf(log, log_, original, in_));
    PrintStepsWithDiffs(original, log.steps);
    return kExitDone;
  }

 private:
  cl::opt<std::string> log_{cl::Positional, cl::Required, cl::desc("LOG"),
                            sub()};
  cl::opt<std::string> in_{
      "module", sub(), cl::value_desc("IN"),
      cl::desc("The original, to print the diff that each step made")};
  InputFlags input_{*this};
};

const CommandRegistration<ShowCommand> kShow;

}  // namespace
}  // namespace morph
