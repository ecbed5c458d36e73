// The vector ops that combine elements: reductions, scans and products.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

#include "llvm/ADT/STLExtras.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/TypeUtilities.h"
#include "source/interpreter/dialects/common/reorderable_sum.h"
#include "source/interpreter/dialects/common/shaped_elements.h"
#include "source/interpreter/dialects/vector/masks.h"
#include "source/interpreter/machine/semantics_table.h"
#include "source/interpreter/values/elementwise.h"
#include "source/interpreter/values/float_ops.h"
#include "source/interpreter/values/integer_ops.h"
#include "source/interpreter/values/shapes.h"
#include "source/interpreter/values/types.h"

namespace morph::interpreter {
namespace {

namespace vector = mlir::vector;
using vector::CombiningKind;

struct CombiningOps {
  std::optional<IntegerOp> on_integers;
  std::optional<FloatOp> on_floats;
};

CombiningOps OpsOfKind(CombiningKind kind) {
  switch (kind) {
    case CombiningKind::ADD:
      return {IntegerOp::kAdd, FloatOp::kAdd};
    case CombiningKind::MUL:
      return {IntegerOp::kMul, FloatOp::kMul};
    case CombiningKind::MINUI:
      return {.on_integers = IntegerOp::kMinU};
    case CombiningKind::MINSI:
      return {.on_integers = IntegerOp::kMinS};
    case CombiningKind::MAXUI:
      return {.on_integers = IntegerOp::kMaxU};
    case CombiningKind::MAXSI:
      return {.on_integers = IntegerOp::kMaxS};
    case CombiningKind::AND:
      return {.on_integers = IntegerOp::kAnd};
    case CombiningKind::OR:
      return {.on_integers = IntegerOp::kOr};
    case CombiningKind::XOR:
      return {.on_integers = IntegerOp::kXor};
    case CombiningKind::MINNUMF:
      return {.on_floats = FloatOp::kMinNum};
    case CombiningKind::MAXNUMF:
      return {.on_floats = FloatOp::kMaxNum};
    case CombiningKind::MINIMUMF:
      return {.on_floats = FloatOp::kMinimum};
    case CombiningKind::MAXIMUMF:
      return {.on_floats = FloatOp::kMaximum};
  }
  llvm_unreachable("unknown combining kind");
}

llvm::APFloat FloatNeutral(FloatOp op) {
  if (op == FloatOp::kAdd) return llvm::APFloat(0.0);
  if (op == FloatOp::kMul) return llvm::APFloat(1.0);
  return llvm::APFloat::getInf(
      llvm::APFloat::IEEEdouble(),
      /*Negative=*/op == FloatOp::kMaximum || op == FloatOp::kMaxNum);
}

// Folds scalars with one kind of op, and taints a result that another order
// could change. Copy a fresh one for each result.
class Combiner {
 public:
  // For the elements of the op's first result. Nothing if they and `kind` do
  // not go together, which ends the run.
  static std::optional<Combiner> Of(Execution& execution, CombiningKind kind) {
    const mlir::Type type =
        mlir::getElementTypeOrSelf(execution.op()->getResult(0));
    const CombiningOps ops = OpsOfKind(kind);
    if ((type.isIntOrIndex() && ops.on_integers) ||
        (llvm::isa<mlir::FloatType>(type) && ops.on_floats)) {
      return Combiner(execution, ops, type);
    }
    execution.Unsupported("of this kind on this element type");
    return std::nullopt;
  }

  const FloatMode& mode() const { return mode_; }

  Value Multiply(const Value& lhs, const Value& rhs) const {
    return Apply(OpsOfKind(CombiningKind::MUL), lhs, rhs);
  }
  Value Combine(const Value& lhs, const Value& rhs) const {
    return Apply(ops_, lhs, rhs);
  }

  void Add(const Value& term) {
    if (++terms_ == 1) {
      total_ = term;
    } else if (terms_ > 2 && mode_.format && ops_.on_floats == FloatOp::kMul) {
      total_ = ApplyInAnyOrder(*machine_, FloatOp::kMul, mode_, total_, term);
    } else {
      total_ = Combine(total_, term);
    }
    if (sum_) sum_->NoteTerm(term);
  }
  void AddProduct(const Value& lhs, const Value& rhs) {
    const Value product = Multiply(lhs, rhs);
    if (sum_) sum_->NoteFactors(lhs, rhs, product);
    Add(product);
  }

  // Whether the lane `at` of `mask`, which may be null, takes part.
  bool Includes(const Value* mask, Indices at) {
    if (mask == nullptr) return true;
    const Value bit = ReadElement(*machine_, *mask, at);
    flags_ |= Derived(bit.flags());
    return bit.bits() != 0;
  }

  Value Result() const {
    if (terms_ == 0) return Neutral().WithFlags(flags_);
    Flags flags = flags_;
    // A lone NaN may still meet a neutral element, which may change its bits.
    if (mode_.format && total_.ToFloat(*mode_.format).isNaN()) {
      flags |= kOpenNanBits;
    }
    return (sum_ ? sum_->Finish(*machine_, total_) : total_).WithFlags(flags);
  }

