// The float ops of the GLSL and OpenCL instruction sets.

#include "source/interpreter/dialects/common/approximations.h"
#include "source/interpreter/dialects/spirv/scalar_ops.h"
#include "source/interpreter/values/error_bounds.h"

namespace morph::interpreter::spirv {
namespace {

// A step of a formula that an implementation may compute in another way.
Value Roughly(Machine& machine, FloatOp kind, const FloatMode& mode,
              const Value& lhs, const Value& rhs) {
  return ApplyInAnyOrder(machine, kind, mode, lhs, rhs);
}

// Outside its domain, a function of GLSL gives an undefined value, and one of
// OpenCL what C's gives.
struct Function {
  llvm::StringLiteral in_c;
  llvm::StringLiteral in_gl;
  llvm::StringLiteral in_cl;
  bool (*is_outside_gl)(double x, double y) = [](double, double) {
    return false;
  };
};

constexpr Function kFunctions[] = {
    {"sin", "GL.Sin", "CL.sin"},
    {"cos", "GL.Cos", "CL.cos"},
    {"tan", "GL.Tan", "CL.tan"},
    {"asin", "GL.Asin", "CL.asin",
     [](double x, double) { return std::abs(x) > 1; }},
    {"acos", "GL.Acos", "CL.acos",
     [](double x, double) { return std::abs(x) > 1; }},
    {"atan", "GL.Atan", "CL.atan"},
    {"sinh", "GL.Sinh", "CL.sinh"},
    {"cosh", "GL.Cosh", "CL.cosh"},
    {"tanh", "GL.Tanh", "CL.tanh"},
    {"asinh", "GL.Asinh", "CL.asinh"},
    {"acosh", "GL.Acosh", "CL.acosh", [](double x, double) { return x < 1; }},
    {"atanh", "GL.Atanh", "CL.atanh",
     [](double x, double) { return std::abs(x) >= 1; }},
    {"exp", "GL.Exp", "CL.exp"},
    {"exp2", "GL.Exp2", ""},
    {"log", "GL.Log", "CL.log", [](double x, double) { return x <= 0; }},
    {"log2", "GL.Log2", "", [](double x, double) { return x <= 0; }},
    {"rsqrt", "GL.InverseSqrt", "CL.rsqrt",
     [](double x, double) { return x <= 0; }},
    {"pow", "GL.Pow", "CL.pow",
     [](double x, double y) { return x < 0 || (x == 0 && y <= 0); }},
    {"erf", "", "CL.erf"},
    {"atan2", "", "CL.atan2"},
};

void AddFunctions(SemanticsTable& table) {
  for (const Function& function : kFunctions) {
    const auto approximate = [&function](Machine& machine,
                                         const FloatMode& mode, In in) {
      return ApproximationOf(function.in_c).In(mode)(machine, in);
    };
    if (!function.in_cl.empty())
      AddComponentwise(table, function.in_cl, approximate);
    if (function.in_gl.empty()) continue;
    AddComponentwise(table, function.in_gl,
                     [&function, approximate](Machine& machine,
                                              const FloatMode& mode, In in) {
                       const bool is_outside = function.is_outside_gl(
                           ToDouble(in.front(), *mode.format),
                           ToDouble(in.back(), *mode.format));
                       return approximate(machine, mode, in)
                           .WithFlags(is_outside ? kPoison : 0);
                     });
  }
}

Value SquareRoot(Machine& machine, const FloatMode& mode, In in) {
  return ApplyFloat(machine, UnaryFloatOp::kSqrt, mode, in[0])
      .WithFlags(ToDouble(in[0], *mode.format) < 0 ? kPoison : 0);
}

// With a NaN, it is either operand.
template <FloatOp kKind>
Value Extreme(Machine& machine, const FloatMode& mode, In in) {
  Value number = ApplyFloat(machine, kKind, mode, in[0], in[1]);
  const bool first_is_nan = in[0].ToFloat(*mode.format).isNaN();
  if (first_is_nan == in[1].ToFloat(*mode.format).isNaN()) return number;
  return machine.EitherOf(number, in[first_is_nan ? 0 : 1]);
}

Value Clamp(Machine& machine, const FloatMode& mode, In in) {
  const Value raised =
      Extreme<FloatOp::kMaxNum>(machine, mode, in.take_front(2));
  return Extreme<FloatOp::kMinNum>(machine, mode, {raised, in[2]})
      .WithFlags(ToDouble(in[1], *mode.format) > ToDouble(in[2], *mode.format)
                     ? kPoison
                     : 0);
}

// A half goes either way.
Value Round(Machine& machine, const FloatMode& mode, In in) {
  Value away = ApplyFloat(machine, UnaryFloatOp::kRound, mode, in[0]);
  if (std::abs(ToDouble(away, *mode.format) - ToDouble(in[0], *mode.format)) !=
      0.5)
    return away;
  return machine.EitherOf(
      away, ApplyFloat(machine, UnaryFloatOp::kTrunc, mode, in[0]));
}

Value Sign(Machine& machine, const FloatMode& mode, In in) {
  const double number = ToDouble(in[0], *mode.format);
  const Value sign = Number(machine, mode, (number > 0) - (number < 0))
                         .WithFlags(InheritedFlags(mode, in));
  if (std::isnan(number)) return sign.WithFlags(kOpenChoice);
  return number == 0
             ? WithFloatErrorBound(sign, *mode.format, FloatErrorBound(sign))
             : sign;
}

Value Mix(Machine& machine, const FloatMode& mode, In in) {
  const Value rest =
      Roughly(machine, FloatOp::kSub, mode, Number(machine, mode, 1), in[2]);
  return Roughly(machine, FloatOp::kAdd, mode,
                 Roughly(machine, FloatOp::kMul, mode, in[0], rest),
                 Roughly(machine, FloatOp::kMul, mode, in[1], in[2]));
}

Value MixWithinRange(Machine& machine, const FloatMode& mode, In in) {
  const double share = ToDouble(in[2], *mode.format);
  return Mix(machine, mode, in)
      .WithFlags(share >= 0 && share <= 1 ? 0 : kPoison);
}

// A result that is too large is undefined, and a tiny one may be zero.
Value ScaleByPowerOfTwo(Machine& machine, const FloatMode& mode, In in) {
  const int exponent =
      static_cast<int>(std::clamp<int64_t>(in[1].signed_bits(), -5000, 5000));
  const llvm::APFloat number = in[0].ToFloat(*mode.format);
  const llvm::APFloat scaled = llvm::scalbn(number, exponent, mode.rounding);
  Flags flags = FlagsOf(in[1]);
  if (scaled.isInfinity() ||
      exponent > llvm::APFloat::semanticsMaxExponent(*mode.format) + 1)
    flags |= kPoison;
  if (scaled.isDenormal() ||
      exponent < llvm::APFloat::semanticsMinExponent(*mode.format))
    flags |= kInexact;
  return FinishFloat(machine, mode, scaled, in[0], flags);
}

// It gets the components of each operand, of which a scalar has one.
using Geometry = Value (*)(Machine&, const FloatMode&, In, In);

void AddGeometry(SemanticsTable& table, llvm::StringRef name,
                 Geometry function) {
  table.Add(name, [function](Execution& execution) {
    const auto components = [](const Value& value) {
      return value.is_scalar() ? In(value) : value.elements();
    };
    const mlir::Type type = execution.op()->getResult(0).getType();
    const Value result =
        function(execution.machine(), FloatMode::Of(type),
                 components(execution.operand(0)),
                 components(execution.operand(execution.operand_count() - 1)));
    execution.SetResult(llvm::isa<mlir::VectorType>(type)
                            ? result
                            : components(result).front());
  });
}

Value Each(size_t count, llvm::function_ref<Value(size_t)> component) {
  std::vector<Value> components;
  components.reserve(count);
  for (size_t index = 0; index < count; ++index)
    components.push_back(component(index));
  return Value::Aggregate(std::move(components));
}

Value Length(Machine& machine, FloatMode mode, In vector) {
  mode.fast_math.inexact = mode.fast_math.approximates = true;
  return ApplyFloat(machine, UnaryFloatOp::kSqrt, mode,
                    Dot(machine, mode, vector, vector));
}

void AddGeometries(SemanticsTable& table) {
  using enum FloatOp;
  AddGeometry(table, "spirv.GL.Length",
              [](Machine& machine, const FloatMode& mode, In x, In) {
                return Length(machine, mode, x);
              });
  AddGeometry(table, "spirv.GL.Distance",
              [](Machine& machine, const FloatMode& mode, In x, In y) {
                return Length(machine, mode, Each(x.size(), [&](size_t i) {
                                               return ApplyFloat(machine, kSub,
                                                                 mode, x[i],
                                                                 y[i]);
                                             }).elements());
              });
  AddGeometry(table, "spirv.GL.Normalize",
              [](Machine& machine, const FloatMode& mode, In x, In) {
                const Value length = Length(machine, mode, x);
                return Each(x.size(), [&](size_t i) {
                  return Roughly(machine, kDiv, mode, x[i], length);
                });
              });
  AddGeometry(table, "spirv.GL.Cross",
              [](Machine& machine, const FloatMode& mode, In x, In y) {
                return Each(x.size(), [&](size_t i) {
                  const size_t next = (i + 1) % x.size();
                  const size_t last = (i + 2) % x.size();
                  return Dot(machine, mode,
                             {x[next], ApplyFloat(machine, UnaryFloatOp::kNeg,
                                                  mode, x[last])},
                             {y[last], y[next]});
                });
              });
  AddGeometry(table, "spirv.GL.Reflect",
              [](Machine& machine, const FloatMode& mode, In ray, In normal) {
                const Value twice =
                    Roughly(machine, kMul, mode, Number(machine, mode, 2),
                            Dot(machine, mode, normal, ray));
                return Each(ray.size(), [&](size_t i) {
                  return Roughly(
                      machine, kSub, mode, ray[i],
                      Roughly(machine, kMul, mode, twice, normal[i]));
                });
              });
}

const RegisterSemantics kSpirvExtendedMath([](SemanticsTable& table) {
  using enum UnaryFloatOp;
  constexpr std::pair<llvm::StringLiteral, UnaryFloatOp> kExact[] = {
      {"GL.FAbs", kAbs},
      {"CL.fabs", kAbs},
      {"GL.Ceil", kCeil},
      {"CL.ceil", kCeil},
      {"GL.Floor", kFloor},
      {"CL.floor", kFloor},
      {"GL.RoundEven", kRoundEven},
      {"CL.rint", kRoundEven},
      {"CL.round", kRound},
      {"CL.sqrt", kSqrt}};
  for (const auto& [name, kind] : kExact) AddFloat(table, name, kind);
  AddFunctions(table);
  AddGeometries(table);
  AddFloat(table, "CL.fmax", FloatOp::kMaxNum);
  AddFloat(table, "CL.fmin", FloatOp::kMinNum);
  AddComponentwise(table, "GL.FMax", Extreme<FloatOp::kMaxNum>);
  AddComponentwise(table, "GL.FMin", Extreme<FloatOp::kMinNum>);
  AddComponentwise(table, "GL.FClamp", Clamp);
  AddComponentwise(table, "GL.Sqrt", SquareRoot);
  AddComponentwise(table, "GL.Round", Round);
  AddComponentwise(table, "GL.FSign", Sign);
  AddComponentwise(table, "GL.FMix", Mix);
  AddComponentwise(table, "CL.mix", MixWithinRange);
  AddComponentwise(table, "GL.Ldexp", ScaleByPowerOfTwo);
  AddComponentwise(
      table, "GL.Fract", [](Machine& machine, const FloatMode& mode, In in) {
        return ApplyFloat(machine, FloatOp::kSub, mode, in[0],
                          ApplyFloat(machine, kFloor, mode, in[0]));
      });
  AddComponentwise(table, "GL.Fma",
                   [](Machine& machine, const FloatMode& mode, In in) {
                     return MultiplyAdd(machine, mode, in[0], in[1], in[2]);
                   });
  AddComponentwise(
      table, "CL.fma", [](Machine& machine, const FloatMode& mode, In in) {
        return FusedMultiplyAdd(machine, mode, in[0], in[1], in[2]);
      });
});

}  // namespace
}  // namespace morph::interpreter::spirv
