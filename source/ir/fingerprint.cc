#include "source/ir/fingerprint.h"

#include <string>

#include "llvm/ADT/DenseMap.h"
#include "llvm/Support/xxhash.h"
#include "mlir/IR/BuiltinAttributes.h"
#include "source/ir/id.h"

namespace morph {
namespace {

// Custom forms leave out optional attributes such as `nontemporal = false`.
bool IsUsualDefault(mlir::NamedAttribute entry) {
  const auto flag = llvm::dyn_cast<mlir::BoolAttr>(entry.getValue());
  const auto list = llvm::dyn_cast<mlir::ArrayAttr>(entry.getValue());
  return (flag && !flag.getValue()) || (list && list.empty());
}

class StructureHasher {
 public:
  explicit StructureHasher(bool with_attributes)
      : with_attributes_(with_attributes) {}

  uint64_t hash() const { return hash_; }

  void AddOp(mlir::Operation* op) {
    AddSpelled(op->getName());
    if (with_attributes_) {
      AddAttribute(op->getPropertiesAsAttribute());
      AddAttribute(op->getRawDictionaryAttrs());
    }
    // The parser of affine subscripts drops, joins and reorders operands.
    if (with_attributes_ || op->getName().getDialectNamespace() != "affine") {
      Add(op->getNumOperands());
      for (mlir::Value operand : op->getOperands()) {
        AddEntity(operand.getImpl());
      }
    }
    Add(op->getNumSuccessors());
    for (mlir::Block* successor : op->getSuccessors()) AddEntity(successor);
    AddDefinitions(op->getResults());
    Add(op->getNumRegions());
    for (mlir::Region& region : op->getRegions()) {
      for (mlir::Block& block : region) {
        Add(kBlockStart);
        AddEntity(&block);
        AddDefinitions(block.getArguments());
        for (mlir::Operation& child : block) AddOp(&child);
      }
      Add(kRegionEnd);
    }
  }

 private:
  static constexpr uint64_t kBlockStart = ~uint64_t{0};
  static constexpr uint64_t kRegionEnd = ~uint64_t{1};

  void Add(uint64_t word) { hash_ = Scramble(hash_ + word) + 1; }

  // Values and blocks are numbered as they are first mentioned.
  void AddEntity(const void* entity) {
    Add(numbers_.try_emplace(entity, numbers_.size()).first->second);
  }

  void AddDefinitions(mlir::ValueRange values) {
    Add(values.size());
    for (mlir::Value value : values) {
      AddEntity(value.getImpl());
      AddSpelled(value.getType());
    }
  }

  void AddAttribute(mlir::Attribute attribute) {
    auto dictionary = llvm::dyn_cast_or_null<mlir::DictionaryAttr>(attribute);
    if (!dictionary) {
      if (attribute) AddSpelled(attribute);
      return;
    }
    for (mlir::NamedAttribute entry : dictionary) {
      if (IsUsualDefault(entry)) continue;
      AddSpelled(entry.getName());
      AddSpelled(entry.getValue());
    }
  }

  template <typename Printable>
  void AddSpelled(Printable thing) {
    auto [entry, is_new] = spelled_.try_emplace(thing.getAsOpaquePointer());
    if (is_new) {
      std::string text;
      llvm::raw_string_ostream(text) << thing;
      entry->second = llvm::xxh3_64bits(text);
    }
    Add(entry->second);
  }

  bool with_attributes_;
  uint64_t hash_ = 0;
  llvm::DenseMap<const void*, uint64_t> numbers_;
  llvm::DenseMap<const void*, uint64_t> spelled_;
};

}  // namespace

uint64_t Fingerprint(mlir::Operation* root) {
  StructureHasher hasher(/*with_attributes=*/true);
  hasher.AddOp(root);
  return hasher.hash();
}

uint64_t DataflowFingerprint(mlir::Operation* root) {
  StructureHasher hasher(/*with_attributes=*/false);
  hasher.AddOp(root);
  return hasher.hash();
}

}  // namespace morph
