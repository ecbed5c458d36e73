#ifndef SOURCE_CAMPAIGN_PIPELINE_DRAWER_H_
#define SOURCE_CAMPAIGN_PIPELINE_DRAWER_H_

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "source/compiler/compiler.h"
#include "source/engine/random.h"

namespace morph {

// Makes pipelines of the compiler's own passes and options.
class PipelineDrawer {
 public:
  explicit PipelineDrawer(Compiler& compiler) : compiler_(compiler) {}

  // Its values of options are drawn from then on.
  void Learn(const Pipeline& pipeline);

  // With options, and nested in ops of the module. Nothing if the pass runs on
  // none of them.
  std::optional<Pipeline::Pass> Draw(const PassDescription& pass,
                                     mlir::ModuleOp module, Random& random);

  // Changes an option, or drops a pass.
  void Vary(Pipeline& pipeline, mlir::ModuleOp module, Random& random);

  // A copy of the module inside a symbol table that the pass runs on, if there
  // is such an op and the copy verifies.
  OwnedModule WrapFor(const PassDescription& pass, mlir::ModuleOp module);

 private:
  std::string DrawOption(const PassDescription& pass, const PassOption& option,
                         mlir::ModuleOp module, Random& random);

  Compiler& compiler_;
  // By the pass and the option.
  std::map<std::pair<std::string, std::string>, std::vector<std::string>> seen_;
  std::optional<std::vector<mlir::RegisteredOperationName>> symbol_tables_;
};

}  // namespace morph

#endif  // SOURCE_CAMPAIGN_PIPELINE_DRAWER_H_
