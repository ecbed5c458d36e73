#include "source/interpreter/dialects/llvm/type_layout.h"

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "llvm/ADT/DenseMap.h"
#include "llvm/IR/DataLayout.h"
#include "llvm/IR/DerivedTypes.h"
#include "llvm/IR/LLVMContext.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MathExtras.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Interfaces/DataLayoutInterfaces.h"
#include "source/interpreter/values/types.h"

// MLIR's own `DataLayout` is not used: it gives each lane of a vector whole
// bytes, and aborts on a type that it does not know.

namespace morph::interpreter::llvm_dialect {
namespace {

namespace LLVM = mlir::LLVM;
using Kind = TypeLayout::Kind;

// For a module that states none: that of x86-64, where mlir-runner supplies it.
constexpr llvm::StringLiteral kDefaultLayout = "e-i64:64-i128:128-f80:128";
constexpr uint64_t kLargestType = uint64_t{1} << 62;
constexpr int kDeepestType = 128;

// An entry of `dlti.dl_spec` in LLVM's notation, or nothing.
std::string Spell(mlir::DataLayoutEntryInterface entry) {
  if (auto key = llvm::dyn_cast<mlir::StringAttr>(entry.getKey())) {
    auto value = llvm::dyn_cast<mlir::StringAttr>(entry.getValue());
    return key == "dlti.endianness" && value && value == "big" ? "-E" : "";
  }
  const auto type = llvm::cast<mlir::Type>(entry.getKey());
  auto numbers = llvm::dyn_cast<mlir::DenseIntElementsAttr>(entry.getValue());
  if (!numbers) return "";
  std::string text;
  if (auto pointer = llvm::dyn_cast<LLVM::LLVMPointerType>(type)) {
    text = llvm::formatv("-p{0}", pointer.getAddressSpace());
  } else if (type.isIntOrFloat()) {
    text = llvm::formatv("-{0}{1}", type.isInteger() ? "i" : "f",
                         ScalarWidth(type));
  } else {
    return "";
  }
  for (const llvm::APInt& number : numbers.getValues<llvm::APInt>()) {
    text += llvm::formatv(":{0}", number.getLimitedValue());
  }
  return text;
}

std::optional<llvm::DataLayout> ReadDataLayout(mlir::ModuleOp module) {
  std::string text = kDefaultLayout.str();
  if (auto stated = module->getAttrOfType<mlir::StringAttr>(
          LLVM::LLVMDialect::getDataLayoutAttrName())) {
    if (!stated.empty()) text = stated.str();
  } else if (const auto spec = module.getDataLayoutSpec()) {
    text = "e";
    for (const auto entry : spec.getEntries()) text += Spell(entry);
  }
  return llvm::expectedToOptional(llvm::DataLayout::parse(text));
}

// Only `llvm::DataLayout` needs these types, and only for their alignment.
llvm::Type* LlvmLeafType(mlir::Type type) {
  thread_local llvm::LLVMContext context;
  if (auto pointer = llvm::dyn_cast<LLVM::LLVMPointerType>(type)) {
    return llvm::PointerType::get(context, pointer.getAddressSpace());
  }
  if (!type.isIntOrIndexOrFloat() || !IsSupportedType(type)) return nullptr;
  if (LLVM::isCompatibleFloatingPointType(type)) {
    return llvm::Type::getFloatingPointTy(context, *FloatFormat(type));
  }
  return llvm::IntegerType::get(context, ScalarWidth(type));
}

class Layouts {
 public:
  static Layouts& Of(Machine& machine) {
    auto& layouts = machine.State<Layouts>();
    if (layouts.machine_ == nullptr) {
      layouts.machine_ = &machine;
      layouts.rules_ = ReadDataLayout(machine.module());
      machine.memory().set_big_endian(layouts.is_big_endian());
    }
    return layouts;
  }

  bool is_big_endian() const { return rules_ && rules_->isBigEndian(); }

  const TypeLayout* Find(mlir::Type type, int depth) {
    if (const auto known = known_.find(type); known != known_.end()) {
      return known->second.get();
    }
    if (!rules_ || depth > kDeepestType) return nullptr;
    auto layout = std::make_unique<TypeLayout>();
    if (Compute(*rules_, type, depth, *layout) &&
        layout->store_size < kLargestType) {
      layout->size = llvm::alignTo(layout->store_size, layout->alignment);
    } else {
      layout = nullptr;
    }
    return (known_[type] = std::move(layout)).get();
  }

