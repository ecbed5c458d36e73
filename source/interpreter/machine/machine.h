#ifndef SOURCE_INTERPRETER_MACHINE_MACHINE_H_
#define SOURCE_INTERPRETER_MACHINE_MACHINE_H_

#include <cstddef>
#include <cstdint>
#include <memory>
#include <random>
#include <vector>

#include "llvm/ADT/APInt.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/Twine.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/SymbolTable.h"
#include "mlir/Support/TypeID.h"
#include "source/interpreter/machine/instruction.h"
#include "source/interpreter/machine/memory.h"
#include "source/interpreter/machine/options.h"
#include "source/interpreter/machine/outcome.h"
#include "source/interpreter/values/value.h"

namespace morph::interpreter {

// The state of one run.
//
// Failure is sticky: the first call that ends the run decides the outcome, and
// later ones change nothing. Methods that can end it return whether it goes on,
// so `return machine.Undefined(...)` reports and fails in one statement.
class Machine {
 public:
  Machine(mlir::ModuleOp module, const Options& options);
  Machine(const Machine&) = delete;
  Machine& operator=(const Machine&) = delete;
  ~Machine();

  // Calls `entry`, a function with a body, and runs to the end. Call it once.
  Outcome Run(mlir::Operation* entry, llvm::ArrayRef<Value> arguments);

  mlir::ModuleOp module() const { return module_; }
  const Options& options() const { return options_; }
  Memory& memory() { return memory_; }
  const Memory& memory() const { return memory_; }
  mlir::SymbolTableCollection& symbols() { return symbols_; }
  mlir::Operation* current_op() const {
    return current_ == nullptr ? nullptr : current_->op;
  }

  // A dialect's own state, such as its globals: one `T` for each run, made on
  // first use.
  template <typename T>
  T& State() {
    static constexpr char kKey = 0;
    std::shared_ptr<void>& state = states_[&kKey];
    if (!state) state = std::make_shared<T>();
    return *static_cast<T*>(state.get());
  }

  // Ending the run. All return false.
  bool stopped() const { return stopped_; }
  bool Undefined(UndefinedKind kind, const llvm::Twine& detail = "");
  bool Unsupported(const llvm::Twine& what);
  bool LimitReached(const llvm::Twine& which);
  bool Abort(const llvm::Twine& message);
  bool Exit(int status);
  bool StopForHandler();
  // Takes back the undefined behaviour that has just ended the run.
  void Resume();
  const Outcome& outcome() const { return outcome_; }

  // Limits. Work or space that the program can make large must be paid first.
  bool Charge(int64_t steps) {
    steps_left_ -= steps;
    return (steps_left_ >= 0 || OutOfSteps()) && !stopped_;
  }
  // Whether `bytes` more would fit beside what is alive.
  bool Reserve(int64_t bytes);
  // A vector or tensor full of `fill`, or `Kind::kNone` if the run ends.
  Value MakeElements(llvm::ArrayRef<int64_t> shape, const Value& fill);
  // Visits the indices of `shape` in row-major order, a step each, until the
  // run ends. A shape of rank 0 has one.
  bool ForEachIndex(llvm::ArrayRef<int64_t> shape,
                    llvm::function_ref<void(llvm::ArrayRef<int64_t>)> visit);

  // Lets `value` decide a branch, an address or a size. Poison is undefined
  // behaviour of the given kind; taints pass to all that follows.
  bool Observe(const Value& value, UndefinedKind if_poison) {
    control_taints_ |= value.taints();
    return !value.is_poison() || Undefined(if_poison);
  }
  void TaintControl(Flags taints) { control_taints_ |= taints & kTaints; }
  Flags control_taints() const { return control_taints_; }
  // See `Outcome::may_be_undefined`.
  void NoteMayBeUndefined() { outcome_.may_be_undefined = true; }
  // A negative size, or an index outside `shape`, is undefined behaviour.
  bool CheckSizes(llvm::ArrayRef<int64_t> sizes);
  bool CheckIndices(llvm::ArrayRef<int64_t> shape,
                    llvm::ArrayRef<int64_t> indices);
  // So is a slice that is not `SliceInBounds`.
  bool CheckSlice(llvm::ArrayRef<int64_t> shape,
                  llvm::ArrayRef<int64_t> offsets,
                  llvm::ArrayRef<int64_t> sizes,
                  llvm::ArrayRef<int64_t> strides);

