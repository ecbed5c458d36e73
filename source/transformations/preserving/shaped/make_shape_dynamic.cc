#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "protos/shaped.pb.h"
#include "source/transformations/preserving/shaped/lanes.h"
#include "source/transformations/preserving/shaped/shaped_sites.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

// Whether the op's verifier takes any shape there.
bool TakesDynamicShape(mlir::OpOperand& use) {
  namespace linalg = mlir::linalg;
  mlir::Operation* op = use.getOwner();
  if (llvm::isa<linalg::LinalgOp>(op)) {
    return !llvm::isa<linalg::MapOp, linalg::ReduceOp, linalg::TransposeOp,
                      linalg::BroadcastOp>(op);
  }
  return HasName(op, {"tensor.extract", "tensor.extract_slice"});
}

// Precondition: the use is of a tensor, or of a memref without a layout, in a
// rewritable op of standard code, and the listed dimensions are static.
// Effect: a cast makes them dynamic. A structured op or an extraction takes
// that as it is, and a result that changes is cast back; any other op gets the
// operand cast back.
class MakeShapeDynamic : public TransformationOf<protos::MakeShapeDynamic> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    use_ = FindUse(module, message().use());
    if (!use_ || !FindRewritableOp(module, facts, message().use().op()) ||
        !Vocabulary::At(use_->getOwner()).is_standard() ||
        facts.IsScratchMemory(use_->get()) || message().dimensions().empty()) {
      return false;
    }
    const auto tensor =
        llvm::dyn_cast<mlir::RankedTensorType>(use_->get().getType());
    const auto buffer = llvm::dyn_cast<mlir::MemRefType>(use_->get().getType());
    if (tensor ? static_cast<bool>(tensor.getEncoding())
               : !buffer || !buffer.getLayout().isIdentity() ||
                     !TakesDynamicShape(*use_)) {
      return false;
    }
    mlir::ShapedType type = ShapeOfUse(*use_);
    auto shape = llvm::to_vector(type.getShape());
    for (const uint32_t dimension : message().dimensions()) {
      if (dimension >= shape.size() ||
          mlir::ShapedType::isDynamic(shape[dimension])) {
        return false;
      }
      shape[dimension] = mlir::ShapedType::kDynamic;
    }
    dynamic_ = type.clone(shape);
    return true;
  }

  void Apply(Editor& editor, Facts&) override {
    mlir::Operation* op = use_->getOwner();
    const mlir::Type type = use_->get().getType();
    editor.Before(op);
    mlir::Value cast = Cast(editor, dynamic_, use_->get());
    if (!TakesDynamicShape(*use_)) cast = Cast(editor, type, cast);
    editor.SetOperand(*use_, cast);
    auto structured = llvm::dyn_cast<mlir::linalg::LinalgOp>(op);
    if (cast.getType() == type || !structured || !structured.isDpsInit(use_) ||
        !llvm::isa<mlir::TensorType>(type)) {
      return;
    }
    const mlir::Value result = structured.getTiedOpResult(use_);
    editor.SetType(result, dynamic_);
    editor.After(op);
    const mlir::Value back = Cast(editor, type, result);
    editor.ReplaceUses(result, back, [&](mlir::OpOperand& use) {
      return use.getOwner() != back.getDefiningOp();
    });
    editor.SwapIds(result, back);
  }

 private:
  static mlir::Value Cast(Editor& editor, mlir::Type type, mlir::Value value) {
    if (llvm::isa<mlir::TensorType>(type)) {
      return editor.Create<mlir::tensor::CastOp>(type, value);
    }
    return editor.Create<mlir::memref::CastOp>(type, value);
  }

  mlir::OpOperand* use_ = nullptr;
  mlir::Type dynamic_;
};

void MakeShapesDynamic(FuzzerContext& context) {
  Random& random = context.random();
  mlir::Operation* op = context.RandomOp(llvm::IsaPred<mlir::linalg::LinalgOp>);
  mlir::OpOperand* use =
      op && op->getNumOperands()
          ? &op->getOpOperand(random.Below(op->getNumOperands()))
          : ObtainShapedUse(context, Container::kTensor);
  if (!use || !llvm::isa<mlir::RankedTensorType, mlir::MemRefType>(
                  use->get().getType())) {
    return;
  }
  protos::MakeShapeDynamic message;
  *message.mutable_use() = NameUse(context.module(), *use);
  for (auto [dimension, size] : llvm::enumerate(ShapeOfUse(*use).getShape())) {
    if (mlir::ShapedType::isStatic(size) && random.Percent(70)) {
      message.add_dimensions(dimension);
    }
  }
  context.Apply(message);
}

const Registration<MakeShapeDynamic> kMakeShapeDynamic({
    .summary = "Hides static sizes of an operand behind a cast.",
    .pass = {.name = "make-shapes-dynamic", .run = MakeShapesDynamic},
});

}  // namespace
}  // namespace morph
