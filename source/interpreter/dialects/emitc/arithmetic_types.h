#ifndef SOURCE_INTERPRETER_DIALECTS_EMITC_ARITHMETIC_TYPES_H_
#define SOURCE_INTERPRETER_DIALECTS_EMITC_ARITHMETIC_TYPES_H_

#include <optional>

#include "mlir/IR/Types.h"
#include "source/interpreter/values/float_ops.h"

namespace morph::interpreter::emitc {

// An arithmetic type of C, where `int` has 32 bits and `size_t` 64.
struct Arithmetic {
  // Nothing for a pointer, an opaque type and the like.
  static std::optional<Arithmetic> Of(mlir::Type type);

  // After the integer promotions.
  Arithmetic Promoted() const;
  // What the usual arithmetic conversions make of two operands.
  Arithmetic CommonWith(Arithmetic other) const;
  Signedness signedness() const {
    return is_unsigned ? Signedness::kUnsigned : Signedness::kSigned;
  }

  unsigned width = 0;
  bool is_unsigned = false;
  const llvm::fltSemantics* format = nullptr;
};

inline constexpr Arithmetic kBool = {.width = 1, .is_unsigned = true};

// As by assignment. A float that the integer cannot hold gives poison.
Value Convert(Machine& machine, const Value& value, Arithmetic from,
              Arithmetic to);

}  // namespace morph::interpreter::emitc

#endif  // SOURCE_INTERPRETER_DIALECTS_EMITC_ARITHMETIC_TYPES_H_
