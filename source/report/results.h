#ifndef SOURCE_REPORT_RESULTS_H_
#define SOURCE_REPORT_RESULTS_H_

#include <string>
#include <vector>

#include "source/ir/module_folder.h"
#include "source/report/statistics.h"
#include "source/triage/finding.h"
#include "source/triage/recheck.h"

namespace morph {

// What a command leaves in a hunt's folder, earlier runs included.
struct Results {
  // What a recheck saw of one compiler, by the position of the finding.
  struct Column {
    std::string tool;
    std::string version;
    std::vector<Presence> bugs;
  };

  int64_t CountFindings() const;
  bool HasNews() const;

  std::string folder;
  Statistics statistics;
  std::vector<Finding> findings;
  // Why the command proves nothing by finding nothing; or empty.
  std::string inconclusive;
  std::vector<Column> rechecked;
  // Of a hunt: the parts of its seeds' files that it could not use, and why it
  // saw no basic blocks, if so.
  SkippedParts skipped;
  std::string without_blocks;
};

// For --json.
std::string RenderJson(const Results& results);

// For --junit: a test case for each finding, and one for the command itself.
std::string RenderJunit(const Results& results);

}  // namespace morph

#endif  // SOURCE_REPORT_RESULTS_H_
