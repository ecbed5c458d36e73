#include "source/transformations/mutating/unknown_op/pieces.h"

#include "mlir/Transforms/RegionUtils.h"
#include "source/transformations/mutating/any_op/piece.h"
#include "source/transformations/support/sites.h"

namespace morph::unknown_op {
namespace {

constexpr int kMostOpsInCopy = 40;
constexpr int kDeepestSlice = 5;

class Cutter {
 public:
  Cutter(const Examples& examples, mlir::MLIRContext& context, Random& random,
         llvm::function_ref<bool(mlir::Type)> take_argument)
      : examples_(examples),
        random_(random),
        take_argument_(take_argument),
        chance_of_argument_(random.Between(0, 80)),
        piece_(any_op::EmptyPiece(context)),
        function_(any_op::FunctionOf(*piece_)) {}

  OwnedModule Cut(mlir::Operation* example) && {
    if (SymbolNameOf(example) && HasAtMostOps(example, kMostOpsInCopy)) {
      piece_->push_back(example->clone());
    } else if (!Copy(example, /*depth=*/0)) {
      return nullptr;
    }
    any_op::ReturnUnusedResults(function_);
    return std::move(piece_);
  }

 private:
  bool Copy(mlir::Operation* op, int depth) {
    if (!op || depth > kDeepestSlice || !examples_.IsMovable(op) ||
        !HasAtMostOps(op, kMostOpsInCopy))
      return false;
    llvm::SetVector<mlir::Value> needed(op->operand_begin(), op->operand_end());
    mlir::getUsedValuesDefinedAbove(op->getRegions(), needed);
    for (const mlir::Value value : needed) {
      const bool is_there =
          copies_.contains(value) ||
          (random_.Percent(chance_of_argument_) && AddArgument(value)) ||
          Copy(value.getDefiningOp(), depth + 1) || AddArgument(value);
      if (!is_there) return false;
    }
    mlir::OpBuilder(&function_.front().back()).clone(*op, copies_);
    op->walk([&](mlir::Operation* inner) { CopySymbolsOf(inner); });
    return true;
  }

  bool AddArgument(mlir::Value value) {
    if (!take_argument_(value.getType())) return false;
    copies_.map(value,
                function_.front().addArgument(value.getType(), value.getLoc()));
    return true;
  }

  void CopySymbolsOf(mlir::Operation* op) {
    const auto copy = [&](mlir::SymbolRefAttr name) {
      mlir::Operation* symbol = FindSymbol(
          op->getParentOfType<mlir::ModuleOp>(), name.getRootReference());
      if (symbol && !FindSymbol(*piece_, name.getRootReference()) &&
          HasAtMostOps(symbol, kMostOpsInCopy))
        piece_->push_back(symbol->clone());
    };
    op->getRawDictionaryAttrs().walk(copy);
    if (mlir::Attribute properties = op->getPropertiesAsAttribute())
      properties.walk(copy);
  }

  const Examples& examples_;
  Random& random_;
  llvm::function_ref<bool(mlir::Type)> take_argument_;
  int chance_of_argument_;
  OwnedModule piece_;
  mlir::func::FuncOp function_;
  mlir::IRMapping copies_;
};

}  // namespace

mlir::Operation* FindSymbol(mlir::ModuleOp module, mlir::StringAttr name) {
  for (mlir::Operation& op : *module.getBody()) {
    if (SymbolNameOf(&op) == name) return &op;
  }
  return nullptr;
}

OwnedModule CutPiece(const Examples& examples, mlir::Operation* example,
                     Random& random,
                     llvm::function_ref<bool(mlir::Type)> take_argument) {
  return Cutter(examples, *example->getContext(), random, take_argument)
      .Cut(example);
}

OwnedModule CutSmallSeed(mlir::ModuleOp seed, Random& random, std::string& op) {
  const Examples examples(seed);
  mlir::Operation* example = examples.Draw(random);
  OwnedModule piece = example ? CutPiece(examples, example, random,
                                         [](mlir::Type) { return true; })
                              : nullptr;
  if (!piece) return nullptr;
  op = example->getName().getStringRef();
  // Passes read the target from these.
  piece.get()->setDiscardableAttrs(seed->getDiscardableAttrDictionary());
  return piece;
}

}  // namespace morph::unknown_op
