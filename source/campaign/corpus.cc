#include "source/campaign/corpus.h"

#include <utility>

#include "source/compiler/pipeline.h"
#include "source/support/text.h"

namespace morph {

const Corpus::Seeds& Corpus::Lookup(const llvm::StringMap<Seeds>& index,
                                    llvm::StringRef key) {
  static const auto* const none = new Seeds;
  const auto found = index.find(key);
  return found == index.end() ? *none : found->second;
}

Seed& Corpus::Own(std::unique_ptr<Seed> seed) {
  for (const std::string& op : seed->ops()) {
    Seeds& holders = by_op_[op];
    if (holders.empty()) ops_.push_back(op);
    holders.push_back(seed.get());
  }
  return *owned_.emplace_back(std::move(seed));
}

Seed& Corpus::AddGiven(std::unique_ptr<Seed> seed) {
  Seed& added = Own(std::move(seed));
  given_.push_back(&added);
  if (added.may_run()) given_that_run_.push_back(&added);
  return added;
}

Seed& Corpus::Add(const CorpusEntry& entry) {
  Seed& added =
      Own(std::make_unique<Seed>("corpus:" + HashOf(entry.text), entry.text,
                                 entry.ops, entry.runs, context_));
  entries_.push_back(&added);
  if (entry.runs) entries_that_run_.push_back(&added);
  if (const std::string pass = LastPassOf(entry.pipeline); !pass.empty()) {
    added.pipelines = {entry.pipeline};
    by_pass_[pass].push_back(&added);
  }
  return added;
}

Seed* Corpus::FindGiven(llvm::StringRef name) const {
  const auto found = llvm::find_if(
      given_, [&](const Seed* seed) { return seed->name() == name; });
  return found == given_.end() ? nullptr : *found;
}

std::string LastPassOf(llvm::StringRef pipeline) {
  const absl::StatusOr<Pipeline> parsed = Pipeline::ParseNested(pipeline);
  return parsed.ok() && !parsed->passes.empty() ? parsed->passes.back().name
                                                : "";
}

}  // namespace morph
