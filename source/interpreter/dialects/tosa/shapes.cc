#include "llvm/Support/CheckedArithmetic.h"
#include "source/interpreter/dialects/common/shaped_elements.h"
#include "source/interpreter/dialects/tosa/numbers.h"
#include "source/interpreter/machine/semantics_table.h"

namespace morph::interpreter::tosa {
namespace {

// Nothing if the operands are out of range.
using ExtentFunction = std::optional<int64_t> (*)(int64_t, int64_t);

void AddElementwise(SemanticsTable& table, llvm::StringRef name,
                    ExtentFunction function) {
  table.Add(name, [function](Execution& execution) {
    Shape result = ExtentsOf(execution, 0);
    for (auto [extent, other] : llvm::zip(
             result, ExtentsOf(execution, execution.operand_count() - 1))) {
      const std::optional<int64_t> computed = function(extent, other);
      Require(execution.machine(), computed.has_value(), "extents in range");
      extent = computed.value_or(0);
    }
    execution.SetResult(IndexList(result));
  });
}

void ConcatenateShapes(Execution& execution) {
  Shape result;
  for (size_t index = 0; index < execution.operand_count(); ++index)
    result.append(ExtentsOf(execution, index));
  execution.SetResult(IndexList(result));
}

void SliceShape(Execution& execution) {
  Machine& machine = execution.machine();
  const Shape whole = ExtentsOf(execution, 0);
  const Value start = OnlyElement(execution, 1);
  const Value size = OnlyElement(execution, 2);
  if (machine.Observe(start, UndefinedKind::kPoisonOperand) &&
      machine.Observe(size, UndefinedKind::kPoisonOperand) &&
      machine.CheckSlice(std::ssize(whole), start.signed_bits(),
                         size.signed_bits(), int64_t{1})) {
    execution.SetResult(
        IndexList(Indices(whole).slice(start.bits(), size.bits())));
  }
}

void Dimension(Execution& execution) {
  const int64_t axis = AxisOf(execution.op());
  if (HasAxis(execution, 0, axis))
    execution.SetResult(IndexList(execution.operand(0).shape()[axis]));
}

const RegisterSemantics kTosaShapes([](SemanticsTable& table) {
  using Extent = std::optional<int64_t>;
  AddElementwise(table, "tosa.add_shape", llvm::checkedAdd<int64_t>);
  AddElementwise(table, "tosa.sub_shape", llvm::checkedSub<int64_t>);
  AddElementwise(table, "tosa.mul_shape", llvm::checkedMul<int64_t>);
  AddElementwise(table, "tosa.max_shape",
                 [](int64_t a, int64_t b) { return Extent(std::max(a, b)); });
  AddElementwise(table, "tosa.min_shape",
                 [](int64_t a, int64_t b) { return Extent(std::min(a, b)); });
  AddElementwise(table, "tosa.div_floor_shape", [](int64_t a, int64_t b) {
    return a >= 0 && b > 0 ? a / b : Extent();
  });
  AddElementwise(table, "tosa.div_ceil_shape", [](int64_t a, int64_t b) {
    return a >= 0 && b > 0 ? llvm::divideCeilSigned(a, b) : Extent();
  });
  AddElementwise(table, "tosa.mod_shape", [](int64_t a, int64_t b) {
    return a >= 0 && b > 0 ? a % b : Extent();
  });
  AddElementwise(table, "tosa.exp2_shape", [](int64_t a, int64_t) {
    return a >= 0 && a < 63 ? int64_t{1} << a : Extent();
  });
  AddElementwise(table, "tosa.log2_floor_shape", [](int64_t a, int64_t) {
    return a > 0 ? Extent(llvm::Log2_64(a)) : Extent();
  });
  AddElementwise(table, "tosa.log2_ceil_shape", [](int64_t a, int64_t) {
    return a > 0 ? Extent(llvm::Log2_64_Ceil(a)) : Extent();
  });
  table.Add("tosa.concat_shape", ConcatenateShapes);
  table.Add("tosa.slice_shape", SliceShape);
  table.Add("tosa.dim", Dimension);
});

}  // namespace
}  // namespace morph::interpreter::tosa
