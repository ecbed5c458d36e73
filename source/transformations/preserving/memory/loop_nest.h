#ifndef SOURCE_TRANSFORMATIONS_PRESERVING_MEMORY_LOOP_NEST_H_
#define SOURCE_TRANSFORMATIONS_PRESERVING_MEMORY_LOOP_NEST_H_

#include "source/facts/facts.h"
#include "source/transformations/support/buffers.h"

namespace morph {

// Makes a nest of `affine.for` or `scf.for` over every element of the buffer,
// whose sizes must be affine symbols for the first. New ops then go into the
// innermost body, where the result is the current element.
Place OpenLoopsOver(Editor& editor, mlir::Value buffer, bool affine);

}  // namespace morph

#endif  // SOURCE_TRANSFORMATIONS_PRESERVING_MEMORY_LOOP_NEST_H_
