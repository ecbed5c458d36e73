#include "source/ir/editor.h"

#include <memory>

#include "source/ir/touch_verifier.h"

namespace morph {
namespace {

// A copy of everything that Editor::Modify lets a caller change.
class OpSnapshot {
 public:
  explicit OpSnapshot(mlir::Operation* op)
      : op_(op),
        operands_(op->getOperands()),
        successors_(op->getSuccessors()),
        attributes_(op->getRawDictionaryAttrs()),
        properties_(op->getPropertiesStorageSize() / sizeof(uint64_t) + 1),
        name_(op->getName()),
        has_properties_(op->getPropertiesStorageSize() > 0) {
    if (has_properties_) {
      name_.initOpProperties(properties_.data(), op->getPropertiesStorage());
    }
  }
  OpSnapshot(const OpSnapshot&) = delete;
  ~OpSnapshot() {
    if (has_properties_) name_.destroyOpProperties(properties_.data());
  }

  void Restore() {
    op_->setOperands(operands_);
    for (auto [index, block] : llvm::enumerate(successors_)) {
      op_->setSuccessor(block, index);
    }
    op_->setDiscardableAttrs(attributes_);
    if (has_properties_) op_->copyProperties(properties_.data());
  }

 private:
  mlir::Operation* op_;
  llvm::SmallVector<mlir::Value> operands_;
  llvm::SmallVector<mlir::Block*> successors_;
  mlir::DictionaryAttr attributes_;
  llvm::SmallVector<uint64_t> properties_;
  mlir::OperationName name_;
  bool has_properties_;
};

mlir::Region::iterator PositionOf(mlir::Region& region, mlir::Block* next) {
  return next ? next->getIterator() : region.end();
}

mlir::Block::iterator PositionOf(mlir::Block* block, mlir::Operation* next) {
  return next ? next->getIterator() : block->end();
}

}  // namespace

Editor::Editor(mlir::ModuleOp root, Spelling& spelling)
    : IndexedModule(root, spelling),
      builder_(root.getContext(), this),
      location_(root.getLoc()) {}

void Editor::Begin(Serial serial) {
  StartReading(serial);
  roles_ = {};
  id_clash_ = false;
  product_ = nullptr;
  touched_.clear();
  created_.clear();
  stand_ins_.clear();
}

bool Editor::Verify() {
  const auto is_gone = [&](mlir::Operation* op) { return IdOf(op) == kNoId; };
  llvm::erase_if(touched_, is_gone);
  llvm::erase_if(created_, is_gone);
  bool dangling = false;
  for (Entity top : erased_) {
    VisitEntities(top, [&](Entity entity) {
      if (auto* block = llvm::dyn_cast<mlir::Block*>(entity)) {
        dangling |= !block->use_empty();
      } else if (llvm::isa<mlir::Value>(entity)) {
        dangling |= !llvm::cast<mlir::Value>(entity).use_empty();
      }
    });
  }
  return !id_clash_ && !dangling && VerifyTouched(*this, touched_);
}

void Editor::Commit(EditTrace* trace) {
  if (trace) {
    for (mlir::Operation* op : created_) {
      if (CreatorOf(IdOf(op)) != serial()) continue;
      NoteStandIn(IdOf(op), IdOf(OlderAnchorFor(op)));
    }
    *trace = {.reads = reads(), .stand_ins = stand_ins_};
  }
  if (IdOf(product_) == kNoId) product_ = nullptr;
  journal_.clear();
  for (Entity entity : erased_) {
    if (auto* op = llvm::dyn_cast<mlir::Operation*>(entity)) {
      op->destroy();
    } else {
      delete llvm::cast<mlir::Block*>(entity);
    }
  }
  erased_.clear();
}

mlir::Operation* Editor::OlderAnchorFor(mlir::Operation* created) const {
  mlir::Operation* op = created;
  while (CreatorOf(IdOf(op)) == serial()) {
    op = op->getNextNode() ? op->getNextNode() : op->getParentOp();
  }
  return op;
}

void Editor::Rollback() {
  for (auto& undo : llvm::reverse(journal_)) undo();
  journal_.clear();
  erased_.clear();
  created_.clear();
  product_ = nullptr;
}

void Editor::Before(mlir::Operation* op) {
  builder_.setInsertionPoint(op);
  location_ = op->getLoc();
}

void Editor::After(mlir::Operation* op) {
  builder_.setInsertionPointAfter(op);
  location_ = op->getLoc();
}

void Editor::AtStart(mlir::Block* block) {
  builder_.setInsertionPointToStart(block);
  location_ = block->getParentOp()->getLoc();
}

void Editor::AtEnd(mlir::Block* block) {
  builder_.setInsertionPointToEnd(block);
  location_ = block->getParentOp()->getLoc();
}

void Editor::LoadDialectOf(llvm::StringRef op_name) {
  context()->getOrLoadDialect(op_name.split('.').first);
}

mlir::Operation* Editor::Create(llvm::StringRef name, mlir::ValueRange operands,
                                mlir::TypeRange results,
                                llvm::ArrayRef<mlir::NamedAttribute> attributes,
                                mlir::BlockRange successors) {
  LoadDialectOf(name);
  return builder_.create(mlir::OperationState(location_, name, operands,
                                              results, attributes, successors));
}

mlir::Operation* Editor::Insert(mlir::Operation* op) {
  builder_.getBlock()->getOperations().insert(builder_.getInsertionPoint(), op);
  Adopt(op);
  return op;
}

mlir::Operation* Editor::Clone(mlir::Operation* op, mlir::IRMapping& mapping,
                               int copy) {
  llvm::SmallVector<Id> sources;
  VisitEntities(op, [&](Entity old) { sources.push_back(IdOfEntity(old)); });
  mlir::Operation* clone = op->clone(mapping);
  builder_.getBlock()->getOperations().insert(builder_.getInsertionPoint(),
                                              clone);
  const Id* source = sources.begin();
  Adopt(clone, [&](Entity) {
    NoteStandIn(DerivedId(serial(), *source, copy), *source);
    return DerivedId(serial(), *source++, copy);
  });
  return clone;
}

// What is built inside a detached op is adopted when that op is inserted.
void Editor::notifyOperationInserted(mlir::Operation* op,
                                     mlir::OpBuilder::InsertPoint) {
  if (IdOf(op->getBlock()) != kNoId && IdOf(op) == kNoId) Adopt(op);
}

void Editor::notifyBlockInserted(mlir::Block* block, mlir::Region*,
                                 mlir::Region::iterator) {
  if (IdOf(block->getParentOp()) != kNoId && IdOf(block) == kNoId) Adopt(block);
}

Id Editor::NextRoleId() {
  ++roles_.last;
  // The high bit keeps these apart from the copies of a clone.
  return roles_.source == kNoId
             ? RoleId(serial(), roles_.last)
             : DerivedId(serial(), roles_.source, roles_.last << 32);
}

void Editor::Adopt(Entity top, llvm::function_ref<Id(Entity)> choose_id) {
  Id owner = kNoId;
  uint64_t members = 0;
  VisitEntities(top, [&](Entity entity) {
    Id id = kNoId;
    if (choose_id) {
      id = choose_id(entity);
    } else if (llvm::isa<mlir::Value>(entity)) {
      id = MemberId(serial(), owner, members++);
    } else {
      id = owner = NextRoleId();
      members = 0;
    }
    id_clash_ |= !Index(entity, id);
    if (auto* op = llvm::dyn_cast<mlir::Operation*>(entity)) {
      Touch(op);
      created_.push_back(op);
    }
  });
  auto* op = llvm::dyn_cast<mlir::Operation*>(top);
  if (op && op->getNumResults()) product_ = op->getResult(0);
  if (op) {
    NoteEdgesChanged(op);
  } else {
    ForgetDominance(llvm::cast<mlir::Block*>(top)->getParent());
  }
  OnRollback([this, top, op] {
    VisitEntities(top, [&](Entity entity) { Unindex(entity); });
    if (op) {
      NoteEdgesChanged(op);
      op->dropAllDefinedValueUses();
      op->erase();
    } else {
      auto* block = llvm::cast<mlir::Block*>(top);
      ForgetDominance(block->getParent());
      block->dropAllDefinedValueUses();
      block->erase();
    }
  });
}

void Editor::NoteEdgesChanged(mlir::Operation* op) {
  if (op->getNumSuccessors()) ForgetDominance(op->getParentRegion());
}

void Editor::Modify(mlir::Operation* op, llvm::function_ref<void()> change) {
  const auto reindexing = [this, op](llvm::function_ref<void()> action) {
    IndexSymbols(op, /*present=*/false);
    action();
    IndexSymbols(op, /*present=*/true);
    NoteEdgesChanged(op);
  };
  OnRollback([reindexing, before = std::make_unique<OpSnapshot>(op)] {
    reindexing([&] { before->Restore(); });
  });
  reindexing(change);
  Touch(op);
}

void Editor::SetOperand(mlir::OpOperand& use, mlir::Value value) {
  OnRollback([op = use.getOwner(), index = use.getOperandNumber(),
              old = use.get()] { op->setOperand(index, old); });
  use.set(value);
  Touch(use.getOwner());
}

void Editor::SetType(mlir::Value value, mlir::Type type) {
  OnRollback([value, old = value.getType()]() mutable { value.setType(old); });
  value.setType(type);
  if (mlir::Operation* op = value.getDefiningOp()) Touch(op);
  for (mlir::Operation* user : value.getUsers()) Touch(user);
}

void Editor::ReplaceUses(mlir::Value from, mlir::Value to,
                         llvm::function_ref<bool(mlir::OpOperand&)> where) {
  if (from == to) return;
  for (mlir::OpOperand& use : llvm::make_early_inc_range(from.getUses())) {
    if (!where || where(use)) SetOperand(use, to);
  }
}

void Editor::MoveHere(mlir::Operation* op) {
  const auto move = [this, op](mlir::Block* block, mlir::Block::iterator to) {
    if (to != block->end() && &*to == op) return;
    NoteEdgesChanged(op);
    op->moveBefore(block, to);
    NoteEdgesChanged(op);
    Place(op);
  };
  OnRollback([move, block = op->getBlock(), next = op->getNextNode()] {
    move(block, PositionOf(block, next));
  });
  move(builder_.getBlock(), builder_.getInsertionPoint());
  Touch(op);
}

void Editor::Retire(Entity top) {
  std::vector<std::pair<Entity, Id>> ids;
  std::vector<std::unique_ptr<OpSnapshot>> snapshots;
  VisitEntities(top, [&](Entity entity) {
    ids.emplace_back(entity, IdOfEntity(entity));
    Unindex(entity);
    if (auto* op = llvm::dyn_cast<mlir::Operation*>(entity)) {
      snapshots.push_back(std::make_unique<OpSnapshot>(op));
      for (mlir::OpOperand& operand : op->getOpOperands()) operand.drop();
      for (mlir::BlockOperand& edge : op->getBlockOperands()) edge.drop();
    }
  });
  erased_.push_back(top);
  OnRollback([this, ids = std::move(ids), snapshots = std::move(snapshots)] {
    for (const auto& snapshot : snapshots) snapshot->Restore();
    for (const auto& [entity, id] : ids) Index(entity, id);
  });
}

void Editor::Erase(mlir::Operation* op) {
  if (builder_.getBlock() &&
      builder_.getInsertionPoint() == op->getIterator()) {
    builder_.setInsertionPointAfter(op);
  }
  NoteEdgesChanged(op);
  Retire(op);
  OnRollback([this, op, block = op->getBlock(), next = op->getNextNode()] {
    block->getOperations().insert(PositionOf(block, next), op);
    NoteEdgesChanged(op);
  });
  op->remove();
}

void Editor::Replace(mlir::Operation* op, mlir::ValueRange values,
                     mlir::Operation* heir) {
  if (!heir && !values.empty()) heir = values.front().getDefiningOp();
  for (auto [old, value] : llvm::zip_equal(op->getResults(), values)) {
    ReplaceUses(old, value);
    if (CreatorOf(IdOf(value)) == serial()) SwapIds(mlir::Value(old), value);
  }
  if (heir && CreatorOf(IdOf(heir)) == serial()) SwapIds(op, heir);
  Erase(op);
}

mlir::Block* Editor::CreateBlock(mlir::Region& region,
                                 mlir::TypeRange arguments, mlir::Block* next) {
  location_ = region.getLoc();
  return builder_.createBlock(
      &region, PositionOf(region, next), arguments,
      llvm::SmallVector<mlir::Location>(arguments.size(), location_));
}

mlir::Block* Editor::SplitBlock(mlir::Operation* first) {
  mlir::Block* head = first->getBlock();
  mlir::Block* tail = CreateBlock(*head->getParent(), {}, head->getNextNode());
  tail->getOperations().splice(tail->end(), head->getOperations(),
                               first->getIterator(), head->end());
  NoteStandIn(IdOf(tail), IdOf(head));
  OnRollback([this, head, tail] {
    while (!tail->empty()) {
      tail->front().moveBefore(head, head->end());
      Place(&head->back());
    }
  });
  return tail;
}

void Editor::MoveBlock(mlir::Block* block, mlir::Region& region,
                       mlir::Block* next) {
  const auto move = [this, block](mlir::Region& to, mlir::Block* before) {
    if (before == block) return;
    ForgetDominance(block->getParent());
    ForgetDominance(&to);
    block->moveBefore(&to, PositionOf(to, before));
  };
  OnRollback([move, from = block->getParent(), old = block->getNextNode()] {
    move(*from, old);
  });
  const bool changes_parent = block->getParent() != &region;
  move(region, next);
  if (changes_parent && !block->empty()) Touch(&block->back());
}

void Editor::EraseBlock(mlir::Block* block) {
  mlir::Region* region = block->getParent();
  ForgetDominance(region);
  Retire(block);
  OnRollback([this, block, region, next = block->getNextNode()] {
    region->getBlocks().insert(PositionOf(*region, next), block);
    ForgetDominance(region);
  });
  region->getBlocks().remove(block);
}

mlir::Value Editor::AddArgument(mlir::Block* block, unsigned index,
                                mlir::Type type) {
  const mlir::Value argument =
      block->insertArgument(index, type, block->getParentOp()->getLoc());
  id_clash_ |= !Index(argument, NextRoleId());
  product_ = argument;
  OnRollback([this, block, index] {
    mlir::Value added = block->getArgument(index);
    Unindex(added);
    added.dropAllUses();
    block->eraseArgument(index);
  });
  return argument;
}

void Editor::Rename(Entity entity, Id id) {
  OnRollback([this, entity, old = IdOfEntity(entity)] {
    Unindex(entity);
    Index(entity, old);
  });
  Unindex(entity);
  id_clash_ |= !Index(entity, id);
}

void Editor::NameAfter(mlir::Value fresh, mlir::Value source, int copy) {
  Rename(fresh, DerivedId(serial(), IdOf(source), copy));
  NoteStandIn(IdOf(fresh), IdOf(source));
}

void Editor::SwapIds(Entity first, Entity second) {
  const auto swap = [this, first, second] {
    const Id first_id = IdOfEntity(first);
    const Id second_id = IdOfEntity(second);
    Unindex(first);
    Index(first, DerivedId(serial(), kNoId));
    Unindex(second);
    Index(second, first_id);
    Unindex(first);
    Index(first, second_id);
  };
  swap();
  OnRollback(swap);
}

}  // namespace morph
