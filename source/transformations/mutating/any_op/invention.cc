#include "source/transformations/mutating/any_op/invention.h"

#include <memory>
#include <string>
#include <utility>

#include "llvm/ADT/StringExtras.h"
#include "mlir/IR/Verifier.h"
#include "source/ir/crash_recovery.h"
#include "source/transformations/mutating/any_op/draft.h"
#include "source/transformations/mutating/any_op/examples.h"
#include "source/transformations/mutating/any_op/piece.h"

namespace morph::any_op {
namespace {

using mlir::RegisteredOperationName;

constexpr int kDeepestParent = 3;
constexpr int kTriesBeforeRestart = 60;
constexpr int kDrawsPerValue = 300;
constexpr int kExamplesTried = 4;

// The text between the quotes that follow `words`.
llvm::StringRef QuotedAfter(llvm::StringRef message, llvm::StringRef words) {
  return message.split(words).second.split('\'').second.split('\'').first;
}

class Search {
 public:
  Search(Drawer drawer, RegisteredOperationName name, int depth)
      : drawer_(drawer),
        random_(drawer.random),
        definition_(DefinitionOf(name)),
        draft_{.name = name},
        depth_(depth) {}

  Built Run(int tries) {
    const mlir::ScopedDiagnosticHandler handler(&drawer_.context,
                                                [&](mlir::Diagnostic& error) {
                                                  if (complaint_.empty())
                                                    complaint_ = TextOf(error);
                                                });
    for (int i = 0; i < tries; ++i) {
      if (i % kTriesBeforeRestart == 0) Restart();
      Built built;
      // Building runs the dialect's code on types that it may not expect.
      if (!Survives(
              [&] { built = Build(draft_, host_.op ? &host_ : nullptr); }))
        break;
      complaint_.clear();
      bool valid = false;
      // A crash on a half-made op is no news.
      Survives([&] { valid = mlir::succeeded(mlir::verify(*built.piece)); });
      if (valid) return built;
      if (!Answer(built.op, tries)) ChangeSomething();
    }
    return {};
  }

 private:
  mlir::Type AnyType() {
    for (;;) {
      if (const mlir::Type type = DrawType(drawer_, draft_.name)) return type;
    }
  }

  std::vector<mlir::Type*> Types(TypeGroups& groups) {
    std::vector<mlir::Type*> types;
    for (auto& group : groups)
      llvm::append_range(types, llvm::make_pointer_range(group));
    return types;
  }
  std::vector<mlir::Type*> AllTypes() {
    std::vector<mlir::Type*> types = Types(draft_.operands);
    llvm::append_range(types, Types(draft_.results));
    return types;
  }

  size_t DrawCount(const ValueGroup& group, int chance) {
    if (group.arity == Arity::kOne) return 1;
    if (!random_.Percent(chance)) return 0;
    return group.arity == Arity::kOptional
               ? 1
               : random_.Pick({1, 1, 1, 2, 2, 3, 4});
  }

  void DrawAttributeFor(const AttributeSlot& slot) {
    const std::vector<mlir::Type*> types = AllTypes();
    const mlir::Type hint = types.empty() ? nullptr : *random_.Pick(types);
    if (const mlir::Attribute value =
            DrawAttribute(drawer_, draft_.name, slot, hint)) {
      draft_.attributes.set(slot.name, value);
    }
  }

  // Those that ODS ties to this op come first.
  std::optional<RegisteredOperationName> DrawTerminator() {
    if (terminators_.empty()) {
      std::vector<RegisteredOperationName> any;
      for (const auto other :
           OpsOf(draft_.name.getDialectNamespace(), drawer_.context)) {
        if (!other.hasTrait<mlir::OpTrait::IsTerminator>()) continue;
        const OpDefinition& described = DefinitionOf(other);
        if (described.successors) continue;
        const bool is_tied =
            described.class_name == definition_.terminator_class ||
            llvm::is_contained(described.parent_classes,
                               definition_.class_name);
        (is_tied ? terminators_ : any).push_back(other);
      }
      if (terminators_.empty()) terminators_ = std::move(any);
    }
    if (terminators_.empty() ||
        draft_.name.hasTrait<mlir::OpTrait::NoTerminator>()) {
      return std::nullopt;
    }
    return random_.Pick(terminators_);
  }

