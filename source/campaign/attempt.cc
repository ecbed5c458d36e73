#include "source/campaign/attempt.h"

#include <set>
#include <utility>

#include "absl/time/clock.h"
#include "mlir/IR/BuiltinTypes.h"
#include "source/campaign/admission.h"
#include "source/campaign/growth.h"
#include "source/campaign/lowering_path.h"
#include "source/compiler/unusual_passes.h"
#include "source/ir/fingerprint.h"
#include "source/ir/schedule.h"
#include "source/support/status.h"
#include "source/transformations/mutating/unknown_op/examples.h"
namespace morph {
namespace {

constexpr int kFewestStepsToJudge = 2;
constexpr int kMostStepsToJudge = 24;
constexpr int kMostStepsToExplore = 5;
constexpr int kMostStepsToNeighbour = 6;
constexpr int kChanceOfAnotherPass = 20;
constexpr int kChanceToVaryPipeline = 30;
constexpr int kDrawsOfPipeline = 4;
constexpr int kDrawsOfSchedule = 4;
constexpr int kChanceToStayWithOwnOps = 70;
// One test in so many lists every pattern, and one runs its pipeline twice.
constexpr uint64_t kTestsPerCloseLook = 16;

bool HasFloats(mlir::ModuleOp module) {
  const auto is_float = [](mlir::Type type) {
    return type
        .walk([](mlir::FloatType) { return mlir::WalkResult::interrupt(); })
        .wasInterrupted();
  };
  return module
      .walk([&](mlir::Operation* op) {
        return llvm::any_of(op->getResultTypes(), is_float)
                   ? mlir::WalkResult::interrupt()
                   : mlir::WalkResult::advance();
      })
      .wasInterrupted();
}

// Most transforms fail, silently, on most ops.
bool HasEffect(const Checker& checker, mlir::ModuleOp module,
               std::vector<breakpoints::Block>& blocks) {
  Activity activity;
  CompileJob job = checker.JobFor(module);
  job.activity = &activity;
  const absl::StatusOr<Compilation> run = checker.compiler().Compile(job);
  llvm::append_range(blocks, activity.blocks);
  if (!run.ok() || !run->module)
    return run.ok() && run->end != Compilation::End::kDeclined;
  return !activity.only_folded &&
         Fingerprint(*run->module) != Fingerprint(module);
}

class Attempt {
 public:
  Attempt(Campaign& campaign, Plan plan, uint64_t number, Channel& channel)
      : campaign_(campaign),
        options_(campaign.options),
        plan_(std::move(plan)),
        aim_(campaign.aims[plan_.aim]),
        channel_(channel),
        random_(Scramble(options_.seed) + number) {
    task_.record = {.goal = plan_.goal, .aim = plan_.aim, .op = plan_.op};
    task_.suspect = {.attempt = number, .tool = campaign.compiler.program()};
  }

  absl::Status Run() {
    WrapSeedIfPassNeedsIt();
    const bool judges = plan_.goal == Goal::kJudge;
    if (plan_.is_plain) return Test(0);
    return Test(
        options_.transformations.value_or(campaign_.scheduler->DrawStepCount(
            plan_, judges ? kFewestStepsToJudge : 1,
            judges ? kMostStepsToJudge : kMostStepsToExplore, random_)));
  }

  absl::Status RunNear(const Case& center) {
    task_.is_attempt = false;
    task_.suspect.skipped_patterns = {center.cause.culprit.pattern};
    return Test(random_.Between(1, kMostStepsToNeighbour));
  }

