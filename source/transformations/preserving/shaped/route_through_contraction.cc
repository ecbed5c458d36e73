#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "protos/shaped.pb.h"
#include "source/transformations/preserving/shaped/lanes.h"
#include "source/transformations/preserving/shaped/shaped_sites.h"
#include "source/transformations/support/constants.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

constexpr uint32_t kLongestContractedSide = 8;

// Precondition: `value` is an integer or index that is available at `before`,
// in standard code, and not irrelevant. Each side has 1 to 8 elements, and the
// form's shapes may be used there. `linalg.matmul` takes neither an index nor
// an `i1`, whose sum is an "or". Effect: a matrix full of `value` is multiplied
// by one whose first column is the weights. An element of the product, plus the
// multiple of `value` that it lacks, is a synonym.
class RouteThroughContraction
    : public TransformationOf<protos::RouteThroughContraction> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    before_ = module.FindOp(message().before());
    value_ = FindScalarAt(module, facts, message().value(), before_);
    depth_ = message().weights_size();
    const auto is_side = [](int64_t size) {
      return size > 0 && size <= kLongestContractedSide;
    };
    if (!value_ || !value_.getType().isIntOrIndex() ||
        !Vocabulary::At(before_).is_standard() || !is_side(message().rows()) ||
        !is_side(message().columns()) || !is_side(depth_) ||
        message().form() < Message::LINALG_GENERIC ||
        message().form() > Message::VECTOR_REDUCTION) {
      return false;
    }
    const bool has_plain_sum =
        value_.getType().isInteger() && !value_.getType().isInteger(1);
    return (has_plain_sum || message().form() != Message::LINALG_MATMUL) &&
           MayUseShapeAt(module, before_, ShapeOf({1}));
  }

  void Apply(Editor& editor, Facts& facts) override {
    LaneBuilder lanes(editor, before_);
    mlir::Value result = message().form() == Message::VECTOR_REDUCTION
                             ? DotProduct(editor, lanes)
                             : ElementOfProduct(editor, lanes);
    int64_t lacking = 1;
    for (const int32_t weight : message().weights()) lacking -= weight;
    if (lacking != 0) {
      const mlir::Value factor = editor.Create<mlir::arith::ConstantOp>(
          UniformConstant(value_.getType(), lacking));
      const mlir::Value rest =
          editor.Create<mlir::arith::MulIOp>(value_, factor);
      result = editor.Create<mlir::arith::AddIOp>(result, rest);
    }
    facts.Inherit(result, value_);
  }

 private:
  mlir::ShapedType ShapeOf(llvm::ArrayRef<int64_t> sizes) const {
    if (message().form() >= Message::VECTOR_CONTRACT) {
      return mlir::VectorType::get(sizes, value_.getType());
    }
    return mlir::RankedTensorType::get(sizes, value_.getType());
  }

  // The columns differ, so that a mixed-up one shows.
  mlir::Value Weights(Editor& editor, mlir::ShapedType type) const {
    llvm::SmallVector<mlir::Attribute> elements;
    for (const int32_t weight : message().weights()) {
      for (const int64_t column : llvm::seq(type.getNumElements() / depth_)) {
        elements.push_back(UniformConstant(value_.getType(), weight + column));
      }
    }
    return editor.Create<mlir::arith::ConstantOp>(
        mlir::DenseElementsAttr::get(type, elements));
  }

  mlir::Value DotProduct(Editor& editor, LaneBuilder& lanes) const {
    const mlir::Value row = lanes.Splat(ShapeOf(depth_), value_);
    const mlir::Value terms = editor.Create<mlir::arith::MulIOp>(
        row, Weights(editor, ShapeOf(depth_)));
    return editor.Create<mlir::vector::ReductionOp>(
        mlir::vector::CombiningKind::ADD, terms);
  }

  mlir::Value ElementOfProduct(Editor& editor, LaneBuilder& lanes) const {
    const int64_t rows = message().rows();
    const int64_t columns = message().columns();
    const mlir::Value left = lanes.Splat(ShapeOf({rows, depth_}), value_);
    const mlir::Value right = Weights(editor, ShapeOf({depth_, columns}));
    const mlir::Value zeros = editor.Create<mlir::arith::ConstantOp>(
        UniformConstant(ShapeOf({rows, columns}), 0));
    return lanes.Extract(Multiply(editor, left, right, zeros)->getResult(0),
                         (rows - 1) * columns);
  }

  mlir::Operation* Multiply(Editor& editor, mlir::Value left, mlir::Value right,
                            mlir::Value init) const {
    const mlir::Value factors[] = {left, right};
    if (message().form() == Message::LINALG_MATMUL) {
      return editor.Create<mlir::linalg::MatmulOp>(mlir::ValueRange(factors),
                                                   mlir::ValueRange(init));
    }
    mlir::AffineExpr m;
    mlir::AffineExpr n;
    mlir::AffineExpr k;
    mlir::bindDims(editor.context(), m, n, k);
    using Subscripts = llvm::ArrayRef<llvm::ArrayRef<mlir::AffineExpr>>;
    const mlir::AffineExpr of_left[] = {m, k};
    const mlir::AffineExpr of_right[] = {k, n};
    const mlir::AffineExpr of_init[] = {m, n};
    const llvm::ArrayRef<mlir::AffineExpr> subscripts[] = {of_left, of_right,
                                                           of_init};
    if (message().form() == Message::VECTOR_CONTRACT) {
      using Loop = mlir::vector::IteratorType;
      constexpr Loop kLoops[] = {Loop::parallel, Loop::parallel,
                                 Loop::reduction};
      return editor.Create<mlir::vector::ContractionOp>(
          left, right, init, Subscripts(subscripts), llvm::ArrayRef(kLoops));
    }
    using Loop = mlir::utils::IteratorType;
    constexpr Loop kLoops[] = {Loop::parallel, Loop::parallel, Loop::reduction};
    return editor.Create<mlir::linalg::GenericOp>(
        mlir::TypeRange(init.getType()), mlir::ValueRange(factors), init,
        mlir::AffineMap::inferFromExprList(Subscripts(subscripts),
                                           editor.context()),
        llvm::ArrayRef(kLoops),
        [](mlir::OpBuilder& builder, mlir::Location location,
           mlir::ValueRange in) {
          const mlir::Value term =
              mlir::arith::MulIOp::create(builder, location, in[0], in[1]);
          const mlir::Value sum =
              mlir::arith::AddIOp::create(builder, location, in[2], term);
          mlir::linalg::YieldOp::create(builder, location, sum);
        });
  }

  mlir::Operation* before_ = nullptr;
  mlir::Value value_;
  int64_t depth_ = 0;
};

void RouteThroughContractions(FuzzerContext& context) {
  using Message = protos::RouteThroughContraction;
  ContractSomewhere(context,
                    context.random().Pick(
                        {Message::LINALG_GENERIC, Message::LINALG_MATMUL,
                         Message::VECTOR_CONTRACT, Message::VECTOR_REDUCTION}));
}

const Registration<RouteThroughContraction> kRouteThroughContraction({
    .summary = "Computes an integer again by a small matrix product or dot "
               "product, in `linalg` or `vector`.",
    .pass = {.name = "route-through-contractions",
             .run = RouteThroughContractions,
             .chance = {0, 30},
             .recommends = {"permute-generic-loops", "swap-generic-inputs",
                            "make-shapes-dynamic"}},
});

}  // namespace
}  // namespace morph
