#include "source/campaign/search.h"

#include <algorithm>
#include <set>
#include <utility>

#include "llvm/Support/xxhash.h"
#include "source/campaign/growth.h"
#include "source/campaign/pipeline_menu.h"
#include "source/support/status.h"
#include "source/triage/verifier_crash.h"

namespace morph {
namespace {

constexpr int kFewestDrawnSteps = 2;
constexpr int kMostDrawnSteps = 24;
constexpr int kDonorsPerVariant = 2;
// A seed that runs longer than this is chosen less often, in proportion.
constexpr double kCheapSteps = 20'000;
constexpr int kNeighbours = 100;
constexpr int kMostStepsToNeighbour = 6;

absl::Duration ExtraTimeFor(const Seed& seed) {
  constexpr int kOpsPerSecond = 2000;
  return absl::Seconds(seed.op_count()) / kOpsPerSecond;
}

absl::StatusOr<std::unique_ptr<Seed>> SeedFrom(const std::string& name,
                                               const std::string& text,
                                               const Campaign& campaign) {
  MORPH_ASSIGN_OR_RETURN(
      OwnedModule module,
      ParseModule(text, "seed.mlir", campaign.compiler.context()));
  return std::make_unique<Seed>(NamedModule{name, std::move(module)});
}

// Makes one variant and checks it.
class Attempt {
 public:
  Attempt(Campaign& campaign, Channel& channel, uint64_t number)
      : campaign_(campaign),
        options_(campaign.options),
        channel_(channel),
        random_(Scramble(options_.seed) + number) {
    task_.suspect = {.attempt = number, .tool = campaign.compiler.program()};
  }

  // `position` counts the attempts of this run, in all shards.
  absl::Status RunScheduled(uint64_t position, std::vector<double>& priors) {
    ChooseAimAndSeed(position, priors);
    Seed& seed = *campaign_.seeds[task_.record.seed];
    Prepare(seed);
    priors[task_.record.seed] = std::min(
        1.0, kCheapSteps / static_cast<double>(seed.reference().steps() + 1));
    return Run(seed, options_.transformations.value_or(
                         random_.Between(kFewestDrawnSteps, kMostDrawnSteps)));
  }

  absl::Status RunNear(const Case& center, Seed& seed) {
    task_.is_attempt = false;
    task_.record.aim = center.pipeline;
    task_.suspect.seed_module = center.reproducer;
    task_.suspect.skipped_patterns = {center.cause.culprit.pattern};
    Prepare(seed);
    return Run(seed, random_.Between(1, kMostStepsToNeighbour));
  }

 private:
  absl::Status Run(Seed& seed, size_t transformations) {
    AttemptRecord& record = task_.record;
    Suspect& suspect = task_.suspect;
    const Grown grown = Grow(seed, ChooseFuzzerOptions(transformations));
    const mlir::ModuleOp variant = *grown.variant.module;
    suspect.pipeline =
        focus_ ? DrawPipeline(*focus_, OpsAndDialectsOf(variant), random_)
               : record.aim;
    suspect.log = EncodeLog(seed.original(), grown.variant.steps);
    suspect.first_preserving = static_cast<int64_t>(grown.first_preserving);
    std::set<std::string> passes;
    for (const Step& step : grown.variant.steps)
      passes.insert(KindOf(*step.message).pass.name);
    record.passes.assign(passes.begin(), passes.end());
    channel_.Announce(task_, ExtraTimeFor(seed));

    MORPH_ASSIGN_OR_RETURN(
        record.verdict,
        Judge(variant, grown.mutant ? *grown.mutant : seed.reference()));
    if (task_.is_attempt) {
      campaign_.scheduler.Note(record);
      channel_.Send(record);
    }
    if (record.verdict.is_bug() || record.verdict.own_fault) {
      suspect.verdict = record.verdict;
      channel_.Send(suspect);
    }
    ReportVerifierCrashes();
    return absl::OkStatus();
  }

  // They are the linked MLIR's, and no fault of a pipeline that the user named.
  void ReportVerifierCrashes() {
    Compiler& compiler = campaign_.compiler;
    for (const VerifierCrash& crash : TakeVerifierCrashes()) {
      if (!options_.pipelines.empty() || compiler.abilities().isolates_itself ||
          llvm::any_of(campaign_.results.findings, [&](const Finding& known) {
            return known.first().pass == kVerifier &&
                   llvm::is_contained(known.first().cause.ops, crash.op_name);
          })) {
        continue;
      }
      if (std::optional<Case> found =
              DescribeVerifierCrash(crash, compiler, options_.check.limits())) {
        channel_.Send(Triaged{.cases = {*std::move(found)}});
      }
    }
  }

  void ChooseAimAndSeed(uint64_t position, const std::vector<double>& priors) {
    AttemptRecord& record = task_.record;
    const size_t seeds = campaign_.seeds.size();
    if (options_.checks_seeds_as_they_are()) {
      record.aim =
          options_.pipelines[position / seeds % options_.pipelines.size()];
      record.seed = static_cast<int64_t>(position % seeds);
      return;
    }
    if (options_.pipelines.empty()) {
      do {
        focus_ = &PipelineMenu()[random_.Below(PipelineMenu().size())];
      } while (llvm::none_of(campaign_.seeds, [&](const auto& seed) {
        return focus_->Suits(seed->contents());
      }));
      record.aim = focus_->passes.take_front(60).str();
    } else {
      record.aim = random_.Pick(options_.pipelines);
    }
    record.seed = static_cast<int64_t>(campaign_.scheduler.ChooseSeed(
        record.aim, seeds, random_, [&](size_t seed) {
          const bool suits =
              !focus_ || focus_->Suits(campaign_.seeds[seed]->contents());
          return priors[seed] * (suits ? 1 : 0.01);
        }));
  }

