// Intrinsics that access memory lane by lane. A mask decides which accesses
// happen, so a poison lane in it is undefined behaviour.

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>

#include "llvm/ADT/APInt.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MathExtras.h"
#include "source/interpreter/dialects/llvm/access.h"
#include "source/interpreter/dialects/llvm/intrinsics.h"
#include "source/interpreter/dialects/llvm/pointers.h"
#include "source/interpreter/dialects/llvm/values.h"

namespace morph::interpreter::llvm_dialect {
namespace {

// Where the lanes lie: each at its own place after one pointer, the enabled
// ones next to each other, or each at a pointer of its own.
enum class Spread : uint8_t { kInPlace, kPacked, kScattered };

// Calls `visit(lane, pointer, alignment)` for each enabled lane.
template <typename Visit>
void ForEnabledLanes(Machine& machine, Spread spread, const Value& pointers,
                     const Value& mask, uint64_t lane_size, uint64_t alignment,
                     Visit visit) {
  uint64_t enabled = 0;
  for (const auto [lane, bit] : llvm::enumerate(mask.elements())) {
    if (!machine.Charge(1) ||
        !machine.Observe(bit, UndefinedKind::kBranchOnPoison)) {
      return;
    }
    if (bit.bits() == 0) continue;
    if (spread == Spread::kScattered) {
      visit(lane, pointers.elements()[lane], alignment);
      continue;
    }
    const uint64_t offset =
        lane_size * (spread == Spread::kPacked ? enabled++ : lane);
    visit(lane, Advance(pointers, offset), llvm::MinAlign(alignment, offset));
  }
}

// A call by name states the alignment as an attribute of its pointer.
uint64_t StatedAlignment(const IntrinsicCall& call) {
  return std::max<uint64_t>(
      call.Immediate("alignment", call.op->getNumOperands()).value_or(1), 1);
}

// The operands are the pointers, the mask, and perhaps the lanes to keep.
template <Spread kSpread>
Semantics PrepareMaskedLoad(const IntrinsicCall& call) {
  const TypeLayout& result = *call.result;
  if (kSpread != Spread::kScattered && result.lane().width % 8 != 0) {
    return nullptr;
  }
  return [&result, stated = StatedAlignment(call)](Execution& execution) {
    Machine& machine = execution.machine();
    Value vector = execution.operand_count() > 2 ? execution.operand(2)
                                                 : PoisonOf(machine, result);
    const llvm::MutableArrayRef<Value> lanes = vector.MutableElements();
    ForEnabledLanes(machine, kSpread, execution.operand(0),
                    execution.operand(1), result.lane().store_size, stated,
                    [&](size_t lane, const Value& pointer, uint64_t alignment) {
                      lanes[lane] =
                          LoadValue(machine, pointer, result.lane(), alignment);
                    });
    execution.SetResult(std::move(vector));
  };
}

// The operands are the lanes, the pointers and the mask.
template <Spread kSpread>
Semantics PrepareMaskedStore(const IntrinsicCall& call) {
  const TypeLayout& layout = call.operand(0).lane();
  if (kSpread != Spread::kScattered && layout.width % 8 != 0) return nullptr;
  return [&layout, stated = StatedAlignment(call)](Execution& execution) {
    Machine& machine = execution.machine();
    ForEnabledLanes(machine, kSpread, execution.operand(1),
                    execution.operand(2), layout.store_size, stated,
                    [&](size_t lane, const Value& pointer, uint64_t alignment) {
                      StoreValue(machine, pointer, layout, alignment,
                                 execution.operand(0).elements()[lane]);
                    });
  };
}

using Update = llvm::APInt (*)(const llvm::APInt&, const llvm::APInt&);

// All buckets are loaded before any is stored.
void UpdateHistogram(Execution& execution, const TypeLayout& bucket,
                     Update update) {
  Machine& machine = execution.machine();
  const Value& amount = execution.operand(1);
  const auto for_buckets = [&](auto visit) {
    ForEnabledLanes(machine, Spread::kScattered, execution.operand(0),
                    execution.operand(2), 0, 1, visit);
  };
  std::map<uint64_t, Value> totals;
  for_buckets([&](size_t, const Value& pointer, uint64_t alignment) {
    const Value stored = LoadValue(machine, pointer, bucket, alignment);
    if (machine.stopped()) return;
    Value& total = totals.try_emplace(pointer.bits(), stored).first->second;
    total = Value::Integer(update(total.ToInteger(), amount.ToInteger()),
                           Derived(total.flags() | amount.flags()));
  });
  for_buckets([&](size_t, const Value& pointer, uint64_t alignment) {
    StoreValue(machine, pointer, bucket, alignment, totals[pointer.bits()]);
  });
}

void AddHistogram(SemanticsTable& table, llvm::StringRef name, Update update) {
  AddIntrinsic(table, ("experimental.vector.histogram." + name).str(), "-=qim",
               [update](const IntrinsicCall& call) -> Semantics {
                 return
                     [update, &bucket = call.operand(1)](Execution& execution) {
                       UpdateHistogram(execution, bucket, update);
                     };
               });
}

// The address of element `index` of a matrix in column-major order.
Value MatrixElement(Execution& execution, unsigned pointer, uint64_t rows,
                    const TypeLayout& element, uint64_t index) {
  const uint64_t stride =
      GetCount(execution.machine(), execution.operand(pointer + 1));
  return Advance(execution.operand(pointer),
                 ((index / rows * stride) + (index % rows)) * element.size);
}

Semantics PrepareMatrixLoad(const IntrinsicCall& call) {
  const uint64_t rows = call.Immediate("rows", 3).value_or(0);
  if (rows == 0) return nullptr;
  return [rows, &matrix = *call.result](Execution& execution) {
    uint64_t index = 0;
    execution.SetResult(
        BuildValue(execution.machine(), matrix, [&](const TypeLayout& element) {
          return LoadValue(execution.machine(),
                           MatrixElement(execution, 0, rows, element, index++),
                           element, 1);
        }));
  };
}

Semantics PrepareMatrixStore(const IntrinsicCall& call) {
  const uint64_t rows = call.Immediate("rows", 4).value_or(0);
  if (rows == 0) return nullptr;
  return [rows, &element = call.operand(0).lane()](Execution& execution) {
    for (const auto [index, value] :
         llvm::enumerate(execution.operand(0).elements())) {
      if (!execution.machine().Charge(1)) return;
      StoreValue(execution.machine(),
                 MatrixElement(execution, 1, rows, element, index), element, 1,
                 value);
    }
  };
}

const RegisterSemantics kMaskedIntrinsics([](SemanticsTable& table) {
  using enum Spread;
  using llvm::APInt;
  AddIntrinsic(table, "masked.load", "V=pm|V", PrepareMaskedLoad<kInPlace>);
  AddIntrinsic(table, "masked.expandload", "V=pmV", PrepareMaskedLoad<kPacked>);
  AddIntrinsic(table, "masked.gather", "V=qm|V", PrepareMaskedLoad<kScattered>);
  AddIntrinsic(table, "masked.store", "-=Vpm", PrepareMaskedStore<kInPlace>);
  AddIntrinsic(table, "masked.compressstore", "-=Vpm",
               PrepareMaskedStore<kPacked>);
  AddIntrinsic(table, "masked.scatter", "-=Vqm",
               PrepareMaskedStore<kScattered>);
  AddHistogram(table, "add",
               [](const APInt& a, const APInt& b) { return a + b; });
  AddHistogram(table, "uadd.sat",
               [](const APInt& a, const APInt& b) { return a.uadd_sat(b); });
  AddHistogram(table, "umax",
               [](const APInt& a, const APInt& b) { return a.ugt(b) ? a : b; });
  AddHistogram(table, "umin",
               [](const APInt& a, const APInt& b) { return a.ult(b) ? a : b; });
  AddIntrinsic(table, "matrix.column.major.load", "v=pi|iii",
               PrepareMatrixLoad);
  AddIntrinsic(table, "matrix.column.major.store", "-=vpi|iii",
               PrepareMatrixStore);
});

}  // namespace
}  // namespace morph::interpreter::llvm_dialect
