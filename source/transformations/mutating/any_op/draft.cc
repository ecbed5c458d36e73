#include "source/transformations/mutating/any_op/draft.h"

#include "mlir/Interfaces/InferTypeOpInterface.h"
#include "source/ir/crash_recovery.h"
#include "source/transformations/mutating/any_op/piece.h"

namespace morph::any_op {
namespace {

namespace traits = mlir::OpTrait;

llvm::SmallVector<mlir::Type> Flat(const TypeGroups& groups) {
  llvm::SmallVector<mlir::Type> types;
  for (const auto& group : groups) llvm::append_range(types, group);

  return types;
}

llvm::SmallVector<mlir::Type> TypesFrom(TypeSource source,
                                        mlir::Operation* op) {
  mlir::Builder builder(op);
  const auto elements = [](mlir::TypeRange types) {
    return llvm::map_to_vector(types, [](mlir::Type type) {
      return mlir::getElementTypeOrSelf(type);
    });
  };
  switch (source) {
    case TypeSource::kOperands:
      return llvm::to_vector(op->getOperandTypes());
    case TypeSource::kElementsOfOperands:
      return elements(op->getOperandTypes());
    case TypeSource::kResults:
      return llvm::to_vector(op->getResultTypes());
    case TypeSource::kElementsOfResults:
      return elements(op->getResultTypes());
    case TypeSource::kIndex:
      return {builder.getIndexType()};
    case TypeSource::kCondition:
      return {builder.getI1Type()};
    default:
      return {};
  }
}

// An argument of the block or of @piece, or else poison.
mlir::Value ValueOf(mlir::Type type, mlir::OpBuilder& builder, bool reuse) {
  mlir::Block* block = builder.getBlock();
  for (const mlir::Value argument : block->getArguments()) {
    if (reuse && argument.getType() == type) return argument;
  }
  mlir::Operation* scope = block->getParentOp();
  if (!scope->hasTrait<traits::IsIsolatedFromAbove>()) {
    scope = scope->getParentWithTrait<traits::IsIsolatedFromAbove>();
  }
  if (auto function = llvm::dyn_cast_or_null<mlir::func::FuncOp>(scope)) {
    return function.front().addArgument(type, builder.getUnknownLoc());
  }
  builder.getContext()->loadDialect<mlir::ub::UBDialect>();
  return mlir::ub::PoisonOp::create(builder, builder.getUnknownLoc(), type);
}

void AddSizes(const TypeGroups& groups, llvm::StringRef name,
              mlir::OperationState& state) {
  state.addAttribute(name,
                     mlir::DenseI32ArrayAttr::get(
                         state.getContext(),
                         llvm::map_to_vector(groups, [](const auto& group) {
                           return static_cast<int32_t>(group.size());
                         })));
}

void InferResults(mlir::OperationState& state) {
  auto* inference = state.name.getInterface<mlir::InferTypeOpInterface>();
  if (!inference) return;
  mlir::Operation* probe = mlir::Operation::create(state);
  llvm::SmallVector<mlir::Type> types;
  bool inferred = false;
  // It may assume operands and attributes that verify.
  Survives([&] {
    inferred = mlir::succeeded(inference->inferReturnTypes(
        state.getContext(), std::nullopt, probe->getOperands(),
        probe->getRawDictionaryAttrs(), probe->getPropertiesStorage(),
        probe->getRegions(), types));
  });
  probe->destroy();
  if (inferred && !llvm::is_contained(types, mlir::Type()))
    state.types.assign(types.begin(), types.end());
}

void FillRegion(mlir::Region& region, const RegionDraft& draft) {
  mlir::Operation* op = region.getParentOp();
  mlir::OpBuilder builder(op->getContext());
  const llvm::SmallVector<mlir::Type> types = TypesFrom(draft.arguments, op);
  builder.createBlock(
      &region, {}, types,
      llvm::SmallVector<mlir::Location>(types.size(), op->getLoc()));
  if (!draft.terminator) return;
  mlir::OperationState state(op->getLoc(), *draft.terminator);
  for (const mlir::Type type : TypesFrom(draft.yielded, op)) {
    state.operands.push_back(ValueOf(type, builder, /*reuse=*/true));
  }
  builder.create(state);
}

// The block that the op goes into.
mlir::Block* PlaceFor(const Draft& draft, const Built* host, Built& built) {
  if (!host) {
    built.piece = EmptyPiece(*draft.name.getDialect().getContext());
    const bool is_symbol =
        draft.attributes.get("sym_name") && Flat(draft.operands).empty();
    return is_symbol ? built.piece->getBody()
                     : &FunctionOf(*built.piece).front();
  }
  mlir::IRMapping copies;
  built.piece = llvm::cast<mlir::ModuleOp>(host->piece.get()->clone(copies));
  mlir::Operation* parent = copies.lookup(host->op);
  for (mlir::Region& region : parent->getRegions()) {
    if (!region.empty()) return &region.front();
  }
  return parent->getNumRegions() ? &parent->getRegion(0).emplaceBlock()
                                 : parent->getBlock();
}

}  // namespace

Built Build(const Draft& draft, const Built* host) {
  const OpDefinition& definition = DefinitionOf(draft.name);
  Built built;
  mlir::Block* block = PlaceFor(draft, host, built);
  mlir::OpBuilder builder(draft.name.getDialect().getContext());
  if (!block->empty() && block->back().hasTrait<traits::IsTerminator>()) {
    builder.setInsertionPoint(&block->back());
  } else {
    builder.setInsertionPointToEnd(block);
  }
  mlir::OperationState state(builder.getUnknownLoc(), draft.name);
  for (const mlir::Type type : Flat(draft.operands)) {
    state.operands.push_back(ValueOf(type, builder, /*reuse=*/false));
  }
  state.types = Flat(draft.results);
  state.attributes = draft.attributes;
  if (draft.name.hasTrait<traits::AttrSizedOperandSegments>()) {
    AddSizes(draft.operands, "operandSegmentSizes", state);
  }
  if (draft.name.hasTrait<traits::AttrSizedResultSegments>()) {
    AddSizes(draft.results, "resultSegmentSizes", state);
  }
  for (const auto [group, types] :
       llvm::zip(definition.operands, draft.operands)) {
    if (group.segments.empty()) continue;
    state.attributes.erase(group.segments);
    AddSizes(types.empty() ? TypeGroups() : TypeGroups{types}, group.segments,
             state);
  }
  for (size_t i = 0; i < draft.regions.size(); ++i) state.addRegion();
  if (draft.infers_results) InferResults(state);

  const bool replaces_terminator =
      draft.name.hasTrait<traits::IsTerminator>() &&
      builder.getInsertionPoint() != block->end();
  for (int i = 0; i < definition.successors; ++i) {
    mlir::Block& target = block->getParent()->emplaceBlock();
    if (replaces_terminator) target.push_back(block->back().clone());
    state.successors.push_back(&target);
  }
  built.op = builder.create(state);
  if (replaces_terminator) block->back().erase();
  for (const auto [region, choices] :
       llvm::zip(built.op->getRegions(), draft.regions)) {
    if (!choices.is_empty) FillRegion(region, choices);
  }
  ReturnUnusedResults(FunctionOf(*built.piece));
  return built;
}

}  // namespace morph::any_op
