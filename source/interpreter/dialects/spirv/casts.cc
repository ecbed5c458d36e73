#include "mlir/IR/TypeUtilities.h"
#include "source/interpreter/dialects/common/pointer_access.h"
#include "source/interpreter/dialects/common/shaped_elements.h"
#include "source/interpreter/dialects/spirv/scalar_ops.h"
#include "source/interpreter/dialects/spirv/types.h"
#include "source/interpreter/values/types.h"

namespace morph::interpreter::spirv {
namespace {

using Convert = Value (*)(Machine&, mlir::Type from, mlir::Type to,
                          const Value&);

bool IsNumbers(mlir::Type type) {
  return type.isIntOrFloat() || llvm::isa<mlir::VectorType>(type);
}

void AddCast(SemanticsTable& table, llvm::StringRef name, Convert convert) {
  table.AddPrepared(name, [convert](mlir::Operation* op) -> Semantics {
    const mlir::Type from = op->getOperand(0).getType();
    const mlir::Type to = op->getResult(0).getType();
    if (!IsNumbers(from) || op->hasAttr("fp_rounding_mode")) return nullptr;
    return Elementwise(op, [=](Machine& machine, In in) {
      return convert(machine, from, to, in[0]);
    });
  });
}

template <Signedness kSignedness>
void AddIntegerCasts(SemanticsTable& table, const std::string& letter) {
  AddCast(table, "spirv." + letter + "Convert",
          [](Machine&, mlir::Type, mlir::Type to, const Value& value) {
            return ResizeInteger(value, ScalarWidth(to), kSignedness);
          });
  AddCast(table, "spirv.ConvertFTo" + letter,
          [](Machine&, mlir::Type from, mlir::Type to, const Value& value) {
            return FloatToInteger(*FloatFormat(from), value, ScalarWidth(to),
                                  kSignedness);
          });
  AddCast(table, "spirv.Convert" + letter + "ToF",
          [](Machine& machine, mlir::Type, mlir::Type to, const Value& value) {
            return IntegerToFloat(machine, FloatMode::Of(to), value,
                                  kSignedness);
          });
}

// Lower components have the lower bits.
Semantics Reinterpret(mlir::Operation* op) {
  const mlir::Type from = op->getOperand(0).getType();
  const mlir::Type to = op->getResult(0).getType();
  if (!IsNumbers(from) || !IsNumbers(to)) return nullptr;
  return [to](Execution& execution) {
    const Value& operand = execution.operand(0);
    const In sources = operand.is_scalar() ? In(operand) : operand.elements();
    const unsigned source_width = sources.front().width();
    const unsigned width = ScalarWidth(to);
    llvm::APInt bits(source_width * sources.size(), 0);
    for (const auto [index, source] : llvm::enumerate(sources))
      bits.insertBits(source.ToInteger(), index * source_width);
    unsigned end = 0;
    execution.SetResult(BuildValue(execution.machine(), to, [&](mlir::Type) {
      const unsigned start = std::exchange(end, end + width);
      const In covered = sources.take_front(llvm::divideCeil(end, source_width))
                             .drop_front(start / source_width);
      return width == source_width
                 ? Bitcast(covered.front())
                 : Value::Integer(bits.extractBits(width, start),
                                  FlagsOf(covered));
    }));
  };
}

// The width of the scalars behind a pointer to an array, or to a struct of one.
unsigned WidthBehind(mlir::Type pointer) {
  mlir::Type array = PointeeOf(pointer);
  if (!array) return 0;
  if (array.getAbstractType().getName() == "spirv.struct" &&
      CountMembers(array) == 1)
    array = MemberOf(array, 0);
  if (!array.getAbstractType().getName().ends_with("array")) return 0;
  const mlir::Type element = MemberOf(array, 0);
  return element.isIntOrFloat() ? ScalarWidth(element) : 0;
}

bool IsNearSpirvOp(mlir::Operation* cast) {
  const auto is_spirv = [](mlir::Operation* op) {
    return op && op->getName().getDialectNamespace() == "spirv";
  };
  return is_spirv(cast->getOperand(0).getDefiningOp()) ||
         llvm::any_of(cast->getUsers(), is_spirv);
}

Semantics ConvertedForm(mlir::Operation* cast) {
  const mlir::Type from = cast->getOperand(0).getType();
  const mlir::Type to = cast->getResult(0).getType();
  if (auto memref = llvm::dyn_cast<mlir::MemRefType>(from))
    return MemRefToPointer(memref, WidthBehind(to));
  if (auto memref = llvm::dyn_cast<mlir::MemRefType>(to))
    return PointerToMemRef(memref, WidthBehind(from));
  const mlir::Type source = mlir::getElementTypeOrSelf(from);
  const mlir::Type target = mlir::getElementTypeOrSelf(to);
  // An index has 32 bits there, and a vector of one element is a scalar.
  const bool narrows_index = (source.isIndex() && target.isInteger(32)) ||
                             (source.isInteger(32) && target.isIndex());
  const auto count = [](mlir::Type type) {
    return type.isIntOrIndexOrFloat() ? 1 : CountMembers(type);
  };
  if (!(narrows_index ? IsNearSpirvOp(cast) : source == target) ||
      !source.isIntOrIndexOrFloat() || count(from) == 0 ||
      count(from) != count(to)) {
    return nullptr;
  }
  return [to](Execution& execution) {
    const Value& operand = execution.operand(0);
    In left = operand.is_scalar() ? In(operand) : operand.elements();
    execution.SetResult(
        BuildValue(execution.machine(), to, [&](mlir::Type leaf) {
          const Value& next = left.consume_front();
          return leaf.isIntOrIndex() ? ResizeInteger(next, ScalarWidth(leaf),
                                                     Signedness::kSigned)
                                     : next;
        }));
  };
}

const RegisterSemantics kSpirvCasts([](SemanticsTable& table) {
  AddIntegerCasts<Signedness::kSigned>(table, "S");
  AddIntegerCasts<Signedness::kUnsigned>(table, "U");
  AddCast(
      table, "spirv.FConvert",
      [](Machine& machine, mlir::Type from, mlir::Type to, const Value& value) {
        return ConvertFloat(machine, *FloatFormat(from), FloatMode::Of(to),
                            value);
      });
  table.AddPrepared("spirv.Bitcast", Reinterpret);
  table.AddConversion(ConvertedForm);
});

}  // namespace
}  // namespace morph::interpreter::spirv
