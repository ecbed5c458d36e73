#include <algorithm>

#include "llvm/ADT/SetVector.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/SymbolTable.h"
#include "mlir/Interfaces/CastInterfaces.h"
#include "mlir/Interfaces/LoopLikeInterface.h"
#include "source/reduce/reductions.h"

namespace morph::reduce {
namespace {

bool IsPrint(mlir::Operation* op) {
  if (llvm::isa<mlir::vector::PrintOp>(op)) return true;
  auto call = llvm::dyn_cast<mlir::CallOpInterface>(op);
  if (!call || !op->use_empty()) return false;
  auto callee =
      llvm::dyn_cast<mlir::SymbolRefAttr>(call.getCallableForCallee());
  return callee && callee.getLeafReference().getValue().starts_with("print");
}

bool HasStaticShape(mlir::Value value) {
  auto type = llvm::dyn_cast<mlir::ShapedType>(value.getType());
  return type && type.hasStaticShape();
}

void PrintInstead(mlir::Operation* print, mlir::Value value, Cut& cut) {
  mlir::OpBuilder builder(print);
  builder.getContext()->getOrLoadDialect<mlir::vector::VectorDialect>();
  mlir::vector::PrintOp::create(builder, print->getLoc(), value);
  cut.Erase(print);
}

mlir::Value ElementOf(mlir::Value whole, int64_t position, mlir::Operation* op,
                      Cut& cut) {
  mlir::OpBuilder builder(op);
  auto type = llvm::cast<mlir::ShapedType>(whole.getType());
  const llvm::SmallVector<int64_t> place =
      mlir::delinearize(position, mlir::computeStrides(type.getShape()));
  if (llvm::isa<mlir::VectorType>(type)) {
    return mlir::vector::ExtractOp::create(builder, op->getLoc(), whole, place);
  }
  llvm::SmallVector<mlir::Value> indices;
  for (const int64_t index : place) {
    indices.push_back(cut.Constant(builder.getIndexAttr(index), op));
  }
  if (llvm::isa<mlir::TensorType>(type)) {
    builder.getContext()->getOrLoadDialect<mlir::tensor::TensorDialect>();
    return mlir::tensor::ExtractOp::create(builder, op->getLoc(), whole,
                                           indices);
  }
  builder.getContext()->getOrLoadDialect<mlir::memref::MemRefDialect>();
  return mlir::memref::LoadOp::create(builder, op->getLoc(), whole, indices);
}

// Whether a global with listed contents can stand for what the op allocates.
bool IsPlainAllocation(mlir::Operation* op) {
  constexpr int64_t kMostElements = 1024;
  if (!llvm::isa_and_nonnull<mlir::memref::AllocOp, mlir::memref::AllocaOp>(
          op)) {
    return false;
  }
  auto type = llvm::cast<mlir::MemRefType>(op->getResult(0).getType());
  return type.hasStaticShape() && type.getLayout().isIdentity() &&
         type.getElementType().isIntOrIndexOrFloat() &&
         NumberOfType(type.getElementType(), 0) && type.getNumElements() > 0 &&
         type.getNumElements() <= kMostElements;
}

// The elements all differ, so that reading the wrong one shows.
void ReplaceByGlobal(mlir::Operation* allocation, Cut& cut) {
  auto type = llvm::cast<mlir::MemRefType>(allocation->getResult(0).getType());
  llvm::SmallVector<mlir::Attribute> elements;
  for (int64_t i = 1; i <= type.getNumElements(); ++i) {
    elements.push_back(NumberOfType(type.getElementType(), i));
  }
  auto module = allocation->getParentOfType<mlir::ModuleOp>();
  mlir::OpBuilder builder(allocation->getContext());
  auto global = mlir::memref::GlobalOp::create(
      builder, allocation->getLoc(), "data", builder.getStringAttr("private"),
      type,
      mlir::DenseElementsAttr::get(
          mlir::RankedTensorType::get(type.getShape(), type.getElementType()),
          elements),
      /*constant=*/false, /*alignment=*/nullptr);
  const mlir::StringAttr name =
      mlir::SymbolTable(module).insert(global, module.getBody()->begin());
  for (mlir::Operation* user :
       llvm::make_early_inc_range(allocation->getUsers())) {
    if (llvm::isa<mlir::memref::DeallocOp>(user)) cut.Erase(user);
  }
  builder.setInsertionPoint(allocation);
  cut.Replace(allocation, mlir::memref::GetGlobalOp::create(
                              builder, allocation->getLoc(), type, name)
                              .getResult());
}

}  // namespace

void DropPrints(mlir::Operation* op, Cut& cut) {
  if (IsPrint(op) && op != cut.observed().telling_print && cut.Take()) {
    cut.Erase(op);
  }
}

// Prints one element in place of a whole buffer, tensor or vector.
void NarrowPrints(mlir::Operation* op, Cut& cut) {
  constexpr int64_t kMostGuesses = 16;
  if (!IsPrint(op) || op->getNumOperands() != 1) return;
  mlir::Value whole = op->getOperand(0);
  while (!HasStaticShape(whole) &&
         whole.getDefiningOp<mlir::CastOpInterface>() &&
         whole.getDefiningOp()->getNumOperands() == 1) {
    whole = whole.getDefiningOp()->getOperand(0);
  }
  if (!HasStaticShape(whole)) return;
  const int64_t count =
      llvm::cast<mlir::ShapedType>(whole.getType()).getNumElements();
  llvm::SetVector<int64_t> positions;
  if (op == cut.observed().telling_print && count > 0) {
    positions.insert(cut.observed().telling_scalar % count);
  } else {
    for (int64_t i = 0; i < std::min(count, kMostGuesses / 2); ++i) {
      positions.insert(i);
      positions.insert(count - 1 - i);
    }
  }
  for (const int64_t position : positions) {
    if (cut.Take()) {
      return PrintInstead(op, ElementOf(whole, position, op, cut), cut);
    }
  }
}

// Moves a print towards the first value that is wrong, whatever its type.
void PrintEarlierValues(mlir::Operation* op, Cut& cut) {
  if (!IsPrint(op) || op->getNumOperands() != 1) return;
  const auto offer = [&](mlir::Value value, mlir::Operation* place) {
    // In a loop, a print would show the order of the trips: another bug.
    auto loop = place->getParentOfType<mlir::LoopLikeOpInterface>();
    if (cut.IsErased(op) || (loop && !loop->isAncestor(op)) ||
        mlir::matchPattern(value, mlir::m_Constant()) ||
        !(value.getType().isIntOrIndexOrFloat() ||
          llvm::isa<mlir::VectorType>(value.getType())) ||
        !cut.Take()) {
      return;
    }
    if (place != op) op->moveBefore(place);
    PrintInstead(op, value, cut);
  };
  mlir::Operation* source = op->getOperand(0).getDefiningOp();
  if (!source) return;
  for (mlir::Value operand : source->getOperands()) {
    offer(operand, op);
    if (!llvm::isa<mlir::MemRefType>(operand.getType())) continue;
    // What was loaded may have been wrong when it was stored.
    llvm::SmallVector<mlir::Operation*> stores;
    source->getParentOfType<mlir::SymbolOpInterface>()->walk(
        [&](mlir::Operation* store) {
          if (store->getNumOperands() > 1 && store->getOperand(1) == operand) {
            stores.push_back(store);
          }
        });
    for (mlir::Operation* store : stores) offer(store->getOperand(0), store);
  }
  if (auto call = llvm::dyn_cast<mlir::func::CallOp>(source)) {
    auto callee = llvm::cast<mlir::func::FuncOp>(
        llvm::cast<mlir::CallOpInterface>(source).resolveCallable());
    if (!callee.getBody().hasOneBlock()) return;
    mlir::Operation* exit = &callee.front().back();
    for (mlir::Value returned : exit->getOperands()) offer(returned, exit);
  }
}

// Drops code that fills buffers, which become globals with contents.
void InitialiseBuffersStatically(mlir::Operation* op, Cut& cut) {
  if (!IsStatement(op) || !op->use_empty() || IsPrint(op) ||
      !llvm::isa<mlir::func::FuncOp>(op->getParentOp())) {
    return;
  }
  llvm::SetVector<mlir::Operation*> allocations;
  op->walk([&](mlir::Operation* inner) {
    for (mlir::Value operand : inner->getOperands()) {
      mlir::Operation* source = operand.getDefiningOp();
      if (IsPlainAllocation(source) && !op->isAncestor(source)) {
        allocations.insert(source);
      }
    }
  });
  if (allocations.empty() || !cut.Take()) return;
  cut.Erase(op);
  for (mlir::Operation* allocation : allocations) {
    ReplaceByGlobal(allocation, cut);
  }
}

}  // namespace morph::reduce
