#include "source/campaign/folder.h"

#include <unistd.h>

#include <tuple>

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "source/campaign/finding_files.h"
#include "source/campaign/format_1.h"
#include "source/campaign/json_file.h"
#include "source/report/finding_json.h"
#include "source/report/page.h"
#include "source/report/wording.h"
#include "source/support/files.h"

namespace morph {
namespace {

namespace fs = llvm::sys::fs;

constexpr char kStatisticsFile[] = "/stats.json";
constexpr char kPendingFile[] = "/pending.json";
constexpr char kPageFile[] = "/index.html";
constexpr char kDraftFolder[] = "/.mlir-morph-draft";

absl::StatusOr<Statistics> ReadStatistics(const std::string& path) {
  MORPH_ASSIGN_OR_RETURN(const llvm::json::Value json, ReadJson(path));
  MORPH_ASSIGN_OR_RETURN(const int64_t version, FormatVersionOf(json, path));
  if (!json.getAsObject()->get("next_attempt")) {
    return Error(path + " was not written by mlir-morph");
  }
  if (version == 1) return ReadStatisticsOfFormat1(json, path);
  Statistics statistics;
  MORPH_RETURN_IF_ERROR(ReadRecord(json, path, statistics));
  return statistics;
}

absl::Status RequireNoUsersFile(const std::string& folder) {
  const auto refuse = [&](const char* file) {
    return Error(
        folder + file +
        " is not a hunt's, and would be replaced; name another folder");
  };
  if (HuntFolder::Exists(folder)) {
    MORPH_RETURN_IF_ERROR(ReadStatistics(folder + kStatisticsFile).status());
  } else if (fs::exists(folder + kPendingFile)) {
    return refuse(kPendingFile);
  }
  if (fs::exists(folder + kPageFile) &&
      !IsOurPage(ReadFile(folder + kPageFile).value_or(""))) {
    return refuse(kPageFile);
  }
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<std::unique_ptr<HuntFolder>> HuntFolder::OpenForWriting(
    const std::string& path) {
  MORPH_RETURN_IF_ERROR(RequireNoUsersFile(path));
  MORPH_RETURN_IF_ERROR(MakeFolder(path));
  int lock = -1;
  if (auto error =
          fs::openFileForWrite(path + "/.lock", lock, fs::CD_OpenAlways)) {
    return Error("cannot write to " + path + ": " + error.message());
  }
  std::unique_ptr<HuntFolder> folder(new HuntFolder(path, lock));
  if (fs::tryLockFile(lock)) return Error(path + " is in use by another hunt");
  return folder;
}

HuntFolder::~HuntFolder() { close(lock_); }

bool HuntFolder::Exists(const std::string& path) {
  return fs::exists(path + kStatisticsFile);
}

absl::StatusOr<HuntFolder::Contents> HuntFolder::Read(const std::string& path) {
  Contents contents = {.results = {.folder = path}};
  if (Exists(path)) {
    MORPH_ASSIGN_OR_RETURN(contents.results.statistics,
                           ReadStatistics(path + kStatisticsFile));
  }
  for (const char* group : {"/findings", "/own-faults"}) {
    for (const std::string& folder : ListFolder(path + group)) {
      if (!HoldsFinding(folder)) continue;
      MORPH_ASSIGN_OR_RETURN(contents.results.findings.emplace_back(),
                             ReadFinding(folder));
    }
  }
  if (!fs::exists(path + kPendingFile)) return contents;
  MORPH_ASSIGN_OR_RETURN(const llvm::json::Value pending,
                         ReadJson(path + kPendingFile));
  llvm::json::Path::Root root;
  if (!fromJSON(pending, contents.pending, root)) {
    return Error(path + kPendingFile + " is damaged");
  }
  return contents;
}

std::string HuntFolder::PathOf(const Finding& finding) const {
  return path_ + "/" + FolderOf(finding);
}

absl::Status HuntFolder::Save(Finding& finding) const {
  const std::string home = PathOf(finding);
  if (fs::exists(home)) return WriteFinding(finding, home);
  // A new finding appears whole or not at all.
  const std::string draft = path_ + kDraftFolder;
  std::ignore = fs::remove_directories(draft);
  MORPH_RETURN_IF_ERROR(WriteFinding(finding, draft));
  MORPH_RETURN_IF_ERROR(MakeFolder(llvm::sys::path::parent_path(home).str()));
  const std::error_code error = fs::rename(draft, home);
  return error ? Error("cannot write " + home + ": " + error.message())
               : absl::OkStatus();
}

absl::Status HuntFolder::SaveRecord(Finding& finding) const {
  const std::string home = PathOf(finding);
  return HoldsFinding(home) ? WriteFindingRecord(finding, home) : Save(finding);
}

absl::Status HuntFolder::SaveStatistics(const Results& results) const {
  const Statistics& statistics = results.statistics;
  llvm::json::Object json = WriteFields(statistics.Total());
  for (auto& [name, value] : WriteFields(statistics)) json[name] = value;
  json["format_version"] = kFolderFormatVersion;
  json["findings"] = results.CountFindings();
  json["own_faults"] = std::ssize(results.findings) - results.CountFindings();
  const Counts unfinished =
      statistics.runs.empty() || statistics.runs.back().finished
          ? Counts()
          : statistics.runs.back().counts;
  json["unfinished_seconds"] = unfinished.seconds;
  json["unfinished_attempts"] = unfinished.attempts;
  return WriteFile(path_ + kStatisticsFile, PrintJson(std::move(json)));
}

absl::Status HuntFolder::SavePage(const Results& results) const {
  return WriteFile(path_ + kPageFile, RenderPage(results));
}

absl::Status HuntFolder::SavePending(
    const std::vector<Suspect>& suspects) const {
  if (suspects.empty()) {
    unlink((path_ + kPendingFile).c_str());
    return absl::OkStatus();
  }
  return WriteFile(path_ + kPendingFile, PrintJson(FieldToJson(suspects)));
}

absl::Status HuntFolder::SaveAll(Results& results) const {
  // The newest first: they may hold cases that have left the others.
  for (Finding& finding : llvm::reverse(results.findings)) {
    MORPH_RETURN_IF_ERROR(Save(finding));
  }
  MORPH_RETURN_IF_ERROR(SavePage(results));
  return SaveStatistics(results);
}

}  // namespace morph
