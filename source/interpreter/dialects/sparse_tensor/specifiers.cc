#include "source/interpreter/dialects/sparse_tensor/storage.h"
#include "source/interpreter/machine/semantics_table.h"

namespace morph::interpreter::sparse {
namespace {

namespace ir = mlir::sparse_tensor;

// A specifier is a table with a row for each kind of size, and a column for
// each level.
constexpr int64_t kKinds = ir::getMaxEnumValForStorageSpecifierKind() + 1;

template <typename Op>
Shape FieldOf(Op op) {
  ir::Level level = op.getLevel().value_or(0);
  // The levels of a list of coordinates share one buffer.
  if (op.getSpecifierKind() == ir::StorageSpecifierKind::CrdMemSize) {
    level = std::min(
        level, op.getSpecifier().getType().getEncoding().getAoSCOOStart());
  }
  return {static_cast<int64_t>(op.getSpecifierKind()),
          static_cast<int64_t>(level)};
}

void Initialize(ir::StorageSpecifierInitOp op, Execution& execution) {
  if (op.getSource()) execution.Unsupported("of a slice");
  const auto levels =
      static_cast<int64_t>(op.getType().getEncoding().getLvlRank());
  execution.SetResult(
      execution.machine().MakeElements({kKinds, levels}, Value::Index(0)));
}

void Get(ir::GetStorageSpecifierOp op, Execution& execution) {
  execution.SetResult(
      ReadElement(execution.machine(), execution.operand(0), FieldOf(op)));
}

void Set(ir::SetStorageSpecifierOp op, Execution& execution) {
  Value specifier = execution.operand(0);
  WriteElement(execution.machine(), specifier, FieldOf(op),
               execution.Get(op.getValue()));
  execution.SetResult(std::move(specifier));
}

const RegisterSemantics kSparseSpecifiers([](SemanticsTable& table) {
  table.Add(Initialize);
  table.Add(Get);
  table.Add(Set);
});

}  // namespace
}  // namespace morph::interpreter::sparse
