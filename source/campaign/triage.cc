#include "source/campaign/triage.h"

#include <set>
#include <utility>

#include "absl/strings/str_cat.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"
#include "source/campaign/json_fields.h"
#include "source/campaign/own_fault.h"
#include "source/campaign/report.h"
#include "source/campaign/reproducer.h"
#include "source/campaign/same_bug.h"
#include "source/engine/log.h"
#include "source/engine/shrinker.h"
#include "source/oracle/diagnosis.h"
#include "source/oracle/examine.h"
#include "source/support/status.h"
#include "source/support/version.h"

namespace morph {
namespace {

// A candidate that runs this long counts as hanging while a hang is reduced.
// The result is confirmed under the full limit.
constexpr absl::Duration kTimeoutInReduction = absl::Milliseconds(400);

class Triager {
 public:
  Triager(HuntingGround& ground, const Suspect& suspect, absl::Time deadline,
          Mailbox& mailbox)
      : ground_(ground),
        suspect_(suspect),
        deadline_(deadline),
        mailbox_(mailbox) {}

  absl::Status Run() {
    seed_ = ground_.FindSeed(suspect_.seed);
    if (!seed_) return Error("the seed is gone");
    if (!suspect_.log.empty()) {
      MORPH_ASSIGN_OR_RETURN(steps_, Seed::DecodeLog(suspect_.log));
    }
    if (suspect_.verdict.own_fault) {
      DescribeOwnFault(*seed_, suspect_, deadline_, steps_, finding_);
      NoteSteps();
      return Post();
    }
    MORPH_ASSIGN_OR_RETURN(target_, ground_.TargetFor(suspect_.pipeline));
    return TriageBug();
  }

 private:
  absl::Status TriageBug() {
    Replayed variant = Replay(seed_->original(), steps_);
    const Reference reference(*variant.module, SeedLimits());
    MORPH_ASSIGN_OR_RETURN(Verdict verdict,
                           target_->Check(*variant.module, reference));
    if (!verdict.is_bug()) return Error("it did not happen again");
    MORPH_RETURN_IF_ERROR(target_->Blame(*variant.module, reference, verdict));
    if (const Finding* known = ground_.KnownBugFor(verdict))
      return PostRepeat(*known);

    Target::Options impatient = target_->options();
    if (impatient.tool.empty()) impatient.timeout = kTimeoutInReduction;
    MORPH_ASSIGN_OR_RETURN(const auto quick,
                           Target::Create(impatient, *ground_.context));
    const SameVerdictTest::Options limits = {.deadline = deadline_};
    SameVerdictTest test(*quick, verdict, reference, limits);
    if (auto shrunk =
            Shrink(seed_->original(), steps_, test,
                   {.look_for_flakiness = false, .transplant = false});
        shrunk.ok()) {
      variant = std::move(shrunk->best);
    }
    steps_ = variant.steps;
    NoteSteps();
    finding_.origins = {absl::StrCat(absl::Hex(
        llvm::xxh3_64bits((Name(verdict.kind) + verdict.pass + seed_->name() +
                           llvm::join(finding_.transformations, ","))
                              .str())))};
    if (verdict.kind != Verdict::Kind::kWrongCode)
      finding_.origins = {verdict.signature};
    for (const Finding& known : ground_.findings) {
      if (IsSettled(known) && known.pass == verdict.pass &&
          llvm::is_contained(known.origins, finding_.origins[0])) {
        return PostRepeat(known);
      }
    }

    Reproducers reproducers(
        *target_, /*pipeline_was_given=*/!ground_.options.pipelines.empty());
    reproducers.Reduce(*variant.module, *quick, verdict, limits);
    MORPH_RETURN_IF_ERROR(Describe(reproducers.smallest(), verdict.kind));
    if (verdict.kind != Verdict::Kind::kWrongCode) return Post();
    if (ground_.options.pipelines.empty()) {
      NoteSwitches(reproducers.smallest().pipeline);
    }
    for (const Finding& known : ground_.findings) {
      if (known.confirmed_natively && IsSameBug(known, finding_) &&
          known.op_count <= finding_.op_count &&
          !WouldKeepAsSimilar(known, finding_.AsCase())) {
        return PostRepeat(known);
      }
    }
    return ConfirmNatively(reproducers);
  }

  // A repeat could add nothing that matters to it.
  static bool IsSettled(const Finding& known) {
    return known.kind != "wrong-code" || known.confirmed_natively;
  }

  absl::Status ConfirmNatively(Reproducers& reproducers) {
    const auto [candidate, evidence] =
        reproducers.SmallestThatShowsNatively(deadline_);
    if (evidence.kind != NativeEvidence::Kind::kShowsBug) {
      finding_.native_note =
          evidence.kind == NativeEvidence::Kind::kAgrees
              ? "machine code happens to print the right output"
              : evidence.reason;
      return Post();
    }
    // The bug is still told by the ops of its smallest form.
    const std::vector<std::string> ops = finding_.ops;
    if (candidate != &reproducers.smallest()) {
      MORPH_RETURN_IF_ERROR(Describe(*candidate, Verdict::Kind::kWrongCode));
    }
    finding_.ops = ops;
    finding_.confirmed_natively = true;
    finding_.expected = evidence.expected;
    finding_.actual = evidence.actual;
    return Post();
  }

