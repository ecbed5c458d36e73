#ifndef SOURCE_FACTS_FACTS_H_
#define SOURCE_FACTS_FACTS_H_

#include <memory>
#include <optional>
#include <vector>

#include "llvm/IR/ConstantRange.h"
#include "source/ir/editor.h"

namespace morph {

// What is known to be true of a module in every execution. A fact belongs to an
// id and dies with it. Facts stay true because a preserving transformation
// never changes what a surviving id holds at run time, unless that id is
// irrelevant or in a dead block.
//
// Knowledge only flows from older values to newer ones, so nothing in a dead
// block can make a fact about live code.
class Facts {
 public:
  explicit Facts(Editor& editor) : editor_(editor) {}

  // Never executed, itself or through an ancestor.
  bool IsDead(mlir::Block* block) const;
  bool IsDead(mlir::Operation* op) const { return IsDead(op->getBlock()); }
  void MarkDead(mlir::Block* block);

  // Any use of it may take any other value that is not poison. It is not poison
  // itself, and nothing else is known of it. Whatever is computed from it must
  // be marked too.
  bool IsIrrelevant(mlir::Value value) const;
  bool AnyIsIrrelevant(mlir::ValueRange values) const;
  void MarkIrrelevant(mlir::Value value);

  // Synonyms have the same bits and the same poison wherever both are
  // available. Their types may differ in signedness alone.
  bool AreSynonyms(mlir::Value first, mlir::Value second) const;
  // Includes the value itself, and may include ids that have died.
  llvm::ArrayRef<Id> SynonymsOf(mlir::Value value) const;
  // Ids of values that have, or had, a synonym.
  llvm::ArrayRef<Id> values_with_synonyms() const { return known_.synonymous; }
  // A new value that always equals `original` gets all of its facts: it becomes
  // its synonym, or irrelevant if that is.
  void Inherit(mlir::Value fresh, mlir::Value original);
  // For two older values that are equal by their definitions.
  void JoinSynonyms(mlir::Value first, mlir::Value second);

  // The constant that it equals, even if the compiler cannot see that; or null.
  mlir::TypedAttr KnownValue(mlir::Value value) const;
  // Of an integer, an index, or a vector with one value in all its lanes.
  std::optional<llvm::APInt> KnownInteger(mlir::Value value) const;
  std::optional<bool> KnownCondition(mlir::Value value) const;
  void SetKnownValue(mlir::Value value, mlir::TypedAttr constant);

  // Holds each lane that is not poison. The elements must be integers or
  // indices, which count as 64 bits wide.
  llvm::ConstantRange RangeOf(mlir::Value value) const;
  // For an index, this holds at a width of 32 bits too.
  bool IsNonNegative(mlir::Value value) const;
  void SetRange(mlir::Value value, const llvm::ConstantRange& range);

  // Neither poison nor undefined, in any lane.
  bool IsNotPoison(mlir::Value value) const;
  void MarkNotPoison(mlir::Value value);

  // Whatever its arguments, if they are not poison, it returns values that are
  // not poison, and has no effect. No fact inside it depends on its callers.
  bool IsSafeToCall(mlir::Operation* function) const;
  void MarkSafeToCall(mlir::Operation* function);

  // A buffer that is initialised without poison, and whose contents are
  // irrelevant.
  bool IsScratchMemory(mlir::Value buffer) const;
  void MarkScratchMemory(mlir::Value buffer);

  // For a clone that runs exactly when, and on what, its source did or would
  // have: it gets the source's dead blocks and irrelevant values.
  void CopyToClones(const mlir::IRMapping& mapping);
  // For a value whose op now runs where it did not before.
  void Forget(mlir::Value value);
  void Clear();

 private:
  struct Entry {
    // The last transformation that added to it.
    Serial source = 0;
    Id synonym_class = kNoId;
    mlir::TypedAttr constant;
    std::optional<llvm::ConstantRange> range;
    bool dead = false;
    bool irrelevant = false;
    bool not_poison = false;
    bool safe_to_call = false;
    bool scratch_memory = false;
  };

  struct Known {
    // Apart, so that the table stays small: most ids have no entry.
    IdMap<std::unique_ptr<Entry>> entries;
    IdMap<std::vector<Id>> classes;
    std::vector<Id> synonymous;
  };

  const Entry& Read(Id id) const;
  Entry& Write(Id id);
  void JoinClass(Id member, Id synonym_class);
  Id EnsureClass(Id member);
  llvm::ConstantRange RangeOf(mlir::Value value, int depth) const;
  bool IsNotPoison(mlir::Value value, int depth) const;

  Editor& editor_;
  Known known_;
};

}  // namespace morph

#endif  // SOURCE_FACTS_FACTS_H_
