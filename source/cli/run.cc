#include <cstdint>
#include <optional>
#include <string>

#include "absl/status/statusor.h"
#include "llvm/Support/raw_ostream.h"
#include "source/cli/command.h"
#include "source/cli/interpreter_flags.h"
#include "source/cli/module_flags.h"
#include "source/interpreter/interpreter.h"
#include "source/interpreter/machine/tracer.h"
#include "source/support/status.h"

namespace morph {
namespace {

using interpreter::Ending;
using interpreter::NanPropagation;
using interpreter::Uninitialized;

constexpr int kExitUndefined = 123;
constexpr int kExitLimit = 124;
constexpr int kExitAborted = 134;

// The entry function's first result is the status if it is an integer.
int ReturnedStatus(const interpreter::Outcome& outcome) {
  if (outcome.results.empty() ||
      !outcome.op->getOperand(0).getType().isIntOrIndex()) {
    return kExitDone;
  }
  if (outcome.results.front().is_poison()) {
    llvm::errs() << interpreter::FormatLocation(outcome.op->getLoc())
                 << ": undefined behaviour: the exit status is poison\n";
    return kExitUndefined;
  }
  return static_cast<uint8_t>(outcome.results.front().bits());
}

int Conclude(const interpreter::Outcome& outcome) {
  if (outcome.ending == Ending::kReturned) return ReturnedStatus(outcome);
  if (outcome.ending == Ending::kExited)
    return static_cast<uint8_t>(outcome.exit_status);
  interpreter::PrintReport(outcome, llvm::errs());
  switch (outcome.ending) {
    case Ending::kAborted:
      return kExitAborted;
    case Ending::kUndefinedBehavior:
      return kExitUndefined;
    case Ending::kLimit:
      return kExitLimit;
    default:
      return kExitUnjudged;
  }
}

class RunCommand final : public Command {
 public:
  RunCommand()
      : Command("run", "Interpret a module, and report undefined behaviour") {}

  absl::StatusOr<int> Run() override {
    MORPH_ASSIGN_OR_RETURN(interpreter::Options options, flags_.Get());
    MORPH_ASSIGN_OR_RETURN(const OwnedModule module, input_.Load(path_));
    options.uninitialized = uninitialized_;
    options.undef_is_zero = undef_ == Uninitialized::kZero;
    options.program_arguments = arguments_;
    options.nan_propagation = nan_propagation_;
    options.seed = seed_;
    options.deterministic = deterministic_ || contrary_;
    options.contrary = contrary_;
    options.speculative = speculative_;
    options.output = &llvm::outs();
    std::optional<interpreter::Tracer> tracer;
    if (trace_) {
      // Keeps the program's output in step with the trace.
      llvm::outs().SetUnbuffered();
      options.events = &tracer.emplace(*module, llvm::errs());
    }
    MORPH_ASSIGN_OR_RETURN(const interpreter::Outcome outcome,
                           interpreter::Interpret(*module, options));
    llvm::outs().flush();
    return Conclude(outcome);
  }

 private:
  cl::opt<std::string> path_{cl::Positional, cl::Required, sub(),
                             cl::desc("IN")};
  InputFlags input_{*this};
  InterpreterFlags flags_{*this};
  cl::list<std::string> arguments_{
      "arg", sub(), cl::value_desc("word"),
      cl::desc("Append a word to the argv of an llvm.func entry")};
  cl::opt<bool> trace_{
      "trace", sub(),
      cl::desc("Write each op and its results to standard error")};
  cl::opt<Uninitialized> uninitialized_{
      "uninitialized", sub(), cl::init(Uninitialized::kPoison),
      cl::desc("What uninitialised memory and tensor.empty hold"),
      cl::values(
          clEnumValN(Uninitialized::kPoison, "poison", "Poison (default)"),
          clEnumValN(Uninitialized::kZero, "zero", "Zeros"),
          clEnumValN(Uninitialized::kRandom, "random", "Random bits"))};
  cl::opt<Uninitialized> undef_{
      "undef", sub(), cl::init(Uninitialized::kRandom),
      cl::desc("What each use of the llvm dialect's undef gives"),
      cl::values(
          clEnumValN(Uninitialized::kRandom, "random", "Random bits (default)"),
          clEnumValN(Uninitialized::kZero, "zero", "Zeros"))};
  cl::opt<NanPropagation> nan_propagation_{
      "nan-propagation", sub(), cl::init(NanPropagation::kPreferred),
      cl::desc("Which NaN a float op returns"),
      cl::values(clEnumValN(NanPropagation::kPreferred, "preferred",
                            "The positive quiet NaN without payload (default)"),
                 clEnumValN(NanPropagation::kQuieting, "quieting",
                            "The first NaN operand, made quiet"),
                 clEnumValN(NanPropagation::kUnchanged, "unchanged",
                            "The first NaN operand as it is"),
                 clEnumValN(NanPropagation::kTargetSpecific, "target-specific",
                            "What x86-64 returns"),
                 clEnumValN(NanPropagation::kRandom, "random",
                            "Any of these, with any sign"))};
  cl::opt<uint64_t> seed_{
      "seed", sub(), cl::value_desc("N"),
      cl::desc("Seeds the choices that the semantics leave open")};
  cl::opt<bool> deterministic_{
      "deterministic", sub(),
      cl::desc(
          "Take the first alternative of every choice, whatever the seed")};
  cl::opt<bool> contrary_{"contrary", sub(),
                          cl::desc("Take the last alternative of every choice, "
                                   "and run parallel loops backwards")};
  cl::opt<bool> speculative_{
      "speculative", sub(),
      cl::desc("Let a pure op give poison in place of undefined behaviour, as "
               "a comparison does")};
};

const CommandRegistration<RunCommand> kRun;

}  // namespace
}  // namespace morph
