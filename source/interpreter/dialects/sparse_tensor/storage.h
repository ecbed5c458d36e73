#ifndef SOURCE_INTERPRETER_DIALECTS_SPARSE_TENSOR_STORAGE_H_
#define SOURCE_INTERPRETER_DIALECTS_SPARSE_TENSOR_STORAGE_H_

#include <vector>

#include "mlir/Dialect/SparseTensor/IR/SparseTensor.h"
#include "source/interpreter/dialects/common/shaped_elements.h"
#include "source/interpreter/machine/execution.h"

namespace morph::interpreter::sparse {

// A sparse tensor is a dense value here. Its storage is made on demand, and
// holds no zero that its format can leave out.

using Encoding = mlir::sparse_tensor::SparseTensorEncodingAttr;

// A null encoding is that of a dense tensor.
Shape LevelSizes(Machine& machine, Encoding encoding, Indices dimension_sizes);
Shape ToLevels(Machine& machine, Encoding encoding, Indices dimensions);
Shape ToDimensions(Machine& machine, Encoding encoding, Indices levels);

struct Storage {
  // Nothing, with the run ended, for a format that is not known here.
  static std::optional<Storage> Of(Execution& execution, mlir::Value tensor);

  // For each level.
  std::vector<Shape> positions;
  std::vector<Shape> coordinates;
  // The indices in the tensor of what is stored, in order.
  std::vector<Shape> entries;
};

}  // namespace morph::interpreter::sparse

#endif  // SOURCE_INTERPRETER_DIALECTS_SPARSE_TENSOR_STORAGE_H_