  RegionDraft DrawRegion() {
    const auto source = [&] {
      return random_.Coin() ? TypeSource::kNone
                            : static_cast<TypeSource>(random_.Below(
                                  static_cast<uint64_t>(TypeSource::kCount)));
    };
    return {.is_empty = random_.Percent(10),
            .arguments = source(),
            .terminator = DrawTerminator(),
            .yielded = random_.Coin() ? TypeSource::kResults : source()};
  }

  void Restart() {
    const mlir::Type common = AnyType();
    const int chance = random_.Pick({0, 20, 50, 100});
    const auto fill = [&](const std::vector<ValueGroup>& groups,
                          TypeGroups& types) {
      types.clear();
      for (const ValueGroup& group : groups)
        types.emplace_back(DrawCount(group, chance), common);
    };
    fill(definition_.operands, draft_.operands);
    fill(definition_.results, draft_.results);
    draft_.attributes = {};
    for (const AttributeSlot& slot : definition_.attributes) {
      if (slot.required || random_.Percent(chance / 5)) DrawAttributeFor(slot);
    }
    draft_.regions.resize(definition_.regions);
    for (RegionDraft& region : draft_.regions) region = DrawRegion();
  }

  // Whether the complaint says what to change.
  bool Answer(mlir::Operation* op, int tries) {
    llvm::StringRef complaint = complaint_;
    if (!complaint.consume_front(
            ("'" + draft_.name.getStringRef() + "' op ").str()))
      return false;
    if (complaint.starts_with("expects parent op"))
      return FindParent(complaint, tries);
    if (complaint.starts_with("requires attribute") ||
        complaint.starts_with("attribute '")) {
      const llvm::StringRef name = QuotedAfter(complaint, "attribute");
      for (const AttributeSlot& slot : definition_.attributes) {
        if (slot.name != name) continue;
        if (!slot.required && complaint.starts_with("attribute") &&
            random_.Percent(20)) {
          draft_.attributes.erase(name);
        } else {
          DrawAttributeFor(slot);
        }
        return true;
      }
    }
    const bool is_operand = complaint.consume_front("operand #");
    size_t index = 0;
    if ((!is_operand && !complaint.consume_front("result #")) ||
        complaint.consumeInteger(10, index) ||
        !complaint.starts_with(" must be")) {
      return false;
    }
    const std::vector<mlir::Type*> types =
        Types(is_operand ? draft_.operands : draft_.results);
    if (index >= types.size()) return false;
    const mlir::Value value =
        is_operand ? op->getOperand(index) : op->getResult(index);
    // An inferred result can only be mended through an operand.
    if (value.getType() != *types[index]) {
      draft_.infers_results = random_.Percent(80);
      return false;
    }
    return FindType(op, value, *types[index]);
  }

  // Tries types on the built op until this complaint stops, which is much
  // faster than building it anew.
  bool FindType(mlir::Operation* op, mlir::Value value, mlir::Type& chosen) {
    const std::string refusal =
        llvm::StringRef(complaint_).split(", but got").first.str();
    const std::vector<mlir::Type*> others = AllTypes();
    const mlir::Type old = chosen;
    for (int draw = 0; draw < kDrawsPerValue; ++draw) {
      const mlir::Type other = *random_.Pick(others);
      const mlir::Type type = draw < 2        ? other
                              : draw % 4 == 2 ? DrawTypeNear(drawer_, other)
                                              : DrawType(drawer_, draft_.name);
      if (!type) continue;
      value.setType(type);
      complaint_.clear();
      Survives([&] { (void)draft_.name.verifyInvariants(op); });
      if (llvm::StringRef(complaint_).starts_with(refusal)) continue;
      // The values after it often have to follow.
      const bool spreads = random_.Coin();
      for (auto later = llvm::find(others, &chosen);
           spreads && later != others.end(); ++later) {
        if (**later == old) **later = type;
      }
      chosen = type;
      return true;
    }
    return false;
  }

