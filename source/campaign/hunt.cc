#include "source/campaign/hunt.h"

#include <unistd.h>

#include <algorithm>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/time/clock.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Process.h"
#include "source/campaign/folder.h"
#include "source/campaign/known.h"
#include "source/campaign/supervisor.h"
#include "source/support/status.h"
#include "source/support/text.h"

namespace morph {
namespace {

// All that decides which variants are made and how they are judged.
std::string CommandOf(const HuntOptions& options, const Compiler& compiler) {
  return HashOf(absl::StrJoin(
      std::tuple(ShellCommand(options.seed_paths),
                 ShellCommand(options.pipelines),
                 ShellCommand(options.dialects),
                 ShellCommand(options.setup.loading_flags), compiler.program(),
                 ShellCommand(compiler.arguments()), options.check.lower,
                 options.check.runner, options.check.native,
                 absl::FormatDuration(options.check.timeout),
                 options.check.memory_bytes, options.check.runs,
                 absl::FormatDuration(options.time), options.count,
                 options.seed, options.transformations.value_or(SIZE_MAX),
                 options.shard, options.shards, options.is_guided),
      "\n"));
}

// Makes the folder's last run the one that this hunt adds to.
void ResumeOrBeginRun(Campaign& campaign) {
  const HuntOptions& options = campaign.options;
  std::vector<Run>& runs = campaign.results.statistics.runs;
  const std::string command = CommandOf(options, campaign.compiler);
  // Which seeds an interrupted pass over them missed is not known.
  if (!runs.empty() && !runs.back().finished &&
      runs.back().command == command && !campaign.checks_seeds_as_they_are()) {
    return;
  }
  if (!runs.empty()) runs.back().finished = true;
  runs.push_back(
      {.id = HashOf(absl::StrCat(absl::GetCurrentTimeNanos(), " ",
                                 llvm::sys::Process::GetRandomNumber())),
       .command = command});
}

void LimitAttempts(Campaign& campaign) {
  const HuntOptions& options = campaign.options;
  const Statistics& statistics = campaign.results.statistics;
  campaign.progress->next_attempt = statistics.next_attempt;
  int64_t count = options.count;
  if (campaign.checks_seeds_as_they_are()) {
    // Each pair of a seed and a pipeline belongs to one of the shards.
    const uint64_t pairs = campaign.sweep.size();
    count = std::min<int64_t>(
        count, (pairs + options.shards - 1 - options.shard) / options.shards);
  }
  if (count == INT64_MAX) return;
  campaign.attempt_limit =
      statistics.next_attempt +
      std::max<int64_t>(0, count - statistics.runs.back().counts.attempts);
}

absl::Status WatchBlocks(const Campaign& campaign, StatusDisplay& display) {
  std::vector<std::string> plugins;
  for (const llvm::StringRef flag : campaign.options.setup.loading_flags) {
    if (flag.contains("-plugin=")) plugins.emplace_back(flag.split('=').second);
  }
  return campaign.compiler.TraceBlocks(
      {plugins, campaign.has_own_ops}, [&](int percent) {
        display.ShowProgress(
            "Finding the compiler's basic blocks, once for this build",
            percent);
      });
}

}  // namespace

absl::StatusOr<Results> Hunt(HuntOptions wanted, Compiler& compiler) {
  MORPH_ASSIGN_OR_RETURN(const auto campaign,
                         Campaign::Create(std::move(wanted), compiler));
  const HuntOptions& options = campaign->options;
  Knowledge knowledge(compiler, options.check);
  for (const std::string& path : options.known_paths) {
    // The first of the hunts that know their own folder finds it missing.
    if (path == options.folder && !HuntFolder::Exists(path)) continue;
    MORPH_RETURN_IF_ERROR(knowledge.Learn(path));
  }
  MORPH_ASSIGN_OR_RETURN(const auto folder,
                         HuntFolder::OpenForWriting(options.folder));
  MORPH_ASSIGN_OR_RETURN(HuntFolder::Contents stored,
                         HuntFolder::Read(options.folder));
  stored.results.skipped = campaign->results.skipped;
  Results& results = campaign->results = std::move(stored.results);
  DiagnoseStoredCases(results.findings, compiler, options.check);
  for (Finding& finding : results.findings) knowledge.Annotate(finding);
  ResumeOrBeginRun(*campaign);
  LimitAttempts(*campaign);
  MORPH_RETURN_IF_ERROR(folder->SaveAll(results));

  StatusDisplay display(llvm::errs());
  results.without_blocks =
      std::string(WatchBlocks(*campaign, display).message());
  MORPH_ASSIGN_OR_RETURN(CorpusFiles corpus, CorpusFiles::Read(options.folder));
  Ledger ledger(*campaign, *folder, std::move(corpus), knowledge, display);
  ledger.Inherit(std::move(stored.pending));
  absl::Status status = SuperviseWorkers(*campaign, ledger, display);
  display.Clear();
  status.Update(folder->SavePage(results));
  MORPH_RETURN_IF_ERROR(status);
  results.inconclusive = WhyInconclusive(ledger.run().counts);
  return std::move(results);
}

}  // namespace morph
