#include "source/campaign/hunt.h"

#include <algorithm>
#include <csignal>
#include <memory>
#include <optional>
#include <utility>

#include "absl/time/clock.h"
#include "source/campaign/ledger.h"
#include "source/campaign/search.h"
#include "source/campaign/triage.h"
#include "source/support/status.h"

namespace morph {
namespace {

constexpr absl::Duration kPollInterval = absl::Milliseconds(20);
constexpr absl::Duration kSaveInterval = absl::Seconds(1);
// A context never frees types and attributes, so a fresh fork takes over.
constexpr absl::Duration kSearchLife = absl::Seconds(20);
constexpr absl::Duration kLongestReduction = absl::Seconds(10);
// How long past the end a reduction may go on, and then its confirmation.
constexpr absl::Duration kReductionOvertime = absl::Seconds(1);
constexpr absl::Duration kOvertime = absl::Seconds(3);
// A pipeline that takes this long is stopped, and timed in full in triage.
constexpr absl::Duration kSuspiciousTime = absl::Seconds(2);
// Of the workers' time, for suspects that resemble earlier ones.
constexpr double kShareForRepeats = 0.3;

volatile std::sig_atomic_t interrupted = 0;

struct Job {
  std::unique_ptr<Worker> worker;
  absl::Time start;
  // Absent for a search.
  std::optional<Suspect> suspect;
  bool is_novel = false;
};

class Supervisor {
 public:
  Supervisor(HuntingGround& ground, HuntFolder& folder,
             HuntFolder::Contents stored)
      : ground_(ground),
        options_(ground.options),
        folder_(folder),
        ledger_(ground, folder, std::move(stored), display_),
        statistics_(ledger_.statistics()),
        end_(start_ + options_.time -
             absl::Seconds(statistics_.unfinished_seconds)) {
    *ground.next_attempt = statistics_.next_attempt;
    int64_t count = options_.count;
    if (options_.transformations == 0 && !options_.pipelines.empty()) {
      // Each seed goes through each pipeline once, in one of the shards.
      const uint64_t pairs = ground.seeds.size() * options_.pipelines.size();
      count = std::min<int64_t>(
          count,
          (pairs + options_.shards - 1 - options_.shard) / options_.shards);
    }
    if (count != INT64_MAX) {
      ground.attempt_limit =
          statistics_.next_attempt +
          std::max<int64_t>(0, count - statistics_.unfinished_attempts);
    }
  }

  absl::StatusOr<HuntResult> Run() {
    absl::Status status = Save();
    if (status.ok()) status = Supervise();
    display_.Clear();
    if (status.ok() && !interrupted) {
      statistics_.untriaged += std::ssize(ledger_.suspects().waiting()) -
                               std::ssize(ledger_.suspects().Novel());
      statistics_.unfinished_seconds = 0;
      statistics_.unfinished_attempts = 0;
    }
    status.Update(Save());
    status.Update(folder_.SavePage(statistics_, ground_.findings));
    MORPH_RETURN_IF_ERROR(status);
    return HuntResult{statistics_, ground_.findings};
  }

 private:
  absl::Status Supervise() {
    for (absl::Time saved = now_; !interrupted && now_ < end_ + kOvertime;) {
      MORPH_RETURN_IF_ERROR(StartJobs());
      if (jobs_.empty()) break;
      // A worker's end interrupts the sleep.
      const timespec interval = absl::ToTimespec(kPollInterval);
      nanosleep(&interval, nullptr);
      Tick();
      for (Job& job : jobs_) MORPH_RETURN_IF_ERROR(Watch(job));
      std::erase_if(jobs_, [](const Job& job) { return !job.worker; });
      display_.Update(statistics_);
      if (now_ - saved >= kSaveInterval) {
        saved = now_;
        MORPH_RETURN_IF_ERROR(Save());
      }
    }
    return absl::OkStatus();
  }

  void Tick() {
    const absl::Time before = std::exchange(now_, absl::Now());
    const absl::Duration passed = now_ - before;
    statistics_.seconds += absl::ToDoubleSeconds(passed);
    statistics_.unfinished_seconds += absl::ToDoubleSeconds(passed);
    for (const Job& job : jobs_) {
      if (job.suspect && !job.is_novel) spent_on_repeats_ += passed;
    }
  }

  bool MaySearch() const {
    return now_ < end_ && *ground_.next_attempt < ground_.attempt_limit;
  }

