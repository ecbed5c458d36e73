#include "source/campaign/search.h"

#include <algorithm>
#include <set>
#include <utility>

#include "source/campaign/growth.h"
#include "source/campaign/json_fields.h"
#include "source/campaign/pipeline_menu.h"
#include "source/support/status.h"

namespace morph {
namespace {

constexpr int kFewestDrawnSteps = 2;
constexpr int kMostDrawnSteps = 24;
constexpr int kDonorsPerVariant = 2;
// A seed that runs longer than this is chosen less often, in proportion.
constexpr double kCheapSteps = 20'000;

class Attempt {
 public:
  Attempt(HuntingGround& ground, Mailbox& mailbox, std::vector<double>& priors,
          uint64_t number)
      : ground_(ground),
        options_(ground.options),
        mailbox_(mailbox),
        priors_(priors),
        number_(number),
        random_(Scramble(options_.seed) + number) {
    suspect_.attempt = number;
  }

  absl::Status Run() {
    ChooseAimAndSeed();
    Seed& seed = *ground_.seeds[record_.seed];
    suspect_.seed = seed.name();
    Announce();
    Prepare(seed);

    const Grown grown = Grow(seed, ChooseFuzzerOptions());
    const mlir::ModuleOp variant = *grown.variant.module;
    suspect_.pipeline =
        focus_ ? DrawPipeline(*focus_, OpsAndDialectsOf(variant), random_)
               : record_.aim;
    suspect_.log = seed.EncodeLog(grown.variant.steps);
    suspect_.first_preserving = static_cast<int64_t>(grown.first_preserving);
    std::set<std::string> passes;
    for (const Step& step : grown.variant.steps)
      passes.insert(KindOf(*step.message).pass.name);
    record_.passes.assign(passes.begin(), passes.end());
    Announce();

    MORPH_ASSIGN_OR_RETURN(
        suspect_.verdict,
        Judge(variant, grown.mutant ? *grown.mutant : seed.reference()));
    NoteVerdict(suspect_.verdict, record_);
    ground_.steering.Note(record_);
    mailbox_.Post("attempt", WriteFields(record_));
    if (suspect_.verdict.is_bug() || suspect_.verdict.own_fault) {
      mailbox_.Post("suspect", WriteFields(suspect_));
    }
    return absl::OkStatus();
  }

 private:
  void ChooseAimAndSeed() {
    const size_t seeds = ground_.seeds.size();
    if (options_.pipelines.empty()) {
      do {
        focus_ = &PipelineMenu()[random_.Below(PipelineMenu().size())];
      } while (llvm::none_of(ground_.seeds, [&](const auto& seed) {
        return focus_->Suits(seed->contents());
      }));
      record_.aim = focus_->passes.take_front(60).str();
    } else if (options_.transformations == 0) {
      record_.aim =
          options_.pipelines[number_ / seeds % options_.pipelines.size()];
      record_.seed = static_cast<int64_t>(number_ % seeds);
      return;
    } else {
      record_.aim = random_.Pick(options_.pipelines);
    }
    record_.seed = static_cast<int64_t>(ground_.steering.ChooseSeed(
        record_.aim, seeds, random_, [&](size_t seed) {
          const bool suits =
              !focus_ || focus_->Suits(ground_.seeds[seed]->contents());
          return priors_[seed] * (suits ? 1 : 0.01);
        }));
  }

  void Prepare(Seed& seed) {
    if (!seed.closing_steps()) {
      seed.ChooseClosingSteps(options_.seed + options_.shard);
      mailbox_.Post("driver",
                    llvm::json::Array{record_.seed,
                                      seed.EncodeLog(*seed.closing_steps())});
    }
    priors_[record_.seed] = std::min(
        1.0, kCheapSteps / static_cast<double>(seed.reference().steps() + 1));
  }

  FuzzerOptions ChooseFuzzerOptions() {
    FuzzerOptions fuzzer = {
        .seed = random_.Bits(),
        .transformations = options_.transformations.value_or(
            random_.Between(kFewestDrawnSteps, kMostDrawnSteps)),
        .dialects = options_.dialects,
        .enabling_chances = ground_.steering.EnablingChances(record_.aim)};
    for (int i = 0; i < kDonorsPerVariant; ++i) {
      fuzzer.donors.push_back(
          ground_.seeds[random_.Below(ground_.seeds.size())]->module());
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
    const absl::StatusOr<Target*> target = ground_.TargetFor(suspect_.pipeline);
    if (!target.ok()) {
      // Another tool may lack a drawn pass, or one of its options.
      return Verdict{.kind = Verdict::Kind::kUnjudged,
                     .signature = "the tool does not know a drawn pipeline"};
    }
    MORPH_ASSIGN_OR_RETURN(Verdict verdict,
                           (*target)->CheckInProcess(variant, reference));
    MORPH_RETURN_IF_ERROR((*target)->Blame(variant, reference, verdict));
    return verdict;
  }

  void Announce() {
    mailbox_.Announce(llvm::json::Object{{"attempt", WriteFields(record_)},
                                         {"suspect", WriteFields(suspect_)}});
  }

  HuntingGround& ground_;
  const HuntOptions& options_;
  Mailbox& mailbox_;
  std::vector<double>& priors_;
  uint64_t number_;
  Random random_;
  const MenuEntry* focus_ = nullptr;
  AttemptRecord record_;
  Suspect suspect_;
};

}  // namespace

void NoteVerdict(const Verdict& verdict, AttemptRecord& record) {
  const auto kind = verdict.own_fault ? Verdict::Kind::kUnjudged : verdict.kind;
  record.verdict = Name(kind);
  record.changed = verdict.changed || verdict.is_bug();
  if (kind != Verdict::Kind::kUnjudged) return;
  record.why_unjudged =
      verdict.own_fault ? "a fault in mlir-morph" : verdict.signature;
}

void Search(HuntingGround& ground, Mailbox& mailbox) {
  std::vector<double> priors(ground.seeds.size(), 1);
  while (!mailbox.ShouldStop()) {
    const int64_t index = (*ground.next_attempt)++;
    if (index >= ground.attempt_limit) return;
    const uint64_t number =
        index * ground.options.shards + ground.options.shard;
    if (const absl::Status status =
            Attempt(ground, mailbox, priors, number).Run();
        !status.ok()) {
      return mailbox.Post("error", AsUtf8(std::string(status.message())));
    }
  }
}

}  // namespace morph
