#include "source/transformations/preserving/schedules/draw_schedule.h"

#include <numeric>
#include <set>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Interfaces/LoopLikeInterface.h"
#include "mlir/Interfaces/TilingInterface.h"
#include "source/ir/crash_recovery.h"
#include "source/ir/module_io.h"
#include "source/ir/schedule.h"
#include "source/transformations/mutating/any_op/op_definitions.h"
#include "source/transformations/mutating/any_op/piece.h"

namespace morph {

namespace {

using Name = mlir::RegisteredOperationName;
using Numbers = llvm::SmallVector<int64_t, 4>;

constexpr char kHandle[] = "!transform.any_op";
constexpr int kTriesOfTransform = 6;
constexpr int kChanceOfPatterns = 30;
constexpr int kChanceToAimAtFunctions = 12;

// What a transform is applied to: every op of one name.
struct Target {
  std::string name;
  int64_t loops = 1;
  int64_t longest_loop = 1;
};

class ScheduleDrawer {
 public:
  ScheduleDrawer(mlir::ModuleOp program, Random& random)
      : context_(*program.getContext()), random_(random) {
    program.walk([&](mlir::Operation* op) { Note(op); });
    for (const Name name : any_op::OpsOf("transform", context_)) {
      const auto [family, rest] = name.stripDialect().split('.');
      if (family == "structured" && !rest.starts_with("match") &&
          !structured_.empty())
        transforms_.push_back(name);
      if (family == "loop" && !(loops_.empty() && structured_.empty()))
        transforms_.push_back(name);
      if (family == "apply_patterns" && !rest.empty() &&
          (!rest.contains('.') || dialects_.contains(rest.split('.').first))) {
        patterns_.push_back(name);
      }
    }
  }

  OwnedModule Draw() {
    std::string steps;
    for (int left = random_.Between(2, 5); left > 0; --left) {
      for (int tries = 0; tries < kTriesOfTransform; ++tries) {
        const std::string step =
            transforms_.empty() || random_.Percent(kChanceOfPatterns)
                ? DrawPatterns()
                : DrawTransform();
        if (step.empty() || !Parse(step)) continue;
        steps += step;
        break;
      }
    }
    return Parse(steps);
  }

 private:
  void Note(mlir::Operation* op) {
    if (IsPartOfSchedule(op)) return;
    dialects_.insert(op->getName().getDialectNamespace());
    Target target = {op->getName().getStringRef().str()};
    if (llvm::isa<mlir::LoopLikeOpInterface>(op)) loops_.push_back(target);
    auto tileable = llvm::dyn_cast<mlir::TilingInterface>(op);
    if (!tileable) return;
    target.loops =
        std::max<int64_t>(1, std::ssize(tileable.getLoopIteratorTypes()));
    for (const mlir::Type type : op->getOperandTypes()) {
      auto shaped = llvm::dyn_cast<mlir::ShapedType>(type);
      for (const int64_t size : shaped&& shaped.hasRank()
                                    ? shaped.getShape()
                                    : llvm::ArrayRef<int64_t>()) {
        target.longest_loop =
            std::clamp<int64_t>(size, target.longest_loop, 16);
      }
    }
    structured_.push_back(target);
    // What the transforms turn it into.
    dialects_.insert({"scf", "tensor", "vector"});
  }

  OwnedModule Parse(const std::string& steps) const {
    const std::string text = absl::StrCat(
        "module attributes {transform.with_named_sequence} { "
        "transform.named_sequence @",
        kScheduleName.str(), "(%root: ", kHandle,
        " {transform.readonly}) { transform.sequence %root : ", kHandle,
        " failures(suppress) { ^bb0(%all: ", kHandle, "):\n", steps,
        "}\ntransform.yield }}");
    OwnedModule module;
    Survives([&] {
      if (auto parsed = ParseModule(text, "schedule", context_); parsed.ok())
        module = *std::move(parsed);
    });
    return module;
  }

  // Appends a match to `text`, and returns its handle.
  std::string Match(const std::string& name, std::string& text) {
    std::string handle = absl::StrCat("%ops", ++handles_);
    absl::StrAppend(&text, handle, " = transform.structured.match ops{[\"",
                    name, "\"]} in %all : (", kHandle, ") -> ", kHandle, "\n");
    return handle;
  }

  Target DrawTarget(llvm::StringRef transform) {
    // An op that the transform names may be there by now.
    for (const char* made : {"linalg.unpack", "linalg.pack", "tensor.pad",
                             "scf.forall", "scf.parallel"}) {
      const llvm::StringRef word = llvm::StringRef(made).split('.').second;
      const llvm::StringRef verb = transform.rsplit('.').second;
      if (verb.contains('_') &&
          llvm::is_contained(llvm::split(verb, '_'), word) &&
          random_.Percent(40))
        return {made};
    }
    if (random_.Percent(kChanceToAimAtFunctions)) return {"func.func"};
    if (transform.starts_with("transform.structured"))
      return random_.Pick(structured_);
    return loops_.empty() ? Target{"scf.for"} : random_.Pick(loops_);
  }

  Numbers DrawList(llvm::StringRef name, const Target& target) {
    Numbers list(target.loops);
    if (name.contains("interchange") || name.contains("perm") ||
        name.contains("order") || name.contains("dim")) {
      std::iota(list.begin(), list.end(), 0);
      if (!name.contains("dimensions")) random_.Shuffle(list);
      return list;
    }
    const int64_t vector_size = target.longest_loop + random_.Between(0, 3);
    for (int64_t& size : list)
      size = name.contains("vector") ? vector_size
                                     : random_.Pick({0, 1, 2, 2, 3, 4});
    return list;
  }

