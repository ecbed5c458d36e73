#ifndef SOURCE_SUPPORT_VERSION_H_
#define SOURCE_SUPPORT_VERSION_H_

#include "llvm/Config/llvm-config.h"

namespace morph {

inline constexpr char kToolVersion[] = "0.1.0";
inline constexpr char kMlirVersion[] = LLVM_VERSION_STRING;

}  // namespace morph

#endif  // SOURCE_SUPPORT_VERSION_H_
