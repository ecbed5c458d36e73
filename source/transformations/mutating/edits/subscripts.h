#ifndef SOURCE_TRANSFORMATIONS_MUTATING_EDITS_SUBSCRIPTS_H_
#define SOURCE_TRANSFORMATIONS_MUTATING_EDITS_SUBSCRIPTS_H_

#include <optional>

#include "source/engine/fuzzer_context.h"
#include "source/transformations/mutating/edits/accesses.h"

namespace morph::edits {

// How passes choose buffers and elements, so that new dependences arise and the
// subscripts stay in bounds as far as intervals can tell.

// Whether an access before `point` could race with another iteration's.
bool MayRace(const IndexedModule& module, mlir::Operation* point,
             mlir::Value container, bool writes);

// A memref that an op before `point` can likely read, or write; mostly one that
// the code there accesses already. `element` may be null for any type.
mlir::Value ChooseBuffer(FuzzerContext& context, mlir::Operation* point,
                         mlir::Type element, bool writes);

// Whether a new access before `point` should be an affine op.
bool ChooseAffineForm(FuzzerContext& context, mlir::Operation* point);

// Mostly one near that of another access, or one that the loops select.
std::optional<Access> ChooseElement(FuzzerContext& context,
                                    mlir::Operation* point,
                                    mlir::Value container, bool affine);

// Offsets, reverses, swaps, scales, fixes or replaces subscripts.
std::optional<Access> VarySubscripts(FuzzerContext& context,
                                     mlir::Operation* point,
                                     const Access& access);

}  // namespace morph::edits

#endif  // SOURCE_TRANSFORMATIONS_MUTATING_EDITS_SUBSCRIPTS_H_
