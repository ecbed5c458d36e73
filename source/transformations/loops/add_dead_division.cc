#include "protos/loops.pb.h"
#include "source/ir/surroundings.h"
#include "source/transformations/loops/dead_code.h"
#include "source/transformations/support/buffers.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

// Precondition: `before` is in a dead block; `name` is an integer division or
// remainder that is valid there on the two operands; `prints` needs standard
// code.
// Effect: that op, which may trap if a pass lets it run, stands before it, and
// if asked, a print of its result.
class AddDeadDivision : public TransformationOf<protos::AddDeadDivision> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    before_ = module.FindOp(message().before());
    const llvm::StringRef name = message().name();
    if (!Survey(module, before_).in_control_flow || !facts.IsDead(before_) ||
        !llvm::is_contained(kTrappingDivisions, name)) {
      return false;
    }
    dividend_ = FindValueAt(module, message().dividend(), before_);
    divisor_ = FindValueAt(module, message().divisor(), before_);
    if (!dividend_ || !divisor_ || dividend_.getType() != divisor_.getType())
      return false;
    const mlir::Type type = dividend_.getType();
    const Vocabulary vocabulary = Vocabulary::At(before_);
    return type.isIntOrIndex() && IsStorable(type) &&
           vocabulary.HasIntegerOps(type) &&
           (name.starts_with("llvm.")
                ? vocabulary.is_llvm() && !message().prints()
                : vocabulary.is_standard()) &&
           (type.isIndex() || !name.starts_with("index."));
  }

  void Apply(Editor& editor, Facts&) override {
    editor.Before(before_);
    mlir::Operation* division = editor.Create(
        message().name(), {dividend_, divisor_}, dividend_.getType());
    if (message().prints())
      editor.Create("vector.print", division->getResults(), {});
  }

 private:
  mlir::Operation* before_ = nullptr;
  mlir::Value dividend_;
  mlir::Value divisor_;
};

void AddDeadDivisions(FuzzerContext& context) {
  if (mlir::Operation* before = RandomDeadOp(context))
    AddRandomDivision(context, before);
}

const Registration<AddDeadDivision> kAddDeadDivision({
    .summary = "Puts a division that may trap into a dead block.",
    .pass = {.name = "add-dead-divisions",
             .run = AddDeadDivisions,
             .chance = {0, 30},
             .recommends = {"hide-constants"}},
});

}  // namespace
}  // namespace morph
