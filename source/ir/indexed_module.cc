#include "source/ir/indexed_module.h"

#include "llvm/ADT/StringSwitch.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/IR/SymbolTable.h"
#include "mlir/Interfaces/FunctionInterfaces.h"

namespace morph {
namespace {

constexpr uint64_t kOrderGap = uint64_t{1} << 36;

// Most ops that transformations add are from dialects that name no symbols.
bool MayMentionSymbols(mlir::Operation* op) {
  if (!op->isRegistered() || !op->getRawDictionaryAttrs().empty()) return true;
  if (!op->getPropertiesStorageSize()) return false;
  return llvm::isa<mlir::memref::GetGlobalOp>(op) ||
         llvm::StringSwitch<bool>(op->getDialect()->getNamespace())
             .Cases({"arith", "scf", "cf", "affine", "memref", "vector",
                     "tensor", "linalg", "math", "index"},
                    false)
             .Default(true);
}

void VisitSymbolNames(mlir::Operation* op,
                      llvm::function_ref<void(mlir::StringAttr)> visit) {
  if (!MayMentionSymbols(op)) return;
  mlir::NamedAttrList attributes(op->getRawDictionaryAttrs());
  if (op->getPropertiesStorageSize()) {
    op->getName().populateInherentAttrs(op, attributes);
  }
  for (mlir::NamedAttribute attribute : attributes) {
    if (llvm::isa<mlir::TypedAttr, mlir::TypeAttr, mlir::AffineMapAttr,
                  mlir::UnitAttr, mlir::DenseArrayAttr>(attribute.getValue())) {
      continue;
    }
    if (auto flat =
            llvm::dyn_cast<mlir::FlatSymbolRefAttr>(attribute.getValue())) {
      visit(flat.getAttr());
      continue;
    }
    attribute.getValue().walk([&](mlir::SymbolRefAttr reference) {
      visit(reference.getRootReference());
      for (auto nested : reference.getNestedReferences())
        visit(nested.getAttr());
    });
  }
}

}  // namespace

IndexedModule::IndexedModule(mlir::ModuleOp root, Spelling& spelling)
    : root_(root), spelling_(&spelling) {
  Id last = 0;
  VisitEntities(root.getOperation(),
                [&](Entity entity) { Index(entity, ++last); });
}

void IndexedModule::VisitEntities(Entity top,
                                  llvm::function_ref<void(Entity)> visit) {
  visit(top);
  if (auto* block = llvm::dyn_cast<mlir::Block*>(top)) {
    for (mlir::Value argument : block->getArguments()) visit(argument);
    for (mlir::Operation& op : *block) VisitEntities(&op, visit);
  } else if (auto* op = llvm::dyn_cast<mlir::Operation*>(top)) {
    for (mlir::Value result : op->getResults()) visit(result);
    for (mlir::Region& region : op->getRegions()) {
      for (mlir::Block& child : region) VisitEntities(&child, visit);
    }
  }
}

IndexedModule::Entity IndexedModule::Find(Id id) const {
  if (CreatorOf(id) > kMaxSerial) return nullptr;
  NoteRead(CreatorOf(id));
  return entities_.lookup(id);
}

mlir::Operation* IndexedModule::FindOp(Id id) const {
  return llvm::dyn_cast_if_present<mlir::Operation*>(Find(id));
}

mlir::Block* IndexedModule::FindBlock(Id id) const {
  return llvm::dyn_cast_if_present<mlir::Block*>(Find(id));
}

mlir::Value IndexedModule::FindValue(Id id) const {
  const Entity entity = Find(id);
  return entity && llvm::isa<mlir::Value>(entity)
             ? llvm::cast<mlir::Value>(entity)
             : nullptr;
}

Id IndexedModule::IdOfEntity(Entity entity) const {
  if (auto* op = llvm::dyn_cast<mlir::Operation*>(entity)) return IdOf(op);
  if (auto* block = llvm::dyn_cast<mlir::Block*>(entity)) return IdOf(block);
  return IdOf(llvm::cast<mlir::Value>(entity));
}

llvm::ArrayRef<mlir::Operation*> IndexedModule::OpsNamed(
    llvm::StringRef name) const {
  const auto pool = ops_by_name_.find(name);
  if (pool == ops_by_name_.end()) return {};
  return pool->second;
}

bool IndexedModule::Index(Entity entity, Id id) {
  if (!entities_.try_emplace(id, entity).second) return false;
  if (auto* block = llvm::dyn_cast<mlir::Block*>(entity)) {
    ids_[block] = id;
  } else if (auto* op = llvm::dyn_cast<mlir::Operation*>(entity)) {
    auto& named = ops_by_name_[op->getName().getStringRef()];
    ops_[op] = {.id = id,
                .slot_in_all = static_cast<uint32_t>(all_ops_.size()),
                .slot_in_named = static_cast<uint32_t>(named.size()),
                .slot_in_functions = static_cast<uint32_t>(functions_.size())};
    all_ops_.push_back(op);
    named.push_back(op);
    if (op->getNumRegions() && llvm::isa<mlir::FunctionOpInterface>(op)) {
      functions_.push_back(op);
    }
    Place(op);
    IndexSymbols(op, /*present=*/true);
  } else {
    ids_[llvm::cast<mlir::Value>(entity).getImpl()] = id;
  }
  return true;
}

void IndexedModule::Unindex(Entity entity) {
  if (!entities_.erase(IdOfEntity(entity))) return;
  if (auto* block = llvm::dyn_cast<mlir::Block*>(entity)) {
    ids_.erase(block);
  } else if (auto* op = llvm::dyn_cast<mlir::Operation*>(entity)) {
    IndexSymbols(op, /*present=*/false);
    RemoveFromPool(all_ops_, op, &OpRecord::slot_in_all);
    RemoveFromPool(ops_by_name_[op->getName().getStringRef()], op,
                   &OpRecord::slot_in_named);
    if (op->getNumRegions() && llvm::isa<mlir::FunctionOpInterface>(op)) {
      RemoveFromPool(functions_, op, &OpRecord::slot_in_functions);
    }
    for (mlir::Region& region : op->getRegions()) ForgetDominance(&region);
    ops_.erase(op);
  } else {
    ids_.erase(llvm::cast<mlir::Value>(entity).getImpl());
  }
}

void IndexedModule::RemoveFromPool(std::vector<mlir::Operation*>& pool,
                                   mlir::Operation* op,
                                   uint32_t OpRecord::* slot) {
  const uint32_t vacated = ops_[op].*slot;
  pool[vacated] = pool.back();
  ops_[pool.back()].*slot = vacated;
  pool.pop_back();
}

void IndexedModule::Place(mlir::Operation* op) {
  if (!op->getBlock()) return;
  // Ops enter the index front to back, so a next op without a rank is the start
  // of an unranked tail.
  const uint64_t low = ops_.lookup(op->getPrevNode()).order;
  const uint64_t high = ops_.lookup(op->getNextNode()).order;
  if (high == 0 || high > low + 1) {
    ops_[op].order = high == 0 ? low + kOrderGap : low + (high - low) / 2;
    return;
  }
  uint64_t order = 0;
  for (mlir::Operation& sibling : *op->getBlock()) {
    if (const auto record = ops_.find(&sibling); record != ops_.end()) {
      record->second.order = order += kOrderGap;
    }
  }
}

void IndexedModule::IndexSymbols(mlir::Operation* op, bool present) {
  VisitSymbolNames(op, [&](mlir::StringAttr name) {
    auto& users = symbol_users_[name];
    if (present) {
      users.push_back(op);
    } else {
      llvm::erase(users, op);
    }
  });
  mlir::Operation* table = op->getParentOp();
  if (!table || !table->hasTrait<mlir::OpTrait::SymbolTable>()) return;
  if (auto name = op->getAttrOfType<mlir::StringAttr>(
          mlir::SymbolTable::getSymbolAttrName())) {
    if (present) {
      symbols_.try_emplace({table, name}, op);
    } else if (symbols_.lookup({table, name}) == op) {
      symbols_.erase({table, name});
    }
  }
}

mlir::Operation* IndexedModule::LookupSymbol(mlir::Operation* from,
                                             llvm::StringRef name) const {
  return symbols_.lookup({mlir::SymbolTable::getNearestSymbolTable(from),
                          mlir::StringAttr::get(context(), name)});
}

llvm::SmallVector<mlir::Operation*> IndexedModule::SymbolUsers(
    mlir::StringAttr name) const {
  llvm::SmallVector<mlir::Operation*> users(symbol_users_.lookup(name));
  llvm::sort(users, [&](auto* a, auto* b) { return IdOf(a) < IdOf(b); });
  users.erase(llvm::unique(users), users.end());
  return users;
}

bool IndexedModule::IsReachable(mlir::Block* block) const {
  return block->isEntryBlock() || dominance_.isReachableFromEntry(block);
}

bool IndexedModule::ProperlyDominates(mlir::Block* first,
                                      mlir::Block* second) const {
  if (first == second) return false;
  return first->isEntryBlock() ||
         (IsReachable(second) && dominance_.getDomTree(first->getParent())
                                     .properlyDominates(first, second));
}

mlir::Block* IndexedModule::ImmediateDominator(mlir::Block* block) const {
  if (block->isEntryBlock() || !IsReachable(block)) return nullptr;
  return dominance_.getNode(block)->getIDom()->getBlock();
}

}  // namespace morph
