#ifndef SOURCE_CAMPAIGN_CORPUS_H_
#define SOURCE_CAMPAIGN_CORPUS_H_

#include <cstdint>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "source/campaign/seed.h"

namespace morph {

// A basic block's number, or a hash of something with a name.
using Feature = uint32_t;

// A module, and a pipeline with which it reached something first.
struct CorpusEntry {
  // What its file says of it.
  static void NotedFields(auto& self, auto field) {
    field("ops", self.ops);
    field("runs", self.runs);
    field("build", self.build);
    field("features", self.features);
  }
  static void Fields(auto& self, auto field) {
    NotedFields(self, field);
    field("text", self.text);
    field("pipeline", self.pipeline);
    field("has_unregistered_parts", self.has_unregistered_parts);
  }

  std::vector<std::string> ops;
  // Whether the interpreter knows all its ops.
  bool runs = false;
  // The build that the numbers of its blocks are of.
  std::string build;
  std::vector<Feature> features;
  // Without aliases, so that several fit in one file.
  std::string text;
  std::string pipeline;
  bool has_unregistered_parts = false;
};

// All that variants are made from: the given seeds, and then the entries.
class Corpus {
 public:
  using Seeds = std::vector<Seed*>;

  explicit Corpus(mlir::MLIRContext& context) : context_(context) {}

  Seed& AddGiven(std::unique_ptr<Seed> seed);
  Seed& Add(const CorpusEntry& entry);

  const Seeds& given() const { return given_; }
  const Seeds& given_that_run() const { return given_that_run_; }
  const Seeds& entries() const { return entries_; }
  const Seeds& entries_that_run() const { return entries_that_run_; }
  Seed* FindGiven(llvm::StringRef name) const;

  // The names of all ops, in the order in which they came.
  const std::vector<std::string>& ops() const { return ops_; }
  const Seeds& Holding(const std::string& op) const {
    return Lookup(by_op_, op);
  }
  // The entries whose pipeline ends with this pass.
  const Seeds& FoundWith(const std::string& pass) const {
    return Lookup(by_pass_, pass);
  }

 private:
  static const Seeds& Lookup(const llvm::StringMap<Seeds>& index,
                             llvm::StringRef key);
  Seed& Own(std::unique_ptr<Seed> seed);

  mlir::MLIRContext& context_;
  std::vector<std::unique_ptr<Seed>> owned_;
  Seeds given_;
  Seeds given_that_run_;
  Seeds entries_;
  Seeds entries_that_run_;
  std::vector<std::string> ops_;
  llvm::StringMap<Seeds> by_op_;
  llvm::StringMap<Seeds> by_pass_;
};

// The name of a pipeline's last pass; empty if it has none.
std::string LastPassOf(llvm::StringRef pipeline);

}  // namespace morph

#endif  // SOURCE_CAMPAIGN_CORPUS_H_
