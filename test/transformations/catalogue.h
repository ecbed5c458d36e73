#ifndef TEST_TRANSFORMATIONS_CATALOGUE_H_
#define TEST_TRANSFORMATIONS_CATALOGUE_H_

#include <string>

#include "absl/status/statusor.h"

namespace morph {

inline constexpr char kCasesFolder[] = "test/transformations";
inline constexpr char kCataloguePath[] = "docs/catalogue.md";

// The page of all kinds, from the registry and from the first case of each. It
// is an error if a kind has no case that applies it, or none that refuses it.
absl::StatusOr<std::string> RenderCatalogue();

}  // namespace morph

#endif  // TEST_TRANSFORMATIONS_CATALOGUE_H_
