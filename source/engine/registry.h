#ifndef SOURCE_ENGINE_REGISTRY_H_
#define SOURCE_ENGINE_REGISTRY_H_

#include <map>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "source/engine/transformation.h"

namespace morph {

class FuzzerContext;

enum class Mode {
  // The variant behaves as the original.
  kPreserve,
  // The variant is merely valid. The facts are cleared.
  kMutate,
};

inline const char* NameOf(Mode mode) {
  return mode == Mode::kPreserve ? "preserve" : "mutate";
}

struct FuzzerPass {
  std::string name;
  // Picks one site at random and tries to transform it. Null where the pass of
  // this name is registered with another transformation, or is no random pass.
  void (*run)(FuzzerContext&) = nullptr;
  // Each fuzzing run draws from this range the chance, in percent, that the
  // pass goes on to another site in one turn.
  std::pair<int, int> chance = {20, 60};
  // Passes that are likely to find work after this one.
  std::vector<std::string> recommends;
};

struct TransformationKind {
  Mode mode = Mode::kPreserve;
  // One sentence for the catalogue.
  std::string summary;
  FuzzerPass pass;

  // Filled in by Registration. The name is the message's, in snake case.
  std::string name;
  const google::protobuf::Message* prototype = nullptr;
  std::unique_ptr<Transformation> (*make)(const google::protobuf::Message&) =
      nullptr;
};

// By name, so that the order of linking changes nothing.
const std::map<std::string, TransformationKind>& TransformationKinds();

// The message's type must be registered.
const TransformationKind& KindOf(const google::protobuf::Message& message);
const TransformationKind* FindKind(const google::protobuf::Descriptor* type);

// The kinds that bring a runnable pass, by the name of that pass.
const std::map<std::string, const TransformationKind*>& KindsByPass();

void RegisterKind(TransformationKind kind);

// Define one of these next to each transformation.
template <typename TransformationT>
struct Registration {
  explicit Registration(TransformationKind kind) {
    using Message = typename TransformationT::Message;
    kind.prototype = &Message::default_instance();
    kind.make = [](const google::protobuf::Message& message)
        -> std::unique_ptr<Transformation> {
      auto transformation = std::make_unique<TransformationT>();
      transformation->set_message(static_cast<const Message&>(message));
      return transformation;
    };
    RegisterKind(std::move(kind));
  }
};

}  // namespace morph

#endif  // SOURCE_ENGINE_REGISTRY_H_
