#include <malloc.h>

#include <string>
#include <vector>

#include "absl/time/clock.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/WithColor.h"
#include "source/cli/duration_flag.h"
#include "source/cli/variant_files.h"
#include "source/engine/fuzzer.h"
#include "source/ir/limits.h"
#include "source/ir/module_folder.h"
#include "source/oracle/observed_facts.h"
#include "source/support/files.h"
#include "source/support/status.h"

namespace morph {
namespace {

// A variant only grows, so giving memory back means faulting it in again.
void GrowHeapInLargeSteps() {
  constexpr int kStep = 32 << 20;
  mallopt(M_TOP_PAD, kStep);
  mallopt(M_MMAP_THRESHOLD, kStep);
}

class FuzzCommand : public Command {
 public:
  FuzzCommand() : Command("fuzz", "Make a variant of a module, with its log") {}

  absl::StatusOr<int> Run() override {
    FuzzerOptions options = {.seed = seed_,
                             .transformations = transformations_,
                             .mode = mode_,
                             .passes = passes_,
                             .dialects = dialects_};
    MORPH_RETURN_IF_ERROR(CheckFlags());
    MORPH_RETURN_IF_ERROR(CheckFuzzerOptions(options));
    GrowHeapInLargeSteps();
    MORPH_ASSIGN_OR_RETURN(module_, input_.Load(in_));
    inputs_ = {in_};
    if (!donors_path_.empty()) {
      MORPH_ASSIGN_OR_RETURN(const std::vector<std::string> files,
                             ModuleFilesAt(donors_path_));
      llvm::append_range(inputs_, files);
      MORPH_ASSIGN_OR_RETURN(donors_,
                             LoadModules({donors_path_}, input_.context()));
      for (const NamedModule& donor : donors_) {
        options.donors.push_back(*donor.module);
      }
    }
    Original original(*module_);
    if (observed_facts_) {
      const absl::Status status =
          AppendObservedFacts(original, {}, options.first_steps);
      if (!status.ok()) {
        llvm::WithColor::warning(llvm::errs(), "mlir-morph")
            << "no facts are observed in " << in_ << ": "
            << std::string(status.message()) << "\n";
      }
    }
    MORPH_RETURN_IF_ERROR(IsBatch()
                              ? FuzzBatch(original, options)
                              : FuzzOne(original, options, output_.path()));
    if (stats_) PrintStatistics();
    return kExitDone;
  }

 private:
  bool IsBatch() const {
    return count_.getNumOccurrences() || time_.getNumOccurrences();
  }

  absl::Status CheckFlags() const {
    if (count_.getNumOccurrences() && time_.getNumOccurrences()) {
      return Error("give --count or --time, not both");
    }
    if (observed_facts_ && mode_ == Mode::kMutate) {
      return Error(
          "a mutation clears the facts, so --observed-facts needs "
          "--mode=preserve");
    }
    if (IsBatch() && (output_.path() == "-" || !log_.empty())) {
      return Error(
          "with --count or --time, -o names a folder for the variants and "
          "their logs, and --log cannot be given");
    }
    return absl::OkStatus();
  }

  absl::Status FuzzBatch(Original& original, FuzzerOptions options) {
    MORPH_RETURN_IF_ERROR(MakeFolder(output_.path()));
    const std::string stem =
        in_ == "-" ? "stdin" : llvm::sys::path::stem(in_).str();
    const absl::Time deadline = absl::Now() + absl::Seconds(time_.getValue());
    for (uint64_t made = 0;
         time_.getNumOccurrences() ? absl::Now() < deadline : made < count_;
         ++made, ++options.seed) {
      const std::string path =
          llvm::formatv("{0}/{1}-{2}.mlir", output_.path(), stem, options.seed);
      MORPH_RETURN_IF_ERROR(RequireFreeOrVariant(path));
      MORPH_RETURN_IF_ERROR(FuzzOne(original, options, path));
    }
    return absl::OkStatus();
  }

