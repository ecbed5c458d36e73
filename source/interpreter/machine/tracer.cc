#include "source/interpreter/machine/tracer.h"

#include <algorithm>

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "mlir/IR/SymbolTable.h"

namespace morph::interpreter {

llvm::raw_ostream& Tracer::StartLine() {
  constexpr unsigned kDeepestIndent = 32;
  return out_.indent(2 * std::min(depth_, kDeepestIndent));
}

void Tracer::FinishLine(mlir::ValueRange names, llvm::ArrayRef<Value> values) {
  const char* separator = ": ";
  for (const auto [name, value] : llvm::zip(names, values)) {
    out_ << separator;
    name.printAsOperand(out_, names_);
    out_ << " = " << Describe(value, name.getType());
    separator = ", ";
  }
  out_ << "\n";
}

bool Tracer::OnOp(mlir::Operation* op, llvm::ArrayRef<Value> results) {
  StartLine() << op->getName();
  if (auto file = op->getLoc()->findInstanceOf<mlir::FileLineColLoc>()) {
    out_ << " (line " << file.getLine() << ")";
  }
  FinishLine(op->getResults(), results);
  return true;
}

bool Tracer::OnJump(mlir::Block* block, llvm::ArrayRef<Value> arguments) {
  block->printAsOperand(StartLine(), names_);
  out_ << " of " << block->getParentOp()->getName();
  FinishLine(block->getArguments(), arguments);
  return true;
}

bool Tracer::OnCall(mlir::Operation* function,
                    llvm::ArrayRef<Value> /*arguments*/) {
  StartLine() << "enter @"
              << mlir::SymbolTable::getSymbolName(function).strref() << "\n";
  ++depth_;
  return true;
}

bool Tracer::OnReturn(mlir::Operation* function,
                      llvm::ArrayRef<Value> /*results*/) {
  --depth_;
  StartLine() << "leave @"
              << mlir::SymbolTable::getSymbolName(function).strref() << "\n";
  return true;
}

void Tracer::OnExit(const Outcome& outcome) {
  out_ << "end: " << Summarize(outcome) << "\n";
}

}  // namespace morph::interpreter
