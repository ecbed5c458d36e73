#include "source/campaign/finding_files.h"

#include <map>
#include <tuple>
#include <utility>

#include "absl/strings/str_cat.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "source/campaign/format_1.h"
#include "source/campaign/json_file.h"
#include "source/report/finding_json.h"
#include "source/report/lit_test.h"
#include "source/report/report.h"
#include "source/support/files.h"
#include "source/triage/suspect.h"

namespace morph {
namespace {

namespace fs = llvm::sys::fs;

constexpr char kRecord[] = "finding.json";

std::string CaseStem(const std::string& id) { return "cases/" + id; }

// By their paths in the folder.
absl::StatusOr<std::map<std::string, std::string>> FilesOf(
    const Finding& finding) {
  const Case& shown = finding.first();
  std::map<std::string, std::string> files = {
      {"report.md", RenderReport(finding)},
      {"reproducer.mlir", shown.reproducer}};
  if (shown.kind != BugKind::kOwnFault)
    files["test.mlir"] = RenderLitTest(shown);
  if (!shown.seed_module.empty()) {
    files["seed.mlir"] = shown.seed_module;
    MORPH_ASSIGN_OR_RETURN(files["shrunk.transformations"],
                           BinaryLog(shown.log));
  }
  for (const Case& one : finding.cases) {
    files[CaseStem(one.Id()) + ".mlir"] = RenderCaseFile(one);
    files[CaseStem(one.Id()) + ".json"] = PrintJson(WriteFields(one));
  }
  return files;
}

// Empty for a file that cannot be read.
std::string HashOfFile(const std::string& path) {
  const absl::StatusOr<std::string> contents = ReadFile(path);
  return contents.ok() ? HashOf(*contents) : "";
}

bool IsAsWritten(const Finding& finding, const std::string& name,
                 const std::string& hash) {
  const auto written = finding.written.find(name);
  return written != finding.written.end() && written->second == hash;
}

// A path like `path` that is free, or that holds these contents already.
std::string PlaceBeside(const std::string& path, const std::string& hash) {
  const llvm::StringRef extension = llvm::sys::path::extension(path);
  const std::string stem = path.substr(0, path.size() - extension.size());
  for (int number = 1;; ++number) {
    std::string place =
        absl::StrCat(stem, ".kept", number > 1 ? absl::StrCat("-", number) : "",
                     extension.str());
    if (!fs::exists(place) || HashOfFile(place) == hash) return place;
  }
}

absl::Status Put(Finding& finding, const std::string& folder,
                 const std::string& name, const std::string& contents) {
  const std::string path = folder + "/" + name;
  const std::string hash = HashOf(contents);
  // Whatever the user made of it since may stay.
  if (IsAsWritten(finding, name, hash) && fs::exists(path))
    return absl::OkStatus();
  if (const std::string found = HashOfFile(path); found != hash) {
    if (fs::exists(path) && !IsAsWritten(finding, name, found)) {
      if (const std::error_code error =
              fs::rename(path, PlaceBeside(path, found))) {
        return Error("cannot write " + path + ": " + error.message());
      }
    }
    MORPH_RETURN_IF_ERROR(WriteFile(path, contents));
  }
  finding.written[name] = hash;
  return absl::OkStatus();
}

void NoteUsersFields(const llvm::json::Value& stored, Finding& finding) {
  finding.user_fields.clear();
  const llvm::json::Object ours = FindingToJson(finding);
  for (const auto& [key, value] : *stored.getAsObject()) {
    if (!ours.get(key)) finding.user_fields[key] = value;
  }
}

absl::StatusOr<Finding> ReadCurrentFormat(const llvm::json::Value& json,
                                          const std::string& folder) {
  FindingRecord record;
  MORPH_RETURN_IF_ERROR(ReadRecord(json, folder + "/" + kRecord, record));
  Finding finding = {.status = record.status,
                     .known = record.known,
                     .regressed_since = record.regressed_since,
                     .upstream = record.upstream,
                     .sightings = record.sightings,
                     .origins = record.origins,
                     .written = record.written};
  for (const std::string& id : record.case_ids) {
    const std::string path = folder + "/" + CaseStem(id) + ".json";
    // A user may drop a case.
    if (!fs::exists(path)) continue;
    MORPH_ASSIGN_OR_RETURN(const llvm::json::Value stored, ReadJson(path));
    MORPH_RETURN_IF_ERROR(
        ReadRecord(stored, path, finding.cases.emplace_back()));
  }
  if (finding.cases.empty())
    return Error(folder + "/cases holds none of its cases");
  return finding;
}

}  // namespace

bool HoldsFinding(const std::string& folder) {
  return fs::exists(folder + "/" + kRecord);
}

absl::StatusOr<Finding> ReadFinding(const std::string& folder) {
  const std::string path = folder + "/" + kRecord;
  MORPH_ASSIGN_OR_RETURN(const llvm::json::Value json, ReadJson(path));
  MORPH_ASSIGN_OR_RETURN(const int64_t version, FormatVersionOf(json, path));
  MORPH_ASSIGN_OR_RETURN(Finding finding,
                         version == 1 ? ReadFindingOfFormat1(json, folder)
                                      : ReadCurrentFormat(json, folder));
  finding.name = llvm::sys::path::filename(folder);
  NoteUsersFields(json, finding);
  return finding;
}

absl::Status WriteFinding(Finding& finding, const std::string& folder) {
  MORPH_ASSIGN_OR_RETURN(const auto files, FilesOf(finding));
  MORPH_RETURN_IF_ERROR(MakeFolder(folder + "/cases"));
  for (const auto& [name, contents] : files) {
    MORPH_RETURN_IF_ERROR(Put(finding, folder, name, contents));
  }
  std::map<std::string, std::string> stale = finding.written;
  std::erase_if(stale,
                [&](const auto& file) { return files.contains(file.first); });
  for (const auto& [name, hash] : stale) finding.written.erase(name);
  MORPH_RETURN_IF_ERROR(WriteFindingRecord(finding, folder));
  for (const auto& [name, hash] : stale) {
    // The names come from a file, and must not lead out of the folder.
    if (llvm::StringRef(name).contains("..")) continue;
    const std::string path = absl::StrCat(folder, "/", name);
    if (HashOfFile(path) == hash) std::ignore = fs::remove(path);
  }
  return absl::OkStatus();
}

absl::Status WriteFindingRecord(Finding& finding, const std::string& folder) {
  const std::string path = folder + "/" + kRecord;
  // The user may add a field while the hunt runs.
  if (const auto stored = ReadJson(path);
      stored.ok() && stored->getAsObject()) {
    NoteUsersFields(*stored, finding);
  }
  return WriteFile(path, PrintJson(FindingToJson(finding)));
}

absl::Status CopyUsersFiles(const Finding& finding, const std::string& from,
                            const std::string& to) {
  MORPH_ASSIGN_OR_RETURN(const auto ours, FilesOf(finding));
  std::error_code error;
  for (fs::recursive_directory_iterator entry(from, error, false), end;
       entry != end && !error; entry.increment(error)) {
    const std::string name = entry->path().substr(from.size() + 1);
    if (name == kRecord || !fs::is_regular_file(entry->path())) continue;
    const std::string hash = HashOfFile(entry->path());
    if (IsAsWritten(finding, name, hash) ||
        (ours.contains(name) && HashOf(ours.at(name)) == hash)) {
      continue;
    }
    std::string place = absl::StrCat(to, "/", name);
    if (fs::exists(place) && HashOfFile(place) != hash) {
      place = PlaceBeside(place, hash);
    }
    MORPH_RETURN_IF_ERROR(
        MakeFolder(llvm::sys::path::parent_path(place).str()));
    if (const std::error_code failed = fs::copy_file(entry->path(), place)) {
      return Error("cannot write " + place + ": " + failed.message());
    }
  }
  return error ? Error("cannot read " + from + ": " + error.message())
               : absl::OkStatus();
}

}  // namespace morph