 private:
  Combiner(Execution& execution, CombiningOps ops, mlir::Type type)
      : machine_(&execution.machine()),
        ops_(ops),
        width_(ScalarWidth(type)),
        mode_(FloatMode::Of(type, execution.op())) {
    if (mode_.format && ops.on_floats == FloatOp::kAdd) {
      sum_.emplace(*mode_.format);
    }
  }

  Value Apply(CombiningOps ops, const Value& lhs, const Value& rhs) const {
    if (machine_->stopped()) return {};
    return mode_.format ? ApplyFloat(*machine_, *ops.on_floats, mode_, lhs, rhs)
                        : ApplyInteger(*machine_, *ops.on_integers, lhs, rhs);
  }

  Value Neutral() const {
    using llvm::APInt;
    if (mode_.format) {
      // Either zero would do for a sum, and a NaN or an infinity for `maxnumf`.
      const FloatOp op = *ops_.on_floats;
      return FinishFloat(*machine_, {.format = mode_.format}, FloatNeutral(op),
                         {}, op == FloatOp::kMul ? 0 : kOpenChoice);
    }
    switch (*ops_.on_integers) {
      case IntegerOp::kMul:
        return Value::Integer(APInt(width_, 1));
      case IntegerOp::kAnd:
      case IntegerOp::kMinU:
        return Value::Integer(APInt::getAllOnes(width_));
      case IntegerOp::kMinS:
        return Value::Integer(APInt::getSignedMaxValue(width_));
      case IntegerOp::kMaxS:
        return Value::Integer(APInt::getSignedMinValue(width_));
      default:
        return Value::Integer(APInt(width_, 0));
    }
  }

