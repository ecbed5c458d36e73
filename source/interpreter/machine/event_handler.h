#ifndef SOURCE_INTERPRETER_MACHINE_EVENT_HANDLER_H_
#define SOURCE_INTERPRETER_MACHINE_EVENT_HANDLER_H_

#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/ArrayRef.h"
#include "mlir/IR/Block.h"
#include "mlir/IR/Operation.h"
#include "source/interpreter/machine/outcome.h"
#include "source/interpreter/values/value.h"

namespace morph::interpreter {

// Watches a run. A method that returns false stops it, with the ending
// `kStoppedByHandler`.
class EventHandler {
 public:
  virtual ~EventHandler() = default;

  // Whether to call `OnOp` and `OnJump`, which slow the run. Asked once.
  virtual bool WantsEveryOp() const { return false; }
  // After an op has finished, its regions or callee included. For a terminator,
  // before control leaves.
  virtual bool OnOp(mlir::Operation* /*op*/,
                    llvm::ArrayRef<Value> /*results*/) {
    return true;
  }
  // Control has entered `block`, by a branch or as the entry of a region.
  virtual bool OnJump(mlir::Block* /*block*/,
                      llvm::ArrayRef<Value> /*arguments*/) {
    return true;
  }

  // For functions with a body, the entry function included.
  virtual bool OnCall(mlir::Operation* /*function*/,
                      llvm::ArrayRef<Value> /*arguments*/) {
    return true;
  }
  virtual bool OnReturn(mlir::Operation* /*function*/,
                        llvm::ArrayRef<Value> /*results*/) {
    return true;
  }

  // `op` printed `scalar`: a float of `format`, or an integer if that is null.
  // Its flags include the taints of the path that led here.
  virtual bool OnPrint(mlir::Operation* /*op*/, const Value& /*scalar*/,
                       const llvm::fltSemantics* /*format*/) {
    return true;
  }

  // What is printed between these two may come in any order. They do not nest.
  // `control_taints` may have arisen after a print that they apply to.
  virtual void OnUnorderedBegin() {}
  virtual void OnUnorderedEnd(Flags /*control_taints*/) {}

  // These two come before `OnExit`, which ends every run.
  virtual void OnUndefinedBehavior(const Outcome& /*outcome*/) {}
  virtual void OnUnsupported(const Outcome& /*outcome*/) {}
  virtual void OnExit(const Outcome& /*outcome*/) {}
};

}  // namespace morph::interpreter

#endif  // SOURCE_INTERPRETER_MACHINE_EVENT_HANDLER_H_