 private:
  absl::Status Test(size_t transformations) {
    AttemptRecord& record = task_.record;
    Prepare();
    const FuzzerOptions fuzzer = ChooseFuzzerOptions(transformations);
    Grown grown = plan_.goal == Goal::kJudge
                      ? Grow(*plan_.seed, fuzzer,
                             /*may_mutate=*/options_.check.runner.empty())
                      : GrowFreely(*plan_.seed, fuzzer);
    std::vector<breakpoints::Block> blocks_of_drawing;
    if (aim_.draws_lowerings && plan_.pipeline.empty())
      plan_.pipeline = DrawLoweringFor(grown, blocks_of_drawing).ToString();
    const std::optional<Checker> checker = ChooseChecker(*grown.variant.module);
    if (checker) ProvideSchedule(*checker, grown, blocks_of_drawing);
    Describe(grown, checker);
    Announce();

    Observation seen;
    seen.activity.wants_every_pattern =
        IsCloseLook(0) || breakpoints::CountAll() == 0;
    record.verdict = Unjudged(Verdict::Obstacle::kUnknownPipeline,
                              "the drawn pass does not run on the module");
    if (checker) {
      MORPH_ASSIGN_OR_RETURN(record.verdict, Judge(grown, *checker, seen));
    }
    llvm::append_range(seen.activity.blocks, blocks_of_drawing);
    record.seconds = absl::ToDoubleSeconds(absl::Now() - start_);
    record.worked = seen.worked;
    record.is_unrunnable =
        !options_.check.runner.empty() && MayUseRunner() &&
        record.verdict.obstacle == Verdict::Obstacle::kInputDoesNotRun;
    record.guesses = grown.variant.guesses;
    for (const Rewrite& rewrite : seen.activity.fired)
      record.patterns.push_back(rewrite.pattern);
    const bool is_suspect = record.verdict.is_bug() || record.verdict.own_fault;
    if (is_suspect) {
      task_.suspect.verdict = record.verdict;
      channel_.Send(task_.suspect);
    }
    if (!task_.is_attempt) return absl::OkStatus();
    channel_.Send(record);
    if (checker && !is_suspect &&
        record.verdict.obstacle != Verdict::Obstacle::kInputRefused) {
      const bool runs_when_lowered = !options_.check.lower.empty() &&
                                     options_.check.runner.empty() &&
                                     record.verdict.kind == Verdict::Kind::kOk;
      record.gained = AdmitToCorpus(
          campaign_, {plan_, grown.variant, *checker, seen, runs_when_lowered},
          channel_, random_);
    }
    campaign_.scheduler->Note(record);
    return absl::OkStatus();
  }

  bool IsCloseLook(uint64_t which) const {
    return task_.suspect.attempt / options_.shards % kTestsPerCloseLook ==
           which;
  }

  void Announce() { channel_.Announce(task_, ExtraTimeFor(*plan_.seed)); }

  void WrapSeedIfPassNeedsIt() {
    if (plan_.goal != Goal::kExplore || !aim_.pass || !plan_.pipeline.empty())
      return;
    const mlir::ModuleOp module = plan_.seed->module();
    if (campaign_.drawer.Draw(*aim_.pass, module, random_)) return;
    if (OwnedModule wrapped = campaign_.drawer.WrapFor(*aim_.pass, module)) {
      plan_.seed = &wrapped_.emplace(plan_.seed->name() + ", nested",
                                     std::move(wrapped));
    }
  }

  void Prepare() {
    Seed& seed = *plan_.seed;
    task_.record.seed_key = seed.key();
    task_.suspect.seed = seed.name();
    if (!seed.position) task_.suspect.seed_module = seed.text();
    if (plan_.goal != Goal::kJudge) return Announce();
    if (options_.check.runs_indirectly()) seed.TakeAsItIs();
    if (seed.closing_steps()) return Announce();
    if (seed.position)
      task_.seed_to_close = static_cast<int64_t>(*seed.position);
    Announce();
    seed.ChooseClosingSteps(options_.seed + options_.shard);
    if (!seed.position) return;
    channel_.Send(
        DriverChoice{std::exchange(task_.seed_to_close, -1),
                     EncodeLog(seed.original(), *seed.closing_steps())});
  }

  // One that the same pass works on, and one of any kind.
  FuzzerOptions ChooseFuzzerOptions(size_t transformations) {
    FuzzerOptions fuzzer = {.seed = random_.Bits(),
                            .transformations = transformations,
                            .dialects = options_.dialects,
                            .excluded_dialects = campaign_.missing_dialects,
                            .trust = [this](uint64_t guess) {
                              return campaign_.scheduler->Trust(guess);
                            }};
    if (transformations == 0) return fuzzer;
    fuzzer.enabling_chances = campaign_.scheduler->EnablingChances(plan_);
    if (campaign_.has_own_ops && HasUnregisteredOps(plan_.seed->module()) &&
        random_.Percent(kChanceToStayWithOwnOps))
      fuzzer.passes = unknown_op::PassNames();
    const Corpus& corpus = campaign_.corpus;
    const bool judges = plan_.goal == Goal::kJudge;
    const Corpus::Seeds& entries =
        judges ? corpus.entries_that_run() : corpus.entries();
    for (const Corpus::Seeds* seeds :
         {&corpus.FoundWith(aim_.last_pass),
          random_.Coin() ? &entries : &corpus.given()}) {
      fuzzer.donors.push_back(
          random_.Pick(seeds->empty() ? corpus.given() : *seeds)->module());
    }
    return fuzzer;
  }

