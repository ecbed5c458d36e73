#ifndef SOURCE_REDUCE_CUT_H_
#define SOURCE_REDUCE_CUT_H_

#include <utility>
#include <vector>

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include "mlir/IR/BuiltinOps.h"
#include "source/reduce/observations.h"

namespace morph::reduce {

// The making of one candidate. A reduction visits each op of a copy of the
// module, and asks Take() before each change that it could make there.
class Cut {
 public:
  struct Choice {
    int first = 0;
    int count = 0;
    bool sweeps = true;
  };

  Cut(mlir::ModuleOp module, Choice choice, Observations observed)
      : module_(module), choice_(choice), observed_(std::move(observed)) {}
  Cut(const Cut&) = delete;
  ~Cut();

  // Visits the ops last to first, outer before inner. Returns whether that made
  // a candidate, which is still to be verified.
  bool Make(void (*visit)(mlir::Operation*, Cut&));
  int taken() const { return taken_; }

  // Whether to make the change that is on offer.
  bool Take();
  // Gives up on a change that was taken.
  void Spoil() { spoilt_ = true; }

  mlir::ModuleOp module() const { return module_; }
  const Observations& observed() const { return observed_; }
  // The constant that a value is, or that it held when the module ran.
  mlir::TypedAttr Known(mlir::Value value) const;

  // A constant that is available at `op` and in its regions, or null.
  mlir::Value Constant(mlir::TypedAttr value, mlir::Operation* op);
  // A constant in place of `value`: what it held, or else zero. May be null.
  mlir::Value StandIn(mlir::Value value, mlir::Operation* op);

  // Erased ops stay allocated, so a pointer to one is safe to ask about.
  bool IsErased(mlir::Operation* op) const { return erased_.contains(op); }
  void Erase(mlir::Operation* op);
  void Erase(mlir::Block* block);
  void Replace(mlir::Operation* op, mlir::ValueRange values);
  // Leaves the value without uses: they get its stand-in, or are removed too.
  void Release(mlir::Value value);
  // Releases the op's results and erases it.
  void Remove(mlir::Operation* op);
  // Keeps the op's operand segments right.
  void EraseOperand(mlir::Operation* op, unsigned index);
  // Notes that the value may have lost its last use.
  void Suspect(mlir::Value value);

 private:
  void SweepOps();
  void SweepSymbols();

  mlir::ModuleOp module_;
  Choice choice_;
  Observations observed_;
  int offered_ = 0;
  int taken_ = 0;
  bool spoilt_ = false;
  llvm::DenseSet<mlir::Operation*> erased_;
  std::vector<mlir::Operation*> unlinked_;
  std::vector<mlir::Operation*> suspects_;
  llvm::DenseSet<mlir::StringAttr> suspect_symbols_;
  llvm::DenseMap<mlir::Block*,
                 llvm::DenseMap<mlir::Attribute, mlir::Operation*>>
      constants_;
};

// The number as a scalar or a splat; null if the type has no such constant.
mlir::TypedAttr NumberOfType(mlir::Type type, int64_t number);

bool IsConstant(mlir::Operation* op);

// Neither a terminator nor a symbol.
bool IsStatement(mlir::Operation* op);

}  // namespace morph::reduce

#endif  // SOURCE_REDUCE_CUT_H_
