#include "source/transformations/mutating/edits/type_web.h"

#include <cstdint>
#include <optional>

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/TypeUtilities.h"
#include "source/ir/surroundings.h"
#include "source/transformations/mutating/edits/op_groups.h"
#include "source/transformations/support/vocabulary.h"

namespace morph::edits {
namespace {

constexpr size_t kMostOpsInWeb = 128;
constexpr int64_t kMostElementsToConvert = 256;

// These move numbers about without looking at them.
constexpr llvm::StringRef kCarrierOps[] = {"affine.for",
                                           "affine.if",
                                           "affine.load",
                                           "affine.store",
                                           "affine.yield",
                                           "arith.select",
                                           "bufferization.alloc_tensor",
                                           "bufferization.to_buffer",
                                           "bufferization.to_tensor",
                                           "cf.br",
                                           "cf.cond_br",
                                           "func.func",
                                           "func.return",
                                           "linalg.broadcast",
                                           "linalg.generic",
                                           "linalg.transpose",
                                           "linalg.yield",
                                           "memref.alloc",
                                           "memref.alloca",
                                           "memref.cast",
                                           "memref.collapse_shape",
                                           "memref.copy",
                                           "memref.dealloc",
                                           "memref.dim",
                                           "memref.expand_shape",
                                           "memref.get_global",
                                           "memref.load",
                                           "memref.store",
                                           "memref.subview",
                                           "scf.condition",
                                           "scf.execute_region",
                                           "scf.if",
                                           "scf.index_switch",
                                           "scf.parallel",
                                           "scf.reduce",
                                           "scf.reduce.return",
                                           "scf.while",
                                           "scf.yield",
                                           "tensor.cast",
                                           "tensor.collapse_shape",
                                           "tensor.concat",
                                           "tensor.dim",
                                           "tensor.empty",
                                           "tensor.expand_shape",
                                           "tensor.extract",
                                           "tensor.extract_slice",
                                           "tensor.from_elements",
                                           "tensor.generate",
                                           "tensor.insert",
                                           "tensor.insert_slice",
                                           "tensor.pad",
                                           "tensor.splat",
                                           "tensor.yield",
                                           "vector.broadcast",
                                           "vector.extract",
                                           "vector.extract_strided_slice",
                                           "vector.insert",
                                           "vector.print",
                                           "vector.shape_cast",
                                           "vector.shuffle",
                                           "vector.transpose"};

constexpr llvm::StringRef kIntegerAndFloatOps[][2] = {
    {"arith.addi", "arith.addf"},
    {"arith.subi", "arith.subf"},
    {"arith.muli", "arith.mulf"},
    {"arith.minsi", "arith.minimumf"},
    {"arith.maxsi", "arith.maximumf"}};

bool CanConvert(mlir::Attribute numbers) {
  auto dense = llvm::dyn_cast_or_null<mlir::DenseIntOrFPElementsAttr>(numbers);
  return dense ? dense.isSplat() || dense.size() <= kMostElementsToConvert
               : llvm::isa_and_present<mlir::IntegerAttr, mlir::FloatAttr>(
                     numbers);
}

bool HoldsVectors(mlir::Type type) {
  return llvm::isa<mlir::ShapedType>(mlir::getElementTypeOrSelf(type));
}

}  // namespace

bool TypeWeb::IsNamedLinalgOp(mlir::Operation* op) {
  return HasName(op,
                 {"linalg.add", "linalg.batch_matmul", "linalg.conv_1d",
                  "linalg.conv_2d", "linalg.copy", "linalg.dot", "linalg.fill",
                  "linalg.matmul", "linalg.matvec", "linalg.max", "linalg.min",
                  "linalg.mul", "linalg.vecmat"});
}

bool TypeWeb::HasOldType(mlir::Type type) const {
  return mlir::getElementTypeOrSelf(type) == from_;
}

llvm::StringRef TypeWeb::NewNameOfArithmetic(mlir::Operation* op) const {
  const llvm::StringRef name = op->getName().getStringRef();
  if (from_.isFloat() != to_.isFloat()) {
    for (const OpNames pair : kIntegerAndFloatOps) {
      if (HasName(op, pair)) return pair[to_.isFloat() ? 1 : 0];
    }
    return "";
  }
  // A shift by its old amount could be poison.
  return !IsShift(name) && (HasName(op, {"arith.cmpi", "arith.cmpf"}) ||
                            HasName(op, BinaryOpsFor(to_, op)) ||
                            HasName(op, UnaryOpsFor(to_, op)))
             ? name
             : "";
}

llvm::StringRef TypeWeb::NewNameOf(mlir::Operation* op) const {
  bool works = HasName(op, kCarrierOps);
  if (auto constant = llvm::dyn_cast<mlir::arith::ConstantOp>(op)) {
    works = CanConvert(constant.getValue());
  } else if (auto global = llvm::dyn_cast<mlir::memref::GlobalOp>(op)) {
    works = CanConvert(global.getInitialValueAttr());
  } else if (auto loop = llvm::dyn_cast<mlir::scf::ForOp>(op)) {
    works = !HasOldType(loop.getStep().getType());
  } else if (auto call = llvm::dyn_cast<mlir::func::CallOp>(op)) {
    auto callee = llvm::dyn_cast_or_null<mlir::func::FuncOp>(
        module_->LookupSymbol(op, call.getCallee()));
    works = callee && !callee.isExternal();
  } else if (IsNamedLinalgOp(op)) {
    works = !to_.isIndex() &&
            llvm::all_of(op->getOperandTypes(),
                         [&](mlir::Type type) { return HasOldType(type); });
  } else if (!works) {
    return NewNameOfArithmetic(op);
  }
  return works ? op->getName().getStringRef() : "";
}

void TypeWeb::Reach(mlir::ValueRange values) {
  for (mlir::Value value : values) {
    if (!HasOldType(value.getType()) || !values_.insert(value)) continue;
    mlir::Operation* source = value.getDefiningOp();
    reached_.insert(source ? source : value.getParentBlock()->getParentOp());
    for (mlir::Operation* user : value.getUsers()) {
      if (reached_.size() > kMostOpsInWeb) return;
      reached_.insert(user);
    }
  }
}

// Goes from a symbol to its users, and back.
bool TypeWeb::VisitSymbol(mlir::Operation* op) {
  if (auto call = llvm::dyn_cast<mlir::func::CallOp>(op)) {
    reached_.insert(module_->LookupSymbol(op, call.getCallee()));
  } else if (auto get = llvm::dyn_cast<mlir::memref::GetGlobalOp>(op)) {
    mlir::Operation* global = module_->LookupSymbol(op, get.getName());
    if (!global) return false;
    reached_.insert(global);
  } else if (auto symbol = llvm::dyn_cast<mlir::SymbolOpInterface>(op)) {
    for (mlir::Operation* user : module_->SymbolUsers(symbol.getNameAttr())) {
      if (!HasName(user, {"func.call", "memref.get_global"}) ||
          module_->LookupSymbol(user, symbol.getName()) != op) {
        return false;
      }
      reached_.insert(user);
    }
  }
  return true;
}

bool TypeWeb::Visit(mlir::Operation* op) {
  const bool is_terminator = op->mightHaveTrait<mlir::OpTrait::IsTerminator>();
  if (!Vocabulary::At(op).is_standard() ||
      llvm::any_of(op->getOperandTypes(), HoldsVectors) ||
      llvm::any_of(op->getResultTypes(), HoldsVectors) ||
      !(is_terminator || HasName(op, {"func.func", "memref.global"}) ||
        IsEditable(*module_, op))) {
    return false;
  }
  if (NewNameOf(op).empty()) {
    border_ops_.push_back(op);
    return !is_terminator && !op->getNumRegions() &&
           !llvm::isa<mlir::SymbolOpInterface>(op);
  }
  inner_ops_.push_back(op);
  Reach(op->getOperands());
  Reach(op->getResults());
  if (is_terminator) reached_.insert(op->getParentOp());
  if (IsNamedLinalgOp(op)) return true;
  for (mlir::Region& region : op->getRegions()) {
    for (mlir::Block& block : region) {
      Reach(block.getArguments());
      if (!block.empty()) Reach(block.back().getOperands());
    }
  }
  return VisitSymbol(op);
}

std::optional<TypeWeb> TypeWeb::Find(const IndexedModule& module,
                                     mlir::Value start, mlir::Type to) {
  TypeWeb web(module, mlir::getElementTypeOrSelf(start), to);
  web.Reach(start);
  for (size_t next = 0; next < web.reached_.size(); ++next) {
    if (web.reached_.size() > kMostOpsInWeb || !web.Visit(web.reached_[next]))
      return std::nullopt;
  }
  const auto can_cast = [&](mlir::Value value) {
    return !web.Holds(value) ||
           !llvm::isa<mlir::BaseMemRefType, mlir::UnrankedTensorType>(
               value.getType());
  };
  for (mlir::Operation* op : web.border_ops_) {
    if (!llvm::all_of(op->getOperands(), can_cast) ||
        !llvm::all_of(op->getResults(), can_cast))
      return std::nullopt;
  }
  // The order of finding follows the use lists.
  const auto by_id = [&](mlir::Operation* a, mlir::Operation* b) {
    return module.IdOf(a) < module.IdOf(b);
  };
  llvm::sort(web.inner_ops_, by_id);
  llvm::sort(web.border_ops_, by_id);
  return web;
}

}  // namespace morph::edits
