#include "source/reduce/cut.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/Matchers.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

namespace morph::reduce {
namespace {

// An edit of a named linalg op's payload would vanish in print.
bool HidesItsRegions(mlir::Operation* op) {
  return op->getNumRegions() && llvm::isa<mlir::linalg::LinalgOp>(op) &&
         !llvm::isa<mlir::linalg::GenericOp, mlir::linalg::MapOp,
                    mlir::linalg::ReduceOp>(op);
}

void ListLastToFirst(mlir::Operation* op, std::vector<mlir::Operation*>& ops) {
  ops.push_back(op);
  if (HidesItsRegions(op)) return;
  for (mlir::Region& region : llvm::reverse(op->getRegions())) {
    for (mlir::Block& block : llvm::reverse(region)) {
      for (mlir::Operation& child : llvm::reverse(block)) {
        ListLastToFirst(&child, ops);
      }
    }
  }
}

// The entry block of the function, or the like, that holds the op.
mlir::Block* OutermostBlock(mlir::Operation* op) {
  mlir::Region* region = op->getParentRegion();
  while (
      !region->getParentOp()->hasTrait<mlir::OpTrait::IsIsolatedFromAbove>()) {
    region = region->getParentRegion();
  }
  return &region->front();
}

void AddSymbolsNamedBy(mlir::Operation* op,
                       llvm::DenseSet<mlir::StringAttr>& names) {
  for (mlir::NamedAttribute attribute : op->getAttrDictionary()) {
    if (llvm::isa<mlir::TypedAttr, mlir::TypeAttr>(attribute.getValue())) {
      continue;
    }
    attribute.getValue().walk([&](mlir::SymbolRefAttr symbol) {
      names.insert(symbol.getRootReference());
    });
  }
}

}  // namespace

Cut::~Cut() {
  for (mlir::Operation* op : unlinked_) op->destroy();
}

bool Cut::Make(void (*visit)(mlir::Operation*, Cut&)) {
  std::vector<mlir::Operation*> ops;
  ListLastToFirst(module_, ops);
  for (mlir::Operation* op : ops) {
    if (spoilt_ || taken_ == choice_.count) break;
    if (IsErased(op)) continue;
    visit(op, *this);
    if (!spoilt_) SweepOps();
  }
  if (!spoilt_) SweepSymbols();
  return taken_ > 0 && !spoilt_;
}

bool Cut::Take() {
  if (offered_++ < choice_.first || taken_ == choice_.count) return false;
  ++taken_;
  return true;
}

mlir::TypedAttr Cut::Known(mlir::Value value) const {
  mlir::TypedAttr known = observed_.values.lookup(value);
  if (!known) mlir::matchPattern(value, mlir::m_Constant(&known));
  return known && known.getType() == value.getType() ? known : nullptr;
}

mlir::Value Cut::Constant(mlir::TypedAttr value, mlir::Operation* op) {
  if (!value ||
      !mlir::arith::ConstantOp::isBuildableWith(value, value.getType())) {
    return nullptr;
  }
  mlir::Block* block = OutermostBlock(op);
  const auto [entry, is_new] = constants_.try_emplace(block);
  if (is_new) {
    for (mlir::Operation& other : *block) {
      mlir::TypedAttr held;
      if (mlir::matchPattern(&other, mlir::m_Constant(&held)) &&
          held.getType() == other.getResult(0).getType()) {
        entry->second.try_emplace(held, &other);
      }
    }
  }
  mlir::Operation*& constant = entry->second[value];
  if (constant && !IsErased(constant)) {
    constant->moveBefore(block, block->begin());
    return constant->getResult(0);
  }
  auto builder = mlir::OpBuilder::atBlockBegin(block);
  if (llvm::isa<mlir::LLVM::LLVMFuncOp>(block->getParentOp()) &&
      mlir::LLVM::isCompatibleType(value.getType())) {
    constant = mlir::LLVM::ConstantOp::create(builder, op->getLoc(),
                                              value.getType(), value);
  } else {
    op->getContext()->getOrLoadDialect<mlir::arith::ArithDialect>();
    constant = mlir::arith::ConstantOp::create(builder, op->getLoc(), value);
  }
  suspects_.push_back(constant);
  return constant->getResult(0);
}

mlir::Value Cut::StandIn(mlir::Value value, mlir::Operation* op) {
  if (mlir::Value known = Constant(Known(value), op)) return known;
  return Constant(NumberOfType(value.getType(), 0), op);
}

void Cut::Suspect(mlir::Value value) {
  if (value && value.getDefiningOp())
    suspects_.push_back(value.getDefiningOp());
}

void Cut::Erase(mlir::Operation* op) {
  suspects_.push_back(op->getParentOp());
  const bool sweeps_symbols =
      choice_.sweeps || !llvm::isa<mlir::SymbolOpInterface>(op);
  op->walk([&](mlir::Operation* inner) {
    erased_.insert(inner);
    for (mlir::Value operand : inner->getOperands()) Suspect(operand);
    if (sweeps_symbols) AddSymbolsNamedBy(inner, suspect_symbols_);
  });
  op->dropAllReferences();
  op->dropAllDefinedValueUses();
  op->remove();
  unlinked_.push_back(op);
}

void Cut::Erase(mlir::Block* block) {
  while (!block->empty()) Erase(&block->back());
  block->dropAllDefinedValueUses();
  block->erase();
}

void Cut::Replace(mlir::Operation* op, mlir::ValueRange values) {
  op->replaceAllUsesWith(values);
  Erase(op);
}

void Cut::Release(mlir::Value value) {
  while (!value.use_empty() && !spoilt_) {
    mlir::Operation* user = *value.user_begin();
    const mlir::Value stand_in = StandIn(value, user);
    if (stand_in && stand_in != value) {
      value.replaceAllUsesWith(stand_in);
    } else if (IsStatement(user)) {
      // In a graph region the user may lead back here.
      value.use_begin()->drop();
      if (erased_.insert(user).second) Remove(user);
    } else {
      Spoil();
    }
  }
}

void Cut::Remove(mlir::Operation* op) {
  erased_.insert(op);
  for (mlir::Value result : op->getResults()) Release(result);
  if (!spoilt_) Erase(op);
}

void Cut::EraseOperand(mlir::Operation* op, unsigned index) {
  Suspect(op->getOperand(index));
  op->eraseOperand(index);
  constexpr llvm::StringLiteral kName = "operandSegmentSizes";
  auto segments = op->getAttrOfType<mlir::DenseI32ArrayAttr>(kName);
  if (!segments) return;
  llvm::SmallVector<int32_t> sizes(segments.asArrayRef());
  int32_t* size = sizes.begin();
  for (; index >= *size; ++size) index -= *size;
  --*size;
  op->setAttr(kName, mlir::DenseI32ArrayAttr::get(op->getContext(), sizes));
}

void Cut::SweepOps() {
  while (!suspects_.empty()) {
    mlir::Operation* op = suspects_.back();
    suspects_.pop_back();
    // The bug may be in a dead op, but hardly in a dead constant.
    if (!IsErased(op) && op != module_ && mlir::isOpTriviallyDead(op) &&
        (choice_.sweeps || op->hasTrait<mlir::OpTrait::ConstantLike>())) {
      Erase(op);
    }
  }
}

void Cut::SweepSymbols() {
  while (!suspect_symbols_.empty()) {
    const auto suspects = std::exchange(suspect_symbols_, {});
    llvm::DenseSet<mlir::StringAttr> used;
    module_->walk([&](mlir::Operation* op) { AddSymbolsNamedBy(op, used); });
    for (auto symbol : llvm::make_early_inc_range(
             module_.getOps<mlir::SymbolOpInterface>())) {
      const mlir::StringAttr name = symbol.getNameAttr();
      if (suspects.contains(name) && !used.contains(name) && name != "main" &&
          symbol->use_empty()) {
        Erase(symbol);
      }
    }
  }
}

mlir::TypedAttr NumberOfType(mlir::Type type, int64_t number) {
  if (type.isSignlessIntOrIndex()) {
    const unsigned width = type.isIndex() ? 64 : type.getIntOrFloatBitWidth();
    return mlir::IntegerAttr::get(
        type, llvm::APInt(64, number, true).sextOrTrunc(width));
  }
  if (auto real = llvm::dyn_cast<mlir::FloatType>(type)) {
    if (!llvm::APFloat::semanticsHasZero(real.getFloatSemantics())) return {};
    return mlir::FloatAttr::get(type, static_cast<double>(number));
  }
  if (!llvm::isa<mlir::VectorType, mlir::RankedTensorType>(type)) return {};
  auto shaped = llvm::cast<mlir::ShapedType>(type);
  if (!shaped.hasStaticShape() ||
      !shaped.getElementType().isIntOrIndexOrFloat()) {
    return {};
  }
  const mlir::Attribute element = NumberOfType(shaped.getElementType(), number);
  if (!element) return {};
  return mlir::DenseElementsAttr::get(shaped, element);
}

bool IsConstant(mlir::Operation* op) {
  return op->hasTrait<mlir::OpTrait::ConstantLike>();
}

bool IsStatement(mlir::Operation* op) {
  return op->getBlock() && !op->hasTrait<mlir::OpTrait::IsTerminator>() &&
         !op->hasSuccessors() && !llvm::isa<mlir::SymbolOpInterface>(op);
}

}  // namespace morph::reduce
