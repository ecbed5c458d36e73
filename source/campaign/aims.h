#ifndef SOURCE_CAMPAIGN_AIMS_H_
#define SOURCE_CAMPAIGN_AIMS_H_

#include <map>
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
  // Those that its passes name, in their own names or their descriptions.
  std::set<std::string> dialects;
};

// The pipelines if there are any. Otherwise every pass that touches no file,
// and the whole lowering.
std::vector<Aim> ListAims(llvm::ArrayRef<std::string> pipelines,
                          Compiler& compiler);

}  // namespace morph

#endif  // SOURCE_CAMPAIGN_AIMS_H_
