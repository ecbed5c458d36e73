#ifndef TEST_FUZZING_DAMAGE_H_
#define TEST_FUZZING_DAMAGE_H_

#include <string>

#include "google/protobuf/message.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "source/engine/random.h"

namespace morph {

// Overwrites, adds or removes one value, at any depth. A string goes through
// `garble` at times, if that is given.
void Damage(google::protobuf::Message& message, Random& random,
            llvm::function_ref<void(std::string&)> garble = nullptr);

}  // namespace morph

#endif  // TEST_FUZZING_DAMAGE_H_