  std::optional<Pipeline> DrawPipeline(mlir::ModuleOp variant, bool may_vary) {
    PipelineDrawer& drawer = campaign_.drawer;
    if (!plan_.pipeline.empty() || !aim_.pass) {
      const std::string& text =
          plan_.pipeline.empty() ? aim_.pipeline : plan_.pipeline;
      Pipeline pipeline =
          Pipeline::Parse(text, *variant.getContext()).value_or(Pipeline());
      if (may_vary && options_.pipelines.empty() && task_.is_attempt &&
          !plan_.is_plain && aim_.pass &&
          random_.Percent(kChanceToVaryPipeline)) {
        drawer.Vary(pipeline, variant, random_);
      }
      return pipeline;
    }
    std::optional<Pipeline::Pass> pass =
        drawer.Draw(*aim_.pass, variant, random_);
    if (!pass) return std::nullopt;
    if (!may_vary) pass->options.clear();
    Pipeline pipeline = {{*std::move(pass)}};
    // What one pass leaves, the next may get wrong.
    if (plan_.goal == Goal::kJudge && may_vary &&
        random_.Percent(kChanceOfAnotherPass)) {
      const Aim& other =
          campaign_.aims[campaign_.scheduler->DrawJudgedAim(random_)];
      if (auto first = other.pass ? drawer.Draw(*other.pass, variant, random_)
                                  : std::nullopt) {
        pipeline.passes.insert(pipeline.passes.begin(), *std::move(first));
      }
    }
    return pipeline;
  }

  Pipeline DrawLoweringFor(const Grown& grown,
                           std::vector<breakpoints::Block>& blocks) {
    Describe(grown, std::nullopt);
    const mlir::ModuleOp variant = *grown.variant.module;
    const auto announce = [&](const Pipeline& so_far) {
      task_.suspect.pipeline = so_far.ToString();
      Announce();
    };
    return DrawLowering(
        campaign_, variant,
        Reference(variant, LimitsForVariantOf(plan_.seed->reference())),
        random_, announce, blocks);
  }

  // A user's schedule stays, and one that a hunt made is mostly drawn anew.
  void ProvideSchedule(const Checker& checker, Grown& grown,
                       std::vector<breakpoints::Block>& blocks) {
    const Pipeline& pipeline = checker.pipeline();
    if (llvm::none_of(pipeline.passes, RunsSchedule) ||
        llvm::any_of(pipeline.passes, LoadsSchedules))
      return;
    runs_unknown_schedule_ = FindSchedule(*grown.variant.module) != nullptr;
    const bool is_users =
        plan_.seed->position &&
        (plan_.goal == Goal::kExplore || !options_.pipelines.empty());
    if (runs_unknown_schedule_ &&
        (is_users || plan_.is_plain || !task_.is_attempt))
      return;
    for (int left = kDrawsOfSchedule; left > 0; --left) {
      std::optional<Fuzzed> scheduled =
          WithDrawnSchedule(*plan_.seed, grown.variant, random_);
      if (!scheduled) continue;
      std::swap(grown.variant, *scheduled);
      Describe(grown, checker);
      Announce();
      if (left == 1 || HasEffect(checker, *grown.variant.module, blocks)) {
        runs_unknown_schedule_ = false;
        return;
      }
      std::swap(grown.variant, *scheduled);
    }
  }

  // Nothing if the compiler takes none of the pipelines that were drawn.
  std::optional<Checker> ChooseChecker(mlir::ModuleOp variant) {
    for (int left = kDrawsOfPipeline; left > 0; --left) {
      std::optional<Pipeline> pipeline =
          DrawPipeline(variant, /*may_vary=*/left > 1);
      if (!pipeline) break;
      if (left > 1 && plan_.goal == Goal::kJudge &&
          MayChangeMeaning(*pipeline, variant))
        continue;
      CheckOptions options = options_.check;
      options.skipped_patterns = task_.suspect.skipped_patterns;
      if (!MayUseRunner()) options.runner.clear();
      if (IsCloseLook(1) || plan_.is_plain)
        options.runs = std::max(options.runs, 2);
      absl::StatusOr<Checker> checker = Checker::Create(
          campaign_.compiler, *std::move(pipeline), std::move(options));
      if (checker.ok() && !(left > 1 && DiesOfItsOptions(*checker)))
        return *std::move(checker);
    }
    return std::nullopt;
  }

  // A tool may answer a drawn word, such as a target that it lacks, with a
  // fatal error.
  bool DiesOfItsOptions(const Checker& checker) const {
    const auto has_word = [](const Pipeline::Pass& pass) {
      return llvm::any_of(pass.options, [](llvm::StringRef option) {
        return !option.ends_with("=true") && !option.ends_with("=false") &&
               !llvm::isDigit(option.split('=').second.str()[0]);
      });
    };
    if (!options_.pipelines.empty() ||
        (plan_.is_plain && !plan_.pipeline.empty()) ||
        !checker.compiler().abilities().isolates_itself ||
        llvm::none_of(checker.pipeline().passes, has_word))
      return false;
    const OwnedModule empty =
        mlir::ModuleOp::create(mlir::UnknownLoc::get(&checker.context()));
    const absl::StatusOr<Compilation> run =
        checker.compiler().Compile(checker.JobFor(*empty));
    return run.ok() && run->end == Compilation::End::kCrash;
  }

