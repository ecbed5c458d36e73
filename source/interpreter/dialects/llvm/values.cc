#include "source/interpreter/dialects/llvm/values.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "llvm/ADT/APInt.h"
#include "llvm/ADT/STLExtras.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/TypeUtilities.h"
#include "source/interpreter/values/integer_ops.h"
#include "source/interpreter/values/types.h"

namespace morph::interpreter::llvm_dialect {
namespace {

Value BuildPaid(Machine& machine, const TypeLayout& layout,
                llvm::function_ref<Value(const TypeLayout&)> leaf) {
  if (layout.is_leaf()) return leaf(layout);
  std::vector<Value> members(layout.count);
  for (auto [index, member] : llvm::enumerate(members)) {
    member = BuildPaid(machine, layout.member(index), leaf);
    if (member.is_boxed() && !machine.Reserve(0)) break;
  }
  return Value::Aggregate(std::move(members));
}

Value LeafOf(const TypeLayout& leaf, const llvm::APInt& bits, Flags flags) {
  return leaf.kind == TypeLayout::Kind::kPointer
             ? Value::Pointer(bits.getZExtValue(), kNoProvenance, flags)
             : Value::Integer(bits, flags);
}

Value Mismatch(Machine& machine) {
  machine.Unsupported("a constant that does not match its type");
  return {};
}

// `given` holds one scalar for each of the type's, or one for all. An integer
// attribute may be of another width than its result.
Value Distribute(Machine& machine, const TypeLayout& layout,
                 llvm::ArrayRef<Value> given, mlir::Type given_type) {
  const Signedness signedness =
      given_type.isUnsignedInteger() || given_type.isInteger(1)
          ? Signedness::kUnsigned
          : Signedness::kSigned;
  size_t used = 0;
  const Value result = BuildValue(machine, layout, [&](const TypeLayout& leaf) {
    const size_t index = given.size() == 1 ? 0 : used++;
    if (index >= given.size() || leaf.kind != TypeLayout::Kind::kScalar) {
      return Mismatch(machine);
    }
    if (given[index].width() == leaf.width) return given[index];
    return given_type.isIntOrIndex()
               ? ResizeInteger(given[index], leaf.width, signedness)
               : Mismatch(machine);
  });
  return given.size() == 1 || used == given.size() ? result : Mismatch(machine);
}

}  // namespace

bool PayForValue(Machine& machine, const TypeLayout& layout) {
  if (layout.is_leaf()) return !machine.stopped();
  const auto count = static_cast<int64_t>(
      std::min<uint64_t>(layout.value_count, INT64_MAX / sizeof(Value)));
  return machine.Reserve(count * int64_t{sizeof(Value)}) &&
         machine.Charge(count);
}

Value BuildValue(Machine& machine, const TypeLayout& layout,
                 llvm::function_ref<Value(const TypeLayout&)> leaf) {
  return PayForValue(machine, layout) ? BuildPaid(machine, layout, leaf)
                                      : Value();
}

void Flatten(const Value& value, std::vector<Value>& leaves) {
  if (value.kind() != Value::Kind::kElements) return leaves.push_back(value);
  for (const Value& member : value.elements()) Flatten(member, leaves);
}

Value PoisonOf(Machine& machine, const TypeLayout& layout) {
  return BuildValue(machine, layout, [](const TypeLayout& leaf) {
    return LeafOf(leaf, llvm::APInt(leaf.width, 0), kPoison);
  });
}

Value ZeroOf(Machine& machine, const TypeLayout& layout) {
  return BuildValue(machine, layout, [](const TypeLayout& leaf) {
    return LeafOf(leaf, llvm::APInt(leaf.width, 0), 0);
  });
}

Value UndefOf(Machine& machine, const TypeLayout& layout) {
  if (machine.options().undef_is_zero) return ZeroOf(machine, layout);
  return BuildValue(machine, layout, [&](const TypeLayout& leaf) {
    return LeafOf(leaf, machine.RandomBits(leaf.width), kOpenChoice);
  });
}

Value ConstantOf(Machine& machine, const TypeLayout& layout,
                 mlir::Attribute attribute) {
  namespace LLVM = mlir::LLVM;
  if (llvm::isa<LLVM::ZeroAttr>(attribute)) return ZeroOf(machine, layout);
  if (llvm::isa<LLVM::UndefAttr>(attribute)) return UndefOf(machine, layout);
  if (llvm::isa<LLVM::PoisonAttr>(attribute)) return PoisonOf(machine, layout);
  if (!PayForValue(machine, layout)) return {};
  std::vector<Value> parts;
  if (auto members = llvm::dyn_cast<mlir::ArrayAttr>(attribute)) {
    if (layout.is_leaf() || members.size() != layout.count) {
      return Mismatch(machine);
    }
    for (const auto [index, member] : llvm::enumerate(members)) {
      parts.push_back(ConstantOf(machine, layout.member(index), member));
    }
    return Value::Aggregate(std::move(parts));
  }
  if (auto text = llvm::dyn_cast<mlir::StringAttr>(attribute)) {
    for (const char byte : text) parts.push_back(Value::Bits(byte, 8));
    return Distribute(machine, layout, parts,
                      mlir::IntegerType::get(text.getContext(), 8));
  }
  auto typed = llvm::dyn_cast<mlir::TypedAttr>(attribute);
  if (!typed || !IsSupportedType(typed.getType())) return Mismatch(machine);
  Flatten(MakeConstant(machine, attribute), parts);
  return Distribute(machine, layout, parts,
                    mlir::getElementTypeOrSelf(typed.getType()));
}

bool Conforms(const Value& value, const TypeLayout& layout) {
  if (layout.kind == TypeLayout::Kind::kScalar) {
    return value.is_scalar() && value.width() == layout.width;
  }
  if (value.kind() == Value::Kind::kNone) return true;
  if (layout.kind == TypeLayout::Kind::kPointer) {
    return value.kind() == Value::Kind::kPointer;
  }
  return value.kind() == Value::Kind::kElements &&
         value.elements().size() == layout.count &&
         llvm::all_of(llvm::enumerate(value.elements()), [&](auto member) {
           return Conforms(member.value(), layout.member(member.index()));
         });
}

bool KeepsLanes(mlir::Operation* op) {
  auto from = llvm::dyn_cast<mlir::VectorType>(op->getOperand(0).getType());
  auto to = llvm::dyn_cast<mlir::VectorType>(op->getResult(0).getType());
  if (!from || !to) return !from && !to;
  return from.getShape() == to.getShape() &&
         from.getScalableDims() == to.getScalableDims();
}

std::vector<Value> Regroup(Machine& machine, llvm::ArrayRef<Value> scalars,
                           unsigned width, uint64_t count) {
  const bool reverses = IsBigEndian(machine);
  const uint64_t from = scalars.empty() ? 0 : scalars.front().width();
  std::vector<Value> result(count);
  for (uint64_t index = 0; index < count; ++index) {
    llvm::APInt bits(width, 0);
    Flags flags = 0;
    for (uint64_t done = 0; done < width;) {
      const uint64_t position = (index * width) + done;
      if (position >= from * scalars.size()) break;
      const uint64_t source = position / from;
      const Value& scalar =
          scalars[reverses ? scalars.size() - 1 - source : source];
      const uint64_t length = std::min(width - done, from - (position % from));
      bits.insertBits(scalar.ToInteger().extractBits(length, position % from),
                      done);
      flags |= Derived(scalar.flags());
      done += length;
    }
    result[reverses ? count - 1 - index : index] = Value::Integer(bits, flags);
  }
  return result;
}

}  // namespace morph::interpreter::llvm_dialect
