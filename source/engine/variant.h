#ifndef SOURCE_ENGINE_VARIANT_H_
#define SOURCE_ENGINE_VARIANT_H_

#include <utility>

#include "llvm/ADT/DenseSet.h"
#include "source/engine/original.h"
#include "source/engine/transformation.h"
#include "source/ir/module_io.h"

namespace morph {

enum class Checking {
  // After each step, verify what it touched. The caller checks the end result.
  kTouched,
  // After each step, also ask the Original whether it accepts the whole.
  kWhole,
};

enum class Outcome { kApplied, kInapplicable, kRolledBack };

// A copy of an original, and the one way in which steps are applied to it, in
// fuzzing and replay alike.
class Variant {
 public:
  Variant(Original& original, Checking checking)
      : original_(original),
        checking_(checking),
        module_(original.module().clone()),
        editor_(*module_, original.spelling()),
        facts_(editor_) {}

  // A step that adds an op which `may_add` refuses is inapplicable.
  Outcome Apply(const Step& step, EditTrace* trace = nullptr,
                llvm::function_ref<bool(mlir::Operation*)> may_add = nullptr);

  void set_checking(Checking checking) { checking_ = checking; }

  const Editor& editor() const { return editor_; }
  const Facts& facts() const { return facts_; }
  mlir::ModuleOp module() const { return *module_; }
  OwnedModule TakeModule() && { return std::move(module_); }

 private:
  Original& original_;
  Checking checking_;
  OwnedModule module_;
  Editor editor_;
  Facts facts_;
  llvm::DenseSet<Serial> serials_;
};

}  // namespace morph

#endif  // SOURCE_ENGINE_VARIANT_H_
