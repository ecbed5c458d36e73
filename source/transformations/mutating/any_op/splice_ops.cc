#include <utility>
#include <vector>

#include "llvm/ADT/SetVector.h"
#include "mlir/Transforms/RegionUtils.h"
#include "source/ir/crash_recovery.h"
#include "source/transformations/mutating/any_op/piece.h"
#include "source/transformations/support/sites.h"

namespace morph::any_op {
namespace {

constexpr int kMostOpsInPiece = 40;
constexpr int kDeepestSlice = 3;

// See Insertion.
class SpliceOps : public TransformationOf<protos::SpliceOps> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts&) override {
    return insertion_.IsApplicable(module, message().piece());
  }
  void Apply(Editor& editor, Facts&) override { insertion_.Apply(editor); }

 private:
  Insertion insertion_;
};

bool CanLeaveItsPlace(mlir::Operation* op) {
  return op->isRegistered() && !op->hasTrait<mlir::OpTrait::IsTerminator>() &&
         !op->getParentOp()->hasTrait<mlir::OpTrait::SymbolTable>() &&
         HasAtMostOps(op, kMostOpsInPiece);
}

// Copies an op into a piece, with some of the ops that feed it.
class Cutter {
 public:
  Cutter(mlir::MLIRContext& context, Random& random)
      : piece_(EmptyPiece(context)),
        function_(FunctionOf(*piece_)),
        random_(random) {}

  OwnedModule Cut(mlir::Operation* op) && {
    Copy(op, /*depth=*/0);
    ReturnUnusedResults(function_);
    return VerifiesSafely(*piece_) ? std::move(piece_) : nullptr;
  }

 private:
  void Copy(mlir::Operation* op, int depth) {
    llvm::SetVector<mlir::Value> needed(op->operand_begin(), op->operand_end());
    mlir::getUsedValuesDefinedAbove(op->getRegions(), needed);
    for (const mlir::Value value : needed) {
      if (copies_.contains(value)) continue;
      mlir::Operation* source = value.getDefiningOp();
      if (source && source != op && CanLeaveItsPlace(source) &&
          (source->getNumOperands() == 0
               ? random_.Percent(85)
               : depth < kDeepestSlice && random_.Coin())) {
        Copy(source, depth + 1);
      } else {
        copies_.map(value, function_.front().addArgument(value.getType(),
                                                         value.getLoc()));
      }
    }
    mlir::OpBuilder(&function_.front().back()).clone(*op, copies_);
    op->walk([&](mlir::Operation* inner) { CopySymbolsOf(inner); });
  }

  void CopySymbolsOf(mlir::Operation* op) {
    op->getAttrDictionary().walk([&](mlir::FlatSymbolRefAttr name) {
      mlir::Operation* symbol =
          mlir::SymbolTable::lookupNearestSymbolFrom(op, name);
      if (symbol && !piece_->lookupSymbol(name) &&
          HasAtMostOps(symbol, kMostOpsInPiece)) {
        piece_->push_back(symbol->clone());
      }
    });
  }

  OwnedModule piece_;
  mlir::func::FuncOp function_;
  Random& random_;
  mlir::IRMapping copies_;
};

// The ops that can be cut out of the original and the donors, by name, so that
// a rare op is not drowned by a common one.
struct Sources {
  explicit Sources(FuzzerContext& context) {
    constexpr size_t kDonorsPerRun = 4;
    std::vector<mlir::ModuleOp> modules = context.options().donors;
    context.random().Shuffle(modules);
    modules.resize(std::min(modules.size(), kDonorsPerRun));
    if (modules.empty()) modules.push_back(context.original());
    for (mlir::ModuleOp module : modules) {
      module.getBody()->walk([&](mlir::Operation* op) {
        if (op->getNumOperands() + op->getNumRegions() > 0 &&
            CanLeaveItsPlace(op)) {
          by_name[op->getName()].push_back(op);
        }
      });
    }
  }

  llvm::MapVector<mlir::OperationName, std::vector<mlir::Operation*>> by_name;
};

void SplicePieces(FuzzerContext& context) {
  Random& random = context.random();
  const auto& by_name = context.State<Sources>().by_name;
  mlir::Operation* before = context.RandomOp();
  if (by_name.empty() || !before) return;
  const auto& ops = by_name.begin()[random.Below(by_name.size())].second;
  const OwnedModule piece =
      Cutter(*context.module().context(), random).Cut(random.Pick(ops));
  if (!piece) return;
  InsertPiece(context, *piece, before, [&](protos::InsertOps insertion) {
    protos::SpliceOps message;
    *message.mutable_piece() = std::move(insertion);
    return context.Apply(std::move(message));
  });
}

const Registration<SpliceOps> kSpliceOps({
    .mode = Mode::kMutate,
    .summary =
        "Adds a copy of an op of a donor, with its regions and some of the ops "
        "that feed it.",
    .pass = {.name = "splice-pieces",
             .run = SplicePieces,
             .chance = {0, 20},
             .recommends = {"replace-uses"}},
});

}  // namespace
}  // namespace morph::any_op
