#ifndef SOURCE_COMPILER_RESIDENT_DESCRIPTORS_H_
#define SOURCE_COMPILER_RESIDENT_DESCRIPTORS_H_
#include <cstdint>

namespace morph::resident {

// The resident library keeps a tool warm. It is preloaded, and takes over when
// the tool first reads its standard input. That and the other two streams are
// files, which mlir-morph fills and empties between runs.

// Set for the one process that it is to take over.
inline constexpr char kVariable[] = "MLIR_MORPH_RESIDENT";

enum Descriptor : uint8_t {
  kImage = 200,
  // It sends an int when it is ready, and the wait status of a run for each
  // byte that it gets.
  kSocket,
  // A BlockTable, if blocks are traced.
  kTable,
  // It appends each Block that a run is the first to hit.
  kHits,
};

}  // namespace morph::resident

#endif  // SOURCE_COMPILER_RESIDENT_DESCRIPTORS_H_
