#ifndef SOURCE_INTERPRETER_TRANSLATE_TRANSLATOR_H_
#define SOURCE_INTERPRETER_TRANSLATE_TRANSLATOR_H_

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/Twine.h"
#include "mlir/IR/Operation.h"
#include "source/interpreter/machine/instruction.h"
#include "source/interpreter/machine/machine.h"

namespace morph::interpreter {

// A place in the code, which jumps may name before it is bound.
enum class Label : uint32_t {};

// Translates one function to instructions. Each `Emit...` appends code for the
// op being translated, `op()`. A returned `Instruction&` lasts until the next.
class Translator {
 public:
  static std::unique_ptr<TranslatedFunction> Translate(
      Machine& machine, mlir::Operation* function);

  Machine& machine() const { return machine_; }
  mlir::Operation* op() const { return op_; }

  Slot SlotOf(mlir::Value value);
  Slots SlotsOf(mlir::ValueRange values);
  Slot NewSlot() { return function_->slot_count++; }

  // Runs `semantics` on the op's operands and results, and translates its
  // regions for `Execution::RunRegion`. Null semantics are unsupported. For a
  // fast path, replace the returned instruction's handler by a `Fast` one.
  Instruction& EmitSemantics(Semantics semantics);
  // The same on other slots, without regions, and without the guarantees about
  // shapes that `Execution` describes.
  Instruction& EmitSemantics(Semantics semantics, llvm::ArrayRef<Slot> operands,
                             llvm::ArrayRef<Slot> results);
  // Ends the run, if reached, with the op's name and then `detail`.
  void EmitUnsupported(const llvm::Twine& detail = "");
  // Sets `result` to a value that is known now.
  void EmitConstant(Slot result, const Value& value);
  // Sets the op's result to `make(machine)`, which is called when first needed.
  void EmitLazyConstant(std::function<Value(Machine&)> make);
  // Copies all `from` to `to` at once.
  void EmitMoves(llvm::ArrayRef<Slot> to, llvm::ArrayRef<Slot> from);
  // The same from operands of `op()`. One that nothing reads again is moved.
  void EmitMoves(mlir::ValueRange to, mlir::ValueRange from);

  Label NewLabel();
  Label LabelOf(mlir::Block* block);
  void Bind(Label label);
  void EmitJump(Label target);
  // Jumps if the `i1` in `condition` equals `when`. Poison is undefined.
  void EmitJumpIf(Slot condition, bool when, Label target);
  // Jumps to the target whose case equals the integer in `selector`, or goes
  // on.
  void EmitSwitch(Slot selector, llvm::ArrayRef<llvm::APInt> cases,
                  llvm::ArrayRef<Label> targets);
  // Passes `arguments` to a successor block and jumps there.
  void EmitBranch(mlir::Block* successor, mlir::ValueRange arguments);
  // All of a two-way, or a many-way, terminator that is a `BranchOpInterface`.
  // The successors are true then false, or the default then one for each case.
  void EmitConditionalBranch(mlir::Value condition);
  void EmitSwitchBranch(mlir::Value selector,
                        llvm::ArrayRef<llvm::APInt> cases);

  // Emits a region in line; its arguments must be set. In place of each yield
  // comes what `on_yield` emits, and then control goes on after the region.
  void EmitRegion(mlir::Region& region,
                  llvm::function_ref<void(mlir::Operation* yield)> on_yield);
  // The same where the yielded values become the results of `op()`.
  void EmitRegion(mlir::Region& region);
  // The same for one of two regions, by the `i1` in `condition`. The second may
  // be empty.
  void EmitIf(Slot condition, mlir::Region& if_true, mlir::Region& if_false);
  // The translation of the terminators of `SemanticsTable::AddYield`.
  void EmitYield();

  // Calls `callee`, a function op, or its library function if it has no body.
  // The results are those of `op()`. Defined in calls.cc, as are the next
  // three. A callee with a body receives `passed`, if given, in place of
  // `arguments`.
  void EmitCall(mlir::Operation* callee, mlir::ValueRange arguments,
                llvm::ArrayRef<Slot> passed = {});
  // The same for an op that passes all its operands to its `callee` symbol.
  void EmitDirectCall();
  // `resolve` returns the function op, having checked its type, or ends the
  // run.
  void EmitIndirectCall(std::function<mlir::Operation*(Execution&)> resolve,
                        mlir::ValueRange arguments,
                        llvm::ArrayRef<Slot> passed = {});
  void EmitReturn(mlir::ValueRange results);

  // For handlers of one's own; see handlers.h.
  Instruction& Emit(Handler handler);
  Instruction& Emit(Handler handler, Label target);
  template <typename Data>
  Data* NewData() {
    function_->data.push_back(std::make_unique<Data>());
    return static_cast<Data*>(function_->data.back().get());
  }
  // Whether `op()` is the last to read `value`, a tensor or vector.
  bool IsLastUse(mlir::Value value) const;

 private:
  struct OpenRegion {
    llvm::function_ref<void(mlir::Operation*)> on_yield;
    Label end;
    // Holds the height of the stack, if the region is an allocation scope.
    std::optional<Slot> stack_mark;
  };

  Translator(Machine& machine, mlir::Operation* function);

  void FindAllocationScopes();
  void EmitBlocks(mlir::Region& region);
  void EmitOp(mlir::Operation* op);
  void RedrawUndefOperands(mlir::Operation* op);
  void EmitDetachedRegions(mlir::Operation* owner);
  void EmitMove(Slot to, Slot from, bool consume);
  void EmitParallelMoves(llvm::ArrayRef<Slot> to, llvm::ArrayRef<Slot> from,
                         llvm::function_ref<bool(size_t)> consume);
  void EmitSuccessor(unsigned index);
  void EmitEvent(mlir::Block* block, mlir::ValueRange values);
  void ResolveLabels();

  Machine& machine_;
  std::unique_ptr<TranslatedFunction> function_;
  mlir::Operation* op_;
  bool emits_events_;
  mlir::OperationName undef_;
  std::vector<uint32_t> label_positions_;
  std::vector<std::pair<uint32_t, Label>> jumps_;
  llvm::DenseMap<mlir::Block*, Label> block_labels_;
  llvm::DenseSet<mlir::Region*> allocation_scopes_;
  std::vector<OpenRegion> open_regions_;
  // Whether one of those is run by `Execution::RunRegion`.
  bool is_detached_ = false;
};

}  // namespace morph::interpreter

#endif  // SOURCE_INTERPRETER_TRANSLATE_TRANSLATOR_H_
