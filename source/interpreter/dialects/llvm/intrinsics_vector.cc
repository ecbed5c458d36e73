// Intrinsics that make, count and rearrange lanes.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "llvm/ADT/APInt.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MathExtras.h"
#include "mlir/IR/BuiltinTypes.h"
#include "source/interpreter/dialects/llvm/intrinsics.h"
#include "source/interpreter/dialects/llvm/values.h"
#include "source/interpreter/values/integer_ops.h"

namespace morph::interpreter::llvm_dialect {
namespace {

// Poison if `number` does not fit.
Value NumberOf(uint64_t number, unsigned width, Flags flags = 0) {
  return ResizeInteger(Value::Bits(number, 64, Derived(flags)), width,
                       Signedness::kUnsigned, {.no_unsigned_wrap = true});
}

// The result whose lane `index` is `make(execution, index)`.
template <typename Make>
Semantics ByLane(const IntrinsicCall& call, Make make) {
  return [make, &result = *call.result](Execution& execution) {
    uint64_t index = 0;
    execution.SetResult(BuildValue(
        execution.machine(), result,
        [&](const TypeLayout&) { return make(execution, index++); }));
  };
}

// Poison beyond the end.
Value LaneOf(const Execution& execution, size_t operand, uint64_t index) {
  const llvm::ArrayRef<Value> lanes = execution.operand(operand).elements();
  return index < lanes.size() ? lanes[index] : lanes.front().WithFlags(kPoison);
}

Semantics PrepareScale(const IntrinsicCall& call) {
  return [width = call.result->width](Execution& execution) {
    execution.SetResult(NumberOf(execution.machine().options().vscale, width));
  };
}

Semantics PrepareSteps(const IntrinsicCall& call) {
  return ByLane(call, [width = call.result->lane().width](Execution&,
                                                          uint64_t index) {
    return ResizeInteger(Value::Bits(index, 64), width, Signedness::kUnsigned);
  });
}

Semantics PrepareActiveLanes(const IntrinsicCall& call) {
  if (&call.operand(0) != &call.operand(1)) return nullptr;
  return ByLane(call, [](Execution& execution, uint64_t index) {
    const llvm::APInt base = execution.operand(0).ToInteger();
    const llvm::APInt end = execution.operand(1).ToInteger();
    return Value::Bool(
        base.ult(end) && (end - base).ugt(index),
        Derived(execution.operand(0).flags() | execution.operand(1).flags()));
  });
}

// The first lane of `part`, a subvector, within the whole.
std::optional<uint64_t> PositionOf(const IntrinsicCall& call, mlir::Value part,
                                   unsigned operand) {
  const std::optional<uint64_t> position = call.Immediate("pos", operand);
  if (!position || !llvm::cast<mlir::VectorType>(part.getType()).isScalable()) {
    return position;
  }
  return llvm::SaturatingMultiply<uint64_t>(
      *position, call.translator.machine().options().vscale);
}

Semantics PrepareExtractPart(const IntrinsicCall& call) {
  const auto start = PositionOf(call, call.op->getResult(0), 1);
  if (!start) return nullptr;
  const bool fits =
      llvm::SaturatingAdd(*start, call.result->count) <= call.operand(0).count;
  return ByLane(call, [=](Execution& execution, uint64_t index) {
    return LaneOf(execution, 0, fits ? *start + index : UINT64_MAX);
  });
}

Semantics PrepareInsertPart(const IntrinsicCall& call) {
  const auto start = PositionOf(call, call.op->getOperand(1), 2);
  if (!start) return nullptr;
  const uint64_t count = call.operand(1).count;
  const bool fits = llvm::SaturatingAdd(*start, count) <= call.result->count;
  return ByLane(call, [=](Execution& execution, uint64_t index) {
    if (!fits) return LaneOf(execution, 0, UINT64_MAX);
    return index - *start < count ? LaneOf(execution, 1, index - *start)
                                  : LaneOf(execution, 0, index);
  });
}

Semantics PrepareInterleave(const IntrinsicCall& call) {
  return ByLane(call, [](Execution& execution, uint64_t index) {
    const size_t count = execution.operand_count();
    return LaneOf(execution, index % count, index / count);
  });
}

Semantics PrepareDeinterleave(const IntrinsicCall& call) {
  const uint64_t parts = call.result->count;
  if (parts == 0 || call.operand(0).count % parts != 0) return nullptr;
  return ByLane(call, [parts, length = call.operand(0).count / parts](
                          Execution& execution, uint64_t index) {
    return LaneOf(execution, 0, (index % length * parts) + (index / length));
  });
}

Semantics PrepareReverse(const IntrinsicCall& call) {
  return ByLane(
      call, [count = call.result->count](Execution& execution, uint64_t index) {
        return LaneOf(execution, 0, count - 1 - index);
      });
}

// The amount counts lanes from the start, or to the right from the end.
template <bool kLeft>
Semantics PrepareSpliceBy(const IntrinsicCall& call) {
  return ByLane(
      call, [count = call.result->count](Execution& execution, uint64_t index) {
        const Value& given = execution.operand(2);
        const uint64_t amount = given.bits();
        if (amount > count) return LaneOf(execution, 0, UINT64_MAX);
        const uint64_t source = index + (kLeft ? amount : count - amount);
        return (source < count ? LaneOf(execution, 0, source)
                               : LaneOf(execution, 1, source - count))
            .WithFlags(Derived(given.flags()));
      });
}

Semantics PrepareTranspose(const IntrinsicCall& call) {
  const uint64_t rows = call.Immediate("rows", 1).value_or(0);
  const uint64_t columns = call.Immediate("columns", 2).value_or(0);
  if (llvm::SaturatingMultiply(rows, columns) != call.result->count) {
    return nullptr;
  }
  return ByLane(call, [=](Execution& execution, uint64_t index) {
    return LaneOf(execution, 0, (index % columns * rows) + (index / columns));
  });
}

// The lanes of operand `index`, paid for.
llvm::ArrayRef<Value> ScanLanes(Execution& execution, size_t index) {
  const llvm::ArrayRef<Value> lanes = execution.operand(index).elements();
  execution.machine().Charge(std::ssize(lanes));
  return lanes;
}

Semantics PrepareTrailingZeroLanes(const IntrinsicCall& call) {
  return [width = call.result->width](Execution& execution) {
    const llvm::ArrayRef<Value> lanes = ScanLanes(execution, 0);
    const size_t count = llvm::find_if(lanes,
                                       [](const Value& lane) {
                                         return !lane.ToInteger().isZero();
                                       }) -
                         lanes.begin();
    Flags flags = 0;
    for (const Value& lane : lanes.take_front(count + 1)) flags |= lane.flags();
    if (count == lanes.size() && execution.operand(1).bits() != 0) {
      flags |= kPoison;
    }
    execution.SetResult(NumberOf(count, width, flags));
  };
}

// The target may choose fewer lanes when not all elements fit.
Semantics PrepareVectorLength(const IntrinsicCall& call) {
  return [width = call.result->width](Execution& execution) {
    const uint64_t count = execution.operand(0).ToInteger().getLimitedValue();
    const uint64_t lanes = llvm::SaturatingMultiply<uint64_t>(
        execution.operand(1).bits(), execution.operand(2).bits() != 0
                                         ? execution.machine().options().vscale
                                         : 1);
    execution.SetResult(NumberOf(
        std::min(count, lanes), width,
        execution.operand(0).flags() | (count > lanes ? kOpenChoice : 0)));
  };
}

Semantics PrepareLastActive(const IntrinsicCall& /*call*/) {
  return [](Execution& execution) {
    Value last = execution.operand(2);
    for (const auto [lane, bit] :
         llvm::zip(ScanLanes(execution, 0), ScanLanes(execution, 1))) {
      if (bit.bits() != 0) last = lane;
    }
    execution.SetResult(
        last.WithFlags(Derived(execution.operand(1).DeepFlags())));
  };
}

Semantics PrepareCompress(const IntrinsicCall& /*call*/) {
  return [](Execution& execution) {
    Value result = execution.operand(2);
    Value* next = result.MutableElements().data();
    for (const auto [lane, bit] :
         llvm::zip(ScanLanes(execution, 0), ScanLanes(execution, 1))) {
      if (bit.bits() != 0) *next++ = lane;
    }
    execution.SetResult(
        result.WithFlags(Derived(execution.operand(1).DeepFlags())));
  };
}

Semantics PrepareMatch(const IntrinsicCall& call) {
  return ByLane(call, [](Execution& execution, uint64_t index) {
    Value found = Value::Bool(false);
    if (execution.stopped()) return found;
    for (const Value& needle : ScanLanes(execution, 1)) {
      found =
          ApplyInteger(execution.machine(), IntegerOp::kOr, found,
                       CompareIntegers(IntegerPredicate::kEq,
                                       LaneOf(execution, 0, index), needle));
    }
    return Select(LaneOf(execution, 2, index), found, Value::Bool(false));
  });
}

const RegisterSemantics kVectorIntrinsics([](SemanticsTable& table) {
  AddIntrinsic(table, "vscale", "i=", PrepareScale);
  AddIntrinsic(table, "stepvector", "I=", PrepareSteps);
  AddIntrinsic(table, "get.active.lane.mask", "m=ii", PrepareActiveLanes);
  AddIntrinsic(table, "vector.extract", "v=v|i", PrepareExtractPart);
  AddIntrinsic(table, "vector.insert", "V=Vv|i", PrepareInsertPart);
  for (int factor = 2; factor <= 8; ++factor) {
    const std::string suffix = "interleave" + std::to_string(factor);
    AddIntrinsic(table, "vector." + suffix, "v=VV|VVVVVV", PrepareInterleave);
    AddIntrinsic(table, "vector.de" + suffix, "a=v", PrepareDeinterleave);
  }
  AddIntrinsic(table, "vector.reverse", "V=V", PrepareReverse);
  AddIntrinsic(table, "vector.splice.left", "V=VVi", PrepareSpliceBy<true>);
  AddIntrinsic(table, "vector.splice.right", "V=VVi", PrepareSpliceBy<false>);
  AddIntrinsic(table, "matrix.transpose", "V=V|ii", PrepareTranspose);
  AddIntrinsic(table, "experimental.cttz.elts", "i=vi",
               PrepareTrailingZeroLanes);
  AddIntrinsic(table, "experimental.get.vector.length", "i=iii",
               PrepareVectorLength);
  AddIntrinsic(table, "experimental.vector.extract.last.active", "a=Vma",
               PrepareLastActive);
  AddIntrinsic(table, "experimental.vector.compress", "V=VmV", PrepareCompress);
  AddIntrinsic(table, "experimental.vector.match", "m=Vvm", PrepareMatch);
});

}  // namespace
}  // namespace morph::interpreter::llvm_dialect
