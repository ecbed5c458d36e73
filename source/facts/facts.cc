#include "source/facts/facts.h"

#include <memory>
#include <utility>

#include "source/facts/derivation.h"

namespace morph {
namespace {

// How many ops back a range, or the absence of poison, is derived from.
constexpr int kDerivationDepth = 4;

}  // namespace

const Facts::Entry& Facts::Read(Id id) const {
  static const Entry* const kNothing = new Entry;
  const auto entry = known_.entries.find(id);
  if (entry == known_.entries.end()) return *kNothing;
  editor_.NoteRead(entry->second->source);
  return *entry->second;
}

Facts::Entry& Facts::Write(Id id) {
  std::unique_ptr<Entry>& slot = known_.entries[id];
  if (!slot) slot = std::make_unique<Entry>();
  Entry& entry = *slot;
  editor_.OnRollback([&entry, old = entry] { entry = old; });
  editor_.NoteRead(entry.source);
  entry.source = editor_.serial();
  return entry;
}

bool Facts::IsDead(mlir::Block* block) const {
  for (; block; block = block->getParentOp()->getBlock()) {
    if (Read(editor_.IdOf(block)).dead) return true;
  }
  return false;
}

void Facts::MarkDead(mlir::Block* block) {
  Write(editor_.IdOf(block)).dead = true;
}

bool Facts::IsIrrelevant(mlir::Value value) const {
  return Read(editor_.IdOf(value)).irrelevant;
}

bool Facts::AnyIsIrrelevant(mlir::ValueRange values) const {
  return llvm::any_of(values, [&](mlir::Value v) { return IsIrrelevant(v); });
}

void Facts::MarkIrrelevant(mlir::Value value) {
  Write(editor_.IdOf(value)) = {.source = editor_.serial(), .irrelevant = true};
}

bool Facts::AreSynonyms(mlir::Value first, mlir::Value second) const {
  const Id synonym_class = Read(editor_.IdOf(first)).synonym_class;
  return synonym_class != kNoId &&
         synonym_class == Read(editor_.IdOf(second)).synonym_class;
}

llvm::ArrayRef<Id> Facts::SynonymsOf(mlir::Value value) const {
  const auto members =
      known_.classes.find(Read(editor_.IdOf(value)).synonym_class);
  if (members == known_.classes.end()) return {};
  return members->second;
}

void Facts::JoinClass(Id member, Id synonym_class) {
  Write(member).synonym_class = synonym_class;
  known_.classes[synonym_class].push_back(member);
  known_.synonymous.push_back(member);
  editor_.OnRollback([this, synonym_class] {
    known_.classes[synonym_class].pop_back();
    known_.synonymous.pop_back();
  });
}

Id Facts::EnsureClass(Id member) {
  if (Read(member).synonym_class == kNoId) {
    // Not the member's own id: it may have left a class of that name.
    const Serial source = Read(member).source;
    JoinClass(member, DerivedId(editor_.serial(), member));
    // Being the first of a class is no news that others should depend on.
    known_.entries[member]->source = source;
  }
  return Read(member).synonym_class;
}

void Facts::Inherit(mlir::Value fresh, mlir::Value original) {
  const Id id = editor_.IdOf(fresh);
  editor_.NoteStandIn(id, editor_.IdOf(original));
  if (IsIrrelevant(original)) return MarkIrrelevant(fresh);
  if (IsScratchMemory(original)) return MarkScratchMemory(fresh);
  JoinClass(id, EnsureClass(editor_.IdOf(original)));
  if (fresh.getType() == original.getType()) {
    if (auto constant = KnownValue(original)) SetKnownValue(fresh, constant);
  }
  if (IntegerWidth(original.getType())) SetRange(fresh, RangeOf(original));
  if (IsNotPoison(original)) MarkNotPoison(fresh);
}

void Facts::JoinSynonyms(mlir::Value first, mlir::Value second) {
  Id kept = EnsureClass(editor_.IdOf(first));
  Id merged = EnsureClass(editor_.IdOf(second));
  if (kept == merged) return;
  if (known_.classes[kept].size() < known_.classes[merged].size()) {
    std::swap(kept, merged);
  }
  for (const Id member : std::vector<Id>(known_.classes[merged])) {
    if (Read(member).synonym_class == merged) JoinClass(member, kept);
  }
}

mlir::TypedAttr Facts::KnownValue(mlir::Value value) const {
  if (!value) return nullptr;
  const Entry& entry = Read(editor_.IdOf(value));
  if (entry.irrelevant) return nullptr;
  return entry.constant ? entry.constant : LiteralOf(value);
}

std::optional<llvm::APInt> Facts::KnownInteger(mlir::Value value) const {
  return UniformInteger(KnownValue(value));
}

std::optional<bool> Facts::KnownCondition(mlir::Value value) const {
  const std::optional<llvm::APInt> known = KnownInteger(value);
  if (!known || !value.getType().isSignlessInteger(1)) return std::nullopt;
  return known->isOne();
}

void Facts::SetKnownValue(mlir::Value value, mlir::TypedAttr constant) {
  Write(editor_.IdOf(value)).constant = constant;
}

llvm::ConstantRange Facts::RangeOf(mlir::Value value) const {
  return RangeOf(value, kDerivationDepth);
}

llvm::ConstantRange Facts::RangeOf(mlir::Value value, int depth) const {
  if (auto constant = KnownValue(value)) return RangeOfConstant(constant);
  const Entry& entry = Read(editor_.IdOf(value));
  if (entry.range) return *entry.range;
  if (entry.irrelevant || depth == 0) {
    return llvm::ConstantRange::getFull(IntegerWidth(value.getType()));
  }
  return DeriveRange(
      value, [&](mlir::Value operand) { return RangeOf(operand, depth - 1); });
}

bool Facts::IsNonNegative(mlir::Value value) const {
  if (!IntegerWidth(value.getType())) return false;
  const llvm::ConstantRange range = RangeOf(value);
  return range.isAllNonNegative() &&
         (!mlir::getElementTypeOrSelf(value).isIndex() ||
          range.getActiveBits() < 32);
}

void Facts::SetRange(mlir::Value value, const llvm::ConstantRange& range) {
  if (!range.isFullSet()) Write(editor_.IdOf(value)).range = range;
}

bool Facts::IsNotPoison(mlir::Value value) const {
  return value && IsNotPoison(value, kDerivationDepth);
}

bool Facts::IsNotPoison(mlir::Value value, int depth) const {
  const Entry& entry = Read(editor_.IdOf(value));
  if (entry.not_poison || entry.irrelevant || KnownValue(value)) return true;
  return depth > 0 && DeriveNotPoison(value, [&](mlir::Value operand) {
           return IsNotPoison(operand, depth - 1);
         });
}

void Facts::MarkNotPoison(mlir::Value value) {
  Write(editor_.IdOf(value)).not_poison = true;
}

bool Facts::IsSafeToCall(mlir::Operation* function) const {
  return Read(editor_.IdOf(function)).safe_to_call;
}

void Facts::MarkSafeToCall(mlir::Operation* function) {
  Write(editor_.IdOf(function)).safe_to_call = true;
}

bool Facts::IsScratchMemory(mlir::Value buffer) const {
  return Read(editor_.IdOf(buffer)).scratch_memory;
}

void Facts::MarkScratchMemory(mlir::Value buffer) {
  Write(editor_.IdOf(buffer)).scratch_memory = true;
}

void Facts::CopyToClones(const mlir::IRMapping& mapping) {
  const auto is_new = [&](Id id) { return CreatorOf(id) == editor_.serial(); };
  for (auto [source, clone] : mapping.getBlockMap()) {
    if (is_new(editor_.IdOf(clone)) && Read(editor_.IdOf(source)).dead) {
      MarkDead(clone);
    }
  }
  for (auto [source, clone] : mapping.getValueMap()) {
    if (!is_new(editor_.IdOf(clone))) continue;
    if (IsIrrelevant(source)) MarkIrrelevant(clone);
    if (IsScratchMemory(source)) MarkScratchMemory(clone);
  }
}

void Facts::Forget(mlir::Value value) {
  Entry& entry = Write(editor_.IdOf(value));
  entry = {.source = entry.source, .irrelevant = entry.irrelevant};
}

void Facts::Clear() {
  if (known_.entries.empty()) return;
  editor_.OnRollback(
      [this, old = std::make_unique<Known>(std::exchange(known_, Known()))] {
        known_ = std::move(*old);
      });
}

}  // namespace morph
