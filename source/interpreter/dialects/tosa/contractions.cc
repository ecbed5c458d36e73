#include "source/interpreter/dialects/tosa/numbers.h"
#include "source/interpreter/dialects/tosa/window.h"
#include "source/interpreter/machine/semantics_table.h"
#include "source/interpreter/values/shapes.h"

namespace morph::interpreter::tosa {
namespace {

struct ContractionTypes {
  static std::optional<ContractionTypes> Of(mlir::Operation* op) {
    const auto stated = op->getAttrOfType<mlir::TypeAttr>("acc_type");
    const ContractionTypes types = {
        Element::Of(op->getOperand(0)), Element::Of(op->getOperand(1)),
        Element::Of(stated ? stated.getValue() : op->getResult(0).getType()),
        Element::Of(op->getResult(0))};
    const std::array all = {types.lhs, types.rhs, types.accumulator,
                            types.result};
    return llvm::all_of(all, std::mem_fn(&Element::is_float)) ||
                   llvm::all_of(all, std::mem_fn(&Element::is_signed))
               ? std::optional(types)
               : std::nullopt;
  }

  Element lhs;
  Element rhs;
  Element accumulator;
  Element result;
};

// One element of a result.
class DotProduct {
 public:
  // The op's last two operands are its zero points.
  DotProduct(Execution& execution, const ContractionTypes& types)
      : machine_(execution.machine()),
        types_(types),
        lhs_zero_(
            Wide::Of(ZeroPoint(execution, execution.operand_count() - 2))),
        rhs_zero_(
            Wide::Of(ZeroPoint(execution, execution.operand_count() - 1))) {
    if (types.result.is_float())
      floats_.emplace(machine_, types.accumulator, types.result);
  }

  void Add(const Value& lhs, const Value& rhs) {
    if (floats_) return floats_->AddProduct(lhs, types_.lhs, rhs, types_.rhs);
    integers_ =
        (integers_ + (Wide::Of(lhs) - lhs_zero_) * (Wide::Of(rhs) - rhs_zero_))
            .Within(machine_, types_.accumulator.width);
  }

  // An implementation may multiply padding too.
  void Skip(const Value& rhs) {
    doubts_ |= rhs.flags() & kPoison;
    if (!floats_) return;
    if (rhs.ToFloat(*types_.rhs.format).isFinite())
      return Add(FloatOf(machine_, 0, types_.lhs), rhs);
    doubts_ |= kOpenChoice;
  }

  void AddBias(const Value& bias) {
    if (floats_) return floats_->Add(bias, types_.result);
    integers_ = integers_ + Wide::Of(bias);
  }

  Value Finish() const {
    const unsigned width = types_.result.width;
    return (floats_ ? floats_->Finish()
                    : integers_.Within(machine_, width).Truncated(width))
        .WithFlags(doubts_);
  }

