#ifndef SOURCE_INTERPRETER_MACHINE_OUTCOME_H_
#define SOURCE_INTERPRETER_MACHINE_OUTCOME_H_

#include <cstdint>
#include <string>
#include <vector>

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/raw_ostream.h"
#include "mlir/IR/Location.h"
#include "mlir/IR/Operation.h"
#include "source/interpreter/values/alternatives.h"
#include "source/interpreter/values/value.h"

namespace morph::interpreter {

enum class Ending : uint8_t {
  kReturned,
  kExited,
  kAborted,
  kUndefinedBehavior,
  kLimit,
  kUnsupported,
  kStoppedByHandler,
};

enum class UndefinedKind : uint8_t {
  kOutOfBounds,
  kUseAfterFree,
  kUseAfterScope,
  kDoubleFree,
  kInvalidFree,
  kWriteToConstant,
  kMisalignedAccess,
  kDataRace,
  kDivisionByZero,
  kDivisionOverflow,
  kBranchOnPoison,
  kPoisonAddress,
  kPoisonOperand,  // Any other operand that must not be poison.
  kFalseAssumption,
  kBadLoopStep,
  kShapeMismatch,
  kInvalidOperand,  // A negative size, say.
  kInvalidCall,
  kUnreachable,
};

// In words: "out-of-bounds access".
llvm::StringRef Name(UndefinedKind kind);

struct StackEntry {
  std::string function;
  mlir::Location location;
};

// How a run ended. It refers to the module's context, and `op` to the module.
struct Outcome {
  Ending ending = Ending::kReturned;
  // For `kUndefinedBehavior`.
  UndefinedKind undefined = UndefinedKind::kUnreachable;
  // For `kExited`.
  int exit_status = 0;
  // For `kReturned`.
  std::vector<Value> results;
  // The particulars. For `kUnsupported` it names the op or function, and no
  // value, so that equal causes can be counted.
  std::string message;
  // The op that ended the run, if any, and its operands, described.
  mlir::Operation* op = nullptr;
  std::vector<std::string> operands;
  // Innermost first. `omitted_frames` more were left off the outer end.
  std::vector<StackEntry> stack;
  int64_t omitted_frames = 0;
  // The taints of everything that chose the run's path or its addresses.
  Flags control_taints = 0;
  // The run did something harmless here that a valid lowering turns into
  // undefined behaviour, such as a copy between views that overlap.
  bool may_be_undefined = false;
  // Whether `Options::contrary` might have changed the run.
  bool made_choices = false;
  // What the annotations of open values refer to.
  AlternativesTable alternatives;
  int64_t steps = 0;
};

// One line: "undefined behaviour: division by zero", "returned".
std::string Summarize(const Outcome& outcome);

// The summary, the source line, the operands and the stack trace.
void PrintReport(const Outcome& outcome, llvm::raw_ostream& out);

// "file:line:column", or "unknown location".
std::string FormatLocation(mlir::Location location);

// The trimmed line at `location`, or nothing if its file cannot be read.
std::string SourceLine(mlir::Location location);

}  // namespace morph::interpreter

#endif  // SOURCE_INTERPRETER_MACHINE_OUTCOME_H_
