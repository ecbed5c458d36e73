#include "source/transformations/preserving/control_flow/switch_cases.h"

#include <cstdint>

namespace morph {

SwitchCases CasesNear(FuzzerContext& context, const llvm::APInt& selector) {
  Random& random = context.random();
  SwitchCases cases;
  const auto add = [&](uint64_t bits) {
    const int64_t value = llvm::SignExtend64(bits, selector.getBitWidth());
    if (!llvm::is_contained(cases, value)) cases.Add(value);
  };
  const uint64_t bits = selector.getSExtValue();
  for (int64_t left = random.Between(1, 3); left > 0; --left) {
    add(random.Pick<uint64_t>({bits, bits, bits, bits + 1, bits - 1, bits + 2,
                               -bits, 0, bits ^ 0x100, bits ^ 0x10000}));
  }

  return cases;
}

bool AreDistinctCases(const SwitchCases& cases, unsigned width) {
  llvm::SmallVector<int64_t> wrapped;
  for (const int64_t value : cases)
    wrapped.push_back(llvm::SignExtend64(value, width));
  llvm::sort(wrapped);
  return llvm::unique(wrapped) == wrapped.end();
}

}  // namespace morph
