#include "source/transformations/mutating/edits/named_linalg.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/IR/TypeUtilities.h"

namespace morph::edits {

mlir::Operation* BuildNamedLinalgOp(llvm::StringRef name,
                                    mlir::Operation* model) {
  mlir::OperationState state(model->getLoc(), name, model->getOperands(),
                             model->getResultTypes());
  for (const mlir::StringAttr key : state.name.getAttributeNames()) {
    if (const mlir::Attribute value = model->getAttr(key)) {
      state.addAttribute(key, value);
    }
  }
  mlir::Block& payload = state.addRegion()->emplaceBlock();
  for (const mlir::Type type : model->getOperandTypes()) {
    payload.addArgument(mlir::getElementTypeOrSelf(type), state.location);
  }
  mlir::ImplicitLocOpBuilder builder(state.location, model->getContext());
  builder.setInsertionPointToEnd(&payload);
  llvm::cast<mlir::linalg::LinalgDialect>(model->getDialect())
      ->getRegionBuilder(name)(builder, payload, state.attributes.getAttrs(),
                               [&] { return mlir::emitError(state.location); });
  return mlir::Operation::create(state);
}

}  // namespace morph::edits
