#include "source/transformations/preserving/loops/loop_values.h"

#include <optional>

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "source/ir/availability.h"
#include "source/transformations/preserving/loops/counted_loop.h"
#include "source/transformations/support/obtain.h"
#include "source/transformations/support/sites.h"

namespace morph {

std::optional<LoopValues> LoopValues::Find(const IndexedModule& module, Id loop,
                                           bool forwarded) {
  LoopValues values;
  values.loop_ = FindLoop(module, loop);
  values.forwarded_ = forwarded;
  if (!values.loop_ || llvm::isa<mlir::scf::ParallelOp>(values.loop_) ||
      (forwarded && !values.is_while())) {
    return std::nullopt;
  }
  return values;
}

std::optional<LoopValues> LoopValues::Holding(const IndexedModule& module,
                                              mlir::Value argument) {
  if (!argument) return std::nullopt;
  mlir::Region* region = argument.getParentRegion();
  std::optional<LoopValues> values =
      Find(module, module.IdOf(region->getParentOp()),
           region->getRegionNumber() == 1);
  if (!values || !llvm::is_contained(values->arguments(), argument))
    return std::nullopt;
  return values;
}

std::optional<LoopValues> LoopValues::Choose(FuzzerContext& context) {
  mlir::Operation* loop =
      context.RandomOpNamed({"scf.for", "affine.for", "scf.while"});
  if (!loop) return std::nullopt;
  return Find(
      context.module(), context.IdOf(loop),
      llvm::isa<mlir::scf::WhileOp>(loop) && context.random().Percent(65));
}

mlir::Operation* LoopValues::passer() const {
  return loop_->getRegion(is_while() && !forwarded_ ? 1 : 0)
      .front()
      .getTerminator();
}

LoopValues::Entry LoopValues::EntryOf(mlir::Value argument) const {
  // In every list of operands or results, these values come last.
  const unsigned from_end =
      block()->getNumArguments() -
      llvm::cast<mlir::BlockArgument>(argument).getArgNumber();
  const auto operand_of = [&](mlir::Operation* op) {
    return &op->getOpOperand(op->getNumOperands() - from_end);
  };
  Entry entry = {.argument = argument, .passed = operand_of(passer())};
  if (!forwarded_) entry.initial = operand_of(loop_);
  if (forwarded_ || !is_while()) {
    entry.result = loop_->getResult(loop_->getNumResults() - from_end);
  }
  return entry;
}

LoopValues::Entry LoopValues::Append(Editor& editor, mlir::Value model) {
  Entry entry = {.argument = editor.AddArgument(
                     block(), block()->getNumArguments(), model.getType())};
  if (is_while() && !forwarded_) {
    editor.Modify(
        loop_, [&] { loop_->insertOperands(loop_->getNumOperands(), model); });
    return entry;
  }
  mlir::OperationState state(loop_->getLoc(), loop_->getName(),
                             loop_->getOperands(), loop_->getResultTypes(),
                             loop_->getAttrDictionary().getValue());
  state.addTypes(model.getType());
  if (!forwarded_) state.addOperands(model);
  if (auto affine = llvm::dyn_cast<mlir::affine::AffineForOp>(loop_)) {
    auto sizes = affine.getProperties().operandSegmentSizes;
    ++sizes.back();
    state.attributes.set("operandSegmentSizes",
                         editor.builder().getDenseI32ArrayAttr(sizes));
  }
  for (unsigned i = 0; i < loop_->getNumRegions(); ++i) state.addRegion();
  editor.Before(loop_);
  mlir::Operation* heir = editor.Insert(mlir::Operation::create(state));
  for (auto [from, to] : llvm::zip(loop_->getRegions(), heir->getRegions())) {
    editor.MoveBlock(&from.front(), to);
  }
  entry.result = heir->getResults().back();
  // Its position depends on what else the loop carries.
  editor.NameAfter(entry.result, entry.argument);
  editor.Replace(loop_, heir->getResults().drop_back(), heir);
  loop_ = heir;
  return entry;
}

void LoopValues::Pass(Editor& editor, mlir::Value next) const {
  mlir::Operation* op = passer();
  editor.Modify(op, [&] { op->insertOperands(op->getNumOperands(), next); });
}

bool IsCheapToCarry(mlir::Value value) {
  return value && (value.getType().isSignlessIntOrIndexOrFloat() ||
                   llvm::isa<mlir::VectorType>(value.getType()));
}

void OfferToSomeUse(FuzzerContext& context, mlir::Value value,
                    mlir::Value synonym) {
  constexpr unsigned kUsesAlwaysAffordable = 16;
  if (!value || !synonym ||
      !context.CanAffordToScan(value.getUses(), kUsesAlwaysAffordable))
    return;
  llvm::SmallVector<mlir::OpOperand*> uses =
      SortedUses(context.module(), value);
  llvm::erase_if(uses, [&](mlir::OpOperand* use) {
    return !CanReplaceUse(context.module(), *use, synonym);
  });
  if (!uses.empty())
    OfferSynonym(context, *context.random().Pick(uses), synonym);
}

}  // namespace morph
