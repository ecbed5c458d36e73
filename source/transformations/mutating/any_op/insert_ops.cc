#include <utility>

#include "source/transformations/mutating/any_op/invention.h"
#include "source/transformations/mutating/any_op/piece.h"

namespace morph::any_op {
namespace {

constexpr int kTries = 60;
constexpr int kChanceOfAnyDialect = 15;

// See Insertion.
class InsertOps : public TransformationOf<protos::InsertOps> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts&) override {
    return insertion_.IsApplicable(module, message());
  }
  void Apply(Editor& editor, Facts&) override { insertion_.Apply(editor); }

 private:
  Insertion insertion_;
};

llvm::StringRef ChooseDialect(FuzzerContext& context) {
  Random& random = context.random();
  const std::vector<std::string>& allowed = context.options().dialects;
  if (!allowed.empty()) return allowed[random.Below(allowed.size())];
  if (random.Percent(kChanceOfAnyDialect))
    return random.Pick(Dialects().getDialectNames());
  return random.Pick(context.module().ops())->getName().getDialectNamespace();
}

void InsertInventedOps(FuzzerContext& context) {
  mlir::MLIRContext& mlir_context = *context.module().context();
  const auto names = OpsOf(ChooseDialect(context), mlir_context);
  if (names.empty()) return;
  const OwnedModule piece =
      Invent({mlir_context, context.module().spelling(), context.random()},
             context.random().Pick(names), kTries);
  if (!piece) return;
  InsertPiece(context, *piece, context.RandomOp(),
              [&](protos::InsertOps message) {
                return context.Apply(std::move(message));
              });
}

const Registration<InsertOps> kInsertOps({
    .mode = Mode::kMutate,
    .summary =
        "Adds any registered op, with operands, attributes, regions and the "
        "parent that its verifier wants.",
    .pass = {.name = "insert-ops",
             .run = InsertInventedOps,
             .chance = {0, 10},
             .recommends = {"replace-uses"}},
});

}  // namespace
}  // namespace morph::any_op