  // Empty to leave it out. `sizes` is the op's list of sizes, once there is
  // one.
  std::string DrawValue(const any_op::AttributeSlot& slot, const Target& target,
                        Numbers& sizes) {
    const llvm::StringRef name = slot.name;
    if (slot.storage == "DenseBoolArrayAttr") {
      return sizes.empty()
                 ? ""
                 : absl::StrCat("array<i1: ",
                                absl::StrJoin(std::vector<std::string>(
                                                  sizes.size(), "false"),
                                              ", "),
                                ">");
    }
    const bool is_size = name.ends_with("sizes") || name.ends_with("factor") ||
                         name.ends_with("threads") ||
                         name.ends_with("multiple_of");
    if (!slot.required && !random_.Percent(is_size && sizes.empty() ? 70 : 20))
      return "";
    if (const any_op::Spellings& cases = any_op::EnumCases(slot);
        !cases.empty())
      return random_.Pick(cases);
    if (slot.storage == "UnitAttr") return "unit";
    if (slot.storage == "BoolAttr") return random_.Pick({"true", "false"});
    if (slot.storage == "IntegerAttr")
      return absl::StrCat(name.contains("dim")
                              ? random_.Below(target.loops)
                              : random_.Between(is_size ? 2 : 1, 4));
    if (slot.storage == "StringAttr" && slot.required) return "\"outlined\"";
    const bool is_dense = slot.storage == "DenseI64ArrayAttr";
    if (!is_dense &&
        !(slot.storage == "ArrayAttr" && (is_size || name.contains("dim"))))
      return "";
    const Numbers list = DrawList(name, target);
    if (is_size) sizes = list;
    return absl::StrCat(is_dense ? "array<i64: " : "[",
                        absl::StrJoin(list, ", "), is_dense ? ">" : "]");
  }

  std::string DrawAttributes(Name name, const Target& target, Numbers& sizes) {
    std::vector<std::string> attributes;
    for (const any_op::AttributeSlot& slot :
         any_op::DefinitionOf(name).attributes) {
      const std::string value = DrawValue(slot, target, sizes);
      if (!value.empty())
        attributes.push_back(absl::StrCat(slot.name, " = ", value));
    }
    if (name.hasTrait<mlir::OpTrait::AttrSizedOperandSegments>()) {
      Numbers segments;
      for (const any_op::ValueGroup& group :
           any_op::DefinitionOf(name).operands)
        segments.push_back(group.arity == any_op::Arity::kOne);
      attributes.push_back(absl::StrCat("operandSegmentSizes = array<i32: ",
                                        absl::StrJoin(segments, ", "), ">"));
    }
    return absl::StrCat("{", absl::StrJoin(attributes, ", "), "}");
  }

  static std::string Handles(size_t count) {
    return absl::StrCat(
        "(", absl::StrJoin(std::vector<std::string>(count, kHandle), ", "),
        ")");
  }

  std::string DrawTransform() {
    const Name name = random_.Pick(transforms_);
    const any_op::OpDefinition& definition = any_op::DefinitionOf(name);
    if (definition.regions > 0) return "";
    const Target target = DrawTarget(name.getStringRef());
    std::string text;
    std::vector<std::string> operands;
    for (const any_op::ValueGroup& group : definition.operands) {
      if (group.arity != any_op::Arity::kOne) continue;
      operands.push_back(Match(operands.empty()
                                   ? target.name
                                   : random_.Pick({"scf.for", "scf.forall"}),
                               text));
    }
    Numbers sizes;
    const std::string attributes = DrawAttributes(name, target, sizes);
    // A list of results mostly has a loop for each size.
    const size_t listed =
        name.getStringRef().contains("reduction") || sizes.empty()
            ? 1
            : sizes.size() - llvm::count(sizes, 0);
    size_t results = 0;
    for (const any_op::ValueGroup& group : definition.results)
      results += group.arity == any_op::Arity::kOne ? 1 : listed;
    return absl::StrCat(text, "\"", name.getStringRef().str(), "\"(",
                        absl::StrJoin(operands, ", "), ") ", attributes, " : ",
                        Handles(operands.size()), " -> ", Handles(results),
                        "\n");
  }

  std::string DrawPatterns() {
    std::string text;
    const std::string functions = Match("func.func", text);
    absl::StrAppend(&text, "transform.apply_patterns to ", functions, " {\n");
    for (int left = random_.Between(1, 3); left > 0; --left) {
      const Name name = random_.Pick(patterns_);
      Numbers sizes;
      absl::StrAppend(&text, "\"", name.getStringRef().str(), "\"() ",
                      DrawAttributes(name, {}, sizes), " : () -> ()\n");
    }
    return absl::StrCat(text, "} : ", kHandle, "\n");
  }

  mlir::MLIRContext& context_;
  Random& random_;
  std::set<llvm::StringRef> dialects_;
  std::vector<Target> structured_;
  std::vector<Target> loops_;
  std::vector<Name> transforms_;
  std::vector<Name> patterns_;
  int handles_ = 0;
};

}  // namespace

std::optional<protos::SetSchedule> DrawSchedule(mlir::ModuleOp program,
                                                Random& random) {
  const CrashRecoveryScope recovery;
  const OwnedModule schedule = ScheduleDrawer(program, random).Draw();
  if (!schedule) return std::nullopt;
  protos::SetSchedule message;
  message.set_module(any_op::SpellPiece(*schedule));
  return message;
}

}  // namespace morph
