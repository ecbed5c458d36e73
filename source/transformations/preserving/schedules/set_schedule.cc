#include "protos/schedules.pb.h"
#include "source/engine/registry.h"
#include "source/engine/transformation.h"
#include "source/ir/crash_recovery.h"
#include "source/ir/schedule.h"

namespace morph {
namespace {

// Precondition: `module` holds a schedule that names no other symbol, and
// nothing refers to the schedule that the target may have.
// Effect: it takes that one's place. The program is as it was.
class SetSchedule : public TransformationOf<protos::SetSchedule> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts&) override {
    mlir::ModuleOp source;
    Survives([&] { source = module.spelling().ParseOps(message().module()); });
    schedule_ = source ? source.lookupSymbol(kScheduleName) : nullptr;
    old_ = FindSchedule(module.root());
    return schedule_ && IsPartOfSchedule(schedule_) &&
           llvm::hasSingleElement(*source.getBody()) &&
           (!old_ || (IsPartOfSchedule(old_) &&
                      module.SymbolUsers(mlir::SymbolTable::getSymbolName(old_))
                          .empty()));
  }

  void Apply(Editor& editor, Facts&) override {
    if (old_) editor.Erase(old_);
    mlir::ModuleOp root = editor.root();
    editor.Modify(root, [&] {
      root->setAttr("transform.with_named_sequence",
                    editor.builder().getUnitAttr());
    });
    editor.AtEnd(root.getBody());
    editor.Insert(schedule_->clone());
  }

 private:
  mlir::Operation* schedule_ = nullptr;
  mlir::Operation* old_ = nullptr;
};

const Registration<SetSchedule> kSetSchedule({
    .summary = "Gives the module a schedule for `transform-interpreter`. A "
               "hunt draws it from the registered transforms.",
    .pass = {.name = "set-schedule"},
});

}  // namespace
}  // namespace morph
