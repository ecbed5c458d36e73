#ifndef SOURCE_TRANSFORMATIONS_PRESERVING_LOOPS_LOOP_VALUES_H_
#define SOURCE_TRANSFORMATIONS_PRESERVING_LOOPS_LOOP_VALUES_H_

#include <optional>

#include "mlir/Dialect/SCF/IR/SCF.h"
#include "source/engine/fuzzer_context.h"

namespace morph {

// The values that an `scf.for`, `affine.for` or `scf.while` carries from trip
// to trip, or those that the `scf.condition` of the last forwards.
class LoopValues {
 public:
  // One of the values, in each place where it has a name. Forwarded values have
  // no initial one, and those that an `scf.while` carries have no result.
  struct Entry {
    mlir::OpOperand* initial = nullptr;
    mlir::Value argument;
    mlir::OpOperand* passed = nullptr;
    mlir::Value result;
  };

  static std::optional<LoopValues> Find(const IndexedModule& module, Id loop,
                                        bool forwarded);
  // Those that the block argument is one of.
  static std::optional<LoopValues> Holding(const IndexedModule& module,
                                           mlir::Value argument);
  static std::optional<LoopValues> Choose(FuzzerContext& context);

  mlir::Operation* loop() const { return loop_; }
  bool forwarded() const { return forwarded_; }
  mlir::Block* block() const {
    return &loop_->getRegion(forwarded_ ? 1 : 0).front();
  }
  // The terminator that passes the values on.
  mlir::Operation* passer() const;
  mlir::ValueRange arguments() const {
    return block()->getArguments().drop_front(is_while() ? 0 : 1);
  }
  Entry EntryOf(mlir::Value argument) const;
  bool is_while() const { return llvm::isa<mlir::scf::WhileOp>(loop_); }

  // Whether a pass should add one more.
  bool HasRoom() const { return arguments().size() < 6; }

  // Adds a value, with `model` as its initial one if it has one. The loop may
  // be rebuilt. The entry has no operands, and each Append needs a Pass.
  Entry Append(Editor& editor, mlir::Value model);
  void Pass(Editor& editor, mlir::Value next) const;

 private:
  mlir::Operation* loop_ = nullptr;
  bool forwarded_ = false;
};

// Scalars and vectors: one more of these in a loop costs no copy of a buffer.
bool IsCheapToCarry(mlir::Value value);

// Mostly sends one use of the value, among those that can, through the synonym.
void OfferToSomeUse(FuzzerContext& context, mlir::Value value,
                    mlir::Value synonym);

}  // namespace morph

#endif  // SOURCE_TRANSFORMATIONS_PRESERVING_LOOPS_LOOP_VALUES_H_
