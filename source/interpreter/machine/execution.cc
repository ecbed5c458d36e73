#include "source/interpreter/machine/execution.h"

#include <cstddef>
#include <cstdint>
#include <utility>

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "source/interpreter/machine/handlers.h"
#include "source/interpreter/values/shapes.h"
#include "source/interpreter/values/types.h"

namespace morph::interpreter {
namespace {

// Deals with an operand that has no shape. Returns whether there was one.
bool PropagateShapelessOperand(Execution& execution) {
  mlir::Operation* op = execution.op();
  Flags taints = 0;
  bool found = false;
  for (const auto [index, type] : llvm::enumerate(op->getOperandTypes())) {
    const Value& operand = execution.operand(index);
    if (operand.kind() == Value::Kind::kMemRef) {
      // The memref was selected by a tainted condition.
      execution.machine().TaintControl(operand.flags());
    }
    if ((operand.kind() == Value::Kind::kNone || operand.is_poison()) &&
        IsShapedValue(type)) {
      found = true;
      taints |= operand.taints();
    }
  }
  if (!found) return false;
  if (!mlir::isMemoryEffectFree(op)) {
    execution.Undefined(UndefinedKind::kPoisonAddress,
                        "a memref or tensor is poison as a whole");
    return true;
  }
  for (const auto [index, type] : llvm::enumerate(op->getResultTypes())) {
    execution.SetResult(
        index, MakePoison(execution.machine(), type).WithFlags(taints));
  }
  return true;
}

void CheckResultShapes(Machine& machine, mlir::Operation* op,
                       llvm::ArrayRef<Slot> results, const Value* slots) {
  for (const auto [slot, type] : llvm::zip(results, op->getResultTypes())) {
    const Value& result = slots[slot];
    if (IsShapedValue(type) && result.kind() != Value::Kind::kNone &&
        !HasShapeOf(machine, result, llvm::cast<mlir::ShapedType>(type))) {
      machine.Undefined(UndefinedKind::kShapeMismatch,
                        llvm::formatv("a result of shape {0} is no {1}",
                                      FormatList(result.shape()), type));
    }
  }
}

const Instruction* SemanticsStep(Machine& machine,
                                 const Instruction& instruction, Value* slots) {
  const auto& bound = *static_cast<const BoundSemantics*>(instruction.data);
  Execution execution(machine, instruction.op, bound, slots);
  if (!bound.checks_shapes) {
    bound.run(execution);
  } else if (!PropagateShapelessOperand(execution)) {
    if (bound.updates_tensor) machine.memory().OpenTensorBuffers();
    bound.run(execution);
    if (machine.stopped()) return nullptr;
    CheckResultShapes(machine, instruction.op, bound.results, slots);
  }
  machine.ChargeForElements();
  return &instruction + 1;
}

}  // namespace

void RunSemantics(Machine& machine, const Instruction* instruction,
                  Value* slots, int64_t steps) {
  [[clang::musttail]] return General<SemanticsStep>(machine, instruction, slots,
                                                    steps);
}

Value* Execution::Find(mlir::Value value) const {
  const auto& known = machine_.function().slots;
  const auto slot = known.find(value);
  return slot == known.end() ? nullptr : &slots_[slot->second];
}

const Value& Execution::Get(mlir::Value value) const {
  if (bound_.has_own_operands) {
    for (const auto [operand, slot] :
         llvm::zip(op_->getOpOperands(), bound_.operands)) {
      if (operand.get() == value) return slots_[slot];
    }
  }
  static const Value* const kMissing = new Value();
  // Once the run has ended, the machine's frame may be a callee's.
  const Value* found = nullptr;
  if (machine_.slots() == slots_) found = Find(value);
  return found != nullptr ? *found : *kMissing;
}

llvm::SmallVector<Value, 4> Execution::GetAll(mlir::ValueRange values) const {
  llvm::SmallVector<Value, 4> result;
  for (const mlir::Value value : values) result.push_back(Get(value));
  return result;
}

Value Execution::Take(mlir::Value value) {
  for (uint64_t left = bound_.last_uses; left != 0; left &= left - 1) {
    const unsigned index = llvm::countr_zero(left);
    if (op_->getOperand(index) == value) {
      return std::move(slots_[bound_.operands[index]]);
    }
  }
  return Get(value);
}

int64_t Execution::GetIndex(mlir::Value value, UndefinedKind if_poison) {
  const Value& index = Get(value);
  return machine_.Observe(index, if_poison) ? index.signed_bits() : 0;
}

Shape Execution::GetIndices(mlir::ValueRange values, UndefinedKind if_poison) {
  Shape indices;
  for (const mlir::Value value : values) {
    indices.push_back(GetIndex(value, if_poison));
  }
  return indices;
}

Shape Execution::GetMixed(llvm::ArrayRef<int64_t> statics,
                          mlir::ValueRange dynamics, UndefinedKind if_poison) {
  Shape result(statics);
  size_t next = 0;
  for (int64_t& entry : result) {
    if (mlir::ShapedType::isDynamic(entry) && next < dynamics.size()) {
      entry = GetIndex(dynamics[next++], if_poison);
    }
  }
  return result;
}

void Execution::Set(mlir::Value name, Value value) {
  if (stopped()) return;
  if (Value* slot = Find(name)) *slot = std::move(value);
}

bool Execution::RunRegion(mlir::Region& region, llvm::ArrayRef<Value> arguments,
                          llvm::SmallVectorImpl<Value>& yielded) {
  if (stopped()) return false;
  const TranslatedFunction& function = machine_.function();
  const auto found = function.regions.find(&region);
  if (found == function.regions.end() ||
      found->second.arguments.size() != arguments.size()) {
    return Unsupported("with this form of region");
  }
  for (const auto [slot, argument] :
       llvm::zip(found->second.arguments, arguments)) {
    slots_[slot] = argument;
  }
  const Instruction* exit =
      machine_.RunNested(&function.code[found->second.start]);
  if (exit == nullptr) return false;
  yielded.clear();
  for (const Slot slot : static_cast<BoundSemantics*>(exit->data)->operands) {
    yielded.push_back(slots_[slot]);
  }
  return true;
}

bool Execution::Unsupported(const llvm::Twine& detail) {
  return machine_.Unsupported(op_->getName().getStringRef() + " " + detail);
}

}  // namespace morph::interpreter
