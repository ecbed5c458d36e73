#ifndef SOURCE_TRANSFORMATIONS_MUTATING_DIALECTS_PIECE_BUILDER_H_
#define SOURCE_TRANSFORMATIONS_MUTATING_DIALECTS_PIECE_BUILDER_H_

#include "mlir/IR/Builders.h"
#include "source/engine/fuzzer_context.h"
#include "source/ir/module_io.h"

namespace morph::dialects {

// Builds a piece, as piece.h describes it, that is to go before one op.
class PieceBuilder {
 public:
  PieceBuilder(FuzzerContext& context, mlir::Operation* point);

  FuzzerContext& context() const { return context_; }
  Random& random() const { return context_.random(); }
  mlir::OpBuilder& builder() { return builder_; }
  mlir::Type Type(llvm::StringRef text) const;

  // What stands in the piece for a value of the module.
  mlir::Value Import(mlir::Value value);
  // The same for one that is near the point; null if there is none.
  mlir::Value Nearby(mlir::Type type);

  // `attributes` is the inside of a dictionary. Returns the first result.
  mlir::Value Op(const llvm::Twine& name, mlir::ValueRange operands,
                 mlir::TypeRange results, const llvm::Twine& attributes = "");
  mlir::Value Constant(llvm::StringRef op, llvm::StringRef attribute,
                       mlir::TypedAttr value);

  // A scalar or dense attribute: mostly small numbers, and some edges.
  mlir::TypedAttr Numbers(mlir::Type type);
  mlir::TypedAttr NumbersBetween(mlir::Type type, int64_t low, int64_t high);

  // Adds the piece to the module, and puts `result` to use.
  void Insert(mlir::Value result);

 private:
  FuzzerContext& context_;
  mlir::Operation* point_;
  OwnedModule piece_;
  mlir::OpBuilder builder_;
  llvm::SmallVector<mlir::Value> imports_;
};

// Each computes something from a value with the ops of one dialect. It gives
// null, and builds nothing of use, if what it drew does not suit the type.
using Recipe = mlir::Value (*)(PieceBuilder&, mlir::Value);
mlir::Value ComputeInTosa(PieceBuilder& piece, mlir::Value tensor);
mlir::Value ComputeInSpirv(PieceBuilder& piece, mlir::Value value);
mlir::Value ComputeInEmitC(PieceBuilder& piece, mlir::Value value);
mlir::Value ComputeInShape(PieceBuilder& piece, mlir::Value value);
mlir::Value ComputeInQuant(PieceBuilder& piece, mlir::Value value);
mlir::Value ComputeInGpu(PieceBuilder& piece, mlir::Value value);

}  // namespace morph::dialects

#endif  // SOURCE_TRANSFORMATIONS_MUTATING_DIALECTS_PIECE_BUILDER_H_
