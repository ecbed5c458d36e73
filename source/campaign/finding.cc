#include "source/campaign/finding.h"

#include <algorithm>
#include <set>
#include <tuple>
#include <utility>

#include "absl/strings/str_cat.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"
#include "source/campaign/json_fields.h"
#include "source/campaign/same_bug.h"

namespace morph {
namespace {

constexpr size_t kMostOrigins = 200;

// What holds a reproducer together, feeds it and shows its result.
bool IsScaffolding(mlir::Operation* op) {
  return op->hasTrait<mlir::OpTrait::ConstantLike>() ||
         (op->hasTrait<mlir::OpTrait::IsTerminator>() &&
          !op->getNumSuccessors()) ||
         llvm::is_contained(
             {"builtin.module", "func.func", "func.call", "vector.print",
              "memref.global", "memref.get_global", "memref.alloc",
              "memref.alloca", "memref.dealloc", "memref.load", "arith.bitcast",
              "tensor.empty", "tensor.extract", "vector.extract"},
             op->getName().getStringRef());
}

std::string FreshName(const std::vector<Finding>& findings,
                      const Finding& found) {
  const auto is_free = [&](const std::string& name) {
    return llvm::none_of(findings,
                         [&](const Finding& f) { return f.name == name; });
  };
  if (!found.name.empty() && is_free(found.name)) return found.name;
  std::string name = found.kind + (found.pass.empty() ? "" : "-" + found.pass);
  std::ranges::replace_if(name, [](char c) { return !llvm::isAlnum(c); }, '-');
  for (uint64_t hash = llvm::xxh3_64bits(found.reproducer + found.signature);;
       ++hash) {
    std::string candidate =
        absl::StrCat(name, "-", absl::Hex(hash & 0xffff, absl::kZeroPad4));
    if (is_free(candidate)) return candidate;
  }
}

void KeepSimilarCases(Finding& known, const Finding& repeat) {
  std::vector<SimilarCase> cases = std::exchange(known.similar, {});
  llvm::append_range(cases, repeat.similar);
  cases.push_back(repeat.AsCase());
  for (SimilarCase& other : cases) {
    if (WouldKeepAsSimilar(known, other))
      known.similar.push_back(std::move(other));
  }
}

}  // namespace

llvm::json::Value toJSON(const SimilarCase& similar) {
  return WriteFields(similar);
}

bool fromJSON(const llvm::json::Value& json, SimilarCase& similar,
              llvm::json::Path) {
  return ReadFields(json, similar);
}

std::string Finding::Title() const {
  const std::string culprit = pass.empty() ? pipeline : pass;
  if (kind == kOwnFault) return "A fault in mlir-morph: " + signature;
  if (kind == "crash") return culprit + " crashes";
  if (kind == "hang") return culprit + " does not finish";
  if (kind == "invalid-ir") return culprit + " leaves IR that does not verify";
  const std::string subject =
      ops.empty() ? "a program"
                  : llvm::join(llvm::ArrayRef(ops).take_front(4), ", ");
  return culprit + " miscompiles " + subject;
}

void NoteOps(mlir::ModuleOp reproducer, Finding& finding) {
  std::set<std::string> names;
  finding.op_count = 0;
  reproducer.walk([&](mlir::Operation* op) {
    ++finding.op_count;
    if (!IsScaffolding(op)) names.insert(op->getName().getStringRef().str());
  });
  finding.ops.assign(names.begin(), names.end());
}

bool IsMoreConvincing(const Finding& repeat, const Finding& known) {
  const auto rank = [](const Finding& finding) {
    return std::tuple(finding.confirmed_natively, finding.symptom == "values",
                      -finding.op_count);
  };
  return rank(repeat) > rank(known);
}

void AddRepeat(Finding& known, const Finding& repeat) {
  known.repeats += repeat.repeats + 1;
  for (const std::string& origin : repeat.origins) {
    if (known.origins.size() < kMostOrigins &&
        !llvm::is_contained(known.origins, origin)) {
      known.origins.push_back(origin);
    }
  }
}

Absorbed Absorb(std::vector<Finding>& findings, Finding found) {
  const auto same_as = [](const Finding& finding) {
    return [&finding](const Finding& other) {
      return &other != &finding && IsSameBug(other, finding);
    };
  };
  auto known = llvm::find_if(findings, same_as(found));
  if (known == findings.end()) {
    found.name = FreshName(findings, found);
    findings.push_back(std::move(found));
    return {.finding = &findings.back(), .is_new = true};
  }
  // A smaller reproducer can show that two findings were one all along.
  Absorbed absorbed;
  const Finding first = *known;
  const std::string& name = first.name;
  const bool may_rename = found.name.empty();
  while (true) {
    if (IsMoreConvincing(found, *known)) std::swap(found, *known);
    known->name = name;
    AddRepeat(*known, found);
    KeepSimilarCases(*known, found);
    const auto twin = llvm::find_if(findings, same_as(*known));
    if (twin == findings.end()) break;
    found = absorbed.duplicates.emplace_back(*twin);
    findings.erase(twin);
    known = llvm::find_if(findings,
                          [&](const Finding& f) { return f.name == name; });
  }
  if (may_rename && (known->kind != first.kind || known->pass != first.pass)) {
    // The old name is taken, so it is not chosen again.
    known->name = FreshName(findings, *known);
    absorbed.duplicates.push_back(first);
  }
  absorbed.finding = &*known;
  return absorbed;
}

}  // namespace morph
