#include "source/campaign/lowering_path.h"

#include <set>

#include "source/compiler/unusual_passes.h"

namespace morph {

namespace {

constexpr int kMostTries = 120;
constexpr int kChanceOfOptimization = 25;
constexpr int kChanceOfOptions = 50;

// In a random order.
std::vector<const Aim*> ConversionsFor(const Campaign& campaign,
                                       mlir::ModuleOp module, Random& random) {
  std::set<std::string> left;
  module.getBody()->walk([&](mlir::Operation* op) {
    left.emplace(op->getName().getDialectNamespace());
  });
  left.erase("llvm");
  std::vector<const Aim*> conversions;
  for (const Aim& aim : campaign.aims) {
    if (left.empty() || !aim.lowers || !aim.keeps_meaning) continue;
    const auto is_left = [&](const std::string& dialect) {
      return left.contains(dialect);
    };
    // No pass leads on from these.
    const bool is_dead_end = aim.dialects.contains("emitc") ||
                             aim.name.ends_with("-to-spirv") ||
                             aim.dialects.contains("gpu");
    if (!is_dead_end &&
        (aim.lowers->empty() || llvm::any_of(*aim.lowers, is_left)))
      conversions.push_back(&aim);
  }
  random.Shuffle(conversions);
  // A module that is partly `llvm` can take few other steps, so those mostly
  // wait.
  std::vector<const Aim*> late;
  std::erase_if(conversions, [&](const Aim* aim) {
    const bool waits = aim->dialects.contains("llvm") && !random.Percent(10);
    if (waits) late.push_back(aim);
    return waits;
  });
  llvm::append_range(conversions, late);
  return conversions;
}

}  // namespace

Pipeline DrawLowering(Campaign& campaign, mlir::ModuleOp program,
                      const Reference& reference, Random& random,
                      llvm::function_ref<void(const Pipeline&)> announce,
                      std::vector<breakpoints::Block>& blocks) {
  // A runner is too slow to be asked at every step.
  CheckOptions options = campaign.options.check;
  options.runner.clear();
  Pipeline path;
  OwnedModule latest;
  bool went_wrong = false;
  int tries = 0;
  const auto take = [&](const Aim& aim) {
    const mlir::ModuleOp module = latest ? *latest : program;
    std::optional<Pipeline::Pass> pass =
        aim.pass ? campaign.drawer.Draw(*aim.pass, module, random)
                 : std::nullopt;
    if (!pass || ++tries > kMostTries) return false;
    if (!random.Percent(kChanceOfOptions) || ChangesMeaning(*pass) ||
        LoosensFloats(*pass))
      pass->options.clear();
    const absl::StatusOr<Checker> checker =
        Checker::Create(campaign.compiler, {{*pass}}, options);
    if (!checker.ok() || RunsSchedule(*pass)) return false;
    path.passes.push_back(*std::move(pass));
    announce(path);
    Observation seen;
    const absl::StatusOr<Verdict> verdict =
        checker->CheckInProcess(module, reference, Detail::kBrief, &seen);
    llvm::append_range(blocks, seen.activity.blocks);
    went_wrong = verdict.ok() && verdict->is_bug();
    if (went_wrong) return true;
    if (!verdict.ok() || verdict->kind == Verdict::Kind::kUnjudged ||
        !seen.worked) {
      path.passes.pop_back();
      return false;
    }
    latest = std::move(seen.result);
    return true;
  };
  while (!went_wrong) {
    if (random.Percent(kChanceOfOptimization) &&
        take(campaign.aims[campaign.scheduler->DrawJudgedAim(random)]))
      continue;
    if (llvm::none_of(
            ConversionsFor(campaign, latest ? *latest : program, random),
            [&](const Aim* aim) { return take(*aim); }))
      break;
  }
  return path;
}

}  // namespace morph
