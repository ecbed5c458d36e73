#include "source/interpreter/dialects/spirv/scalar_ops.h"
#include "source/interpreter/values/error_bounds.h"

namespace morph::interpreter::spirv {
namespace {

Value Remainder(Machine& machine, const FloatMode& mode, In in) {
  const Value remainder =
      ApplyFloat(machine, FloatOp::kRem, mode, in[0], in[1]);
  return remainder.WithFlags(in[1].ToFloat(*mode.format).isZero() ? kPoison
                                                                  : 0);
}

// It has the sign of the divisor, unless it is zero.
Value Modulo(Machine& machine, const FloatMode& mode, In in) {
  Value remainder = Remainder(machine, mode, in);
  const llvm::APFloat number = remainder.ToFloat(*mode.format);
  if (number.isZero())
    return WithFloatErrorBound(remainder, *mode.format,
                               FloatErrorBound(remainder));
  return number.isNegative() == in[1].ToFloat(*mode.format).isNegative()
             ? remainder
             : ApplyFloat(machine, FloatOp::kAdd, mode, remainder, in[1]);
}

void AddClassification(SemanticsTable& table, llvm::StringRef name,
                       bool (llvm::APFloat::*holds)() const) {
  AddComponentwise(
      table, name, [holds](Machine&, const FloatMode& mode, In in) {
        const Value result = Value::Bool((in[0].ToFloat(*mode.format).*holds)(),
                                         InheritedFlags(mode, in));
        return FloatErrorBound(in[0]) == kUnbounded ? result
                                                    : WithoutError(result);
      });
}

const RegisterSemantics kSpirvFloat([](SemanticsTable& table) {
  AddFloat(table, "FAdd", FloatOp::kAdd);
  AddFloat(table, "FSub", FloatOp::kSub);
  AddFloat(table, "FMul", FloatOp::kMul);
  AddFloat(table, "FDiv", FloatOp::kDiv);
  AddFloat(table, "VectorTimesScalar", FloatOp::kMul);
  AddFloat(table, "FNegate", UnaryFloatOp::kNeg);
  AddComponentwise(table, "FRem", Remainder);
  AddComponentwise(table, "FMod", Modulo);
  AddClassification(table, "IsNan", &llvm::APFloat::isNaN);
  AddClassification(table, "IsInf", &llvm::APFloat::isInfinity);
  AddClassification(table, "IsFinite", &llvm::APFloat::isFinite);
  table.Add("spirv.Dot", [](Execution& execution) {
    execution.SetResult(
        Dot(execution.machine(),
            FloatMode::Of(execution.op()->getResult(0).getType()),
            execution.operand(0).elements(), execution.operand(1).elements()));
  });
  using enum FloatPredicate;
  constexpr std::pair<llvm::StringLiteral, FloatPredicate> kComparisons[] = {
      {"FOrdEqual", kOeq},         {"FOrdNotEqual", kOne},
      {"FOrdLessThan", kOlt},      {"FOrdLessThanEqual", kOle},
      {"FOrdGreaterThan", kOgt},   {"FOrdGreaterThanEqual", kOge},
      {"FUnordEqual", kUeq},       {"FUnordNotEqual", kUne},
      {"FUnordLessThan", kUlt},    {"FUnordLessThanEqual", kUle},
      {"FUnordGreaterThan", kUgt}, {"FUnordGreaterThanEqual", kUge},
      {"Ordered", kOrd},           {"Unordered", kUno}};
  for (const auto& [name, predicate] : kComparisons) {
    AddComponentwise(table, name,
                     [predicate](Machine&, const FloatMode& mode, In in) {
                       return CompareFloats(predicate, mode, in[0], in[1]);
                     });
  }
});

}  // namespace
}  // namespace morph::interpreter::spirv