 private:
  Machine& machine_;
  const ContractionTypes& types_;
  Wide lhs_zero_;
  Wide rhs_zero_;
  Wide integers_;
  std::optional<FloatSum> floats_;
  Flags doubts_ = 0;
};

Semantics MatrixProduct(mlir::Operation* op) {
  const std::optional<ContractionTypes> types = ContractionTypes::Of(op);
  if (!types) return nullptr;
  return [types = *types](Execution& execution) {
    Machine& machine = execution.machine();
    const Value& lhs = execution.operand(0);
    const Value& rhs = execution.operand(1);
    if (!HasRank(execution, 0, 3) || !HasRank(execution, 1, 3) ||
        !ExpectShape(machine, rhs.shape().take_front(2),
                     {lhs.shape()[0], lhs.shape()[2]})) {
      return;
    }
    execution.SetResult(Tabulate(
        machine, {lhs.shape()[0], lhs.shape()[1], rhs.shape()[2]},
        [&](Indices at) {
          DotProduct dot(execution, types);
          machine.ForEachIndex(lhs.shape()[2], [&](Indices inner) {
            dot.Add(ReadElement(machine, lhs, {at[0], at[1], inner[0]}),
                    ReadElement(machine, rhs, {at[0], inner[0], at[2]}));
          });
          return dot.Finish();
        }));
  };
}

// Weights are [kernel..., channel, multiple] if depthwise, and otherwise
// [output channel, kernel..., input channel].
template <bool kIsDepthwise>
void Convolve(Execution& execution, const ContractionTypes& types,
              const Window& window) {
  Machine& machine = execution.machine();
  const size_t rank = window.strides.size() + 2;
  if (!HasRank(execution, 0, rank) || !HasRank(execution, 1, rank) ||
      !HasRank(execution, 2, 1))
    return;
  const Value& input = execution.operand(0);
  const Value& weights = execution.operand(1);
  const llvm::ArrayRef<Value> biases = execution.operand(2).elements();
  const Indices sizes = weights.shape();
  const Indices kernel = sizes.slice(kIsDepthwise ? 0 : 1, rank - 2);
  const int64_t channels = kIsDepthwise ? sizes[2] * sizes[3] : sizes.front();
  const std::optional<Shape> shape =
      window.Fit(machine, input.shape(), kernel, channels);
  if (!shape ||
      !Require(machine,
               sizes[kIsDepthwise ? 2 : rank - 1] == input.shape().back() &&
                   (biases.size() == 1 || biases.size() == channels),
               "weights and biases that match the channels")) {
    return;
  }
  execution.SetResult(Tabulate(machine, *shape, [&](Indices output) {
    const int64_t channel = output.back();
    DotProduct dot(execution, types);
    machine.ForEachIndex(
        kIsDepthwise ? kernel : sizes.drop_front(), [&](Indices inner) {
          Shape at(inner);
          if (kIsDepthwise) {
            at.append({channel / sizes[3], channel % sizes[3]});
          } else {
            at.insert(at.begin(), channel);
          }
          const Value weight = ReadElement(machine, weights, at);
          const Shape source = window.Source(output, inner.take_front(rank - 2),
                                             kIsDepthwise ? at[2] : at.back());
          if (!InBounds(input.shape(), source)) return dot.Skip(weight);
          dot.Add(ReadElement(machine, input, source), weight);
        });
    dot.AddBias(biases[biases.size() == 1 ? 0 : channel]);
    return dot.Finish();
  }));
}

template <bool kIsDepthwise>
Semantics Convolution(mlir::Operation* op) {
  const std::optional<ContractionTypes> types = ContractionTypes::Of(op);
  if (!types || Element::Of(op->getOperand(2)) != types->result) return nullptr;
  // Without it, the specification bounds each error by the largest input of
  // all.
  const llvm::fltSemantics* format =
      IsSet(op, "local_bound") ? nullptr
                               : Element::Of(op->getOperand(0)).format;
  return [types = *types, window = Window::Of(op),
          format](Execution& execution) {
    const auto is_special = [&](const Value& value) {
      return value.is_scalar() && !value.is_poison() &&
             !llvm::APFloat(*format, value.ToInteger()).isFinite();
    };
    if (format && llvm::any_of(execution.operand(0).elements(), is_special)) {
      execution.Unsupported("of an infinity or a NaN, without local_bound");
      return;
    }
    Convolve<kIsDepthwise>(execution, types, window);
  };
}

const RegisterSemantics kTosaContractions([](SemanticsTable& table) {
  table.AddPrepared("tosa.matmul", MatrixProduct);
  table.AddPrepared("tosa.conv2d", Convolution<false>);
  table.AddPrepared("tosa.conv3d", Convolution<false>);
  table.AddPrepared("tosa.transpose_conv2d", Convolution<false>);
  table.AddPrepared("tosa.depthwise_conv2d", Convolution<true>);
});

}  // namespace
}  // namespace morph::interpreter::tosa
