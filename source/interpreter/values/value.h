#ifndef SOURCE_INTERPRETER_VALUES_VALUE_H_
#define SOURCE_INTERPRETER_VALUES_VALUE_H_

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/APInt.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/Support/MathExtras.h"
#include "mlir/IR/Operation.h"
#include "mlir/IR/Types.h"

namespace morph::interpreter {

// What is known of a scalar besides its bits. An op's result normally carries
// the union of its operands' flags.
using Flags = uint8_t;
inline constexpr Flags kPoison = 1;
// Came from approximate math, fast-math or a reorderable float reduction.
inline constexpr Flags kInexact = 2;
// Depends on a choice that the semantics leave open, such as an address.
inline constexpr Flags kOpenChoice = 4;
// A NaN whose sign and payload are open. Float arithmetic, which cannot see
// them, drops this flag; anywhere else it counts as `kOpenChoice`.
inline constexpr Flags kOpenNanBits = 8;
// The address of an object, as an integer. Whether two of them are equal is not
// open, so that comparison drops the flag; elsewhere it counts as
// `kOpenChoice`.
inline constexpr Flags kAddress = 0x80;
inline constexpr Flags kTaints =
    kInexact | kOpenChoice | kOpenNanBits | kAddress;

// The flags of something computed from the bits of a value with `flags`.
constexpr Flags Derived(Flags flags) {
  return (flags & (kOpenNanBits | kAddress)) != 0 ? flags | kOpenChoice : flags;
}

inline constexpr unsigned kIndexWidth = 64;

// Names a memory object for ever; never reused.
using Provenance = uint32_t;
inline constexpr Provenance kNoProvenance = 0;

using Shape = llvm::SmallVector<int64_t, 4>;

struct MemRef;

// The shared, reference-counted part of a value that does not fit in 64 bits.
struct Box {
  Box() = default;
  Box(const Box&) = delete;
  Box& operator=(const Box&) = delete;
  virtual ~Box() = default;

  uint64_t references = 1;
};

// A run-time value: 16 bytes, cheap to copy, with value semantics. It does not
// know its type, only its representation. Every accessor is safe on every kind
// and gives a neutral answer on the wrong one.
class Value {
 public:
  enum class Kind : uint8_t {
    // No representation: poison of a memref, of a tensor whose shape is not
    // static, or of a type that the interpreter does not know.
    kNone = 0,
    kBits = 1,      // An integer or float of at most 64 bits.
    kPointer = 2,   // An address with a provenance.
    kFunction = 3,  // A reference to a function op.
    kWideBits = 0x80,
    // A vector or tensor in row-major order, a complex number (shape {2}) or an
    // aggregate (shape {n}). Poison and taints are on the elements.
    kElements = 0x81,
    kMemRef = 0x82,
  };

  Value() = default;
  Value(const Value& other) : payload_(other.payload_), tag_(other.tag_) {
    if (is_boxed()) ++payload_.box->references;
  }
  Value(Value&& other) noexcept
      : payload_(other.payload_), tag_(std::exchange(other.tag_, kPoison)) {}
  Value& operator=(Value other) noexcept {
    std::swap(payload_, other.payload_);
    std::swap(tag_, other.tag_);
    return *this;
  }
  ~Value() {
    if (is_boxed()) Release();
  }

  // `bits` is truncated to `width`, which is at most 64.
  static Value Bits(uint64_t bits, unsigned width, Flags flags = 0) {
    return Value(bits & llvm::maskTrailingOnes<uint64_t>(width),
                 BitsTag(width) | flags);
  }
  static Value Bool(bool value, Flags flags = 0) {
    return Bits(value ? 1 : 0, 1, flags);
  }
  static Value Index(int64_t value, Flags flags = 0) {
    return Bits(value, kIndexWidth, flags);
  }
  static Value Integer(const llvm::APInt& value, Flags flags = 0);
  static Value Float(const llvm::APFloat& value, Flags flags = 0) {
    return Integer(value.bitcastToAPInt(), flags);
  }
  static Value Poison(unsigned width, Flags taints = 0) {
    return Integer(llvm::APInt(width, 0), kPoison | taints);
  }
  static Value Pointer(uint64_t address, Provenance provenance,
                       Flags flags = 0) {
    return Value(address, Tag(Kind::kPointer, 64) | flags |
                              (uint64_t{provenance} << 32));
  }
  static Value Function(mlir::Operation* function);
  // `elements` must number the product of `shape`. When the program chooses
  // the shape, use `Machine::MakeElements`, which keeps the limits.
  static Value Elements(llvm::ArrayRef<int64_t> shape,
                        std::vector<Value> elements);
  static Value Aggregate(std::vector<Value> members);
  static Value Complex(Value real, Value imaginary);
  static Value Of(MemRef memref);