  // Nothing rules out undefined behaviour in a mutant, and the corpus is full
  // of those.
  bool MayUseRunner() const {
    return plan_.goal == Goal::kJudge && plan_.seed->position;
  }

  // Why the runner's word is not enough for wrong code, if it is not.
  std::optional<std::string> DoubtAboutRunner(const Checker& checker,
                                              mlir::ModuleOp variant) const {
    if (options_.check.runner.empty()) return std::nullopt;
    if (!MayUseRunner())
      return "the runner judges only variants that preserve a seed";
    if (checker.Judge(plan_.seed->module(), plan_.seed->reference(), variant)
            .kind != Verdict::Kind::kOk)
      return "the variant does not behave as its seed under the runner";
    return std::nullopt;
  }

  // A pipeline that the user gave is taken at its word.
  bool MayChangeMeaning(const Pipeline& pipeline,
                        mlir::ModuleOp variant) const {
    return options_.pipelines.empty() &&
           (runs_unknown_schedule_ ||
            llvm::any_of(pipeline.passes, ChangesMeaning) ||
            (llvm::any_of(pipeline.passes, LoosensFloats) &&
             HasFloats(variant)));
  }

  void Describe(const Grown& grown, const std::optional<Checker>& checker) {
    Suspect& suspect = task_.suspect;
    suspect.log = EncodeLog(plan_.seed->original(), grown.variant.steps);
    suspect.first_preserving = static_cast<int64_t>(grown.first_preserving);
    std::set<std::string> passes;
    for (const Step& step : grown.variant.steps)
      passes.insert(KindOf(*step.message).pass.name);
    task_.record.passes.assign(passes.begin(), passes.end());
    if (!checker) return;
    suspect.pipeline = checker->pipeline().ToString();
    task_.record.is_aim_alone =
        !aim_.pass || (checker->pipeline().passes.size() == 1 &&
                       checker->pipeline().passes[0].name == aim_.name);
  }

  absl::StatusOr<Verdict> Judge(const Grown& grown, const Checker& checker,
                                Observation& seen) {
    const mlir::ModuleOp variant = *grown.variant.module;
    // How the variant should behave, where that is known.
    const Reference* base = grown.mutant ? &*grown.mutant
                            : plan_.goal == Goal::kJudge
                                ? &plan_.seed->reference()
                                : nullptr;
    const Reference reference(
        variant, base ? LimitsForVariantOf(*base) : LimitsWithoutBase());
    if (Verdict drift = base ? base->Judge(reference) : Verdict();
        drift.kind == Verdict::Kind::kWrongCode) {
      drift.own_fault = true;
      drift.signature = "a preserving variant behaves differently";
      return drift;
    }
    MORPH_ASSIGN_OR_RETURN(
        Verdict verdict,
        checker.CheckInProcess(variant, reference, Detail::kBrief, &seen));
    if (verdict.kind == Verdict::Kind::kWrongCode &&
        MayChangeMeaning(checker.pipeline(), variant)) {
      return Unjudged(Verdict::Obstacle::kResultUndecided,
                      "the pass may change what a program does");
    }
    if (verdict.kind == Verdict::Kind::kWrongCode) {
      if (const auto doubt = DoubtAboutRunner(checker, variant))
        return Unjudged(Verdict::Obstacle::kResultUndecided, *doubt);
    }
    MORPH_RETURN_IF_ERROR(checker.Blame(variant, reference, verdict));
    return verdict;
  }

  Campaign& campaign_;
  const HuntOptions& options_;
  Plan plan_;
  const Aim& aim_;
  Channel& channel_;
  Random random_;
  const absl::Time start_ = absl::Now();
  std::optional<Seed> wrapped_;
  // It may do anything, legal or not.
  bool runs_unknown_schedule_ = false;
  Task task_;
};

}  // namespace

absl::Duration ExtraTimeFor(Seed& seed) {
  constexpr int kOpsPerSecond = 2000;
  return absl::Seconds(seed.op_count()) / kOpsPerSecond;
}

absl::Status MakeAttempt(Campaign& campaign, Plan plan, uint64_t number,
                         Channel& channel) {
  return Attempt(campaign, std::move(plan), number, channel).Run();
}

absl::Status TryNeighbour(Campaign& campaign, const Case& center, Seed& seed,
                          uint64_t number, Channel& channel) {
  return Attempt(campaign,
                 {.goal = seed.may_run() ? Goal::kJudge : Goal::kExplore,
                  .seed = &seed,
                  .aim = campaign.scheduler->AimOf(center.pipeline).value_or(0),
                  .pipeline = center.pipeline},
                 number, channel)
      .RunNear(center);
}

}  // namespace morph
