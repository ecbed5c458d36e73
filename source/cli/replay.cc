#include <algorithm>
#include <string>

#include "llvm/Support/WithColor.h"
#include "source/cli/outputs.h"
#include "source/cli/variant_files.h"
#include "source/engine/replayer.h"
#include "source/support/status.h"

namespace morph {
namespace {

class ReplayCommand : public Command {
 public:
  ReplayCommand()
      : Command("replay", "Rebuild a variant from its original and its log") {}

  absl::StatusOr<int> Run() override {
    MORPH_RETURN_IF_ERROR(
        RequireDistinctOutputs({output_.path(), log_out_}, {in_, log_in_}));
    MORPH_ASSIGN_OR_RETURN(module_, input_.Load(in_));
    MORPH_ASSIGN_OR_RETURN(Log log, LoadLog(log_in_));
    Original original(*module_);
    if (!force_) MORPH_RETURN_IF_ERROR(CheckLogOf(log, log_in_, original, in_));
    if (range_.getNumOccurrences() && range_ < log.steps.size()) {
      log.steps.resize(range_);
    }
    replayed_ = Replay(original, log.steps,
                       validate_ ? Checking::kWhole : Checking::kTouched);
    if (const size_t skipped = log.steps.size() - replayed_.steps.size()) {
      llvm::WithColor::note(llvm::errs(), "mlir-morph")
          << "skipped " << skipped << " of " << log.steps.size()
          << " transformations, which do not apply\n";
    }
    log.steps = replayed_.steps;
    log.header.set_fingerprint(MakeLogHeader(original, {}).fingerprint());
    MORPH_RETURN_IF_ERROR(WriteVariant(
        output_.path(), output_.Print(*replayed_.module), log, log_out_));
    return kExitDone;
  }

 private:
  cl::opt<std::string> in_{cl::Positional, cl::Required, cl::desc("IN"), sub()};
  cl::opt<std::string> log_in_{cl::Positional, cl::Required, cl::desc("LOG"),
                               sub()};
  InputFlags input_{*this};
  OutputFlags output_{*this};
  cl::opt<uint64_t> range_{"range", sub(), cl::value_desc("N"),
                           cl::desc("Replay only the first N entries")};
  cl::opt<bool> validate_{"validate", sub(),
                          cl::desc("Verify the whole module after each entry")};
  cl::opt<bool> force_{"force", sub(),
                       cl::desc("Replay the log of another module")};
  cl::opt<std::string> log_out_{
      "log", sub(), cl::value_desc("FILE"),
      cl::desc("Write the entries that applied: .json, .txtpb or binary")};

  OwnedModule module_;
  Replayed replayed_;
};

const CommandRegistration<ReplayCommand> kReplay;

}  // namespace
}  // namespace morph
