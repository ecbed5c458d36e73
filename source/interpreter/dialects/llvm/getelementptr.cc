#include <cstdint>
#include <optional>
#include <utility>

#include "llvm/ADT/APInt.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/Support/MathExtras.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "source/interpreter/dialects/llvm/fast_path.h"
#include "source/interpreter/dialects/llvm/pointers.h"
#include "source/interpreter/dialects/llvm/type_layout.h"
#include "source/interpreter/dialects/llvm/values.h"
#include "source/interpreter/machine/handlers.h"
#include "source/interpreter/machine/semantics_table.h"
#include "source/interpreter/translate/translator.h"

namespace morph::interpreter::llvm_dialect {
namespace {

namespace LLVM = mlir::LLVM;
using llvm::APInt;

// Adds `index * scale` bytes.
struct Term {
  // The operand that is the index, or 0 if that is `constant`.
  unsigned operand = 0;
  int64_t constant = 0;
  uint64_t scale = 1;
};

struct AddressPlan {
  llvm::SmallVector<Term, 2> terms;
  unsigned index_width = 64;
  bool in_bounds = false;
  bool no_signed_wrap = false;
  bool no_unsigned_wrap = false;
};

std::optional<AddressPlan> PlanAddress(Machine& machine, LLVM::GEPOp op,
                                       const TypeLayout& pointer) {
  using LLVM::GEPNoWrapFlags;
  const GEPNoWrapFlags flags = op.getNoWrapFlags();
  AddressPlan plan = {
      .index_width = pointer.index_width,
      .in_bounds = bitEnumContainsAll(flags, GEPNoWrapFlags::inboundsFlag),
      .no_signed_wrap = bitEnumContainsAll(flags, GEPNoWrapFlags::nusw),
      .no_unsigned_wrap = bitEnumContainsAll(flags, GEPNoWrapFlags::nuw)};
  const TypeLayout* level = LayoutOf(machine, op.getElemType());
  if (level == nullptr) return std::nullopt;
  unsigned operand = 0;
  for (const auto [position, index] :
       llvm::enumerate(op.getRawConstantIndices())) {
    const bool is_dynamic = index == LLVM::GEPOp::kDynamicIndex;
    Term term = {.operand = is_dynamic ? ++operand : 0, .constant = index};
    if (position == 0) {
      term.scale = level->size;
    } else if (level->kind == TypeLayout::Kind::kStruct) {
      if (static_cast<uint64_t>(index) >= level->count) return std::nullopt;
      term = {.constant = 1, .scale = level->offset(index)};
      level = &level->member(index);
    } else if (level->is_leaf()) {
      return std::nullopt;
    } else {
      term.scale = level->offset(1);
      level = &level->member(0);
    }
    if (is_dynamic || (term.constant != 0 && term.scale != 0)) {
      plan.terms.push_back(term);
    }
  }
  return plan;
}

// One lane. `in` holds the base, then the indices that are not constant.
Value ComputeAddress(Provenances& provenances, const AddressPlan& plan,
                     llvm::ArrayRef<Value> in) {
  const unsigned width = plan.index_width;
  const uint64_t low_bits = llvm::maskTrailingOnes<uint64_t>(width);
  const Value& base = in.front();
  const MemoryObject* object = provenances.Candidate(base);
  // The bounds of a released object are forgotten; no access to it succeeds.
  const auto is_in_bounds = [&](uint64_t address) {
    return object != nullptr ? address - object->address <= object->size
                             : provenances.NamesObject(base);
  };
  Flags flags = base.flags();
  uint64_t address = base.bits();
  APInt total(width, 0);
  bool wraps_signed = false;
  bool wraps_unsigned = false;
  bool leaves_object = false;
  bool moves = false;
  const auto track = [&](const APInt& a, const APInt& b, auto as_signed,
                         auto as_unsigned) {
    bool overflows = false;
    (void)(a.*as_signed)(b, overflows);
    wraps_signed |= overflows;
    APInt result = (a.*as_unsigned)(b, overflows);
    wraps_unsigned |= overflows;
    return result;
  };
  for (const Term& term : plan.terms) {
    APInt index(32, term.constant, /*isSigned=*/true);
    if (term.operand != 0) {
      index = in[term.operand].ToInteger();
      flags |= Derived(in[term.operand].flags());
    }
    wraps_signed |= !index.isSignedIntN(width);
    wraps_unsigned |= !index.isIntN(width);
    const APInt offset =
        track(index.sextOrTrunc(width), APInt(width, term.scale & low_bits),
              &APInt::smul_ov, &APInt::umul_ov);
    if (offset.isZero()) continue;
    total = track(total, offset, &APInt::sadd_ov, &APInt::uadd_ov);
    const APInt before(width, address & low_bits);
    const APInt after = before + offset;
    wraps_signed |= after.ult(before) != offset.isNegative();
    wraps_unsigned |= after.ult(before);
    leaves_object |= !is_in_bounds(address);
    address = (address & ~low_bits) | after.getZExtValue();
    leaves_object |= !is_in_bounds(address);
    moves = true;
  }
  if ((plan.no_signed_wrap && wraps_signed) ||
      (plan.no_unsigned_wrap && wraps_unsigned) ||
      (plan.in_bounds && leaves_object)) {
    flags |= kPoison;
  }
  return Value::Pointer(address,
                        plan.in_bounds && moves && object != nullptr
                            ? provenances.Confine(base, *object)
                            : base.provenance(),
                        flags);
}

struct AddressSite : PointerSite {
  AddressPlan plan;
};

// Staying within an object, no sum can wrap.
template <bool kInBounds>
bool AddressPath(const Machine& machine, const Instruction& instruction,
                 Value* slots) {
  const auto& site = *static_cast<const AddressSite*>(instruction.data);
  const Value& base = slots[instruction.operands[0]];
  const MemoryObject* object =
      kInBounds ? site.ObjectOf(machine, base) : nullptr;
  uint64_t address = base.raw_bits();
  if (kInBounds ? object == nullptr || address - object->address > object->size
                : !PointerSite::IsPlain(base)) {
    return false;
  }
  for (const Term& term : site.plan.terms) {
    int64_t index = term.constant;
    if (term.operand != 0) {
      const Value& given = slots[site.operands[term.operand]];
      if (given.flags() != 0 || given.is_boxed()) return false;
      index = llvm::SignExtend64(given.raw_bits(), given.tag() >> 16);
    }
    int64_t offset = 0;
    const bool wraps =
        llvm::MulOverflow(index, static_cast<int64_t>(term.scale), offset) != 0;
    address += offset;
    if (kInBounds && (wraps || address - object->address > object->size ||
                      (index < 0 && site.plan.no_unsigned_wrap))) {
      return false;
    }
  }
  slots[instruction.result] =
      Value::Pointer(address, kInBounds ? object->id : base.provenance());
  return true;
}

// The verifier does not compare the numbers of lanes.
bool HasLanesOf(Machine& machine, mlir::Type type, const TypeLayout& result) {
  const TypeLayout* layout = LayoutOf(machine, type);
  return layout != nullptr &&
         (layout->is_leaf() || layout->count == result.count);
}

void TranslateAddress(LLVM::GEPOp op, Translator& translator) {
  Machine& machine = translator.machine();
  const TypeLayout* result = LayoutOf(machine, op.getType());
  std::optional<AddressPlan> plan;
  if (result != nullptr &&
      llvm::all_of(op->getOperandTypes(), [&](mlir::Type type) {
        return HasLanesOf(machine, type, *result);
      })) {
    plan = PlanAddress(machine, op, result->lane());
  }
  if (!plan) return translator.EmitUnsupported("on these types");
  Instruction& instruction = translator.EmitSemantics(
      [result, plan = *plan,
       provenances = &Provenances::Of(machine)](Execution& execution) {
        llvm::SmallVector<Value, 4> in(execution.operand_count());
        size_t lane = 0;
        execution.SetResult(
            BuildValue(execution.machine(), *result, [&](const TypeLayout&) {
              for (auto [index, scalar] : llvm::enumerate(in)) {
                const auto lanes = Lanes(execution.operand(index));
                scalar = lanes[lane % lanes.size()];
              }
              ++lane;
              return ComputeAddress(*provenances, plan, in);
            }));
      });
  if (!result->is_leaf() || plan->index_width != 64 ||
      (!plan->in_bounds && (plan->no_signed_wrap || plan->no_unsigned_wrap))) {
    return;
  }
  const Handler handler =
      plan->in_bounds ? Fast<AddressPath<true>> : Fast<AddressPath<false>>;
  AttachSite<AddressSite>(translator, instruction, handler).plan =
      *std::move(plan);
}

const RegisterSemantics kLlvmGetElementPtr([](SemanticsTable& table) {
  table.AddTranslated(TranslateAddress);
});

}  // namespace
}  // namespace morph::interpreter::llvm_dialect
