#include "protos/dialects.pb.h"
#include "source/engine/registry.h"
#include "source/transformations/mutating/any_op/piece.h"
#include "source/transformations/mutating/dialects/piece_builder.h"

namespace morph::dialects {
namespace {

constexpr int kTries = 12;
constexpr int kChanceOfLongerChain = 45;

// See Insertion.
class InsertTypedOps : public TransformationOf<protos::InsertTypedOps> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts&) override {
    return insertion_.IsApplicable(module, message().piece());
  }
  void Apply(Editor& editor, Facts&) override { insertion_.Apply(editor); }

 private:
  any_op::Insertion insertion_;
};

Recipe RecipeAfter(mlir::Operation* op) {
  if (op->getNumResults() == 0 || !op->getNextNode()) return nullptr;
  // All threads reach the top level of a kernel.
  if (op->getParentOp()->getName().getDialectNamespace() == "gpu")
    return ComputeInGpu;
  return llvm::StringSwitch<Recipe>(op->getName().getDialectNamespace())
      .Case("tosa", ComputeInTosa)
      .Case("spirv", ComputeInSpirv)
      .Case("emitc", ComputeInEmitC)
      .Case("shape", ComputeInShape)
      .Case("quant", ComputeInQuant)
      .Default(nullptr);
}

void InsertComputation(FuzzerContext& context) {
  mlir::Operation* op = context.RandomOp(RecipeAfter);
  if (!op) return;
  PieceBuilder piece(context, op->getNextNode());
  const mlir::Value start = piece.Import(op->getResult(0));
  mlir::Value value = start;
  for (int tries = 0; tries < kTries; ++tries) {
    const mlir::Value next = RecipeAfter(op)(piece, value);
    if (!next) continue;
    value = next;
    if (!context.random().Percent(kChanceOfLongerChain)) break;
  }
  if (value != start) piece.Insert(value);
}

const Registration<InsertTypedOps> kInsertTypedOps({
    .mode = Mode::kMutate,
    .summary =
        "Computes on from a value of tosa, spirv, emitc, shape, quant or a gpu "
        "kernel, with ops of that dialect whose shapes and attributes agree.",
    .pass = {.name = "insert-typed-ops",
             .run = InsertComputation,
             .chance = {40, 80},
             .recommends = {"change-constants"}},
});

}  // namespace
}  // namespace morph::dialects
