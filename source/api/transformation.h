// Public: what a transformation and its fuzzer pass are written with.
//
// Later versions keep TransformationOf, Registration, FuzzerContext's queries
// and Apply, Random, the lookups of IndexedModule, the edits of Editor, Facts,
// and the functions of sites.h, availability.h and surroundings.h. Whatever
// else these headers declare may change.

#ifndef SOURCE_API_TRANSFORMATION_H_
#define SOURCE_API_TRANSFORMATION_H_

#include "source/engine/fuzzer_context.h"          // IWYU pragma: export
#include "source/engine/registry.h"                // IWYU pragma: export
#include "source/ir/availability.h"                // IWYU pragma: export
#include "source/ir/surroundings.h"                // IWYU pragma: export
#include "source/transformations/support/sites.h"  // IWYU pragma: export

#endif  // SOURCE_API_TRANSFORMATION_H_
