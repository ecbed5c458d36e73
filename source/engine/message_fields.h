#ifndef SOURCE_ENGINE_MESSAGE_FIELDS_H_
#define SOURCE_ENGINE_MESSAGE_FIELDS_H_

#include <string>

#include "llvm/ADT/STLFunctionalExtras.h"
#include "source/engine/transformation.h"

// What can be done with the message of any transformation, by reflection.

namespace morph {

// Whether it holds a field or an enumerator that its schema lacks.
bool HasUnknownParts(const google::protobuf::Message& message);

// A copy of the step in which each id is mapped.
Step RewriteIds(const Step& step, llvm::function_ref<Id(Id)> map);

// One line, such as "split_block before=#12".
std::string Describe(const Step& step);

}  // namespace morph

#endif  // SOURCE_ENGINE_MESSAGE_FIELDS_H_