  // Open choices: seeded, or zero if the run is deterministic.
  uint64_t Choose(uint64_t alternatives);
  llvm::APInt RandomBits(unsigned width);
  // For a choice that is not seeded: whether to depart from the usual way.
  bool ChoosesContrary() {
    outcome_.made_choices = true;
    return options_.contrary;
  }
  // `chosen`, where `other` would have been as right.
  Value EitherOf(const Value& chosen, const Value& other);

  // Makes a printed scalar part of the behaviour; printing.h also writes text.
  bool RecordPrint(const Value& scalar, const llvm::fltSemantics* format);

  // An object that lives until its allocation scope or its function ends.
  ObjectRef AllocateOnStack(uint64_t size, uint64_t alignment);
  size_t StackMark() const { return stack_objects_.size(); }
  // Releases the running function's stack objects that are newer than `mark`.
  void ReleaseStack(size_t mark);
  // Puts those aside, alive, while another thread of the program runs.
  std::vector<ObjectRef> DetachStack(size_t mark);
  void AttachStack(std::vector<ObjectRef> objects);
  // The running function's arguments beyond those that it declares.
  llvm::ArrayRef<Value> variadic_arguments() const;
  // The op that called the running function; null in the entry function.
  mlir::Operation* calling_op() const;
  // Runs the first region of `function`, a symbol, as a call from the current
  // op or before the entry function. Returns nothing if the run ends.
  std::vector<Value> CallNested(mlir::Operation* function,
                                llvm::MutableArrayRef<Value> arguments = {});

  // The rest is for handlers.

  // Makes `instruction` the current one and takes its step out of `steps`.
  bool Begin(const Instruction* instruction, int64_t steps) {
    current_ = instruction;
    steps_left_ = steps;
    return Charge(1);
  }
  int64_t steps_left() const { return steps_left_; }
  Value* slots() const { return slots_; }
  const TranslatedFunction& function() const;
  // Translates `function` unless that is done.
  const TranslatedFunction& Translated(mlir::Operation* function);
  // Pushes a frame, and returns the callee's first instruction. `results` are
  // slots of the caller, and must outlive the call.
  const Instruction* Call(const TranslatedFunction& callee,
                          llvm::MutableArrayRef<Value> arguments,
                          llvm::ArrayRef<Slot> results);
  // Pops it, and returns the instruction after the call.
  const Instruction* Return(llvm::MutableArrayRef<Value> results);
  // Runs part of the current function until a step returns null. Returns the
  // instruction of that step, or null if the run has ended.
  const Instruction* RunNested(const Instruction* start);
  int nested_runs() const { return nested_runs_; }
  // Takes the steps for the elements made since the last call.
  bool ChargeForElements();

 private:
  struct Frame {
    const TranslatedFunction* function = nullptr;
    std::vector<Value> slots;
    std::vector<Value> variadic_arguments;
    const Instruction* call = nullptr;
    llvm::ArrayRef<Slot> results;
    size_t stack_mark = 0;
    // Where `CallNested` awaits the results.
    std::vector<Value>* nested_results = nullptr;
  };

  bool Stop(Ending ending, const llvm::Twine& message);
  bool OutOfSteps();
  void RecordWhere();
  uint64_t NextRandom();

  mlir::ModuleOp module_;
  Options options_;
  Memory memory_;
  bool stopped_ = false;
  Flags control_taints_ = 0;
  int64_t steps_left_;
  const Instruction* current_ = nullptr;
  Value* slots_ = nullptr;
  std::vector<Frame> frames_;
  std::vector<ObjectRef> stack_objects_;
  int64_t frame_bytes_ = 0;
  int nested_runs_ = 0;
  const BoxUsage& box_usage_;
  // `live_bytes` as at the start, `elements_made` as last paid for.
  BoxUsage box_baseline_;
  uint64_t random_state_;
  mlir::SymbolTableCollection symbols_;
  llvm::DenseMap<mlir::Operation*, std::unique_ptr<TranslatedFunction>>
      functions_;
  llvm::DenseMap<const void*, std::shared_ptr<void>> states_;
  Outcome outcome_;
};

}  // namespace morph::interpreter

#endif  // SOURCE_INTERPRETER_MACHINE_MACHINE_H_
