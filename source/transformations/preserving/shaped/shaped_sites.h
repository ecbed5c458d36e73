#ifndef SOURCE_TRANSFORMATIONS_PRESERVING_SHAPED_SHAPED_SITES_H_
#define SOURCE_TRANSFORMATIONS_PRESERVING_SHAPED_SHAPED_SITES_H_

#include "mlir/IR/BuiltinTypes.h"
#include "protos/shaped.pb.h"
#include "source/engine/fuzzer_context.h"
#include "source/transformations/support/obtain.h"

// How passes find vectors, tensors and linalg ops, or have them made in a
// program of scalars. Each gives null when it cannot.

namespace morph {

enum class Container { kAny, kVector, kTensor };

// Whether the op is outside the loops of its function. Nothing frees the buffer
// of a new tensor, so in a loop they would pile up.
bool RunsOncePerCall(mlir::Operation* op);

// Whether a pass that found no site should make one.
bool ShouldMakeSite(FuzzerContext& context);

// A use of a plain scalar that could take a synonym.
mlir::OpOperand* RandomScalarUse(FuzzerContext& context);

// A shape of a few such elements, for use before the op.
mlir::ShapedType RandomShapeAt(FuzzerContext& context, mlir::Operation* before,
                               mlir::Type element,
                               Container container = Container::kAny,
                               int least_rank = 1);

// An order of 0 to size - 1, other than the identity if there is one.
llvm::SmallVector<int64_t> RandomPermutation(Random& random, int64_t size);

// Each applies the transformation at a random site, and gives the op that takes
// the scalar out again.
mlir::Operation* ConstructSomewhere(FuzzerContext& context, Container container,
                                    int least_rank);
mlir::Operation* WrapSomeOp(FuzzerContext& context, Container container);
void ContractSomewhere(FuzzerContext& context,
                       protos::RouteThroughContraction::Form form);

// A use of a small shape.
mlir::OpOperand* ObtainShapedUse(FuzzerContext& context,
                                 Container container = Container::kAny,
                                 int least_rank = 1);

// An op of one of these names, after a contraction of that form if need be.
mlir::Operation* ObtainOpNamed(FuzzerContext& context,
                               llvm::ArrayRef<llvm::StringRef> names,
                               protos::RouteThroughContraction::Form form);

// Applies a message with `before` and `value` at the use, and offers the use
// the result.
template <typename Message>
void ApplyAtUse(FuzzerContext& context, mlir::OpOperand& use, Message message) {
  message.set_before(context.IdOf(use.getOwner()));
  message.set_value(context.IdOf(use.get()));
  OfferSynonym(context, use, context.Apply(std::move(message)).value);
}

inline mlir::ShapedType ShapeOfUse(mlir::OpOperand& use) {
  return llvm::cast<mlir::ShapedType>(use.get().getType());
}

}  // namespace morph

#endif  // SOURCE_TRANSFORMATIONS_PRESERVING_SHAPED_SHAPED_SITES_H_