 private:
  bool Compute(const llvm::DataLayout& rules, mlir::Type type, int depth,
               TypeLayout& layout) {
    if (auto vector = llvm::dyn_cast<mlir::VectorType>(type)) {
      return ComputeVector(rules, vector, depth, layout);
    }
    if (auto array = llvm::dyn_cast<LLVM::LLVMArrayType>(type)) {
      layout.kind = Kind::kArray;
      return Repeat(array.getElementType(), array.getNumElements(), depth,
                    layout);
    }
    if (auto structure = llvm::dyn_cast<LLVM::LLVMStructType>(type)) {
      return ComputeStruct(structure, depth, layout);
    }
    llvm::Type* leaf = LlvmLeafType(type);
    if (leaf == nullptr) return false;
    layout.width = rules.getTypeSizeInBits(leaf);
    layout.store_size = llvm::divideCeil(layout.width, 8);
    layout.alignment = rules.getABITypeAlign(leaf).value();
    if (!leaf->isPointerTy()) return true;
    layout.kind = Kind::kPointer;
    layout.index_width = rules.getIndexTypeSizeInBits(leaf);
    return layout.width <= 64 && layout.width % 8 == 0;
  }

  bool Repeat(mlir::Type type, uint64_t count, int depth, TypeLayout& layout) {
    const TypeLayout* element = Find(type, depth + 1);
    if (element == nullptr) return false;
    layout.members = {element};
    layout.count = count;
    layout.value_count =
        llvm::SaturatingMultiplyAdd<uint64_t>(count, element->value_count, 1);
    layout.store_size = llvm::SaturatingMultiply(count, element->size);
    layout.alignment = element->alignment;
    return true;
  }

  bool ComputeVector(const llvm::DataLayout& rules, mlir::VectorType type,
                     int depth, TypeLayout& layout) {
    constexpr int64_t kMostLanes = int64_t{1} << 19;
    if (type.getRank() != 1) return false;
    const int64_t lanes = VectorShape(*machine_, type).front();
    layout.kind = Kind::kVector;
    if (lanes > kMostLanes ||
        !Repeat(type.getElementType(), lanes, depth, layout) ||
        !layout.lane().is_leaf()) {
      return false;
    }
    layout.store_size = llvm::divideCeil(layout.count * layout.lane().width, 8);
    layout.alignment =
        rules
            .getABITypeAlign(llvm::FixedVectorType::get(
                LlvmLeafType(type.getElementType()), type.getDimSize(0)))
            .value();
    return true;
  }

  bool ComputeStruct(LLVM::LLVMStructType type, int depth, TypeLayout& layout) {
    if (type.isOpaque()) return false;
    layout.kind = Kind::kStruct;
    layout.count = type.getBody().size();
    for (const mlir::Type member_type : type.getBody()) {
      const TypeLayout* member = Find(member_type, depth + 1);
      if (member == nullptr || layout.store_size >= kLargestType) return false;
      const uint64_t alignment = type.isPacked() ? 1 : member->alignment;
      layout.members.push_back(member);
      layout.offsets.push_back(llvm::alignTo(layout.store_size, alignment));
      layout.store_size = layout.offsets.back() + member->size;
      layout.alignment = std::max(layout.alignment, alignment);
      layout.value_count =
          llvm::SaturatingAdd(layout.value_count, member->value_count);
    }
    layout.store_size = llvm::alignTo(layout.store_size, layout.alignment);
    return true;
  }

  Machine* machine_ = nullptr;
  std::optional<llvm::DataLayout> rules_;
  llvm::DenseMap<mlir::Type, std::unique_ptr<TypeLayout>> known_;
};

}  // namespace

const TypeLayout* LayoutOf(Machine& machine, mlir::Type type) {
  return Layouts::Of(machine).Find(type, 0);
}

const TypeLayout* PointerLayout(Machine& machine) {
  mlir::MLIRContext* context = machine.module().getContext();
  context->loadDialect<LLVM::LLVMDialect>();
  return LayoutOf(machine, LLVM::LLVMPointerType::get(context));
}

bool IsBigEndian(Machine& machine) {
  return Layouts::Of(machine).is_big_endian();
}

}  // namespace morph::interpreter::llvm_dialect