  // Judges the printed candidate afresh, as a reader of the report would.
  absl::Status Describe(const Reproducer& candidate, Verdict::Kind kind) {
    finding_.reproducer = PrintModule(*candidate.module);
    MORPH_ASSIGN_OR_RETURN(
        reparsed_,
        ParseModule(finding_.reproducer, "reproducer.mlir", *ground_.context));
    MORPH_ASSIGN_OR_RETURN(const auto target,
                           target_->With(candidate.pipeline));
    const Reference reference(*reparsed_, SeedLimits());
    MORPH_ASSIGN_OR_RETURN(Verdict verdict,
                           target->Check(*reparsed_, reference, Detail::kFull));
    if (verdict.kind != kind)
      return Error("the printed reproducer does not show it");
    MORPH_RETURN_IF_ERROR(target->Blame(*reparsed_, reference, verdict));

    finding_.kind = Name(kind);
    finding_.pass = verdict.pass;
    finding_.pipeline = candidate.pipeline.ToString();
    finding_.reason = verdict.reason;
    finding_.signature = verdict.signature;
    finding_.symptom = Name(verdict.symptom);
    finding_.expected = verdict.expected;
    finding_.actual = verdict.actual;
    finding_.ir_after = verdict.ir_after;
    // The frames from the pass manager outwards are the same in every crash.
    finding_.stack =
        llvm::ArrayRef(verdict.stack).take_until([](llvm::StringRef frame) {
          return frame.contains("mlir::PassManager::run");
        });
    finding_.tool = ground_.options.target.tool;
    // The bug is told by its smallest form, which is described first.
    if (finding_.op_count == 0) {
      Diagnosis diagnosis = Diagnose(*reparsed_, *target, reference, verdict);
      finding_.faulty_op = std::move(diagnosis.faulty_op);
      finding_.clues = std::move(diagnosis.clues);
    }
    NoteOps(*reparsed_, finding_);
    return absl::OkStatus();
  }

  void NoteSwitches(const Pipeline& pipeline) {
    std::set<std::string> switches;
    for (const Pipeline::Pass& pass : pipeline.passes) {
      for (const std::string& option : pass.options) {
        if (pass.name == finding_.pass && !llvm::isDigit(option.back()))
          switches.insert(option);
      }
    }
    finding_.switches.assign(switches.begin(), switches.end());
  }

  void NoteSteps() {
    std::set<std::string> kinds;
    for (const Step& step : steps_) kinds.insert(KindOf(*step.message).name);
    finding_.transformations.assign(kinds.begin(), kinds.end());
  }

  absl::Status Post() {
    finding_.tool = ground_.options.target.tool;
    finding_.tool_version = kToolVersion;
    finding_.mlir_version = kMlirVersion;
    finding_.seed = seed_->name();
    if (reparsed_) {
      finding_.commands =
          CommandsFor(finding_, *reparsed_, ground_.options.extended_command);
    }
    // The log must fit the seed as it is stored, which may not be as it was
    // read.
    const std::string seed_text = PrintModule(seed_->module());
    const auto stored = ParseModule(seed_text, "seed.mlir", *ground_.context);
    Original original(stored.ok() ? stored->get() : seed_->module());
    llvm::json::Object json = WriteFields(finding_);
    json["reproducer"] = finding_.reproducer;
    json["seed_module"] = seed_text;
    json["log"] = llvm::toHex(SerializeLog(
        {MakeLogHeader(original, {.seed = ground_.options.seed}), steps_},
        "log"));
    mailbox_.Post("finding", std::move(json));
    return absl::OkStatus();
  }

  absl::Status PostRepeat(const Finding& known) {
    mailbox_.Post("repeat", llvm::json::Object{{"name", known.name},
                                               {"origins", finding_.origins}});
    return absl::OkStatus();
  }

  HuntingGround& ground_;
  const Suspect& suspect_;
  absl::Time deadline_;
  Mailbox& mailbox_;
  Seed* seed_ = nullptr;
  Target* target_ = nullptr;
  std::vector<Step> steps_;
  OwnedModule reparsed_;
  Finding finding_;
};

}  // namespace

void Triage(HuntingGround& ground, const Suspect& suspect, absl::Time deadline,
            Mailbox& mailbox) {
  const absl::Status status = Triager(ground, suspect, deadline, mailbox).Run();
  if (!status.ok())
    mailbox.Post("unconfirmed", AsUtf8(std::string(status.message())));
}

Finding ReadFinding(const llvm::json::Value& json) {
  Finding finding;
  ReadFields(json, finding);
  const auto text = [&](llvm::StringRef key) {
    return json.getAsObject()->getString(key).value_or("");
  };
  finding.reproducer = text("reproducer");
  finding.seed_module = text("seed_module");
  finding.log = llvm::fromHex(text("log"));
  return finding;
}

}  // namespace morph
