#ifndef SOURCE_INTERPRETER_VALUES_SHAPES_H_
#define SOURCE_INTERPRETER_VALUES_SHAPES_H_

#include <cstdint>
#include <optional>
#include <string>

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "source/interpreter/values/value.h"

namespace morph::interpreter {

// The product of `shape`, or nothing if a size is negative or it overflows.
std::optional<int64_t> CountElements(llvm::ArrayRef<int64_t> shape);

Shape RowMajorStrides(llvm::ArrayRef<int64_t> shape);

// The position of `indices` in row-major order.
int64_t Linearize(llvm::ArrayRef<int64_t> shape,
                  llvm::ArrayRef<int64_t> indices);

bool InBounds(llvm::ArrayRef<int64_t> shape, llvm::ArrayRef<int64_t> indices);

// Whether a slice with no negative size lies within `shape`. An empty slice may
// start at the very end.
bool SliceInBounds(llvm::ArrayRef<int64_t> shape,
                   llvm::ArrayRef<int64_t> offsets,
                   llvm::ArrayRef<int64_t> sizes,
                   llvm::ArrayRef<int64_t> strides);

// Steps `indices` in row-major order. Returns false when they wrap to zero.
bool NextIndex(llvm::ArrayRef<int64_t> shape,
               llvm::MutableArrayRef<int64_t> indices);

// "[2, 3]".
std::string FormatList(llvm::ArrayRef<int64_t> numbers);

}  // namespace morph::interpreter

#endif  // SOURCE_INTERPRETER_VALUES_SHAPES_H_
