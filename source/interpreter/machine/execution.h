#ifndef SOURCE_INTERPRETER_MACHINE_EXECUTION_H_
#define SOURCE_INTERPRETER_MACHINE_EXECUTION_H_

#include <cstddef>
#include <cstdint>

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/Twine.h"
#include "mlir/IR/OpDefinition.h"
#include "mlir/IR/Region.h"
#include "mlir/IR/ValueRange.h"
#include "source/interpreter/machine/instruction.h"
#include "source/interpreter/machine/machine.h"
#include "source/interpreter/machine/outcome.h"
#include "source/interpreter/values/value.h"

namespace morph::interpreter {

// One execution of one op: what its `Semantics` read operands from and write
// results to.
//
// Semantics may rely on every vector, tensor and memref operand having the
// shape that its type states. An op with an operand that has no shape at all
// (`Value::Kind::kNone`) is not run: its results are poison if it is free of
// memory effects, and otherwise its behaviour is undefined. A result that
// contradicts its type's shape is reported as a shape mismatch.
//
// After a call that can end the run, test `stopped()` before using what it
// returned as an index or a size. Results need not be set then.
class Execution {
 public:
  Execution(Machine& machine, mlir::Operation* op, const BoundSemantics& bound,
            Value* slots)
      : machine_(machine), op_(op), bound_(bound), slots_(slots) {}

  Machine& machine() const { return machine_; }
  mlir::Operation* op() const { return op_; }
  bool stopped() const { return machine_.stopped(); }

  size_t operand_count() const { return bound_.operands.size(); }
  const Value& operand(size_t index) const {
    return slots_[bound_.operands[index]];
  }
  // An operand, or any other value of the function that has been computed.
  const Value& Get(mlir::Value value) const;
  llvm::SmallVector<Value, 4> GetAll(mlir::ValueRange values) const;
  // Like `Get`, but moves out of an operand that nothing reads again, so that
  // `MutableElements` need not copy it. Do not read that operand afterwards.
  Value Take(mlir::Value value);

  // An integer, sign-extended, that decides an address, a size or a branch; see
  // `Machine::Observe`. Gives 0 for poison, which ends the run.
  int64_t GetIndex(mlir::Value value,
                   UndefinedKind if_poison = UndefinedKind::kPoisonAddress);
  Shape GetIndices(mlir::ValueRange values,
                   UndefinedKind if_poison = UndefinedKind::kPoisonAddress);
  // `statics`, with each `ShapedType::kDynamic` replaced by the next of
  // `dynamics`: the sizes of an allocation, the offsets of a slice.
  Shape GetMixed(llvm::ArrayRef<int64_t> statics, mlir::ValueRange dynamics,
                 UndefinedKind if_poison = UndefinedKind::kPoisonOperand);

  // Sets the op's only result, or the one at `index`.
  void SetResult(Value value) { SetResult(0, std::move(value)); }
  void SetResult(size_t index, Value value) {
    if (index < bound_.results.size()) {
      slots_[bound_.results[index]] = std::move(value);
    }
  }
  // Sets any value of the function, such as the result of a nested op.
  void Set(mlir::Value name, Value value);

  // Runs a region of this op, or of a terminator within it, up to a terminator
  // registered with `AddYield`, whose operands replace `yielded`. It may be
  // called any number of times. Returns whether the run goes on.
  bool RunRegion(mlir::Region& region, llvm::ArrayRef<Value> arguments,
                 llvm::SmallVectorImpl<Value>& yielded);

  // These end the run and return false; see `Machine`.
  bool Undefined(UndefinedKind kind, const llvm::Twine& detail = "") {
    return machine_.Undefined(kind, detail);
  }
  // The message is the op's name, then `detail`: "on scalable vectors".
  bool Unsupported(const llvm::Twine& detail);

 private:
  Value* Find(mlir::Value value) const;

  Machine& machine_;
  mlir::Operation* op_;
  const BoundSemantics& bound_;
  Value* slots_;
};

}  // namespace morph::interpreter

#endif  // SOURCE_INTERPRETER_MACHINE_EXECUTION_H_
