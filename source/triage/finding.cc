#include "source/triage/finding.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "absl/strings/str_cat.h"
#include "llvm/ADT/StringExtras.h"
#include "source/support/text.h"
#include "source/triage/same_cause.h"

namespace morph {
namespace {

constexpr size_t kMostOrigins = 200;

std::string FreshName(const std::vector<Finding>& findings, const Case& found,
                      const std::string& wanted) {
  const auto is_free = [&](const std::string& name) {
    return llvm::none_of(findings,
                         [&](const Finding& f) { return f.name == name; });
  };
  if (!wanted.empty() && is_free(wanted)) return wanted;
  std::string stem =
      Name(found.kind).str() + (found.pass.empty() ? "" : "-" + found.pass);
  std::ranges::replace_if(stem, [](char c) { return !llvm::isAlnum(c); }, '-');
  for (std::string hash = found.Id();; hash = HashOf(hash)) {
    std::string name = absl::StrCat(stem, "-", hash.substr(0, 4));
    if (is_free(name)) return name;
  }
}

double DistanceTo(llvm::ArrayRef<Case> others, const Case& one) {
  double nearest = 1;
  for (const Case& other : others) {
    nearest = std::min(nearest, Unlikeness(one, other));
  }
  return nearest;
}

void Order(std::vector<Case>& cases) {
  // Of equals, the older goes first.
  for (auto next = cases.begin(); next != cases.end(); ++next) {
    std::rotate(std::upper_bound(cases.begin(), next, *next, IsMoreConvincing),
                next, next + 1);
  }
  for (auto next = cases.begin() + 1; next < cases.end(); ++next) {
    const llvm::ArrayRef<Case> before(cases.data(), next - cases.begin());
    const auto farthest = std::ranges::max_element(
        next, cases.end(), {},
        [&](const Case& one) { return DistanceTo(before, one); });
    std::rotate(next, farthest, farthest + 1);
  }
}

std::vector<std::string> IdsOf(const Finding& finding) {
  std::vector<std::string> ids;
  ids.reserve(finding.cases.size());
  for (const Case& one : finding.cases) ids.push_back(one.Id());
  return ids;
}

}  // namespace

llvm::ArrayRef<llvm::StringLiteral> NamesOf(Finding::Status) {
  static constexpr llvm::StringLiteral kNames[] = {"open", "fixed"};
  return kNames;
}

int64_t Finding::TimesSeen() const {
  int64_t times = 0;
  for (const auto& [run, count] : sightings) times += count;
  return std::max<int64_t>(times, 1);
}

bool Finding::HasCause(const Case& other) const {
  // Too little is known of an undiagnosed case for it to draw others in.
  const bool any_diagnosed =
      llvm::any_of(cases, [](const Case& one) { return one.cause.diagnosed; });
  return llvm::any_of(cases, [&](const Case& one) {
    return one.cause.diagnosed == any_diagnosed && SameCause(one, other);
  });
}

void Finding::NoteSighting(const std::string& run, const std::string& origin) {
  status = Status::kOpen;
  // Two findings of one run may be merged into one.
  ++sightings[run + " " + name];
  if (!origin.empty() && origins.size() < kMostOrigins &&
      !llvm::is_contained(origins, origin)) {
    origins.push_back(origin);
  }
}

bool IsMoreConvincing(const Case& first, const Case& second) {
  const auto rank = [](const Case& one) {
    return std::tuple(one.reduced, one.confirmed_natively,
                      one.symptom == Verdict::Symptom::kValues, -one.op_count);
  };
  return rank(first) > rank(second);
}

Filed FileCase(std::vector<Finding>& findings, Case found,
               const std::string& name) {
  const std::string id = found.Id();
  for (Finding& finding : findings) {
    if (llvm::is_contained(IdsOf(finding), id)) return {&finding};
  }
  const auto known = llvm::find_if(
      findings, [&](const Finding& f) { return f.HasCause(found); });
  if (known == findings.end()) {
    findings.push_back({.name = FreshName(findings, found, name),
                        .cases = {std::move(found)}});
    return {&findings.back(), /*is_new=*/true, /*changed=*/true};
  }
  known->cases.push_back(std::move(found));
  Order(known->cases);
  return {&*known, /*is_new=*/false, /*changed=*/true};
}

Filed FileCaseIfDistinct(std::vector<Finding>& findings, Case found) {
  const std::string id = found.Id();
  Filed filed = FileCase(findings, std::move(found));
  if (filed.is_new || !filed.changed) return filed;
  std::vector<Case>& cases = filed.finding->cases;
  if (cases.size() > kMostCases ||
      DistanceTo(llvm::ArrayRef(cases).drop_back(), cases.back()) == 0) {
    filed.changed = cases.back().Id() != id;
    cases.pop_back();
  }
  return filed;
}

}  // namespace morph
