#include "source/interpreter/values/shapes.h"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/CheckedArithmetic.h"
#include "llvm/Support/raw_ostream.h"

namespace morph::interpreter {

std::optional<int64_t> CountElements(llvm::ArrayRef<int64_t> shape) {
  if (llvm::any_of(shape, [](int64_t size) { return size < 0; })) {
    return std::nullopt;
  }
  if (llvm::is_contained(shape, 0)) return 0;
  int64_t count = 1;
  for (const int64_t size : shape) {
    if (llvm::MulOverflow(count, size, count) != 0) return std::nullopt;
  }
  return count;
}

Shape RowMajorStrides(llvm::ArrayRef<int64_t> shape) {
  Shape strides(shape.size());
  uint64_t stride = 1;
  for (size_t dim = shape.size(); dim-- > 0;) {
    strides[dim] = static_cast<int64_t>(stride);
    stride *= shape[dim];
  }
  return strides;
}

int64_t Linearize(llvm::ArrayRef<int64_t> shape,
                  llvm::ArrayRef<int64_t> indices) {
  uint64_t position = 0;
  for (const auto [size, index] : llvm::zip(shape, indices)) {
    position = (position * size) + index;
  }
  return static_cast<int64_t>(position);
}

bool InBounds(llvm::ArrayRef<int64_t> shape, llvm::ArrayRef<int64_t> indices) {
  if (shape.size() != indices.size()) return false;
  for (const auto [size, index] : llvm::zip(shape, indices)) {
    if (index < 0 || index >= size) return false;
  }
  return true;
}

bool SliceInBounds(llvm::ArrayRef<int64_t> shape,
                   llvm::ArrayRef<int64_t> offsets,
                   llvm::ArrayRef<int64_t> sizes,
                   llvm::ArrayRef<int64_t> strides) {
  if (shape.size() != offsets.size()) return false;
  for (const auto [extent, offset, size, stride] :
       llvm::zip(shape, offsets, sizes, strides)) {
    if (size < 0 || offset < 0 || offset > extent) return false;
    if (size == 0) continue;
    const std::optional<int64_t> last =
        llvm::checkedMulAdd(size - 1, stride, offset);
    if (offset == extent || !last || *last < 0 || *last >= extent) return false;
  }
  return true;
}

bool NextIndex(llvm::ArrayRef<int64_t> shape,
               llvm::MutableArrayRef<int64_t> indices) {
  for (size_t dim = shape.size(); dim-- > 0;) {
    if (++indices[dim] < shape[dim]) return true;
    indices[dim] = 0;
  }
  return false;
}

std::string FormatList(llvm::ArrayRef<int64_t> numbers) {
  std::string text = "[";
  llvm::raw_string_ostream out(text);
  llvm::interleaveComma(numbers, out);
  return text + "]";
}

}  // namespace morph::interpreter