  absl::Status FuzzOne(Original& original, const FuzzerOptions& options,
                       const std::string& path) {
    MORPH_ASSIGN_OR_RETURN(const std::string log_path,
                           ChooseLogPath(path, log_, inputs_));
    last_ = Fuzz(original, options);
    std::string contents = output_.Print(*last_.module);
    if (!CheckOpensAgain(*last_.module, contents, path).ok()) {
      MORPH_RETURN_IF_ERROR(CheckOpensAgain(*module_, output_.Print(*module_),
                                            in_ + " as it would be written"));
      // That is too slow to ask of every variant.
      Original limited(*module_);
      limited.KeepWithinLimits(output_.print_options());
      last_ = Fuzz(limited, options);
      contents = output_.Print(*last_.module);
    }
    const size_t made = last_.steps.size() - options.first_steps.size();
    if (made < options.transformations && !IsBatch()) {
      llvm::WithColor::warning(llvm::errs(), "mlir-morph")
          << in_ << " offered only " << made << " of "
          << options.transformations << " transformations\n";
    }
    for (const auto& [kind, counts] : last_.counts) {
      totals_[kind].applied += counts.applied;
      totals_[kind].rolled_back += counts.rolled_back;
    }
    redone_ += last_.redone;
    Log log = {MakeLogHeader(original, options), last_.steps};
    log.header.mutable_options()->set_donors(
        llvm::json::fixUTF8(donors_path_.getValue()));
    log.header.mutable_options()->set_observed_facts(observed_facts_);
    return WriteVariant(path, contents, log, log_path);
  }

  void PrintStatistics() const {
    for (const auto& [kind, counts] : totals_) {
      llvm::errs() << llvm::formatv("{0,-36} {1,8} applied {2,8} rolled back\n",
                                    kind, counts.applied, counts.rolled_back);
    }
    llvm::errs() << redone_ << " redone with whole-module checks\n";
  }

  cl::opt<std::string> in_{cl::Positional, cl::Required, cl::desc("IN"), sub()};
  InputFlags input_{*this};
  OutputFlags output_{*this};
  cl::opt<uint64_t> seed_{"seed", sub(), cl::value_desc("N"),
                          cl::desc("The random seed (default 0)")};
  cl::opt<unsigned> transformations_{
      "transformations", sub(), cl::init(100), cl::value_desc("N"),
      cl::desc("How many to apply (default 100)")};
  cl::opt<Mode> mode_{
      "mode", sub(), cl::init(Mode::kPreserve), cl::desc("Which kinds to use"),
      cl::values(
          clEnumValN(Mode::kPreserve, "preserve",
                     "The variant behaves as the original (default)"),
          clEnumValN(Mode::kMutate, "mutate", "The variant is merely valid"))};
  cl::opt<std::string> log_{
      "log", sub(), cl::value_desc("FILE"),
      cl::desc("Where to write the log: .json, .txtpb or binary (default: OUT "
               "with the extension .transformations)")};
  cl::opt<uint64_t> count_{"count", sub(), cl::value_desc("N"),
                           cl::desc("Write N variants into the folder OUT")};
  SecondsFlag time_{"time", sub(),
                    cl::desc("Write variants into the folder OUT for so long")};
  cl::list<std::string> passes_{
      "passes", sub(), cl::CommaSeparated, cl::value_desc("a,b"),
      cl::desc("The fuzzer passes to use; see `list`")};
  cl::list<std::string> dialects_{
      "dialects", sub(), cl::CommaSeparated, cl::value_desc("a,b"),
      cl::desc("The only dialects whose ops may be added")};
  cl::opt<std::string> donors_path_{
      "donors", sub(), cl::value_desc("PATH"),
      cl::desc("A module, or a folder of them, to take code from")};
  cl::opt<bool> observed_facts_{
      "observed-facts", sub(),
      cl::desc("Run the program first, and use what it shows as facts")};
  cl::opt<bool> stats_{"statistics", sub(),
                       cl::desc("Print how often each kind applied")};

  std::vector<std::string> inputs_;
  OwnedModule module_;
  std::vector<NamedModule> donors_;
  Fuzzed last_;
  std::map<std::string, KindCounts> totals_;
  int redone_ = 0;
};

const CommandRegistration<FuzzCommand> kFuzz;

}  // namespace
}  // namespace morph