  Kind kind() const { return static_cast<Kind>(tag_ >> 8); }
  bool is_scalar() const {
    return kind() == Kind::kBits || kind() == Kind::kWideBits;
  }

  // The flags of a scalar, pointer or memref; none for `kElements`.
  Flags flags() const { return static_cast<Flags>(tag_); }
  Flags taints() const { return flags() & kTaints; }
  bool is_poison() const { return (flags() & kPoison) != 0; }
  // The union of the flags of all scalars within.
  Flags DeepFlags() const;
  // A copy with `flags` added to every scalar within. A taint among them drops
  // the annotation, which does not account for it.
  Value WithFlags(Flags flags) const;
  // A copy of a scalar or pointer whose flags are exactly `flags`.
  Value WithOnlyFlags(Flags flags) const {
    Value result = *this;
    result.tag_ = (tag_ & ~uint64_t{0xff}) | flags;
    return result.WithAnnotation(0);
  }

  // How far the taint of a `kBits` scalar reaches, or 0 if that is not known.
  // For `kInexact` see error_bounds.h, for `kOpenChoice` alternatives.h. A
  // value that is made from bits and flags has none, so an op that knows
  // nothing of annotations errs on the safe side.
  uint32_t annotation() const {
    return kind() == Kind::kBits ? static_cast<uint32_t>(tag_ >> 32) : 0;
  }
  Value WithAnnotation(uint32_t annotation) const {
    Value result = *this;
    if (kind() == Kind::kBits) {
      result.tag_ = static_cast<uint32_t>(tag_) | (uint64_t{annotation} << 32);
    }
    return result;
  }

  // Integers and floats. The bits of poison are valid, and mean nothing.
  unsigned width() const;
  // The low 64 bits, zero-extended. For a pointer, its address.
  uint64_t bits() const { return is_boxed() ? LowBitsOfBox() : payload_.bits; }
  int64_t signed_bits() const {
    const unsigned size = width();
    return llvm::SignExtend64(bits(), size == 0 || size > 64 ? 64 : size);
  }
  llvm::APInt ToInteger() const;
  llvm::APFloat ToFloat(const llvm::fltSemantics& semantics) const;

  Provenance provenance() const {
    return kind() == Kind::kBits ? kNoProvenance
                                 : static_cast<Provenance>(tag_ >> 32);
  }
  mlir::Operation* function() const {
    return kind() == Kind::kFunction ? payload_.function : nullptr;
  }

  // The shape of `kElements`, or the sizes of a memref.
  llvm::ArrayRef<int64_t> shape() const;
  llvm::ArrayRef<Value> elements() const;
  // Copies the elements first if another value shares them.
  llvm::MutableArrayRef<Value> MutableElements();
  const MemRef& memref() const;

  // For fast paths, which compare a tag with `BitsTag` to learn in one step
  // that a value is a scalar of the right width without flags.
  static constexpr uint64_t Tag(Kind kind, unsigned width = 0) {
    return (uint64_t{static_cast<uint8_t>(kind)} << 8) |
           (uint64_t{width} << 16);
  }
  static constexpr uint64_t BitsTag(unsigned width) {
    return Tag(Kind::kBits, width);
  }
  uint64_t tag() const { return tag_; }
  bool is_boxed() const { return (tag_ & 0x8000) != 0; }
  uint64_t raw_bits() const { return payload_.bits; }
  const Box* raw_box() const { return payload_.box; }
  // Neither the old value nor the new one may be boxed.
  void SetRaw(uint64_t bits, uint64_t tag) {
    payload_.bits = bits;
    tag_ = tag;
  }

 private:
  union Payload {
    uint64_t bits;
    Box* box;
    mlir::Operation* function;
  };

  Value(uint64_t bits, uint64_t tag) : payload_{.bits = bits}, tag_(tag) {}
  Value(Box* box, Kind kind) : payload_{.box = box}, tag_(Tag(kind)) {}

  void Release();
  uint64_t LowBitsOfBox() const;

  Payload payload_ = {.bits = 0};
  // From the low end: 8 bits each of flags, kind and width, then the provenance
  // or the annotation in the high half.
  uint64_t tag_ = kPoison;
};

// What this thread's boxed values cost, for the limits on memory and steps.
struct BoxUsage {
  int64_t live_bytes = 0;
  int64_t elements_made = 0;
};
BoxUsage& ThreadBoxUsage();

// `value` as people read it in traces and reports. Long lists are cut short.
std::string Describe(const Value& value, mlir::Type type);

}  // namespace morph::interpreter

#endif  // SOURCE_INTERPRETER_VALUES_VALUE_H_