  Machine* machine_;
  CombiningOps ops_;
  unsigned width_;
  FloatMode mode_;
  std::optional<ReorderableSum> sum_;
  Value total_;
  int64_t terms_ = 0;
  Flags flags_ = 0;
};

// Reduces the loops `sizes` that are not among `kept`, which index the result
// and `accumulator`. `add_term` is called for each point that the mask enables.
void ReduceLoops(Execution& execution, CombiningKind kind, Indices sizes,
                 Indices kept, mlir::Value accumulator,
                 llvm::function_ref<void(Combiner&, Indices)> add_term) {
  Machine& machine = execution.machine();
  const std::optional<Combiner> fresh = Combiner::Of(execution, kind);
  if (!fresh) return;
  const Value* mask = EnclosingMask(execution);
  const bool gives_vector =
      llvm::isa<mlir::VectorType>(execution.op()->getResult(0).getType());
  Shape reduced(sizes);
  Shape shape;
  for (const int64_t loop : kept) {
    shape.push_back(std::exchange(reduced[loop], 1));
  }
  const auto reduce = [&](Indices at) {
    Combiner combiner = *fresh;
    if (accumulator) {
      const Value& start = execution.Get(accumulator);
      combiner.Add(gives_vector ? ReadElement(machine, start, at) : start);
    }
    machine.ForEachIndex(reduced, [&](Indices step) {
      Shape point(step);
      for (const auto [loop, index] : llvm::zip(kept, at)) point[loop] = index;
      if (combiner.Includes(mask, point)) add_term(combiner, point);
    });
    return machine.stopped() ? Value() : combiner.Result();
  };
  execution.SetResult(gives_vector ? Tabulate(machine, shape, reduce)
                                   : reduce({}));
}

void ReduceOperand(Execution& execution, CombiningKind kind, Indices kept,
                   mlir::Value accumulator) {
  if (!ExpectOneElementType(execution.machine())) return;
  if (accumulator &&
      accumulator.getType() != execution.op()->getResult(0).getType()) {
    execution.Unsupported("whose accumulator is not of its result's type");
    return;
  }
  const Value& source = execution.operand(0);
  ReduceLoops(execution, kind, source.shape(), kept, accumulator,
              [&](Combiner& combiner, Indices at) {
                combiner.Add(ReadElement(execution.machine(), source, at));
              });
}

void VectorReduction(vector::ReductionOp op, Execution& execution) {
  ReduceOperand(execution, op.getKind(), {}, op.getAcc());
}

void MultiReduction(vector::MultiDimReductionOp op, Execution& execution) {
  Shape kept;
  for (int64_t dim = 0; dim < op.getSourceVectorType().getRank(); ++dim) {
    if (!llvm::is_contained(op.getReductionDims(), dim)) kept.push_back(dim);
  }
  ReduceOperand(execution, op.getKind(), kept, op.getAcc());
}

Value Promote(Machine& machine, const Value& value, mlir::Type from,
              mlir::Type to) {
  if (from == to || machine.stopped()) return value;
  return to.isIntOrIndex()
             ? ResizeInteger(value, ScalarWidth(to), Signedness::kSigned)
             : ConvertFloat(machine, *FloatFormat(from), FloatMode::Of(to),
                            value);
}

Semantics Contraction(vector::ContractionOp op) {
  const llvm::SmallVector<mlir::AffineMap> maps(op.getIndexingMapsArray());
  const mlir::Type type = mlir::getElementTypeOrSelf(op.getResultType());
  for (const mlir::Type operand : op->getOperandTypes()) {
    const mlir::Type element = mlir::getElementTypeOrSelf(operand);
    if (!element.isIntOrIndexOrFloat() ||
        element.isIntOrIndex() != type.isIntOrIndex() ||
        ScalarWidth(element) > ScalarWidth(type)) {
      return nullptr;
    }
  }
  if (op.getAccType() != op.getResultType()) return nullptr;
  Shape kept;
  for (unsigned result = 0; result < maps[2].getNumResults(); ++result) {
    kept.push_back(maps[2].getDimPosition(result));
  }
  return [op, maps, type, kept](Execution& execution) mutable {
    Machine& machine = execution.machine();
    const std::optional<Shape> sizes = InferLoopSizes(
        machine, maps,
        {execution.operand(0).shape(), execution.operand(1).shape(),
         execution.operand(2).shape()});
    if (!sizes) return;
    Shape place;
    const auto factor = [&](size_t index, Indices point) {
      ApplyIndexingMap(machine, maps[index], point, place);
      return Promote(machine,
                     ReadElement(machine, execution.operand(index), place),
                     mlir::getElementTypeOrSelf(op->getOperand(index)), type);
    };
    ReduceLoops(execution, op.getKind(), *sizes, kept, op.getAcc(),
                [&](Combiner& combiner, Indices point) {
                  const Value lhs = factor(0, point);
                  combiner.AddProduct(lhs, factor(1, point));
                });
  };
}

void OuterProduct(vector::OuterProductOp op, Execution& execution) {
  Machine& machine = execution.machine();
  const std::optional<Combiner> combiner =
      Combiner::Of(execution, op.getAcc() ? op.getKind() : CombiningKind::MUL);
  if (!combiner || !ExpectOneElementType(machine)) return;
  const mlir::VectorType type = op.getResultVectorType();
  const Value& right = execution.operand(1);
  const bool is_fused =
      combiner->mode().format && op.getKind() == CombiningKind::ADD;
  const Value* mask = EnclosingMask(execution);
  execution.SetResult(
      Tabulate(machine, VectorShape(machine, type), [&](Indices at) -> Value {
        const Value lhs = ReadElement(machine, execution.operand(0), at[0]);
        const Value rhs =
            at.size() == 1 ? right : ReadElement(machine, right, at[1]);
        Value result = combiner->Multiply(lhs, rhs);
        Value unmasked = result.WithFlags(kOpenChoice);
        if (op.getAcc()) {
          unmasked = ReadElement(machine, execution.operand(2), at);
          result = is_fused ? FusedMultiplyAdd(machine, combiner->mode(), lhs,
                                               rhs, unmasked)
                            : combiner->Combine(result, unmasked);
        }
        if (mask == nullptr) return result;
        return Select(ReadElement(machine, *mask, at), result, unmasked);
      }));
}

Semantics VectorFma(vector::FMAOp op) {
  return Elementwise(op, [mode = FloatMode::Of(op.getType())](
                             Machine& machine, llvm::ArrayRef<Value> operands) {
    return FusedMultiplyAdd(machine, mode, operands[0], operands[1],
                            operands[2]);
  });
}

void VectorScan(vector::ScanOp op, Execution& execution) {
  Machine& machine = execution.machine();
  const std::optional<Combiner> fresh = Combiner::Of(execution, op.getKind());
  const Value& source = execution.operand(0);
  const Value& initial = execution.operand(1);
  const uint64_t dim = op.getReductionDim();
  if (dim >= source.shape().size()) execution.Unsupported("of no dimension");
  if (execution.stopped() || !ExpectOneElementType(machine)) return;
  Value scanned = source;
  execution.SetResult(
      1, Tabulate(machine, initial.shape(), [&](Indices at) {
        Combiner combiner = *fresh;
        if (!op.getInclusive()) combiner.Add(ReadElement(machine, initial, at));
        Shape place(at);
        place.insert(place.begin() + dim, 0);
        Value last;
        machine.ForEachIndex(source.shape()[dim], [&](Indices step) {
          place[dim] = step.front();
          const Value next = ReadElement(machine, source, place);
          if (op.getInclusive()) combiner.Add(next);
          last = combiner.Result();
          WriteElement(machine, scanned, place, last);
          if (!op.getInclusive()) combiner.Add(next);
        });
        return last;
      }));
  execution.SetResult(0, std::move(scanned));
}

const RegisterSemantics kVectorReductions([](SemanticsTable& table) {
  table.Add(VectorReduction);
  table.Add(MultiReduction);
  table.AddPrepared(Contraction);
  table.Add(OuterProduct);
  table.AddPrepared(VectorFma);
  table.Add(VectorScan);
});

}  // namespace
}  // namespace morph::interpreter
