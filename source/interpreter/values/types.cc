#include "source/interpreter/values/types.h"

#include <cstddef>
#include <cstdint>

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "mlir/IR/AsmState.h"
#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/DialectResourceBlobManager.h"
#include "mlir/IR/TypeUtilities.h"
#include "source/interpreter/machine/machine.h"
#include "source/interpreter/machine/semantics_table.h"

namespace morph::interpreter {
namespace {

// Builds a value of `type` from one call of `scalar` for each scalar within.
Value Build(Machine& machine, mlir::Type type,
            llvm::function_ref<Value(unsigned width)> scalar) {
  type = SemanticsTable::Get().StandInFor(type);
  if (type.isIntOrIndexOrFloat()) return scalar(ScalarWidth(type));
  if (auto complex = llvm::dyn_cast<mlir::ComplexType>(type)) {
    Value real = Build(machine, complex.getElementType(), scalar);
    return Value::Complex(std::move(real),
                          Build(machine, complex.getElementType(), scalar));
  }
  Value result;
  if (auto vector = llvm::dyn_cast<mlir::VectorType>(type)) {
    result = machine.MakeElements(VectorShape(machine, vector), Value());
  } else if (auto tensor = llvm::dyn_cast<mlir::RankedTensorType>(type);
             tensor && tensor.hasStaticShape()) {
    result = machine.MakeElements(tensor.getShape(), Value());
  }
  const mlir::Type element_type = mlir::getElementTypeOrSelf(type);
  for (Value& element : result.MutableElements()) {
    element = Build(machine, element_type, scalar);
    if (element.is_boxed() && !machine.Reserve(0)) break;
  }
  return result;
}

Value FromResource(Machine& machine, mlir::DenseResourceElementsAttr resource) {
  const mlir::AsmResourceBlob* blob = resource.getRawHandle().getBlob();
  bool is_splat = false;
  if (blob == nullptr || ScalarWidth(resource.getType()) < 8 ||
      !mlir::DenseElementsAttr::isValidRawBuffer(resource.getType(),
                                                 blob->getData(), is_splat)) {
    machine.Unsupported("a dense_resource without usable data");
    return {};
  }
  return MakeConstant(machine, mlir::DenseElementsAttr::getFromRawBuffer(
                                   resource.getType(), blob->getData()));
}

Value FromElements(Machine& machine, mlir::ElementsAttr attribute) {
  const mlir::ShapedType type = attribute.getShapedType();
  auto vector = llvm::dyn_cast<mlir::VectorType>(type);
  const Shape shape =
      vector ? VectorShape(machine, vector) : Shape(type.getShape());
  auto attributes = attribute.tryGetValues<mlir::Attribute>();
  auto dense = llvm::dyn_cast<mlir::DenseElementsAttr>(attribute);
  if (dense && dense.isSplat() && !dense.empty()) {
    return machine.MakeElements(
        shape, MakeConstant(machine, dense.getSplatValue<mlir::Attribute>()));
  }
  if (!attributes || (vector && vector.isScalable())) {
    machine.Unsupported("this kind of elements attribute");
    return {};
  }
  Value result = machine.MakeElements(shape, Value());
  const llvm::MutableArrayRef<Value> elements = result.MutableElements();
  if (dense && type.getElementType().isIntOrIndex()) {
    for (auto [element, bits] :
         llvm::zip(elements, dense.getValues<llvm::APInt>())) {
      element = Value::Integer(bits);
    }
  } else if (dense && llvm::isa<mlir::FloatType>(type.getElementType())) {
    for (auto [element, number] :
         llvm::zip(elements, dense.getValues<llvm::APFloat>())) {
      element = Value::Float(number);
    }
  } else {
    for (auto [element, given] : llvm::zip(elements, *attributes)) {
      element = MakeConstant(machine, given);
      if (!machine.Reserve(0)) break;
    }
  }
  return result;
}

}  // namespace

bool IsSupportedType(mlir::Type type) {
  if (auto integer = llvm::dyn_cast<mlir::IntegerType>(type)) {
    return integer.getWidth() > 0 && integer.getWidth() <= kMaxIntegerWidth;
  }
  if (llvm::isa<mlir::IndexType>(type)) return true;
  if (auto number = llvm::dyn_cast<mlir::FloatType>(type)) {
    return &number.getFloatSemantics() != &llvm::APFloat::PPCDoubleDouble();
  }
  if (auto complex = llvm::dyn_cast<mlir::ComplexType>(type)) {
    return IsSupportedType(complex.getElementType());
  }
  auto shaped = llvm::dyn_cast<mlir::ShapedType>(type);
  return !shaped || IsSupportedType(shaped.getElementType());
}

unsigned ScalarWidth(mlir::Type type) {
  if (auto integer = llvm::dyn_cast<mlir::IntegerType>(type)) {
    return integer.getWidth();
  }
  if (llvm::isa<mlir::IndexType>(type)) return kIndexWidth;
  if (auto number = llvm::dyn_cast<mlir::FloatType>(type)) {
    return llvm::APFloat::getSizeInBits(number.getFloatSemantics());
  }
  const mlir::Type scalar =
      SemanticsTable::Get().StandInFor(mlir::getElementTypeOrSelf(type));
  return scalar.isIntOrIndexOrFloat() ? ScalarWidth(scalar) : 0;
}

const llvm::fltSemantics* FloatFormat(mlir::Type type) {
  type = mlir::getElementTypeOrSelf(type);
  if (auto complex = llvm::dyn_cast<mlir::ComplexType>(type)) {
    type = complex.getElementType();
  }
  auto number = llvm::dyn_cast<mlir::FloatType>(type);
  return number ? &number.getFloatSemantics() : nullptr;
}

bool IsUnboxedScalar(mlir::Type type) {
  return type.isIntOrIndexOrFloat() && ScalarWidth(type) <= 64;
}

Shape VectorShape(const Machine& machine, mlir::VectorType type) {
  Shape shape(type.getShape());
  for (auto [size, scalable] : llvm::zip(shape, type.getScalableDims())) {
    if (scalable &&
        llvm::MulOverflow(size, machine.options().vscale, size) != 0) {
      size = INT64_MAX;
    }
  }
  return shape;
}

bool HasShapeOf(const Machine& machine, const Value& value,
                mlir::ShapedType type) {
  if (!type.hasRank()) return true;
  const llvm::ArrayRef<int64_t> shape = value.shape();
  if (shape == type.getShape()) return true;
  if (auto vector = llvm::dyn_cast<mlir::VectorType>(type)) {
    return shape == llvm::ArrayRef<int64_t>(VectorShape(machine, vector));
  }
  return mlir::succeeded(mlir::verifyCompatibleShape(shape, type.getShape()));
}

Value MakePoison(Machine& machine, mlir::Type type) {
  return Build(machine, type,
               [](unsigned width) { return Value::Poison(width); });
}

Value MakeZero(Machine& machine, mlir::Type type) {
  return Build(machine, type, [](unsigned width) {
    return Value::Integer(llvm::APInt(width, 0));
  });
}

Value MakeUninitialized(Machine& machine, mlir::Type type) {
  switch (machine.options().uninitialized) {
    case Uninitialized::kPoison:
      return MakePoison(machine, type);
    case Uninitialized::kZero:
      return MakeZero(machine, type);
    case Uninitialized::kRandom:
      return Build(machine, type, [&](unsigned width) {
        return Value::Integer(machine.RandomBits(width), kOpenChoice);
      });
  }
  llvm_unreachable("unknown policy");
}

Value MakeConstant(Machine& machine, mlir::Attribute attribute) {
  if (auto integer = llvm::dyn_cast<mlir::IntegerAttr>(attribute)) {
    return Value::Integer(integer.getValue());
  }
  if (auto number = llvm::dyn_cast<mlir::FloatAttr>(attribute)) {
    return Value::Float(number.getValue());
  }
  if (auto parts = llvm::dyn_cast<mlir::ArrayAttr>(attribute);
      parts && parts.size() == 2) {
    return Value::Complex(MakeConstant(machine, parts[0]),
                          MakeConstant(machine, parts[1]));
  }
  if (auto resource =
          llvm::dyn_cast<mlir::DenseResourceElementsAttr>(attribute)) {
    return FromResource(machine, resource);
  }
  if (auto elements = llvm::dyn_cast<mlir::ElementsAttr>(attribute)) {
    return FromElements(machine, elements);
  }
  machine.Unsupported("a constant of the kind " +
                      attribute.getAbstractAttribute().getName());
  return {};
}

}  // namespace morph::interpreter