  bool WantsTriage() {
    const SuspectQueue& suspects = ledger_.suspects();
    if (suspects.empty() || now_ >= end_) return false;
    return suspects.NextIsNovel() ||
           spent_on_repeats_ <
               kShareForRepeats * options_.jobs * (now_ - start_) ||
           (options_.transformations == 0 && !MaySearch());
  }

  absl::Status StartJobs() {
    while (std::ssize(jobs_) < options_.jobs) {
      Job job = {.start = now_};
      if (WantsTriage()) {
        job.is_novel = ledger_.suspects().NextIsNovel();
        job.suspect = ledger_.suspects().Pop();
        if (ledger_.CountIfKnown(*job.suspect)) continue;
      } else if (!MaySearch()) {
        break;
      }
      MORPH_ASSIGN_OR_RETURN(job.worker, Worker::Start([&](Mailbox& mailbox) {
                               if (!job.suspect)
                                 return Search(ground_, mailbox);
                               Triage(ground_, *job.suspect,
                                      std::min(now_ + kLongestReduction,
                                               end_ + kReductionOvertime),
                                      mailbox);
                             }));
      jobs_.push_back(std::move(job));
    }
    StopSearchesThatAreDue();
    return absl::OkStatus();
  }

  void StopSearchesThatAreDue() {
    bool needs_room =
        llvm::none_of(jobs_,
                      [](const Job& job) {
                        return job.worker->mailbox().asked_to_stop();
                      }) &&
        WantsTriage();
    for (Job& job : jobs_) {
      if (!job.suspect && (std::exchange(needs_room, false) || now_ >= end_ ||
                           now_ - job.start > kSearchLife)) {
        job.worker->mailbox().AskToStop();
      }
    }
  }

  absl::Status Watch(Job& job) {
    const Target::Options& target = options_.target;
    const std::optional<ChildResult> end = job.worker->Poll(
        {.cpu_time = job.suspect ? kLongestReduction + kSuspiciousTime
                                 : std::min(target.timeout, kSuspiciousTime),
         // A triage's own children must reach their limit first.
         .resident_bytes = target.memory_bytes * (job.suspect ? 2 : 1)});
    absl::Status status;
    job.worker->mailbox().Drain(
        [&](llvm::StringRef topic, const llvm::json::Value& body) {
          status.Update(ledger_.Receive(topic, body));
        });
    if (!end) return status;
    const std::unique_ptr<Worker> worker = std::move(job.worker);
    if (end->succeeded()) return status;
    if (!job.suspect) {
      const std::optional<llvm::json::Value> task =
          worker->mailbox().LastTask();
      if (!task)
        return Error("a worker " + end->DescribeEnd() +
                     " before its first test");
      ledger_.NoteDeath(*task, worker->black_box().Explain(*end));
    } else {
      statistics_.NoteUnconfirmed("its triage " + end->DescribeEnd());
    }
    return status;
  }

  absl::Status Save() {
    statistics_.next_attempt =
        std::min<int64_t>(*ground_.next_attempt, ground_.attempt_limit);
    std::vector<Suspect> in_triage;
    for (const Job& job : jobs_) {
      if (job.suspect) in_triage.push_back(*job.suspect);
    }
    return ledger_.Save(std::move(in_triage));
  }

  HuntingGround& ground_;
  const HuntOptions& options_;
  HuntFolder& folder_;
  StatusDisplay display_{llvm::errs()};
  Ledger ledger_;
  Statistics& statistics_;
  const absl::Time start_ = absl::Now();
  const absl::Time end_;
  absl::Time now_ = start_;
  absl::Duration spent_on_repeats_;
  std::vector<Job> jobs_;
};

}  // namespace

absl::StatusOr<HuntResult> Hunt(HuntOptions options,
                                mlir::MLIRContext& context) {
  MORPH_ASSIGN_OR_RETURN(const auto ground,
                         HuntingGround::Create(std::move(options), context));
  const std::string& path = ground->options.folder;
  MORPH_ASSIGN_OR_RETURN(const auto folder, HuntFolder::OpenForWriting(path));
  MORPH_ASSIGN_OR_RETURN(HuntFolder::Contents stored, HuntFolder::Read(path));
  std::signal(SIGINT, [](int) { interrupted = 1; });
  std::signal(SIGTERM, [](int) { interrupted = 1; });
  std::signal(SIGCHLD, [](int) {});
  return Supervisor(*ground, *folder, std::move(stored)).Run();
}

}  // namespace morph
