#ifndef SOURCE_TRANSFORMATIONS_MUTATING_ANY_OP_PIECE_H_
#define SOURCE_TRANSFORMATIONS_MUTATING_ANY_OP_PIECE_H_

#include <string>

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "protos/any_op.pb.h"
#include "source/engine/fuzzer_context.h"

// A piece is a module whose `func.func @piece` holds ops to insert, with an
// argument for each value that they need. Its other ops are symbols.

namespace morph::any_op {

inline constexpr llvm::StringLiteral kPieceName = "piece";

// @piece has no argument, and only a return.
OwnedModule EmptyPiece(mlir::MLIRContext& context);
mlir::func::FuncOp FunctionOf(mlir::ModuleOp piece);

// Has @piece return each result of its ops that nothing uses, so that none is
// dead, and gives it the type that goes with its body.
void ReturnUnusedResults(mlir::func::FuncOp function);

// Precondition: the module parses and has no symbol that the target's has too,
// unless `before` is given and the two have the same attributes, when it is
// left out; the operands have the arguments' types and are available; a new
// parameter or result needs a `func.func` around `before` that nothing
// mentions. Verifiers have the last word. Effect: the symbols are added, and
// the ops of @piece are put before `before`.
class Insertion {
 public:
  bool IsApplicable(const IndexedModule& module,
                    const protos::InsertOps& message);
  void Apply(Editor& editor);

 private:
  void InsertBody(Editor& editor);

  const protos::InsertOps* message_ = nullptr;
  mlir::ModuleOp piece_;
  mlir::Operation* before_ = nullptr;
  mlir::func::FuncOp function_;
  llvm::SmallVector<mlir::Value> operands_;
};

// Has an op from `before` on take the value, or else prints it.
void PutToUse(FuzzerContext& context, mlir::Value value,
              mlir::Operation* before);

// Chooses operands for the piece at `before`, has `apply` insert it, and puts
// its result to use.
void InsertPiece(FuzzerContext& context, mlir::ModuleOp piece,
                 mlir::Operation* before,
                 llvm::function_ref<Applied(protos::InsertOps)> apply);

std::string SpellPiece(mlir::ModuleOp piece);

}  // namespace morph::any_op

#endif  // SOURCE_TRANSFORMATIONS_MUTATING_ANY_OP_PIECE_H_
