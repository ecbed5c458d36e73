#include "source/campaign/ledger.h"

#include <utility>

#include "source/campaign/json_fields.h"
#include "source/campaign/report.h"
#include "source/campaign/search.h"
#include "source/campaign/triage.h"
#include "source/support/status.h"

namespace morph {
namespace {

template <typename Record>
Record Decoded(const llvm::json::Value& json) {
  Record record;
  ReadFields(json, record);
  return record;
}

}  // namespace

Ledger::Ledger(HuntingGround& ground, HuntFolder& folder,
               HuntFolder::Contents stored, StatusDisplay& display)
    : ground_(ground),
      folder_(folder),
      display_(display),
      statistics_(std::move(stored.statistics)) {
  ground_.findings = std::move(stored.findings);
  statistics_.CountFindings(ground_.findings);
  for (Suspect& suspect : stored.pending) NoteSuspect(std::move(suspect));
}

absl::Status Ledger::Receive(llvm::StringRef topic,
                             const llvm::json::Value& body) {
  if (topic == "attempt") {
    NoteAttempt(Decoded<AttemptRecord>(body));
  } else if (topic == "suspect") {
    NoteSuspect(Decoded<Suspect>(body));
  } else if (topic == "driver") {
    const llvm::json::Array& pair = *body.getAsArray();
    MORPH_ASSIGN_OR_RETURN(auto steps, Seed::DecodeLog(*pair[1].getAsString()));
    ground_.seeds[*pair[0].getAsInteger()]->set_closing_steps(std::move(steps));
  } else if (topic == "finding") {
    return NoteFinding(ReadFinding(body));
  } else if (topic == "repeat") {
    NoteRepeat(body);
  } else if (topic == "unconfirmed") {
    statistics_.NoteUnconfirmed(body.getAsString()->str());
  } else {
    return Error(body.getAsString().value_or(topic));
  }
  return absl::OkStatus();
}

void Ledger::NoteDeath(const llvm::json::Value& task, const Verdict& verdict) {
  auto record = Decoded<AttemptRecord>(*task.getAsObject()->get("attempt"));
  auto suspect = Decoded<Suspect>(*task.getAsObject()->get("suspect"));
  // If it died choosing a driver, no other worker should try.
  if (Seed& seed = *ground_.seeds[record.seed]; !seed.closing_steps()) {
    seed.set_closing_steps({});
  }
  NoteVerdict(verdict, record);
  NoteAttempt(record);
  suspect.verdict = verdict;
  if (verdict.is_bug() || verdict.own_fault) NoteSuspect(std::move(suspect));
}

void Ledger::NoteAttempt(const AttemptRecord& record) {
  statistics_.Note(record);
  ground_.steering.Note(record);
  ++statistics_.unfinished_attempts;
}

void Ledger::NoteSuspect(Suspect suspect) {
  if (!CountIfKnown(suspect) && !suspects_.Add(std::move(suspect)))
    ++statistics_.untriaged;
}

bool Ledger::CountIfKnown(const Suspect& suspect) {
  Finding* known = ground_.KnownBugFor(suspect.verdict);
  if (!known) return false;
  ++known->repeats;
  recounted_.insert(known->name);
  return true;
}

void Ledger::NoteRepeat(const llvm::json::Value& body) {
  const auto repeat = Decoded<Finding>(body);
  for (Finding& known : ground_.findings) {
    if (known.name != repeat.name) continue;
    AddRepeat(known, repeat);
    recounted_.insert(known.name);
  }
}

absl::Status Ledger::NoteFinding(Finding found) {
  const Absorbed absorbed = Absorb(ground_.findings, std::move(found));
  const Finding& finding = *absorbed.finding;
  statistics_.CountFindings(ground_.findings);
  if (const absl::Status status = folder_.Save(finding); !status.ok()) {
    // The terminal is the only place left for it.
    display_.Announce(RenderReport(finding));
    return status;
  }
  for (const Finding& duplicate : absorbed.duplicates)
    folder_.Remove(duplicate);
  if (absorbed.is_new) display_.Announce("found: " + finding.Title());
  return folder_.SavePage(statistics_, ground_.findings);
}

absl::Status Ledger::Save(std::vector<Suspect> in_triage) {
  llvm::append_range(in_triage, suspects_.Novel());
  MORPH_RETURN_IF_ERROR(folder_.SavePending(in_triage));
  for (const Finding& finding : ground_.findings) {
    if (recounted_.erase(finding.name))
      MORPH_RETURN_IF_ERROR(folder_.SaveRecord(finding));
  }
  statistics_.MarkTime();
  return folder_.Save(statistics_);
}

}  // namespace morph