  bool FindParent(llvm::StringRef complaint, int tries) {
    llvm::SmallVector<llvm::StringRef> names;
    QuotedAfter(complaint, "parent op").split(names, ", ");
    const llvm::StringRef name = random_.Pick(names);
    drawer_.context.getOrLoadDialect(name.split('.').first);
    const auto parent = RegisteredOperationName::lookup(name, &drawer_.context);
    if (!parent || depth_ >= kDeepestParent ||
        parents_tried_++ >= kDeepestParent)
      return false;
    host_ = Search(drawer_, *parent, depth_ + 1).Run(tries / 2);
    return true;
  }

  void ChangeType(const std::vector<mlir::Type*>& types) {
    mlir::Type& one = *random_.Pick(types);
    const mlir::Type old = one;
    const mlir::Type other = *random_.Pick(types);
    const uint64_t choice = random_.Below(10);
    auto shaped = llvm::dyn_cast<mlir::ShapedType>(other);
    const mlir::Type element = mlir::getElementTypeOrSelf(old);
    mlir::Type type = other;
    if (choice < 3) {
      type = DrawTypeNear(drawer_, random_.Coin() ? old : other);
    } else if (choice < 5) {
      type = AnyType();
    } else if (choice < 7 && shaped && element.isIntOrIndexOrFloat()) {
      type = shaped.clone(random_.Percent(25)
                              ? mlir::IntegerType::get(&drawer_.context, 1)
                              : element);
    } else if (choice == 7) {
      type = mlir::getElementTypeOrSelf(other);
    }
    if (!type) return;
    const uint64_t reach = random_.Below(4);
    for (mlir::Type* each : types) {
      if (each == &one || (reach >= 2 && *each == old) ||
          (reach == 1 && type == other))
        *each = type;
    }
  }

  void ChangeCount() {
    const bool of_operands = random_.Percent(70);
    const std::vector<ValueGroup>& groups =
        of_operands ? definition_.operands : definition_.results;
    if (groups.empty()) return;
    const size_t index = random_.Below(groups.size());
    auto& types = (of_operands ? draft_.operands : draft_.results)[index];
    const std::vector<mlir::Type*> all = AllTypes();
    const mlir::Type type = !types.empty() ? types.front()
                            : all.empty()  ? AnyType()
                                           : *random_.Pick(all);
    types.assign(DrawCount(groups[index], 70), type);
  }

  void ChangeSomething() {
    const std::vector<mlir::Type*> types = AllTypes();
    if (!draft_.regions.empty() && random_.Coin()) {
      const RegionDraft region = DrawRegion();
      if (random_.Coin()) llvm::fill(draft_.regions, region);
      draft_.regions[random_.Below(draft_.regions.size())] = region;
    } else if (!definition_.attributes.empty() && random_.Percent(30)) {
      const AttributeSlot slot = random_.Pick(definition_.attributes);
      if (slot.required || !draft_.attributes.erase(slot.name))
        DrawAttributeFor(slot);
    } else if (types.empty() || random_.Percent(25)) {
      ChangeCount();
    } else {
      ChangeType(types);
    }
  }

  Drawer drawer_;
  Random& random_;
  const OpDefinition& definition_;
  Draft draft_;
  int depth_;
  int parents_tried_ = 0;
  Built host_;
  std::vector<RegisteredOperationName> terminators_;
  std::string complaint_;
};

OwnedModule FromExamples(Drawer drawer, RegisteredOperationName op) {
  OwnedModule piece;
  for (int i = 0; i < kExamplesTried && !piece; ++i)
    piece = PieceFromExample(drawer, op);
  return piece;
}

}  // namespace

OwnedModule Invent(Drawer drawer, RegisteredOperationName op, int tries) {
  const CrashRecoveryScope recovery;
  const bool example_first = drawer.random.Percent(60);
  OwnedModule piece = example_first ? FromExamples(drawer, op) : nullptr;
  if (!piece) piece = Search(drawer, op, /*depth=*/0).Run(tries).piece;
  return piece || example_first ? std::move(piece) : FromExamples(drawer, op);
}

}  // namespace morph::any_op
