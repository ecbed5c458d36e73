#include "source/engine/registry.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringExtras.h"

namespace morph {
namespace {

struct Registry {
  std::map<std::string, TransformationKind> by_name;
  std::map<std::string, const TransformationKind*> by_pass;
  llvm::DenseMap<const google::protobuf::Descriptor*, const TransformationKind*>
      by_type;
  // Descriptors cannot be asked for until static initialisation is over.
  std::vector<TransformationKind> pending;
};

Registry& UnsettledRegistry() {
  static Registry* const registry = new Registry;
  return *registry;
}

const Registry& TheRegistry() {
  Registry& registry = UnsettledRegistry();
  for (TransformationKind& pending : registry.pending) {
    const auto* type = pending.prototype->GetDescriptor();
    pending.name = llvm::convertToSnakeFromCamelCase(type->name());
    // So a downstream kind cannot take a name of ours, now or later.
    if (type->file()->package() != "morph.protos") {
      pending.name = type->file()->package() + "." + pending.name;
    }
    const TransformationKind& kind = registry.by_name[pending.name] = pending;
    registry.by_type[type] = &kind;
    if (kind.pass.run) registry.by_pass[kind.pass.name] = &kind;
  }
  registry.pending.clear();
  return registry;
}

}  // namespace

void RegisterKind(TransformationKind kind) {
  UnsettledRegistry().pending.push_back(std::move(kind));
}

const std::map<std::string, TransformationKind>& TransformationKinds() {
  return TheRegistry().by_name;
}

const std::map<std::string, const TransformationKind*>& KindsByPass() {
  return TheRegistry().by_pass;
}

const TransformationKind* FindKind(const google::protobuf::Descriptor* type) {
  return TheRegistry().by_type.lookup(type);
}

const TransformationKind& KindOf(const google::protobuf::Message& message) {
  return *FindKind(message.GetDescriptor());
}

}  // namespace morph
