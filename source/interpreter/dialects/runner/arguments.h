// The buffers that mlir-runner's utilities take, before and after lowering.

#ifndef SOURCE_INTERPRETER_DIALECTS_RUNNER_ARGUMENTS_H_
#define SOURCE_INTERPRETER_DIALECTS_RUNNER_ARGUMENTS_H_

#include <optional>

#include "mlir/IR/ValueRange.h"
#include "source/interpreter/machine/execution.h"
#include "source/interpreter/values/memref.h"

namespace morph::interpreter {

// Takes one buffer off the front of `arguments`. It may be a memref, a tensor
// (which is copied to a buffer for the while), a rank and a pointer to a
// descriptor, or a pointer to such a pair. If `rank` is given, a pointer is to
// the descriptor.
class BufferArgument {
 public:
  BufferArgument(Execution& execution, mlir::ValueRange& arguments,
                 const ElementLayout& element,
                 std::optional<int64_t> rank = std::nullopt);
  BufferArgument(const BufferArgument&) = delete;
  BufferArgument& operator=(const BufferArgument&) = delete;
  ~BufferArgument();

  // Meaningless if the run has ended.
  const MemRef& memref() const { return memref_; }

 private:
  void CopyTensor(const Value& tensor, mlir::Type element_type);
  void ReadDescriptor(const Value& pointer, const Value& rank);
  // The 8 bytes that are field number `index` of what `pointer` points to.
  Value ReadField(const Value& pointer, int64_t index);

  Machine& machine_;
  MemRef memref_;
  bool owns_object_ = false;
};

}  // namespace morph::interpreter

#endif  // SOURCE_INTERPRETER_DIALECTS_RUNNER_ARGUMENTS_H_
