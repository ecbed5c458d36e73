#ifndef SOURCE_CAMPAIGN_PIPELINE_MENU_H_
#define SOURCE_CAMPAIGN_PIPELINE_MENU_H_

#include <set>
#include <string>

#include "llvm/ADT/ArrayRef.h"
#include "source/engine/random.h"

// The upstream passes that promise to preserve meaning, for a hunt that names
// no pipeline.

namespace morph {

struct MenuEntry {
  // A bare list of passes, in which "[a|b]" is a choice.
  llvm::StringRef passes;
  // The ops or dialects, joined by "|", of which a module needs one; or empty.
  llvm::StringRef needs;
  // The same of those that it must not have. A conversion is meant to run once
  // they are gone, and so is never combined with passes that could bring them.
  llvm::StringRef avoids;

  // `contents` holds the names of a module's ops and dialects.
  bool Suits(const std::set<std::string>& contents) const;
  std::string Draw(Random& random) const;
};

llvm::ArrayRef<MenuEntry> PipelineMenu();

// `focus` if it suits, or else another entry; at times with more before or
// after.
std::string DrawPipeline(const MenuEntry& focus,
                         const std::set<std::string>& contents, Random& random);

}  // namespace morph

#endif  // SOURCE_CAMPAIGN_PIPELINE_MENU_H_
