#include "source/interpreter/translate/translator.h"

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/SaveAndRestore.h"
#include "mlir/IR/BuiltinTypes.h"
#include "source/interpreter/machine/event_handler.h"
#include "source/interpreter/machine/execution.h"
#include "source/interpreter/machine/handlers.h"
#include "source/interpreter/machine/semantics_table.h"
#include "source/interpreter/values/types.h"

namespace morph::interpreter {
namespace {

// Translation recurses into regions on the host's stack.
constexpr size_t kMaxRegionDepth = 1024;

const Instruction* SetConstant(const Instruction& instruction, Value* slots) {
  slots[instruction.result].SetRaw(instruction.immediate, instruction.tag);
  return &instruction + 1;
}

const Instruction* LeaveRegion(Machine& /*machine*/,
                               const Instruction& /*instruction*/,
                               Value* /*slots*/) {
  return nullptr;
}

struct Event : InstructionData {
  // Null for the event of an op.
  mlir::Block* block = nullptr;
  Slots values;
};

const Instruction* ReportEvent(Machine& machine, const Instruction& instruction,
                               Value* slots) {
  const auto& event = *static_cast<const Event*>(instruction.data);
  llvm::SmallVector<Value, 4> values;
  for (const Slot slot : event.values) values.push_back(slots[slot]);
  EventHandler& events = *machine.options().events;
  const bool goes_on = event.block != nullptr
                           ? events.OnJump(event.block, values)
                           : events.OnOp(instruction.op, values);
  if (!goes_on) machine.StopForHandler();
  // Being watched costs the program no steps.
  machine.Charge(-1);
  return &instruction + 1;
}

std::optional<mlir::Type> FindUnsupportedType(mlir::Operation* op) {
  for (const mlir::Type type : op->getResultTypes()) {
    if (!IsSupportedType(type)) return type;
  }
  // An operand is some op's result, or a region's argument.
  for (mlir::Region& region : op->getRegions()) {
    for (const mlir::Type type : region.getArgumentTypes()) {
      if (!IsSupportedType(type)) return type;
    }
  }
  return std::nullopt;
}

}  // namespace

Translator::Translator(Machine& machine, mlir::Operation* function)
    : machine_(machine),
      function_(std::make_unique<TranslatedFunction>()),
      op_(function),
      emits_events_(machine.options().events != nullptr &&
                    machine.options().events->WantsEveryOp()),
      undef_("llvm.mlir.undef", function->getContext()) {
  function_->op = function;
}

std::unique_ptr<TranslatedFunction> Translator::Translate(
    Machine& machine, mlir::Operation* function) {
  Translator translator(machine, function);
  mlir::Region& body = function->getRegion(0);
  translator.function_->arguments = translator.SlotsOf(body.getArguments());
  translator.FindAllocationScopes();
  if (const Translation* prologue =
          SemanticsTable::Get().Find(function->getName())) {
    (*prologue)(function, translator);
    translator.EmitBlocks(body);
  }
  translator.EmitUnsupported();
  translator.ResolveLabels();
  return std::move(translator.function_);
}

void Translator::FindAllocationScopes() {
  mlir::Operation* function = function_->op;
  const mlir::OperationName allocation("memref.alloca", function->getContext());
  size_t op_count = 0;
  function->walk([&](mlir::Operation* op) {
    ++op_count;
    if (op->getName() != allocation) return;
    mlir::Region* scope = op->getParentRegion();
    while (scope->getParentOp() != function &&
           !scope->getParentOp()
                ->hasTrait<mlir::OpTrait::AutomaticAllocationScope>()) {
      scope = scope->getParentRegion();
    }
    allocation_scopes_.insert(scope);
  });
  function_->code.reserve(op_count + (op_count / 2));
  function_->slots.reserve(op_count);
}

Slot Translator::SlotOf(mlir::Value value) {
  const auto [entry, is_new] = function_->slots.try_emplace(value);
  if (is_new) entry->second = NewSlot();
  return entry->second;
}

Slots Translator::SlotsOf(mlir::ValueRange values) {
  Slots slots;
  for (const mlir::Value value : values) slots.push_back(SlotOf(value));
  return slots;
}

bool Translator::IsLastUse(mlir::Value value) const {
  constexpr unsigned kMostUsesExamined = 8;
  mlir::Block* block = op_->getBlock();
  if (!llvm::isa<mlir::TensorType, mlir::VectorType>(value.getType()) ||
      value.getParentBlock() != block) {
    return false;
  }
  unsigned uses = 0;
  unsigned own_uses = 0;
  for (mlir::Operation* user : value.getUsers()) {
    if (++uses > kMostUsesExamined) return false;
    if (user == op_) {
      ++own_uses;
      continue;
    }
    mlir::Operation* ancestor = block->findAncestorOpInBlock(*user);
    if (ancestor == nullptr || !ancestor->isBeforeInBlock(op_)) return false;
  }
  return own_uses == 1;
}

Instruction& Translator::Emit(Handler handler) {
  Instruction& instruction = function_->code.emplace_back();
  instruction.handler = handler;
  instruction.op = op_;
  return instruction;
}

Instruction& Translator::EmitSemantics(Semantics semantics,
                                       llvm::ArrayRef<Slot> operands,
                                       llvm::ArrayRef<Slot> results) {
  auto* bound = NewData<BoundSemantics>();
  bound->run = std::move(semantics);
  bound->operands.assign(operands);
  bound->results.assign(results);
  Instruction& instruction = Emit(RunSemantics);
  instruction.data = bound;
  llvm::copy(operands.take_front(instruction.operands.size()),
             instruction.operands.begin());
  if (!results.empty()) instruction.result = results.front();
  return instruction;
}

Instruction& Translator::EmitSemantics(Semantics semantics) {
  if (!semantics) {
    EmitUnsupported("in this form");
    return function_->code.back();
  }
  EmitDetachedRegions(op_);
  Instruction& instruction =
      EmitSemantics(std::move(semantics), SlotsOf(op_->getOperands()),
                    SlotsOf(op_->getResults()));
  auto& bound = *static_cast<BoundSemantics*>(instruction.data);
  bound.has_own_operands = true;
  bound.checks_shapes = llvm::any_of(op_->getOperandTypes(), IsShapedValue) ||
                        llvm::any_of(op_->getResultTypes(), IsShapedValue);
  if (!bound.checks_shapes) return instruction;
  bound.updates_tensor =
      llvm::any_of(op_->getOperandTypes(), llvm::IsaPred<mlir::TensorType>) &&
      llvm::any_of(op_->getResultTypes(), llvm::IsaPred<mlir::TensorType>);
  for (const auto [index, operand] :
       llvm::enumerate(op_->getOperands().take_front(64))) {
    if (IsLastUse(operand)) bound.last_uses |= uint64_t{1} << index;
  }
  return instruction;
}

void Translator::EmitUnsupported(const llvm::Twine& detail) {
  std::string message = op_->getName().getStringRef().str();
  if (const std::string text = detail.str(); !text.empty()) {
    message += " " + text;
  }
  EmitSemantics(
      [message](Execution& execution) {
        execution.machine().Unsupported(message);
      },
      {}, {});
}

void Translator::EmitConstant(Slot result, const Value& value) {
  if (value.is_boxed()) {
    EmitSemantics([value](Execution& execution) { execution.SetResult(value); },
                  {}, result);
    return;
  }
  Instruction& instruction = Emit(Plain<SetConstant>);
  instruction.result = result;
  instruction.immediate = value.raw_bits();
  instruction.tag = value.tag();
}

void Translator::EmitLazyConstant(std::function<Value(Machine&)> make) {
  EmitSemantics([make = std::move(make),
                 value = std::optional<Value>()](Execution& execution) mutable {
    if (!value) value = make(execution.machine());
    execution.SetResult(*value);
  });
}

void Translator::EmitEvent(mlir::Block* block, mlir::ValueRange values) {
  if (!emits_events_) return;
  auto* event = NewData<Event>();
  event->block = block;
  event->values = SlotsOf(values);
  Emit(General<ReportEvent>).data = event;
}

// Each use of `undef` may see another value.
void Translator::RedrawUndefOperands(mlir::Operation* op) {
  for (const mlir::Value operand : op->getOperands()) {
    mlir::Operation* source = operand.getDefiningOp();
    if (source == nullptr || source->getName() != undef_) continue;
    const llvm::SaveAndRestore current(op_, source);
    if (const Translation* draw = SemanticsTable::Get().Find(undef_)) {
      (*draw)(source, *this);
    }
  }
}

void Translator::EmitOp(mlir::Operation* op) {
  RedrawUndefOperands(op);
  const llvm::SaveAndRestore current(op_, op);
  const Translation* translation = SemanticsTable::Get().Find(op->getName());
  for (const mlir::Value result : op->getResults()) SlotOf(result);
  if (translation == nullptr) {
    EmitUnsupported();
  } else if (const std::optional<mlir::Type> type = FindUnsupportedType(op)) {
    EmitUnsupported(llvm::formatv("on {0}", *type));
  } else if (open_regions_.size() >= kMaxRegionDepth) {
    EmitUnsupported("in regions nested this deeply");
  } else if (emits_events_ && op->hasTrait<mlir::OpTrait::IsTerminator>()) {
    EmitEvent(nullptr, {});
    (*translation)(op, *this);
  } else {
    (*translation)(op, *this);
    EmitEvent(nullptr, op->getResults());
  }
}

void Translator::EmitBlocks(mlir::Region& region) {
  for (mlir::Block& block : region) {
    if (!block.isEntryBlock()) Bind(LabelOf(&block));
    for (const mlir::Value argument : block.getArguments()) SlotOf(argument);
    EmitEvent(&block, block.getArguments());
    for (mlir::Operation& op : block) EmitOp(&op);
  }
}

void Translator::EmitRegion(
    mlir::Region& region, llvm::function_ref<void(mlir::Operation*)> on_yield) {
  OpenRegion open = {.on_yield = on_yield, .end = NewLabel()};
  if (allocation_scopes_.contains(&region)) {
    open.stack_mark = NewSlot();
    EmitSemantics(
        [](Execution& execution) {
          execution.SetResult(Value::Bits(execution.machine().StackMark(), 64));
        },
        {}, *open.stack_mark);
  }
  open_regions_.push_back(open);
  EmitBlocks(region);
  open_regions_.pop_back();
  Bind(open.end);
}

void Translator::EmitRegion(mlir::Region& region) {
  mlir::Operation* owner = op_;
  EmitRegion(region, [&](mlir::Operation* yield) {
    EmitMoves(owner->getResults(), yield->getOperands());
  });
}

void Translator::EmitYield() {
  if (open_regions_.empty()) {
    EmitUnsupported("at the end of a function");
    return;
  }
  const OpenRegion open = open_regions_.back();
  if (open.stack_mark) {
    EmitSemantics(
        [](Execution& execution) {
          execution.machine().ReleaseStack(execution.operand(0).bits());
        },
        *open.stack_mark, {});
  }
  open.on_yield(op_);
  if (op_->getBlock()->getNextNode() != nullptr) EmitJump(open.end);
}

void Translator::EmitDetachedRegions(mlir::Operation* owner) {
  if (owner->getNumRegions() == 0 || owner == function_->op) return;
  const auto emit_leave = [&](mlir::ValueRange yielded) {
    EmitSemantics(nullptr, SlotsOf(yielded), {}).handler = General<LeaveRegion>;
  };
  const llvm::SaveAndRestore detached(is_detached_, true);
  const Label after = NewLabel();
  EmitJump(after);
  for (mlir::Region& region : owner->getRegions()) {
    if (region.empty()) continue;
    TranslatedRegion translated = {
        .start = static_cast<uint32_t>(function_->code.size()),
        .arguments = SlotsOf(region.getArguments())};
    function_->regions[&region] = std::move(translated);
    EmitRegion(region, [&](mlir::Operation* yield) {
      emit_leave(yield->getOperands());
      EmitDetachedRegions(yield);
    });
    // For a region without a terminator.
    emit_leave({});
  }
  Bind(after);
}

}  // namespace morph::interpreter
