// The part of `Translator` that moves values and transfers control within a
// function.

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLExtras.h"
#include "mlir/Interfaces/ControlFlowInterfaces.h"
#include "source/interpreter/machine/handlers.h"
#include "source/interpreter/translate/translator.h"

namespace morph::interpreter {
namespace {

const Instruction* Copy(const Instruction& instruction, Value* slots) {
  Value& to = slots[instruction.result];
  const Value& from = slots[instruction.operands[0]];
  if (to.is_boxed() || from.is_boxed()) [[unlikely]] {
    to = from;
  } else {
    to.SetRaw(from.raw_bits(), from.tag());
  }
  return &instruction + 1;
}

const Instruction* Move(const Instruction& instruction, Value* slots) {
  slots[instruction.result] = std::move(slots[instruction.operands[0]]);
  return &instruction + 1;
}

const Instruction* Jump(const Instruction& instruction, Value* /*slots*/) {
  return &instruction + instruction.target;
}

const Instruction* JumpIf(Machine& machine, const Instruction& instruction,
                          Value* slots) {
  const Value& condition = slots[instruction.operands[0]];
  machine.Observe(condition, UndefinedKind::kBranchOnPoison);
  return &instruction + (condition.raw_bits() == instruction.immediate
                             ? instruction.target
                             : 1);
}

struct Cases : InstructionData {
  std::vector<llvm::APInt> values;
};

// A jump for each case follows the instruction, and then the default.
const Instruction* Switch(Machine& machine, const Instruction& instruction,
                          Value* slots) {
  const Value& selector = slots[instruction.operands[0]];
  machine.Observe(selector, UndefinedKind::kBranchOnPoison);
  const llvm::APInt value = selector.ToInteger();
  const auto& cases = static_cast<const Cases*>(instruction.data)->values;
  const auto match = llvm::find_if(cases, [&](const llvm::APInt& candidate) {
    return candidate.sextOrTrunc(value.getBitWidth()) == value;
  });
  return &instruction + 1 + (match - cases.begin());
}

}  // namespace

void Translator::EmitMove(Slot to, Slot from, bool consume) {
  if (to == from) return;
  Instruction& instruction = Emit(consume ? Plain<Move> : Plain<Copy>);
  instruction.result = to;
  instruction.operands[0] = from;
}

void Translator::EmitParallelMoves(llvm::ArrayRef<Slot> to,
                                   llvm::ArrayRef<Slot> from,
                                   llvm::function_ref<bool(size_t)> consume) {
  const size_t count = std::min(to.size(), from.size());
  // A source that an earlier move overwrites is saved first.
  llvm::SmallDenseSet<Slot, 8> overwritten;
  Slots sources(from);
  for (size_t index = 0; index < count; ++index) {
    if (overwritten.contains(from[index])) {
      sources[index] = NewSlot();
      EmitMove(sources[index], from[index], consume(index));
    }
    if (to[index] != from[index]) overwritten.insert(to[index]);
  }
  for (size_t index = 0; index < count; ++index) {
    EmitMove(to[index], sources[index],
             sources[index] != from[index] || consume(index));
  }
}

void Translator::EmitMoves(llvm::ArrayRef<Slot> to, llvm::ArrayRef<Slot> from) {
  EmitParallelMoves(to, from, [](size_t) { return false; });
}

void Translator::EmitMoves(mlir::ValueRange to, mlir::ValueRange from) {
  const Slots targets = SlotsOf(to);
  EmitParallelMoves(targets, SlotsOf(from),
                    [&](size_t index) { return IsLastUse(from[index]); });
}

Label Translator::NewLabel() {
  label_positions_.push_back(0);
  return static_cast<Label>(label_positions_.size() - 1);
}

Label Translator::LabelOf(mlir::Block* block) {
  const auto [entry, is_new] = block_labels_.try_emplace(block);
  if (is_new) entry->second = NewLabel();
  return entry->second;
}

void Translator::Bind(Label label) {
  label_positions_[static_cast<uint32_t>(label)] = function_->code.size();
}

void Translator::ResolveLabels() {
  for (const auto& [position, label] : jumps_) {
    function_->code[position].target = static_cast<int32_t>(
        label_positions_[static_cast<uint32_t>(label)] - position);
  }
}

Instruction& Translator::Emit(Handler handler, Label target) {
  jumps_.emplace_back(function_->code.size(), target);
  return Emit(handler);
}

void Translator::EmitJump(Label target) { Emit(Plain<Jump>, target); }

void Translator::EmitJumpIf(Slot condition, bool when, Label target) {
  Instruction& instruction = Emit(General<JumpIf>, target);
  instruction.operands[0] = condition;
  instruction.immediate = when ? 1 : 0;
}

void Translator::EmitSwitch(Slot selector, llvm::ArrayRef<llvm::APInt> cases,
                            llvm::ArrayRef<Label> targets) {
  auto* data = NewData<Cases>();
  data->values = cases.take_front(targets.size()).vec();
  Instruction& instruction = Emit(General<Switch>);
  instruction.operands[0] = selector;
  instruction.data = data;
  for (const Label target : targets.take_front(cases.size())) EmitJump(target);
}

void Translator::EmitIf(Slot condition, mlir::Region& if_true,
                        mlir::Region& if_false) {
  const Label otherwise = NewLabel();
  const Label done = NewLabel();
  EmitJumpIf(condition, false, otherwise);
  EmitRegion(if_true);
  if (!if_false.empty()) EmitJump(done);
  Bind(otherwise);
  EmitRegion(if_false);
  Bind(done);
}

void Translator::EmitBranch(mlir::Block* successor,
                            mlir::ValueRange arguments) {
  EmitMoves(successor->getArguments(), arguments);
  EmitJump(LabelOf(successor));
}

void Translator::EmitSuccessor(unsigned index) {
  EmitBranch(op_->getSuccessor(index), llvm::cast<mlir::BranchOpInterface>(op_)
                                           .getSuccessorOperands(index)
                                           .getForwardedOperands());
}

void Translator::EmitConditionalBranch(mlir::Value condition) {
  if (op_->getSuccessor(0)->getNumArguments() == 0) {
    EmitJumpIf(SlotOf(condition), true, LabelOf(op_->getSuccessor(0)));
  } else {
    const Label otherwise = NewLabel();
    EmitJumpIf(SlotOf(condition), false, otherwise);
    EmitSuccessor(0);
    Bind(otherwise);
  }
  EmitSuccessor(1);
}

void Translator::EmitSwitchBranch(mlir::Value selector,
                                  llvm::ArrayRef<llvm::APInt> cases) {
  llvm::SmallVector<Label> labels(op_->getNumSuccessors() - 1);
  for (Label& label : labels) label = NewLabel();
  EmitSwitch(SlotOf(selector), cases, labels);
  EmitSuccessor(0);
  for (const auto [index, label] : llvm::enumerate(labels)) {
    Bind(label);
    EmitSuccessor(index + 1);
  }
}

}  // namespace morph::interpreter
