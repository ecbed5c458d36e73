#include "source/campaign/folder.h"

#include <fcntl.h>
#include <unistd.h>

#include <cstdio>

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "source/campaign/json_fields.h"
#include "source/campaign/page.h"
#include "source/campaign/report.h"
#include "source/ir/limits.h"
#include "source/support/files.h"
#include "source/support/status.h"

namespace morph {
namespace {

namespace fs = llvm::sys::fs;

constexpr char kStatisticsFile[] = "/stats.json";
constexpr char kPendingFile[] = "/pending.json";
constexpr char kRecordFile[] = "/finding.json";
constexpr char kFindingsFolder[] = "/findings";
constexpr char kOwnFaultsFolder[] = "/own-faults";

constexpr std::pair<const char*, std::string Finding::*> kFilesOfFinding[] = {
    {"/reproducer.mlir", &Finding::reproducer},
    {"/seed.mlir", &Finding::seed_module},
    {"/shrunk.transformations", &Finding::log}};

absl::Status MakeFolder(const std::string& path) {
  const std::error_code error = fs::create_directories(path);
  return error ? Error("cannot create " + path + ": " + error.message())
               : absl::OkStatus();
}

absl::Status WriteJson(const std::string& path, const llvm::json::Value& json) {
  return WriteFile(path, llvm::formatv("{0:2}\n", json).str());
}

absl::StatusOr<llvm::json::Value> ReadJson(const std::string& path) {
  MORPH_ASSIGN_OR_RETURN(const std::string text, ReadFile(path));
  MORPH_RETURN_IF_ERROR(CheckTextNesting(text, path, "//"));
  llvm::Expected<llvm::json::Value> json = llvm::json::parse(text);
  if (!json)
    return Error(path + ": damaged JSON at " +
                 llvm::toString(json.takeError()));
  return *std::move(json);
}

template <typename Record>
absl::Status ReadRecord(const std::string& path, Record& record) {
  MORPH_ASSIGN_OR_RETURN(const llvm::json::Value json, ReadJson(path));
  if (!ReadFields(json, record))
    return Error(path + ": a field has the wrong type");
  if (record.format_version > kFolderFormatVersion) {
    return Error(path + " needs a newer mlir-morph");
  }
  return absl::OkStatus();
}

absl::Status ReadFindings(const std::string& folder,
                          std::vector<Finding>& findings) {
  std::vector<std::string> paths;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; entry != end && !error;
       entry.increment(error)) {
    if (fs::exists(entry->path() + kRecordFile)) paths.push_back(entry->path());
  }
  llvm::sort(paths);
  for (const std::string& path : paths) {
    Finding& finding = findings.emplace_back();
    MORPH_RETURN_IF_ERROR(ReadRecord(path + kRecordFile, finding));
    // The user may have renamed it.
    finding.name = path.substr(folder.size() + 1);
    for (const auto& [file, member] : kFilesOfFinding) {
      MORPH_ASSIGN_OR_RETURN(finding.*member, ReadFile(path + file));
    }
  }
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<std::unique_ptr<HuntFolder>> HuntFolder::OpenForWriting(
    const std::string& path) {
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
  Contents contents;
  if (Exists(path)) {
    MORPH_RETURN_IF_ERROR(
        ReadRecord(path + kStatisticsFile, contents.statistics));
  }
  MORPH_RETURN_IF_ERROR(
      ReadFindings(path + kFindingsFolder, contents.findings));
  MORPH_RETURN_IF_ERROR(
      ReadFindings(path + kOwnFaultsFolder, contents.findings));
  if (!fs::exists(path + kPendingFile)) return contents;
  MORPH_ASSIGN_OR_RETURN(const llvm::json::Value pending,
                         ReadJson(path + kPendingFile));
  const llvm::json::Array* entries = pending.getAsArray();
  if (!entries || !llvm::all_of(*entries, [&](const llvm::json::Value& entry) {
        return ReadFields(entry, contents.pending.emplace_back());
      })) {
    return Error(path + kPendingFile + " is damaged");
  }
  return contents;
}

std::string HuntFolder::PathOf(const Finding& finding) const {
  return path_ +
         (finding.kind == kOwnFault ? kOwnFaultsFolder : kFindingsFolder) +
         "/" + finding.name;
}

absl::Status HuntFolder::Save(const Finding& finding) const {
  const std::string draft = path_ + "/.draft";
  MORPH_RETURN_IF_ERROR(MakeFolder(draft));
  for (const auto& [file, member] : kFilesOfFinding) {
    MORPH_RETURN_IF_ERROR(WriteFile(draft + file, finding.*member));
  }
  MORPH_RETURN_IF_ERROR(WriteFile(draft + "/report.md", RenderReport(finding)));
  MORPH_RETURN_IF_ERROR(WriteJson(draft + kRecordFile, WriteFields(finding)));

  const std::string home = PathOf(finding);
  MORPH_RETURN_IF_ERROR(MakeFolder(home));
  if (!fs::rename(draft, home)) return absl::OkStatus();
  // A better reproducer of a known bug. Each file is replaced whole, and files
  // that the user added stay.
  for (const char* file : {"/seed.mlir", "/shrunk.transformations",
                           "/reproducer.mlir", "/report.md", kRecordFile}) {
    if (auto error = fs::rename(draft + file, home + file)) {
      return Error("cannot write " + home + file + ": " + error.message());
    }
  }
  rmdir(draft.c_str());
  return absl::OkStatus();
}

void HuntFolder::Remove(const Finding& finding) const {
  const std::string home = PathOf(finding);
  // Without its record, the rest is no finding.
  unlink((home + kRecordFile).c_str());
  unlink((home + "/report.md").c_str());
  for (const auto& [file, member] : kFilesOfFinding)
    unlink((home + file).c_str());
  rmdir(home.c_str());
}

absl::Status HuntFolder::SaveRecord(const Finding& finding) const {
  return WriteJson(PathOf(finding) + kRecordFile, WriteFields(finding));
}

absl::Status HuntFolder::Save(const Statistics& statistics) const {
  return WriteJson(path_ + kStatisticsFile, WriteFields(statistics));
}

absl::Status HuntFolder::SavePage(const Statistics& statistics,
                                  const std::vector<Finding>& findings) const {
  return WriteFile(path_ + "/index.html", RenderPage(statistics, findings));
}

absl::Status HuntFolder::SavePending(
    const std::vector<Suspect>& suspects) const {
  if (suspects.empty()) {
    unlink((path_ + kPendingFile).c_str());
    return absl::OkStatus();
  }
  llvm::json::Array entries;
  for (const Suspect& suspect : suspects)
    entries.push_back(WriteFields(suspect));
  return WriteJson(path_ + kPendingFile, std::move(entries));
}

}  // namespace morph
