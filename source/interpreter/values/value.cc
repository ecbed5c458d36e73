#include "source/interpreter/values/value.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/APInt.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/SymbolTable.h"
#include "source/interpreter/values/memref.h"

namespace morph::interpreter {
namespace {

struct WideBox final : Box {
  explicit WideBox(llvm::APInt value) : bits(std::move(value)) {
    ThreadBoxUsage().live_bytes += Bytes();
  }
  ~WideBox() override { ThreadBoxUsage().live_bytes -= Bytes(); }
  int64_t Bytes() const { return 64 + (bits.getBitWidth() / 8); }

  llvm::APInt bits;
};

struct ElementsBox final : Box {
  ElementsBox(llvm::ArrayRef<int64_t> sizes, std::vector<Value> values)
      : shape(sizes), elements(std::move(values)) {
    BoxUsage& usage = ThreadBoxUsage();
    usage.live_bytes += Bytes();
    usage.elements_made += std::ssize(elements);
  }
  ~ElementsBox() override { ThreadBoxUsage().live_bytes -= Bytes(); }
  int64_t Bytes() const {
    return static_cast<int64_t>(sizeof(ElementsBox) +
                                (elements.size() * sizeof(Value)));
  }

  Shape shape;
  std::vector<Value> elements;
};

void DescribeScalar(const Value& value, mlir::Type type,
                    llvm::raw_ostream& out) {
  if (auto float_type = llvm::dyn_cast_if_present<mlir::FloatType>(type)) {
    llvm::SmallString<32> text;
    value.ToFloat(float_type.getFloatSemantics()).toString(text);
    out << text;
  } else if (value.width() == 1) {
    out << (value.bits() != 0 ? "true" : "false");
  } else {
    value.ToInteger().print(out, !type || !type.isUnsignedInteger());
  }
}

void DescribeElements(const Value& value, mlir::Type type,
                      llvm::raw_ostream& out) {
  constexpr size_t kMostShown = 32;
  mlir::Type element_type;
  if (auto shaped = llvm::dyn_cast_if_present<mlir::ShapedType>(type)) {
    element_type = shaped.getElementType();
  } else if (auto complex =
                 llvm::dyn_cast_if_present<mlir::ComplexType>(type)) {
    element_type = complex.getElementType();
  }
  // A struct has a type for each member, and an array one for all.
  llvm::SmallVector<mlir::Type> types;
  if (type && !element_type) {
    type.walkImmediateSubElements(
        [](mlir::Attribute) {},
        [&](mlir::Type member) { types.push_back(member); });
  }
  if (types.empty()) types.push_back(element_type);
  if (value.shape().size() > 1) {
    llvm::interleave(value.shape(), out, "x");
    out << " ";
  }
  out << "[";
  llvm::interleaveComma(
      llvm::enumerate(value.elements().take_front(kMostShown)), out,
      [&](const auto& element) {
        out << Describe(element.value(), types[element.index() % types.size()]);
      });
  out << (value.elements().size() > kMostShown ? ", ...]" : "]");
}

}  // namespace

BoxUsage& ThreadBoxUsage() {
  thread_local BoxUsage usage;
  return usage;
}

Value Value::Integer(const llvm::APInt& value, Flags flags) {
  if (value.getBitWidth() <= 64) {
    return Bits(value.getZExtValue(), value.getBitWidth(), flags);
  }
  Value result(new WideBox(value), Kind::kWideBits);
  result.tag_ |= flags;
  return result;
}

Value Value::Function(mlir::Operation* function) {
  Value result(uint64_t{0}, Tag(Kind::kFunction));
  result.payload_.function = function;
  return result;
}

Value Value::Elements(llvm::ArrayRef<int64_t> shape,
                      std::vector<Value> elements) {
  return Value(new ElementsBox(shape, std::move(elements)), Kind::kElements);
}

Value Value::Aggregate(std::vector<Value> members) {
  const int64_t count = std::ssize(members);
  return Elements({count}, std::move(members));
}

Value Value::Complex(Value real, Value imaginary) {
  return Aggregate({std::move(real), std::move(imaginary)});
}

Value Value::Of(MemRef memref) {
  return Value(new MemRefBox(std::move(memref)), Kind::kMemRef);
}

void Value::Release() {
  if (--payload_.box->references == 0) delete payload_.box;
}

Flags Value::DeepFlags() const {
  Flags result = flags();
  for (const Value& element : elements()) result |= element.DeepFlags();
  return result;
}

Value Value::WithFlags(Flags flags) const {
  Value result = *this;
  if (kind() != Kind::kElements) {
    result.tag_ |= flags;
    if ((flags & kTaints) != 0) return result.WithAnnotation(0);
  } else if (flags != 0) {
    for (Value& element : result.MutableElements()) {
      element = element.WithFlags(flags);
    }
  }
  return result;
}

unsigned Value::width() const {
  if (kind() == Kind::kWideBits) {
    return static_cast<const WideBox*>(payload_.box)->bits.getBitWidth();
  }
  return static_cast<uint8_t>(tag_ >> 16);
}

uint64_t Value::LowBitsOfBox() const {
  if (kind() != Kind::kWideBits) return 0;
  return static_cast<const WideBox*>(payload_.box)->bits.getRawData()[0];
}

llvm::APInt Value::ToInteger() const {
  if (kind() == Kind::kWideBits) {
    return static_cast<const WideBox*>(payload_.box)->bits;
  }
  return width() == 0 ? llvm::APInt(1, 0) : llvm::APInt(width(), bits());
}

llvm::APFloat Value::ToFloat(const llvm::fltSemantics& semantics) const {
  return llvm::APFloat(semantics, ToInteger().zextOrTrunc(
                                      llvm::APFloat::getSizeInBits(semantics)));
}

llvm::ArrayRef<int64_t> Value::shape() const {
  if (kind() == Kind::kMemRef) return memref().sizes;
  if (kind() != Kind::kElements) return {};
  return static_cast<const ElementsBox*>(payload_.box)->shape;
}

llvm::ArrayRef<Value> Value::elements() const {
  if (kind() != Kind::kElements) return {};
  return static_cast<const ElementsBox*>(payload_.box)->elements;
}

llvm::MutableArrayRef<Value> Value::MutableElements() {
  if (kind() != Kind::kElements) return {};
  if (payload_.box->references > 1) *this = Elements(shape(), elements().vec());
  return static_cast<ElementsBox*>(payload_.box)->elements;
}

const MemRef& Value::memref() const {
  if (kind() == Kind::kMemRef) {
    return static_cast<const MemRefBox*>(payload_.box)->memref;
  }
  // An object without bytes, so that every access is refused.
  thread_local const MemRef nowhere = {.object = new MemoryObject()};
  return nowhere;
}

std::string Describe(const Value& value, mlir::Type type) {
  if (value.is_poison()) return "poison";
  std::string text;
  llvm::raw_string_ostream out(text);
  switch (value.kind()) {
    case Value::Kind::kNone:
      return "poison";
    case Value::Kind::kBits:
    case Value::Kind::kWideBits:
      DescribeScalar(value, type, out);
      break;
    case Value::Kind::kPointer:
      out << "0x" << llvm::utohexstr(value.bits(), /*LowerCase=*/true);
      break;
    case Value::Kind::kFunction:
      out << "@" << mlir::SymbolTable::getSymbolName(value.function()).strref();
      break;
    case Value::Kind::kElements:
      DescribeElements(value, type, out);
      break;
    case Value::Kind::kMemRef:
      out << Describe(value.memref());
      break;
  }
  if ((value.flags() & kInexact) != 0) out << " (inexact)";
  if ((value.flags() & kOpenChoice) != 0) out << " (open choice)";
  return text;
}

}  // namespace morph::interpreter
