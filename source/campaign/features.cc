#include "source/campaign/features.h"

#include <algorithm>

#include "llvm/Support/xxhash.h"

namespace morph {
namespace {

constexpr Feature kNamed = Feature{1} << 31;

}  // namespace

Feature NamedFeature(const llvm::Twine& name) {
  return kNamed | static_cast<Feature>(llvm::xxh3_64bits(name.str()));
}

bool IsBlock(Feature feature) { return feature < kNamed; }

bool Reached::Has(Feature feature) const {
  return IsBlock(feature) ? breakpoints::IsKnown(feature)
                          : (*names_)[feature % kNames].load();
}

void Reached::Add(Feature feature) {
  if (IsBlock(feature)) return breakpoints::MarkKnown(feature);
  (*names_)[feature % kNames] = true;
}

void Reached::Add(const CorpusEntry& entry) {
  const bool is_this_build = entry.build == breakpoints::Build();
  for (const Feature feature : entry.features) {
    if (is_this_build || !IsBlock(feature)) Add(feature);
  }
}

std::vector<Feature> Reached::NewIn(llvm::ArrayRef<std::string> ops,
                                    const Activity& activity) const {
  std::vector<Feature> features = activity.blocks;
  for (const std::string& op : ops) features.push_back(NamedFeature(op));
  for (const Rewrite& rewrite : activity.fired) {
    features.push_back(NamedFeature(rewrite.pattern + " on " + rewrite.op));
  }
  std::erase_if(features, [&](Feature feature) { return Has(feature); });
  llvm::sort(features);
  features.erase(llvm::unique(features), features.end());
  return features;
}

}  // namespace morph
