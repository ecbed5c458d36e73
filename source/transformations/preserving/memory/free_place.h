#ifndef SOURCE_TRANSFORMATIONS_PRESERVING_MEMORY_FREE_PLACE_H_
#define SOURCE_TRANSFORMATIONS_PRESERVING_MEMORY_FREE_PLACE_H_

#include <optional>

#include "protos/memory.pb.h"
#include "source/facts/facts.h"
#include "source/transformations/support/buffers.h"

namespace morph {

// The element, if a new load or store before `point` may use it: `point` is
// dead; or it runs alone, and the element is within scratch memory.
std::optional<Place> FindFreePlace(const IndexedModule& module,
                                   const Facts& facts,
                                   const protos::BufferElement& element,
                                   mlir::Operation* point);

}  // namespace morph

#endif  // SOURCE_TRANSFORMATIONS_PRESERVING_MEMORY_FREE_PLACE_H_
