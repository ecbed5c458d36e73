#include "source/interpreter/translate/loops.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <type_traits>

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MathExtras.h"
#include "source/interpreter/machine/handlers.h"
#include "source/interpreter/values/types.h"

namespace morph::interpreter {
namespace {

// The iterations that lowered code makes once `variable` has wrapped around.
template <typename Integer>
uint64_t CountWrappedTrips(uint64_t variable, Integer upper, Integer step,
                           Integer largest) {
  // A loop that goes on for longer is taken to be endless.
  constexpr uint64_t kMostCounted = 1 << 16;
  for (uint64_t trips = 0; trips < kMostCounted; ++trips) {
    variable += step;
    if constexpr (std::is_signed_v<Integer>) {
      variable =
          llvm::SignExtend64(variable, std::bit_width<uint64_t>(largest) + 1);
    } else {
      variable &= largest;
    }
    if (static_cast<Integer>(variable) >= upper) return trips;
  }
  return INT64_MAX;
}

// The number of iterations, for bounds and a step that are extended to 64 bits.
// If the last increment passes `largest`, lowered code wraps around and goes
// on, while the documentation has the loop end; so the rest of the run is open.
template <typename Integer>
uint64_t CountTrips(Machine& machine, Integer lower, Integer upper,
                    Integer step, Integer largest) {
  if (step <= 0) {
    machine.Undefined(UndefinedKind::kBadLoopStep,
                      "the step is " + llvm::Twine(step));
    return 0;
  }
  if (lower >= upper) return 0;
  const auto start = static_cast<uint64_t>(lower);
  const uint64_t further = (static_cast<uint64_t>(upper) - start - 1) / step;
  const uint64_t last = start + (further * step);
  if (static_cast<uint64_t>(largest) - last < static_cast<uint64_t>(step)) {
    machine.TaintControl(kOpenChoice);
    if (machine.ChoosesContrary()) {
      return llvm::SaturatingAdd(further + 1,
                                 CountWrappedTrips(last, upper, step, largest));
    }
  }
  return further + 1;
}

// The operands are the lower bound, the upper bound, the step and the count of
// trips left. The result is the induction variable.
template <bool kSigned>
const Instruction* EnterLoop(Machine& machine, const Instruction& instruction,
                             Value* slots) {
  const Value& lower = slots[instruction.operands[0]];
  const Value& upper = slots[instruction.operands[1]];
  const Value& step = slots[instruction.operands[2]];
  machine.Observe(lower, UndefinedKind::kBranchOnPoison);
  machine.Observe(upper, UndefinedKind::kBranchOnPoison);
  machine.Observe(step, UndefinedKind::kBadLoopStep);
  const uint64_t mask = instruction.immediate;
  const uint64_t trips =
      kSigned ? CountTrips<int64_t>(machine, lower.signed_bits(),
                                    upper.signed_bits(), step.signed_bits(),
                                    mask >> 1)
              : CountTrips<uint64_t>(machine, lower.bits(), upper.bits(),
                                     step.bits(), mask);
  slots[instruction.result].SetRaw(lower.bits(), instruction.tag);
  slots[instruction.operands[3]].SetRaw(trips, Value::BitsTag(64));
  return &instruction + (trips == 0 ? instruction.target : 1);
}

// The same fields, but with `kCarries` the first two operands are the target
// and the source of one loop-carried scalar.
template <bool kCarries>
const Instruction* RepeatLoop(const Instruction& instruction, Value* slots) {
  if (kCarries) {
    const Value& next = slots[instruction.operands[1]];
    slots[instruction.operands[0]].SetRaw(next.raw_bits(), next.tag());
  }
  Value& trips = slots[instruction.operands[3]];
  trips.SetRaw(trips.raw_bits() - 1, trips.tag());
  if (trips.raw_bits() == 0) return &instruction + 1;
  Value& variable = slots[instruction.result];
  variable.SetRaw(
      (variable.raw_bits() + slots[instruction.operands[2]].raw_bits()) &
          instruction.immediate,
      instruction.tag);
  return &instruction + instruction.target;
}

}  // namespace

void EmitCountedLoop(Translator& translator, Slot lower, Slot upper, Slot step,
                     Signedness signedness, mlir::ValueRange inits,
                     mlir::Region& body) {
  const mlir::Value variable = body.getArgument(0);
  const mlir::ValueRange carried = body.getArguments().drop_front();
  const unsigned width = ScalarWidth(variable.getType());
  if (width > 64) {
    translator.EmitUnsupported("with bounds of more than 64 bits");
    return;
  }
  const Slot trips = translator.NewSlot();
  const auto describe = [&](Instruction& instruction, Slot first, Slot second) {
    instruction.result = translator.SlotOf(variable);
    instruction.operands = {first, second, step, trips};
    instruction.immediate = llvm::maskTrailingOnes<uint64_t>(width);
    instruction.tag = Value::BitsTag(width);
  };
  const Label top = translator.NewLabel();
  const Label done = translator.NewLabel();
  translator.EmitMoves(carried, inits);
  describe(translator.Emit(signedness == Signedness::kSigned
                               ? General<EnterLoop<true>>
                               : General<EnterLoop<false>>,
                           done),
           lower, upper);
  translator.Bind(top);
  translator.EmitRegion(body, [&](mlir::Operation* yield) {
    if (carried.size() == 1 && IsUnboxedScalar(carried[0].getType())) {
      describe(translator.Emit(Plain<RepeatLoop<true>>, top),
               translator.SlotOf(carried[0]),
               translator.SlotOf(yield->getOperand(0)));
      return;
    }
    translator.EmitMoves(carried, yield->getOperands());
    describe(translator.Emit(Plain<RepeatLoop<false>>, top), 0, 0);
  });
  translator.Bind(done);
  translator.EmitMoves(translator.op()->getResults(), carried);
}

bool RunParallelLoop(Machine& machine, const IterationSpace& space,
                     bool race_is_undefined,
                     llvm::function_ref<void(llvm::ArrayRef<Value>)> iterate) {
  Shape trips;
  for (const auto [lower, upper, step] :
       llvm::zip(space.lower, space.upper, space.steps)) {
    trips.push_back(std::min<uint64_t>(
        CountTrips<int64_t>(machine, lower, upper, step, INT64_MAX),
        INT64_MAX));
  }
  const bool can_race =
      llvm::any_of(trips, [](int64_t count) { return count > 1; });
  if (can_race) machine.memory().BeginParallelLoop(race_is_undefined);
  const bool backwards = can_race && machine.ChoosesContrary();
  llvm::SmallVector<Value, 4> variables(trips.size());
  machine.ForEachIndex(trips, [&](llvm::ArrayRef<int64_t> indices) {
    for (auto [variable, lower, step, count, index] :
         llvm::zip(variables, space.lower, space.steps, trips, indices)) {
      const uint64_t trip = backwards ? count - 1 - index : index;
      variable = Value::Index(lower + (trip * step));
    }
    if (can_race) machine.memory().NextParallelIteration();
    iterate(variables);
  });
  if (can_race) machine.memory().EndParallelLoop();
  return !machine.stopped();
}

}  // namespace morph::interpreter
