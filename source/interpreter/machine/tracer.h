#ifndef SOURCE_INTERPRETER_MACHINE_TRACER_H_
#define SOURCE_INTERPRETER_MACHINE_TRACER_H_

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/raw_ostream.h"
#include "mlir/IR/AsmState.h"
#include "mlir/IR/BuiltinOps.h"
#include "source/interpreter/machine/event_handler.h"

namespace morph::interpreter {

// Writes a line for each op, jump, call and return, indented by call depth.
class Tracer final : public EventHandler {
 public:
  Tracer(mlir::ModuleOp module, llvm::raw_ostream& out)
      : names_(module), out_(out) {}

  bool WantsEveryOp() const override { return true; }
  bool OnOp(mlir::Operation* op, llvm::ArrayRef<Value> results) override;
  bool OnJump(mlir::Block* block, llvm::ArrayRef<Value> arguments) override;
  bool OnCall(mlir::Operation* function,
              llvm::ArrayRef<Value> arguments) override;
  bool OnReturn(mlir::Operation* function,
                llvm::ArrayRef<Value> results) override;
  void OnExit(const Outcome& outcome) override;

 private:
  llvm::raw_ostream& StartLine();
  void FinishLine(mlir::ValueRange names, llvm::ArrayRef<Value> values);

  mlir::AsmState names_;
  llvm::raw_ostream& out_;
  unsigned depth_ = 0;
};

}  // namespace morph::interpreter

#endif  // SOURCE_INTERPRETER_MACHINE_TRACER_H_
