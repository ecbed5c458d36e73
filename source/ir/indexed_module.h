#ifndef SOURCE_IR_INDEXED_MODULE_H_
#define SOURCE_IR_INDEXED_MODULE_H_

#include <cstdint>
#include <utility>
#include <vector>

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/PointerUnion.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/Dominance.h"
#include "source/ir/id.h"
#include "source/ir/spelling.h"

namespace morph {

// A module with ids, and with the indexes that answer a transformation's
// questions without a walk. Only its subclass, the Editor, changes it.
class IndexedModule {
 public:
  IndexedModule(const IndexedModule&) = delete;
  IndexedModule& operator=(const IndexedModule&) = delete;

  mlir::ModuleOp root() const { return root_; }
  mlir::MLIRContext* context() const { return root().getContext(); }
  Spelling& spelling() const { return *spelling_; }

  // The serial of the transformation that is being tried.
  Serial serial() const { return serial_; }

  // Null if the id names nothing, or something else. Each notes the read.
  mlir::Operation* FindOp(Id id) const;
  mlir::Block* FindBlock(Id id) const;
  mlir::Value FindValue(Id id) const;
  template <typename OpT>
  OpT FindOp(Id id) const {
    return llvm::dyn_cast_or_null<OpT>(FindOp(id));
  }

  // kNoId for null.
  Id IdOf(mlir::Operation* op) const { return ops_.lookup(op).id; }
  Id IdOf(mlir::Block* block) const { return ids_.lookup(block); }
  Id IdOf(mlir::Value value) const { return ids_.lookup(value.getImpl()); }

  // Records that the current transformation depends on an earlier one.
  void NoteRead(Serial earlier) const {
    if (earlier != 0) reads_.push_back(earlier);
  }

  // In an order that depends on history: for random choice, not for Apply.
  llvm::ArrayRef<mlir::Operation*> ops() const { return all_ops_; }
  llvm::ArrayRef<mlir::Operation*> OpsNamed(llvm::StringRef name) const;
  llvm::ArrayRef<mlir::Operation*> functions() const { return functions_; }

  // Looks in the symbol table nearest to `from`.
  mlir::Operation* LookupSymbol(mlir::Operation* from,
                                llvm::StringRef name) const;
  // The ops that mention the name, in any table, in the order of their ids.
  llvm::SmallVector<mlir::Operation*> SymbolUsers(mlir::StringAttr name) const;

  // Both ops are in one block.
  bool IsBefore(mlir::Operation* first, mlir::Operation* second) const {
    return ops_.lookup(first).order < ops_.lookup(second).order;
  }
  bool IsReachable(mlir::Block* block) const;
  // Both blocks are in one region. An unreachable block has no dominator.
  bool ProperlyDominates(mlir::Block* first, mlir::Block* second) const;
  mlir::Block* ImmediateDominator(mlir::Block* block) const;

 protected:
  using Entity =
      llvm::PointerUnion<mlir::Operation*, mlir::Block*, mlir::Value>;

  // Numbers the module in pre-order. `spelling` may be shared between modules.
  IndexedModule(mlir::ModuleOp root, Spelling& spelling);
  ~IndexedModule() = default;

  Id IdOfEntity(Entity entity) const;
  // Enters one entity, without what it holds. False if the id is taken.
  bool Index(Entity entity, Id id);
  void Unindex(Entity entity);
  void IndexSymbols(mlir::Operation* op, bool present);
  // Gives the op its rank among its neighbours, after it was put there.
  void Place(mlir::Operation* op);
  void ForgetDominance(mlir::Region* region) { dominance_.invalidate(region); }

  // Visits an op or a block and all that it holds, in the order of numbering.
  static void VisitEntities(Entity top, llvm::function_ref<void(Entity)> visit);

  void StartReading(Serial serial) {
    serial_ = serial;
    reads_.clear();
  }
  const std::vector<Serial>& reads() const { return reads_; }

 private:
  struct OpRecord {
    Id id = kNoId;
    // MLIR's own ranks have gaps of 5, so most insertions renumber the block.
    uint64_t order = 0;
    uint32_t slot_in_all = 0;
    uint32_t slot_in_named = 0;
    uint32_t slot_in_functions = 0;
  };

  Entity Find(Id id) const;
  void RemoveFromPool(std::vector<mlir::Operation*>& pool, mlir::Operation* op,
                      uint32_t OpRecord::* slot);

  mlir::ModuleOp root_;
  Spelling* spelling_;
  Serial serial_ = 0;
  mutable std::vector<Serial> reads_;

  IdMap<Entity> entities_;
  llvm::DenseMap<mlir::Operation*, OpRecord> ops_;
  llvm::DenseMap<const void*, Id> ids_;

  std::vector<mlir::Operation*> all_ops_;
  std::vector<mlir::Operation*> functions_;
  llvm::StringMap<std::vector<mlir::Operation*>> ops_by_name_;

  llvm::DenseMap<std::pair<mlir::Operation*, mlir::StringAttr>,
                 mlir::Operation*>
      symbols_;
  llvm::DenseMap<mlir::StringAttr, llvm::SmallVector<mlir::Operation*, 1>>
      symbol_users_;

  mutable mlir::DominanceInfo dominance_;
};

}  // namespace morph

#endif  // SOURCE_IR_INDEXED_MODULE_H_
