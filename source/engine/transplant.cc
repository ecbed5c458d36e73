#include "source/engine/transplant.h"

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <utility>

#include "source/engine/message_fields.h"
#include "source/engine/random.h"
#include "source/ir/availability.h"

namespace morph {
namespace {

constexpr int kRounds = 6;
constexpr int kTriesForGoal = 1500;
constexpr int kTriesForHelper = 150;
constexpr int kNearbyOps = 48;
// Past these, the search would take longer than the tests that it saves.
constexpr size_t kMostSteps = 64;
constexpr size_t kMostOps = 5000;

using OpNames = std::set<llvm::StringRef>;

OpNames NamesOfNewOps(const Editor& editor) {
  OpNames names;
  for (mlir::Operation* op : editor.created_ops())
    names.insert(op->getName().getStringRef());
  return names;
}

class Transplanter {
 public:
  Transplanter(Original& original, llvm::ArrayRef<Step> steps,
               const SerialSet& goals)
      : original_(original) {
    Variant variant(original, Checking::kTouched);
    for (const Step& step : steps) {
      NoteRoles(variant.editor(), step);
      if (variant.Apply(step) == Outcome::kApplied &&
          goals.contains(step.serial)) {
        effects_[step.serial] = NamesOfNewOps(variant.editor());
      }
    }
    affordable_ =
        steps.size() <= kMostSteps && variant.editor().ops().size() <= kMostOps;
  }

  bool affordable() const { return affordable_; }

  // The steps that apply, as they are or aimed anew; nothing if a goal does
  // not.
  std::optional<std::vector<Step>> Mend(llvm::ArrayRef<Step> steps) {
    Variant variant(original_, Checking::kTouched);
    std::vector<Step> mended;
    for (const Step& step : steps) {
      const auto effect = effects_.find(step.serial);
      const bool is_goal = effect != effects_.end();
      const auto has_effect = [&](mlir::Operation*) {
        return !is_goal || std::ranges::includes(
                               NamesOfNewOps(variant.editor()), effect->second);
      };
      NoteRoles(variant.editor(), step);
      Step attempt = step;
      int tries = is_goal ? kTriesForGoal : kTriesForHelper;
      while (variant.Apply(attempt, nullptr, has_effect) != Outcome::kApplied &&
             --tries > 0) {
        attempt = AimAnew(variant.editor(), step);
      }
      if (tries > 0) {
        mended.push_back(std::move(attempt));
      } else if (is_goal) {
        return std::nullopt;
      }
    }
    return mended;
  }

 private:
  // What an id named while it lived; neither for a block.
  struct Role {
    llvm::StringRef op_name;
    mlir::Type type;
  };

  void NoteRoles(const IndexedModule& module, const Step& step) {
    RewriteIds(step, [&](Id id) {
      if (mlir::Operation* op = module.FindOp(id)) {
        roles_[id] = {.op_name = op->getName().getStringRef()};
      } else if (const mlir::Value value = module.FindValue(id)) {
        roles_[id] = {.type = value.getType()};
      }
      return id;
    });
  }

  Step AimAnew(const IndexedModule& module, const Step& step) {
    std::map<Id, Id> chosen;
    mlir::Operation* site = nullptr;
    return RewriteIds(step, [&](Id id) {
      const auto [entry, is_new] = chosen.try_emplace(id, id);
      if (!is_new) return entry->second;
      const Role role = roles_[id];
      if (role.type) {
        const mlir::Value kept = module.FindValue(id);
        if (!kept || (site && !IsAvailable(module, kept, site)) ||
            random_.Percent(20)) {
          entry->second = module.IdOf(DrawValue(module, role.type, site));
        }
      } else if (!role.op_name.empty()) {
        mlir::Operation* op = module.FindOp(id);
        if (!op || random_.Percent(60)) op = DrawOp(module, role.op_name);
        if (!site) site = op;
        entry->second = module.IdOf(op);
      } else if (!module.FindBlock(id)) {
        entry->second = module.IdOf(random_.Pick(module.ops())->getBlock());
      }
      return entry->second;
    });
  }

  mlir::Operation* DrawOp(const IndexedModule& module, llvm::StringRef name) {
    const auto alike = module.OpsNamed(name);
    if (!alike.empty() && random_.Percent(30)) return random_.Pick(alike);
    // The newest ops are in the dead blocks, and near the values, that steps
    // need.
    return random_.Pick(random_.Coin() ? module.ops()
                                       : module.ops().take_back(8));
  }

  mlir::Value DrawValue(const IndexedModule& module, mlir::Type type,
                        mlir::Operation* site) {
    llvm::SmallVector<mlir::Value> values;
    VisitNearbyValues(module, site ? site : random_.Pick(module.ops()),
                      kNearbyOps,
                      [&](mlir::Value value) { values.push_back(value); });
    if (random_.Percent(80)) {
      llvm::erase_if(
          values, [&](mlir::Value value) { return value.getType() != type; });
    }
    return values.empty() ? nullptr : random_.Pick(values);
  }

  Original& original_;
  Random random_{0};
  std::map<Id, Role> roles_;
  std::map<Serial, OpNames> effects_;
  bool affordable_ = false;
};

}  // namespace

std::vector<Step> Transplant(Original& original, std::vector<Step> steps,
                             const SerialSet& goals) {
  Transplanter transplanter(original, steps, goals);
  for (int round = 0; round < kRounds && transplanter.affordable(); ++round) {
    for (size_t i = steps.size(); i-- > 0;) {
      if (i >= steps.size() || goals.contains(steps[i].serial)) continue;
      if (auto mended = transplanter.Mend(Without(steps, i)))
        steps = *std::move(mended);
    }
  }
  return steps;
}

}  // namespace morph
