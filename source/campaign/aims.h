#ifndef SOURCE_CAMPAIGN_AIMS_H_
#define SOURCE_CAMPAIGN_AIMS_H_

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "source/campaign/corpus.h"
#include "source/compiler/compiler.h"
#include "source/engine/random.h"

namespace morph {

// What a hunt spreads its time over: a pipeline that the user gave, or one of
// the compiler's passes.
struct Aim {
  // As the table of passes shows it.
  std::string name;
  // One of these two.
  std::string pipeline;
  const PassDescription* pass = nullptr;
  // The pass by which the corpus knows it.
  std::string last_pass;
  bool keeps_meaning = true;
  // Less than 1 for upstream's passes in a compiler that has its own.
  double priority = 1;
  // It stands for whole lowerings that are drawn pass by pass.
  bool draws_lowerings = false;
  // For a pass that may be a step of a lowering: the dialects that it starts
  // from, which may be unknown.
  std::optional<std::set<std::string>> lowers;
  // Those that its passes name, in their own names or their descriptions.
  std::set<std::string> dialects;
};

// The pipelines if there are any. Otherwise every pass that touches no file,
// the usual lowering, and drawn ones.
std::vector<Aim> ListAims(llvm::ArrayRef<std::string> pipelines,
                          Compiler& compiler);

}  // namespace morph

#endif  // SOURCE_CAMPAIGN_AIMS_H_
