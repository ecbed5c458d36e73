#include "source/transformations/mutating/dialects/piece_builder.h"

#include "mlir/IR/TypeUtilities.h"
#include "protos/dialects.pb.h"
#include "source/transformations/mutating/any_op/piece.h"
#include "source/transformations/mutating/edits/operands.h"

namespace morph::dialects {

namespace {

constexpr int kChanceOfEdges = 25;
constexpr int kChanceOfSplat = 30;

mlir::TypedAttr Filled(Random& random, mlir::Type type,
                       llvm::function_ref<mlir::TypedAttr()> draw) {
  auto shaped = llvm::dyn_cast<mlir::ShapedType>(type);
  if (!shaped) return draw();
  llvm::SmallVector<mlir::Attribute> elements(
      random.Percent(kChanceOfSplat) ? 1 : shaped.getNumElements());
  std::ranges::generate(elements, draw);
  return mlir::DenseElementsAttr::get(shaped, elements);
}

mlir::TypedAttr NumberOf(mlir::Type type, double number) {
  if (type.isFloat()) return mlir::FloatAttr::get(type, number);
  const unsigned width = type.isIndex() ? 64 : type.getIntOrFloatBitWidth();
  return mlir::IntegerAttr::get(
      type, llvm::APInt(64, static_cast<int64_t>(number), /*isSigned=*/true)
                .sextOrTrunc(width));
}

}  // namespace

PieceBuilder::PieceBuilder(FuzzerContext& context, mlir::Operation* point)
    : context_(context),
      point_(point),
      piece_(any_op::EmptyPiece(*point->getContext())),
      builder_(any_op::FunctionOf(*piece_).front().getTerminator()) {}

mlir::Type PieceBuilder::Type(llvm::StringRef text) const {
  return context_.module().spelling().ParseType(text);
}

mlir::Value PieceBuilder::Import(mlir::Value value) {
  imports_.push_back(value);
  return any_op::FunctionOf(*piece_).front().addArgument(
      value.getType(), builder_.getUnknownLoc());
}

mlir::Value PieceBuilder::Nearby(mlir::Type type) {
  const mlir::Value found = context_.RandomValue(
      point_, [&](mlir::Value value) { return value.getType() == type; });
  return found ? Import(found) : nullptr;
}

mlir::Value PieceBuilder::Op(const llvm::Twine& name, mlir::ValueRange operands,
                             mlir::TypeRange results,
                             const llvm::Twine& attributes) {
  const auto dictionary = llvm::cast<mlir::DictionaryAttr>(
      context_.module().spelling().ParseAttribute(
          ("{" + attributes + "}").str()));
  mlir::Operation* op =
      builder_.create(builder_.getUnknownLoc(), builder_.getStringAttr(name),
                      operands, results, dictionary.getValue());
  return results.empty() ? mlir::Value() : op->getResult(0);
}

mlir::Value PieceBuilder::Constant(llvm::StringRef op,
                                   llvm::StringRef attribute,
                                   mlir::TypedAttr value) {
  return builder_
      .create(builder_.getUnknownLoc(), builder_.getStringAttr(op), {},
              value.getType(), builder_.getNamedAttr(attribute, value))
      ->getResult(0);
}

mlir::TypedAttr PieceBuilder::Numbers(mlir::Type type) {
  const mlir::Type element = mlir::getElementTypeOrSelf(type);
  const bool has_edges =
      element.isSignlessIntOrIndexOrFloat() && random().Percent(kChanceOfEdges);
  return Filled(random(), type, [&] {
    if (has_edges && random().Coin())
      return edits::ChooseNumber(context_, element);
    return NumberOf(element, static_cast<double>(random().Between(-12, 12)) /
                                 (element.isFloat() ? 4 : 1));
  });
}

mlir::TypedAttr PieceBuilder::NumbersBetween(mlir::Type type, int64_t low,
                                             int64_t high) {
  return Filled(random(), type, [&] {
    return NumberOf(mlir::getElementTypeOrSelf(type),
                    static_cast<double>(random().Between(low, high)));
  });
}

void PieceBuilder::Insert(mlir::Value result) {
  mlir::func::FuncOp function = any_op::FunctionOf(*piece_);
  mlir::Block& body = function.front();
  // What a recipe gave up on, it may have left behind.
  for (mlir::Operation* op = body.back().getPrevNode(); op;) {
    mlir::Operation* last = std::exchange(op, op->getPrevNode());
    if (last->getNumResults() > 0 && last->use_empty() &&
        last != result.getDefiningOp())
      last->erase();
  }
  any_op::ReturnUnusedResults(function);
  protos::InsertTypedOps message;
  protos::InsertOps& insertion = *message.mutable_piece();
  insertion.set_module(any_op::SpellPiece(*piece_));
  insertion.set_before(context_.IdOf(point_));
  for (const mlir::Value operand : imports_)
    insertion.add_operands(context_.IdOf(operand));
  if (!context_.Apply(std::move(message))) return;
  if (mlir::Operation* last = point_->getPrevNode();
      last && last->getNumResults() > 0)
    any_op::PutToUse(context_, last->getResult(0), point_);
}

}  // namespace morph::dialects
