#include "source/interpreter/dialects/llvm/promises.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "llvm/ADT/STLExtras.h"
#include "llvm/IR/ConstantRange.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "source/interpreter/dialects/llvm/access.h"
#include "source/interpreter/dialects/llvm/values.h"
#include "source/interpreter/machine/execution.h"

namespace morph::interpreter::llvm_dialect {
namespace {

namespace LLVM = mlir::LLVM;

struct Promises {
  bool makes_poison() const { return non_null || alignment > 1 || range; }

  // A breach of these gives poison.
  bool non_null = false;
  uint64_t alignment = 0;
  std::optional<llvm::ConstantRange> range;
  // A breach of these is undefined behaviour.
  bool is_defined = false;
  uint64_t dereferenceable = 0;
  uint64_t dereferenceable_or_null = 0;
};

uint64_t NumberIn(mlir::DictionaryAttr attributes, llvm::StringRef name) {
  auto number = attributes.getAs<mlir::IntegerAttr>(name);
  return number ? number.getValue().getLimitedValue() : 0;
}

// The bytes that the callee may take to be there. The copy for `byval` checks
// its own.
uint64_t PointeeSize(Machine& machine, mlir::DictionaryAttr attributes) {
  if (ByValueType(attributes)) return 0;
  for (const llvm::StringRef name : kPointeeAttributes) {
    auto type = attributes.getAs<mlir::TypeAttr>(name);
    const TypeLayout* layout =
        type ? LayoutOf(machine, type.getValue()) : nullptr;
    if (layout != nullptr) return layout->store_size;
  }
  return 0;
}

Promises ReadPromises(Machine& machine, mlir::DictionaryAttr attributes,
                      const TypeLayout& lane) {
  Promises promises = {.is_defined = attributes.contains("llvm.noundef")};
  if (lane.kind == TypeLayout::Kind::kPointer) {
    promises.non_null = attributes.contains("llvm.nonnull");
    promises.alignment = NumberIn(attributes, "llvm.align");
    promises.dereferenceable =
        std::max(NumberIn(attributes, "llvm.dereferenceable"),
                 PointeeSize(machine, attributes));
    promises.dereferenceable_or_null =
        NumberIn(attributes, "llvm.dereferenceable_or_null");
    promises.is_defined |=
        promises.dereferenceable != 0 || promises.dereferenceable_or_null != 0;
  } else if (auto range =
                 attributes.getAs<LLVM::ConstantRangeAttr>("llvm.range");
             range && range.getLower().getBitWidth() == lane.width &&
             range.getUpper().getBitWidth() == lane.width) {
    promises.range =
        range.getLower() == range.getUpper()
            ? llvm::ConstantRange(lane.width, !range.getLower().isZero())
            : llvm::ConstantRange(range.getLower(), range.getUpper());
  }
  return promises;
}

Value PoisonIfBroken(const Promises& promises, const Value& lane) {
  const bool is_broken =
      (promises.non_null && lane.bits() == 0) ||
      (promises.alignment > 1 && lane.bits() % promises.alignment != 0) ||
      (promises.range && lane.is_scalar() &&
       !promises.range->contains(lane.ToInteger()));
  return lane.WithFlags(is_broken ? kPoison : 0);
}

void CheckDefined(Machine& machine, const Promises& promises,
                  const Value& value) {
  if (const Flags flags = value.DeepFlags(); (flags & kPoison) != 0) {
    machine.TaintControl(flags);
    machine.Undefined(UndefinedKind::kPoisonOperand,
                      "poison, or a value that breaks its attributes, is "
                      "marked noundef or dereferenceable");
    return;
  }
  const uint64_t size =
      std::max(promises.dereferenceable,
               value.bits() == 0 ? 0 : promises.dereferenceable_or_null);
  if (size != 0 && !IsDereferenceable(machine, value, size)) {
    machine.TaintControl(value.flags());
    machine.Undefined(UndefinedKind::kFalseAssumption,
                      "the pointer is not dereferenceable for " +
                          llvm::Twine(size) + " bytes");
  }
}

Slot EmitChecks(Translator& translator, mlir::Value value,
                const TypeLayout& layout, const Promises& promises) {
  const Slot given = translator.SlotOf(value);
  if (!promises.makes_poison() && !promises.is_defined) return given;
  const Slot outcome = promises.makes_poison() ? translator.NewSlot() : given;
  const bool is_undef = value.getDefiningOp<LLVM::UndefOp>() != nullptr &&
                        !translator.machine().options().undef_is_zero;
  translator.EmitSemantics(
      [promises, is_undef, &layout](Execution& execution) {
        Machine& machine = execution.machine();
        if (!PayForValue(machine, layout)) return;
        Value result = execution.operand(0);
        if (promises.makes_poison()) {
          if (layout.is_leaf()) result = PoisonIfBroken(promises, result);
          for (Value& lane : result.MutableElements()) {
            lane = PoisonIfBroken(promises, lane);
          }
        }
        if (promises.is_defined && is_undef) {
          machine.Undefined(UndefinedKind::kPoisonOperand,
                            "undef is marked noundef or dereferenceable");
        }
        if (promises.is_defined) CheckDefined(machine, promises, result);
        execution.SetResult(std::move(result));
      },
      given, outcome);
  return outcome;
}

}  // namespace

mlir::DictionaryAttr AttributesAt(mlir::ArrayAttr list, size_t index) {
  return list && index < list.size()
             ? llvm::dyn_cast<mlir::DictionaryAttr>(list[index])
             : nullptr;
}

mlir::Type ByValueType(mlir::DictionaryAttr attributes) {
  auto type = attributes ? attributes.getAs<mlir::TypeAttr>("llvm.byval")
                         : mlir::TypeAttr();
  return type ? type.getValue() : nullptr;
}

Slot EmitPromises(Translator& translator, mlir::Value value,
                  mlir::DictionaryAttr attributes) {
  const TypeLayout* layout =
      attributes ? LayoutOf(translator.machine(), value.getType()) : nullptr;
  if (layout == nullptr) return translator.SlotOf(value);
  return EmitChecks(
      translator, value, *layout,
      ReadPromises(translator.machine(), attributes, layout->lane()));
}

Slots EmitArgumentPromises(Translator& translator, mlir::ValueRange arguments,
                           mlir::ArrayAttr attributes) {
  Slots slots;
  for (const auto [index, argument] : llvm::enumerate(arguments)) {
    slots.push_back(
        EmitPromises(translator, argument, AttributesAt(attributes, index)));
  }
  return slots;
}

void EmitOwnPromises(Translator& translator, mlir::Value value,
                     mlir::DictionaryAttr attributes) {
  const Slot outcome = EmitPromises(translator, value, attributes);
  translator.EmitMoves(translator.SlotOf(value), outcome);
}

void EmitDereferenceableResult(Translator& translator) {
  mlir::Operation* op = translator.op();
  const LLVM::DereferenceableAttr promise =
      llvm::cast<LLVM::DereferenceableOpInterface>(op)
          .getDereferenceableOrNull();
  const TypeLayout* layout =
      LayoutOf(translator.machine(), op->getResult(0).getType());
  if (!promise || layout == nullptr) return;
  Promises promises = {.is_defined = true};
  (promise.getMayBeNull() ? promises.dereferenceable_or_null
                          : promises.dereferenceable) = promise.getBytes();
  EmitChecks(translator, op->getResult(0), *layout, promises);
}

}  // namespace morph::interpreter::llvm_dialect
