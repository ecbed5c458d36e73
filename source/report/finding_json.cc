#include "source/report/finding_json.h"

#include <utility>

#include "source/report/commands.h"
#include "source/report/wording.h"
#include "source/support/json_fields.h"

namespace morph {

llvm::json::Object FindingToJson(const Finding& finding) {
  FindingRecord record = {.status = finding.status,
                          .known = finding.known,
                          .regressed_since = finding.regressed_since,
                          .upstream = finding.upstream,
                          .sightings = finding.sightings,
                          .origins = finding.origins,
                          .written = finding.written};
  for (const Case& one : finding.cases) record.case_ids.push_back(one.Id());
  llvm::json::Object json = WriteFields(record);
  const Case& shown = finding.first();
  Case::ShownFields(shown, [&](const char* name, const auto& field) {
    json[name] = FieldToJson(field);
  });
  json["name"] = AsUtf8(finding.name);
  json["title"] = AsUtf8(TitleOf(shown));
  json["commands"] = AsUtf8(CommandsFor(shown));
  json["repeats"] = finding.TimesSeen() - 1;
  llvm::json::Array clues;
  if (shown.cause.effect != Effect::kUnknown) {
    clues.push_back(Describe(shown.cause.effect));
  }
  json["clues"] = std::move(clues);
  llvm::json::Array similar;
  for (const Case& other : llvm::drop_begin(finding.cases)) {
    similar.push_back(
        llvm::json::Object{{"kind", other.kind},
                           {"pipeline", AsUtf8(other.pipeline)},
                           {"ops", FieldToJson(other.cause.ops)},
                           {"switches", FieldToJson(other.cause.switches)},
                           {"reproducer", AsUtf8(other.reproducer)}});
  }
  json["similar"] = std::move(similar);
  for (const auto& [key, value] : finding.user_fields) {
    json.try_emplace(key, value);
  }
  return json;
}

}  // namespace morph