  void Prepare(Seed& seed) {
    task_.suspect.seed = seed.name();
    channel_.Announce(task_, ExtraTimeFor(seed));
    if (seed.closing_steps()) return;
    seed.ChooseClosingSteps(options_.seed + options_.shard);
    if (!task_.is_attempt) return;
    channel_.Send(DriverChoice{
        task_.record.seed, EncodeLog(seed.original(), *seed.closing_steps())});
  }

  FuzzerOptions ChooseFuzzerOptions(size_t transformations) {
    FuzzerOptions fuzzer = {
        .seed = random_.Bits(),
        .transformations = transformations,
        .dialects = options_.dialects,
        .enabling_chances =
            campaign_.scheduler.EnablingChances(task_.record.aim)};
    for (int i = 0; i < kDonorsPerVariant; ++i) {
      fuzzer.donors.push_back(
          campaign_.seeds[random_.Below(campaign_.seeds.size())]->module());
    }
    return fuzzer;
  }

  // `base` is how the variant should behave.
  absl::StatusOr<Verdict> Judge(mlir::ModuleOp variant, const Reference& base) {
    const Reference reference(variant, LimitsForVariantOf(base));
    if (Verdict drift = base.Judge(reference);
        drift.kind == Verdict::Kind::kWrongCode) {
      drift.own_fault = true;
      drift.signature = "a preserving variant behaves differently";
      return drift;
    }
    const absl::StatusOr<const Checker*> plain =
        campaign_.CheckerFor(task_.suspect.pipeline);
    if (!plain.ok()) {
      // Another tool may lack a drawn pass, or one of its options.
      return Unjudged(Verdict::Obstacle::kUnknownPipeline,
                      "the tool does not know a drawn pipeline");
    }
    const Checker checker = (*plain)->Skipping(task_.suspect.skipped_patterns);
    MORPH_ASSIGN_OR_RETURN(Verdict verdict,
                           checker.CheckInProcess(variant, reference));
    MORPH_RETURN_IF_ERROR(checker.Blame(variant, reference, verdict));
    return verdict;
  }

  Campaign& campaign_;
  const HuntOptions& options_;
  Channel& channel_;
  Random random_;
  const MenuEntry* focus_ = nullptr;
  Task task_;
};

absl::StatusOr<Triaged> TriageHere(Campaign& campaign, const Suspect& suspect,
                                   absl::Time deadline, Channel& channel) {
  std::unique_ptr<Seed> own_seed;
  if (!suspect.seed_module.empty()) {
    MORPH_ASSIGN_OR_RETURN(
        own_seed, SeedFrom(suspect.seed, suspect.seed_module, campaign));
  }
  Seed& seed = own_seed ? *own_seed : *campaign.FindSeed(suspect.seed);
  channel.Announce({.is_attempt = false}, 2 * ExtraTimeFor(seed));
  // A worker may die before it has a pipeline.
  MORPH_ASSIGN_OR_RETURN(
      const Checker* checker,
      campaign.CheckerFor(suspect.pipeline.empty() ? "builtin.module()"
                                                   : suspect.pipeline));
  return Triage({.suspect = suspect,
                 .seed = seed.original(),
                 .checker = *checker,
                 .findings = campaign.results.findings,
                 .deadline = deadline,
                 .random_seed = campaign.options.seed,
                 .on_unreduced = [&](const Case& found) {
                   channel.Send(UnreducedCase{found});
                 }});
}

}  // namespace

void Search(Campaign& campaign, Channel& channel) {
  const HuntOptions& options = campaign.options;
  std::vector<double> priors(campaign.seeds.size(), 1);
  while (!channel.asked_to_stop()) {
    const int64_t index = (*campaign.next_attempt)++;
    if (index >= campaign.attempt_limit) return;
    const uint64_t position =
        (index - campaign.first_attempt) * options.shards + options.shard;
    if (const absl::Status status =
            Attempt(campaign, channel, index * options.shards + options.shard)
                .RunScheduled(position, priors);
        !status.ok()) {
      return channel.Send(WorkerError{std::string(status.message())});
    }
  }
}

void SearchNeighbours(Campaign& campaign, const Case& center,
                      Channel& channel) {
  const absl::StatusOr<std::unique_ptr<Seed>> seed =
      SeedFrom("the reproducer of another bug", center.reproducer, campaign);
  const uint64_t first = llvm::xxh3_64bits(center.reproducer) >> 1;
  for (int i = 0; seed.ok() && i < kNeighbours && !channel.asked_to_stop();
       ++i) {
    if (const absl::Status status =
            Attempt(campaign, channel, first + i).RunNear(center, **seed);
        !status.ok()) {
      return channel.Send(WorkerError{std::string(status.message())});
    }
  }
}

void TriageSuspect(Campaign& campaign, const Suspect& suspect,
                   absl::Time deadline, Channel& channel) {
  absl::StatusOr<Triaged> triaged =
      TriageHere(campaign, suspect, deadline, channel);
  channel.Send(triaged.ok() ? *std::move(triaged)
                            : Triaged{.unconfirmed = std::string(
                                          triaged.status().message())});
}

}  // namespace morph
