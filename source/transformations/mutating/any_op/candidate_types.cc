#include <string>

#include "source/ir/crash_recovery.h"
#include "source/transformations/mutating/any_op/candidates.h"

namespace morph::any_op {
namespace {

mlir::Type Parse(Drawer drawer, llvm::StringRef text) {
  mlir::Type type;
  Survives([&] { type = drawer.spelling.ParseType(text); });
  return type;
}

mlir::Type PickFrom(Drawer drawer, const Spellings& spellings) {
  return spellings.empty() ? nullptr
                           : Parse(drawer, drawer.random.Pick(spellings));
}

int64_t DrawSize(Random& random) {
  return random.Pick<int64_t>({1, 2, 2, 3, 4, 4, 4, 8, 8, 16, 16, 32, 64});
}

mlir::Type Vector(llvm::ArrayRef<int64_t> shape, mlir::Type element,
                  llvm::ArrayRef<bool> scalable = {}) {
  if (!mlir::VectorType::isValidElementType(element) ||
      llvm::any_of(shape, [](int64_t size) { return size <= 0; })) {
    return nullptr;
  }
  return mlir::VectorType::get(shape, element, scalable);
}

mlir::Type DrawShaped(Drawer drawer, mlir::Type element) {
  Random& random = drawer.random;
  llvm::SmallVector<int64_t> shape(random.Pick({0, 1, 1, 1, 1, 2, 2, 2, 3, 4}));
  for (int64_t& size : shape) size = DrawSize(random);
  const int kind = static_cast<int>(random.Below(7));
  if (kind < 3) {
    return Vector(shape, element,
                  llvm::SmallVector<bool>(shape.size(), random.Percent(20)));
  }
  if (!shape.empty() && random.Percent(20))
    shape.front() = mlir::ShapedType::kDynamic;
  if (kind < 5) {
    return mlir::TensorType::isValidElementType(element)
               ? mlir::RankedTensorType::get(shape, element)
               : nullptr;
  }
  return mlir::MemRefType::isValidElementType(element)
             ? mlir::MemRefType::get(shape, element)
             : nullptr;
}

mlir::Type WithOtherLayout(Drawer drawer, mlir::MemRefType type) {
  Random& random = drawer.random;
  if (random.Coin()) {
    return mlir::MemRefType::Builder(type).setMemorySpace(
        drawer.spelling.ParseAttribute(
            random.Pick({"1", "3", "#gpu.address_space<workgroup>",
                         "#gpu.address_space<global>",
                         "#spirv.storage_class<StorageBuffer>"})));
  }
  llvm::SmallVector<int64_t> strides(type.getRank(),
                                     mlir::ShapedType::kDynamic);
  if (!strides.empty() && random.Coin()) strides.back() = 1;
  return mlir::MemRefType::Builder(type).setLayout(mlir::StridedLayoutAttr::get(
      &drawer.context, random.Coin() ? mlir::ShapedType::kDynamic : 0,
      strides));
}

// An encoding is the attribute of some dialect, and its parser checks the fit.
mlir::Type WithEncoding(Drawer drawer, mlir::RankedTensorType type) {
  constexpr int kTries = 12;
  std::string plain = drawer.spelling.Of(mlir::Type(type.dropEncoding()));
  plain.pop_back();
  for (int i = 0; i < kTries; ++i) {
    const Spellings& spellings = WordsOf("sparse_tensor").attributes;
    if (spellings.empty()) break;
    const std::string encoding = drawer.random.Pick(spellings);
    if (!llvm::StringRef(encoding).contains("encoding<{")) continue;
    if (const mlir::Type encoded =
            Parse(drawer, (llvm::Twine(plain) + ", " + encoding + ">").str()))
      return encoded;
  }
  return nullptr;
}

mlir::Type WithOtherShape(Drawer drawer, mlir::ShapedType type) {
  Random& random = drawer.random;
  auto shape = llvm::to_vector(type.getShape());
  auto vector = llvm::dyn_cast<mlir::VectorType>(type);
  const bool keeps_rank = !shape.empty() && random.Percent(75);
  if (keeps_rank) {
    const size_t dimension = random.Below(shape.size());
    if (vector && random.Percent(25)) {
      auto scalable = llvm::to_vector(vector.getScalableDims());
      scalable[dimension] = !scalable[dimension];
      return Vector(shape, type.getElementType(), scalable);
    }
    shape[dimension] = !vector && random.Coin() ? mlir::ShapedType::kDynamic
                                                : DrawSize(random);
  } else if (!shape.empty() && random.Coin()) {
    shape.erase(shape.begin() + random.Below(shape.size()));
  } else {
    shape.insert(shape.begin(), random.Coin() ? 1 : DrawSize(random));
  }
  if (vector) {
    return Vector(
        shape, type.getElementType(),
        keeps_rank ? vector.getScalableDims() : llvm::ArrayRef<bool>());
  }
  if (auto memref = llvm::dyn_cast<mlir::MemRefType>(type)) {
    return mlir::MemRefType::get(shape, type.getElementType(),
                                 keeps_rank ? memref.getLayout() : nullptr,
                                 memref.getMemorySpace());
  }
  return keeps_rank ? type.clone(shape)
                    : mlir::RankedTensorType::get(shape, type.getElementType());
}

}  // namespace

mlir::Type DrawScalarType(Drawer drawer) {
  Random& random = drawer.random;
  return Parse(
      drawer,
      random.Percent(80)
          ? random.Pick({"i1", "i8", "i16", "i32", "i32", "i32", "i64", "i64",
                         "index", "index", "f16", "bf16", "f32", "f32", "f32",
                         "f64"})
          : random.Pick({"i4", "i48", "i128", "ui8", "ui16", "ui32", "si32",
                         "si8", "f8E4M3FN", "f8E5M2", "f8E4M3FNUZ", "f8E8M0FNU",
                         "f4E2M1FN", "f128", "complex<f32>", "complex<f64>"}));
}

mlir::Type DrawType(Drawer drawer, mlir::RegisteredOperationName op) {
  Random& random = drawer.random;
  mlir::Type type;
  if (random.Percent(25)) type = PickFrom(drawer, DefinitionOf(op).types);
  if (!type && random.Percent(35)) {
    type = PickFrom(drawer, WordsOf(op.getDialectNamespace()).types);
  }
  if (type) return type;
  // Intrinsics of many dialects take LLVM's pointers and structures.
  if (random.Percent(10)) {
    return Parse(drawer,
                 random.Coin() ? "!llvm.ptr"
                 : random.Percent(70)
                     ? "!llvm.ptr<" + std::to_string(random.Between(1, 8)) + ">"
                     : "!llvm.struct<(i32, " +
                           std::string(random.Coin() ? "i1" : "i32") + ")>");
  }
  const mlir::Type scalar = DrawScalarType(drawer);
  return random.Percent(45) ? scalar : DrawShaped(drawer, scalar);
}

mlir::Type DrawTypeNear(Drawer drawer, mlir::Type type) {
  Random& random = drawer.random;
  auto shaped = llvm::dyn_cast<mlir::ShapedType>(type);
  if (!llvm::isa<mlir::VectorType, mlir::RankedTensorType, mlir::MemRefType>(
          type)) {
    if (!type.isIntOrIndexOrFloat()) {
      return PickFrom(drawer, WordsOf(type.getDialect().getNamespace()).types);
    }
    return random.Percent(70) ? DrawScalarType(drawer)
                              : DrawShaped(drawer, type);
  }
  const uint64_t choice = random.Below(10);
  if (choice < 3) {
    const mlir::Type element = DrawScalarType(drawer);
    return llvm::isa<mlir::VectorType>(type) &&
                   !mlir::VectorType::isValidElementType(element)
               ? nullptr
               : shaped.clone(element);
  }
  if (choice < 5) {
    if (auto memref = llvm::dyn_cast<mlir::MemRefType>(type))
      return WithOtherLayout(drawer, memref);
    if (auto tensor = llvm::dyn_cast<mlir::RankedTensorType>(type)) {
      return random.Percent(75)
                 ? WithEncoding(drawer, tensor)
                 : mlir::UnrankedTensorType::get(tensor.getElementType());
    }
  }
  return choice == 9 ? shaped.getElementType() : WithOtherShape(drawer, shaped);
}

}  // namespace morph::any_op
