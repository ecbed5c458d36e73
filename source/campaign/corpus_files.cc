#include "source/campaign/corpus_files.h"

#include <algorithm>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "llvm/ADT/StringExtras.h"
#include "source/support/files.h"
#include "source/support/json_fields.h"
#include "source/support/status.h"

namespace morph {

struct CorpusHeader {
  static void Fields(auto& self, auto field) {
    field("pipeline", self.pipeline);
    field("has_unregistered_parts", self.has_unregistered_parts);
  }

  std::string pipeline;
  bool has_unregistered_parts = false;
};

struct CorpusNote : CorpusEntry {
  static void Fields(auto& self, auto field) { NotedFields(self, field); }
};

namespace {

constexpr size_t kMostEntriesInFile = 50;
constexpr llvm::StringLiteral kHeader =
    "// END.\n// A corpus file of mlir-morph: ";
constexpr llvm::StringLiteral kEntryMark = "\n// entry: ";

std::string RunLine(const CorpusEntry& entry) {
  const std::string nested = LastPassOf(entry.pipeline).empty()
                                 ? entry.pipeline
                                 : "builtin.module(" + entry.pipeline + ")";
  return absl::StrCat(
      "// RUN: mlir-opt %s --pass-pipeline=",
      absl::StrReplaceAll(ShellWord(nested), {{"%", "%%"}, {"\n", " "}}),
      entry.has_unregistered_parts ? " --allow-unregistered-dialect" : "",
      "\n");
}

std::string Print(const std::string& run_line,
                  llvm::ArrayRef<CorpusEntry> entries) {
  std::string text =
      absl::StrCat(run_line, kHeader.str(),
                   Encode(CorpusHeader{entries.front().pipeline,
                                       entries.front().has_unregistered_parts}),
                   "\nmodule {");
  for (const CorpusEntry& entry : entries) {
    absl::StrAppend(&text, kEntryMark.str(), Encode(CorpusNote{entry}), "\n",
                    entry.text);
  }
  return text + "}\n";
}

// None if the file is not ours.
std::vector<CorpusEntry> Parse(llvm::StringRef text) {
  const auto [first_line, rest] = text.split(kHeader).second.split('\n');
  const std::optional<CorpusHeader> header = Decode<CorpusHeader>(first_line);
  llvm::StringRef body = rest.rtrim();
  if (!header || !body.consume_back("}")) return {};
  std::vector<CorpusEntry> entries;
  for (const llvm::StringRef part :
       llvm::drop_begin(llvm::split(body, kEntryMark))) {
    const auto [line, module] = part.split('\n');
    std::optional<CorpusNote> entry = Decode<CorpusNote>(line);
    if (!entry) return {};
    entry->text = module;
    entry->pipeline = header->pipeline;
    entry->has_unregistered_parts = header->has_unregistered_parts;
    entries.push_back(*std::move(entry));
  }
  return entries;
}

}  // namespace

absl::StatusOr<CorpusFiles> CorpusFiles::Read(const std::string& hunt_folder) {
  CorpusFiles files(hunt_folder);
  for (const std::string& path : ListFolder(files.folder_)) {
    if (!path.ends_with(".mlir")) continue;
    MORPH_ASSIGN_OR_RETURN(const std::string text, ReadFile(path));
    const std::string name = llvm::sys::path::filename(path).str();
    std::vector<CorpusEntry> entries =
        Parse(absl::StrReplaceAll(text, {{"\r\n", "\n"}}));
    if (entries.empty()) continue;
    files.names_.insert(name);
    files.size_ += entries.size();
    const std::string run_line = RunLine(entries.front());
    // A file that a user has edited gets no more entries, and so is never
    // written.
    const bool is_edited = Print(run_line, entries) != text;
    files.packs_[is_edited ? path : run_line].push_back(
        {name, std::move(entries), true});
  }
  return files;
}

void CorpusFiles::ForEach(
    llvm::function_ref<void(const CorpusEntry&)> visit) const {
  for (const auto& [run_line, packs] : packs_) {
    for (const Pack& pack : packs) llvm::for_each(pack.entries, visit);
  }
}

std::string CorpusFiles::FreshName(const CorpusEntry& first) const {
  std::string stem = LastPassOf(first.pipeline);
  std::ranges::replace_if(stem, [](char c) { return !llvm::isAlnum(c); }, '-');
  for (std::string hash = HashOf(first.pipeline + first.text);;
       hash = HashOf(hash)) {
    std::string name = absl::StrCat(stem.empty() ? "made" : stem, "-",
                                    hash.substr(0, 8), ".mlir");
    if (!names_.contains(name) && !llvm::sys::fs::exists(folder_ + "/" + name))
      return name;
  }
}

void CorpusFiles::Add(CorpusEntry entry) {
  std::vector<Pack>& packs = packs_[RunLine(entry)];
  for (Pack& pack : packs) {
    for (CorpusEntry& old : pack.entries) {
      if (old.text != entry.text) continue;
      if (old.build == entry.build)
        llvm::append_range(entry.features, old.features);
      old = std::move(entry);
      pack.is_saved = false;
      return;
    }
  }
  const bool has_room = names_.size() < kMostCorpusFiles;
  if (packs.empty() && !has_room) return;
  if (packs.empty() ||
      (has_room && packs.back().entries.size() >= kMostEntriesInFile)) {
    packs.push_back({FreshName(entry)});
    names_.insert(packs.back().name);
  }
  packs.back().entries.push_back(std::move(entry));
  packs.back().is_saved = false;
  ++size_;
}

absl::Status CorpusFiles::Save() {
  for (auto& [run_line, packs] : packs_) {
    for (Pack& pack : packs) {
      if (pack.is_saved) continue;
      MORPH_RETURN_IF_ERROR(MakeFolder(folder_));
      MORPH_RETURN_IF_ERROR(
          WriteFile(folder_ + "/" + pack.name, Print(run_line, pack.entries)));
      pack.is_saved = true;
    }
  }
  return absl::OkStatus();
}

}  // namespace morph
