#ifndef SOURCE_TRIAGE_FINDING_H_
#define SOURCE_TRIAGE_FINDING_H_

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "llvm/Support/JSON.h"
#include "source/triage/case.h"

namespace morph {

// How many cases of one cause a hunt keeps.
inline constexpr size_t kMostCases = 8;

// The cases of one cause.
struct Finding {
  enum class Status : uint8_t { kOpen, kFixed };

  const Case& first() const { return cases.front(); }
  // Whether it is a reason to exit with 1.
  bool is_news() const {
    return first().kind != BugKind::kOwnFault && status == Status::kOpen &&
           !known;
  }
  int64_t TimesSeen() const;
  bool HasCause(const Case& other) const;
  void NoteSighting(const std::string& run, const std::string& origin = "");

  std::string name;
  // The most convincing comes first, and then the least like those before.
  std::vector<Case> cases;
  Status status = Status::kOpen;
  // Whether --known names it.
  bool known = false;
  // An earlier compiler that a recheck found to be without it.
  std::string regressed_since;
  // Links to reports of it.
  std::vector<std::string> upstream;
  // How often each run met it, so that no merge counts a run twice.
  std::map<std::string, int64_t> sightings;
  // Marks of the variants that reduced to it, by which others like them are
  // counted without being reduced.
  std::vector<std::string> origins;

  // The hashes of its files as they were written, which tell a user's edits.
  std::map<std::string, std::string> written;
  // What a user added to its finding.json.
  llvm::json::Object user_fields;
};

llvm::ArrayRef<llvm::StringLiteral> NamesOf(Finding::Status);

// Whether the first would make the better report.
bool IsMoreConvincing(const Case& first, const Case& second);

struct Filed {
  Finding* finding = nullptr;
  bool is_new = false;
  // Whether the finding's cases are others than before.
  bool changed = false;
};

// Adds the case to the finding with its cause, or else to a new one, which gets
// `name` if that is free. No other case is touched.
Filed FileCase(std::vector<Finding>& findings, Case found,
               const std::string& name = "");

// The same for a hunt, which meets one cause thousands of times: a case that is
// like a better one goes, and so does the least unlike past kMostCases.
Filed FileCaseIfDistinct(std::vector<Finding>& findings, Case found);

}  // namespace morph

#endif  // SOURCE_TRIAGE_FINDING_H_
