#ifndef SOURCE_IR_EDITOR_H_
#define SOURCE_IR_EDITOR_H_

#include <utility>
#include <vector>

#include "llvm/ADT/FunctionExtras.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/IRMapping.h"
#include "source/ir/indexed_module.h"

namespace morph {

// What a transformation needed, and what could serve in place of what it made.
struct EditTrace {
  std::vector<Serial> reads;
  // Pairs of a new id and the older one that it stands for.
  std::vector<std::pair<Id, Id>> stand_ins;
};

// Makes every change to a module: it keeps the ids and indexes current, and
// journals each change so that a transformation can be rolled back.
//
// New ops and blocks take roles 1, 2, ... in the order they enter the module.
class Editor final : public IndexedModule, private mlir::OpBuilder::Listener {
 public:
  Editor(mlir::ModuleOp root, Spelling& spelling);

  // One transformation runs between Begin and Commit or Rollback.
  void Begin(Serial serial);
  // Whether the ops that were touched still verify.
  bool Verify();
  void Commit(EditTrace* trace = nullptr);
  void Rollback();
  // Journals a change made elsewhere, such as a new fact.
  void OnRollback(llvm::unique_function<void()> undo) {
    journal_.push_back(std::move(undo));
  }

  // These last until the next Begin.
  llvm::ArrayRef<mlir::Operation*> created_ops() const { return created_; }
  // The value that the transformation was for: by default, the first result of
  // the last op that it made with one.
  mlir::Value product() const { return product_; }
  void SetProduct(mlir::Value value) { product_ = value; }

  // Where new ops go.
  void Before(mlir::Operation* op);
  void After(mlir::Operation* op);
  void AtStart(mlir::Block* block);
  void AtEnd(mlir::Block* block);
  mlir::OpBuilder& builder() { return builder_; }
  mlir::Location location() const { return location_; }

  template <typename OpT, typename... Args>
  OpT Create(Args&&... args) {
    LoadDialectOf(OpT::getOperationName());
    return OpT::create(builder_, location_, std::forward<Args>(args)...);
  }
  // For dialects whose headers are too large to include.
  mlir::Operation* Create(llvm::StringRef name, mlir::ValueRange operands,
                          mlir::TypeRange results,
                          llvm::ArrayRef<mlir::NamedAttribute> attributes = {},
                          mlir::BlockRange successors = {});
  // Takes over an op that was built outside the module.
  mlir::Operation* Insert(mlir::Operation* op);
  // The ids of the clone derive from those of `op`, and from `copy` when a
  // transformation clones one op more than once.
  mlir::Operation* Clone(mlir::Operation* op, mlir::IRMapping& mapping,
                         int copy = 0);

  // `change` may set the op's operands, successors, attributes and properties.
  void Modify(mlir::Operation* op, llvm::function_ref<void()> change);
  void SetOperand(mlir::OpOperand& use, mlir::Value value);
  void SetType(mlir::Value value, mlir::Type type);
  void ReplaceUses(mlir::Value from, mlir::Value to,
                   llvm::function_ref<bool(mlir::OpOperand&)> where = nullptr);
  // Moves the op to where new ops go.
  void MoveHere(mlir::Operation* op);
  // Its results must be unused by the time of Verify.
  void Erase(mlir::Operation* op);
  // Replaces and erases the op. New values take over the ids of its results,
  // and with them the facts; `heir`, by default the op that gives the first of
  // them, takes over the op's id.
  void Replace(mlir::Operation* op, mlir::ValueRange values,
               mlir::Operation* heir = nullptr);

  // An empty block before `next`, or last in the region. New ops go into it.
  mlir::Block* CreateBlock(mlir::Region& region, mlir::TypeRange arguments = {},
                           mlir::Block* next = nullptr);
  // Moves `first` and the ops after it to a new block; adds no branch.
  mlir::Block* SplitBlock(mlir::Operation* first);
  void MoveBlock(mlir::Block* block, mlir::Region& region,
                 mlir::Block* next = nullptr);
  void EraseBlock(mlir::Block* block);
  mlir::Value AddArgument(mlir::Block* block, unsigned index, mlir::Type type);

  // Derives the id of a new value from the value that it stands for, for when
  // its position depends on other transformations.
  void NameAfter(mlir::Value fresh, mlir::Value source, int copy = 0);
  // Gives each of the two the other's id.
  void SwapIds(Entity first, Entity second);
  // Tells the shrinker that later steps could use `older` instead.
  void NoteStandIn(Id fresh, Id older) {
    stand_ins_.emplace_back(fresh, older);
  }

  // Until it is destroyed, the roles of new ops derive from `source`, so that
  // they do not depend on how many other such scopes came before.
  class RolesFor {
   public:
    RolesFor(Editor& editor, Id source)
        : editor_(editor),
          outer_(std::exchange(editor.roles_, {.source = source})) {}
    ~RolesFor() { editor_.roles_ = outer_; }

   private:
    friend class Editor;
    struct State {
      Id source = kNoId;
      uint64_t last = 0;
    };
    Editor& editor_;
    State outer_;
  };

  void LoadDialectOf(llvm::StringRef op_name);

 private:
  void notifyOperationInserted(mlir::Operation* op,
                               mlir::OpBuilder::InsertPoint previous) override;
  void notifyBlockInserted(mlir::Block* block, mlir::Region* previous,
                           mlir::Region::iterator position) override;

  Id NextRoleId();
  // Indexes a new op or block and what it holds, and journals its removal.
  void Adopt(Entity top, llvm::function_ref<Id(Entity)> choose_id = nullptr);
  // Takes an op or block out of the indexes and cuts its references.
  void Retire(Entity top);
  void Rename(Entity entity, Id id);
  void Touch(mlir::Operation* op) { touched_.push_back(op); }
  void NoteEdgesChanged(mlir::Operation* op);
  mlir::Operation* OlderAnchorFor(mlir::Operation* created) const;

  mlir::OpBuilder builder_;
  mlir::Location location_;
  RolesFor::State roles_;
  bool id_clash_ = false;
  mlir::Value product_;
  std::vector<llvm::unique_function<void()>> journal_;
  std::vector<mlir::Operation*> touched_;
  std::vector<mlir::Operation*> created_;
  std::vector<Entity> erased_;
  std::vector<std::pair<Id, Id>> stand_ins_;
};

}  // namespace morph

#endif  // SOURCE_IR_EDITOR_H_
