#include "source/interpreter/machine/outcome.h"

#include <string>

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/LineIterator.h"
#include "llvm/Support/MemoryBuffer.h"
#include "mlir/IR/OperationSupport.h"

namespace morph::interpreter {
namespace {

std::string Headline(const Outcome& outcome) {
  switch (outcome.ending) {
    case Ending::kReturned:
      return "returned";
    case Ending::kExited:
      return "exited with status " + std::to_string(outcome.exit_status);
    case Ending::kAborted:
      return "aborted";
    case Ending::kUndefinedBehavior:
      return "undefined behaviour: " + Name(outcome.undefined).str();
    case Ending::kLimit:
      return "limit reached";
    case Ending::kUnsupported:
      return "unsupported";
    case Ending::kStoppedByHandler:
      return "stopped";
  }
  llvm_unreachable("unknown ending");
}

}  // namespace

llvm::StringRef Name(UndefinedKind kind) {
  switch (kind) {
    case UndefinedKind::kOutOfBounds:
      return "out-of-bounds access";
    case UndefinedKind::kUseAfterFree:
      return "use after free";
    case UndefinedKind::kUseAfterScope:
      return "use after scope";
    case UndefinedKind::kDoubleFree:
      return "double free";
    case UndefinedKind::kInvalidFree:
      return "invalid free";
    case UndefinedKind::kWriteToConstant:
      return "write to a constant";
    case UndefinedKind::kMisalignedAccess:
      return "misaligned access";
    case UndefinedKind::kDataRace:
      return "data race";
    case UndefinedKind::kDivisionByZero:
      return "division by zero";
    case UndefinedKind::kDivisionOverflow:
      return "division overflow";
    case UndefinedKind::kBranchOnPoison:
      return "branch on poison";
    case UndefinedKind::kPoisonAddress:
      return "poison address";
    case UndefinedKind::kPoisonOperand:
      return "poison operand";
    case UndefinedKind::kFalseAssumption:
      return "false assumption";
    case UndefinedKind::kBadLoopStep:
      return "bad loop step";
    case UndefinedKind::kShapeMismatch:
      return "shape mismatch";
    case UndefinedKind::kInvalidOperand:
      return "invalid operand";
    case UndefinedKind::kInvalidCall:
      return "invalid call";
    case UndefinedKind::kUnreachable:
      return "unreachable code reached";
  }
  llvm_unreachable("unknown kind of undefined behaviour");
}

std::string Summarize(const Outcome& outcome) {
  if (outcome.message.empty()) return Headline(outcome);
  return Headline(outcome) + ": " + outcome.message;
}

void PrintReport(const Outcome& outcome, llvm::raw_ostream& out) {
  if (outcome.op == nullptr) {
    out << Summarize(outcome) << "\n";
    return;
  }
  const mlir::Location location = outcome.op->getLoc();
  out << FormatLocation(location) << ": " << Summarize(outcome) << "\n  ";
  if (const std::string line = SourceLine(location); !line.empty()) {
    out << line;
  } else {
    outcome.op->print(
        out, mlir::OpPrintingFlags().skipRegions().elideLargeElementsAttrs());
  }
  out << "\n";
  for (const auto [index, operand] : llvm::enumerate(outcome.operands)) {
    out << "  operand " << index << " = " << operand << "\n";
  }
  for (const auto [depth, entry] : llvm::enumerate(outcome.stack)) {
    out << "  #" << depth << " @" << entry.function << " at "
        << FormatLocation(entry.location) << "\n";
  }
  if (outcome.omitted_frames > 0) {
    out << "  ... and " << outcome.omitted_frames << " more frames\n";
  }
}

std::string FormatLocation(mlir::Location location) {
  auto file = location->findInstanceOf<mlir::FileLineColLoc>();
  if (!file) return "unknown location";
  return llvm::formatv("{0}:{1}:{2}", file.getFilename().strref(),
                       file.getLine(), file.getColumn());
}

std::string SourceLine(mlir::Location location) {
  auto file = location->findInstanceOf<mlir::FileLineColLoc>();
  if (!file || !llvm::sys::fs::is_regular_file(file.getFilename().strref())) {
    return "";
  }
  const auto buffer = llvm::MemoryBuffer::getFile(file.getFilename().strref());
  if (!buffer) return "";
  for (llvm::line_iterator line(**buffer); !line.is_at_eof(); ++line) {
    if (line.line_number() == file.getLine()) return line->trim().str();
  }
  return "";
}

}  // namespace morph::interpreter
