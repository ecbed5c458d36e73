#include "source/compiler/pipeline.h"

#include <optional>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/InitAllPasses.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Pass/PassRegistry.h"
#include "source/ir/limits.h"
#include "source/support/status.h"

namespace morph {
namespace {

constexpr llvm::StringLiteral kSpaces = " \t\r\n";

// Splits at the separators that are outside brackets and quotes. Nothing if
// those do not pair up.
std::optional<std::vector<llvm::StringRef>> SplitOutsideBrackets(
    llvm::StringRef text, llvm::StringRef separators) {
  std::vector<llvm::StringRef> parts;
  std::string closers;
  size_t start = 0;
  for (size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (closers.ends_with(c)) {
      closers.pop_back();
    } else if (closers.ends_with('"') || closers.ends_with('\'')) {
      continue;
    } else if (const size_t kind = llvm::StringRef("({[\"'").find(c);
               kind != llvm::StringRef::npos) {
      closers.push_back(")}]\"'"[kind]);
    } else if (llvm::StringRef(")}]").contains(c)) {
      return std::nullopt;
    } else if (closers.empty() && separators.contains(c)) {
      parts.push_back(text.slice(start, at).trim());
      start = at + 1;
    }
  }
  if (!closers.empty()) return std::nullopt;
  parts.push_back(text.substr(start).trim());
  return parts;
}

absl::Status ParseList(llvm::StringRef text,
                       const std::vector<std::string>& anchors,
                       Pipeline& pipeline) {
  if (text.trim().empty()) return absl::OkStatus();
  const auto elements = SplitOutsideBrackets(text, ",");
  if (!elements) return Error("its brackets or quotes do not pair up");
  for (const llvm::StringRef element : *elements) {
    const llvm::StringRef name =
        element.take_front(element.find_first_of("({"));
    llvm::StringRef rest = element.drop_front(name.size());
    if (name.empty() || name.rtrim().find_first_of(kSpaces) != name.npos) {
      return Error("'" + element + "' is not a pass");
    }
    if (rest.consume_front("(")) {
      if (!rest.consume_back(")")) return Error("a ',' is missing after ')'");
      std::vector<std::string> inner = anchors;
      inner.push_back(name.rtrim().str());
      MORPH_RETURN_IF_ERROR(ParseList(rest, inner, pipeline));
      continue;
    }
    Pipeline::Pass pass = {.anchors = anchors, .name = name.rtrim().str()};
    if (rest.consume_front("{")) {
      const auto options = SplitOutsideBrackets(rest.drop_back(), kSpaces);
      if (!options) return Error("a ',' is missing after '}'");
      for (const llvm::StringRef option : *options) {
        if (!option.empty()) pass.options.push_back(option.str());
      }
    }
    pipeline.passes.push_back(std::move(pass));
  }
  return absl::OkStatus();
}

// MLIR shows only to subclasses which ops a pass can run on.
struct PassWithAccess : mlir::Pass {
  static bool RunsOn(const mlir::Pass& pass, llvm::StringRef op,
                     mlir::MLIRContext& context) {
    using Query = bool (mlir::Pass::*)(mlir::RegisteredOperationName) const;
    const Query query = &PassWithAccess::canScheduleOn;
    const auto name = mlir::RegisteredOperationName::lookup(op, &context);
    return name && (pass.*query)(*name);
  }
};

std::vector<std::string> AnchorsFor(llvm::StringRef name,
                                    mlir::MLIRContext& context) {
  mlir::OpPassManager manager;
  if (!mlir::PassInfo::lookup(name) ||
      mlir::failed(mlir::parsePassPipeline(name, manager, llvm::nulls()))) {
    return {};
  }
  const mlir::Pass& pass = *manager.begin();
  context.loadDialect<mlir::func::FuncDialect>();
  if (PassWithAccess::RunsOn(pass, "builtin.module", context)) return {};
  if (PassWithAccess::RunsOn(pass, "func.func", context)) {
    return {"func.func"};
  }
  return {pass.getOpName().value_or("any").str()};
}

}  // namespace

absl::StatusOr<Pipeline> Pipeline::Parse(llvm::StringRef text,
                                         mlir::MLIRContext& context) {
  RegisterLinkedPasses();
  MORPH_RETURN_IF_ERROR(CheckTextNesting(text, "the pipeline", "//"));
  text = text.trim();
  if (text.empty()) return Error("the pipeline is empty");
  Pipeline pipeline;
  if (const absl::Status status = ParseList(text, {}, pipeline); !status.ok()) {
    return Error("cannot read the pipeline: " + std::string(status.message()));
  }
  const bool is_single = SplitOutsideBrackets(text, ",")->size() == 1;
  for (Pass& pass : pipeline.passes) {
    if (pass.anchors.empty()) {
      pass.anchors = AnchorsFor(pass.name, context);
    } else if (pass.anchors.front() == "builtin.module" ||
               (is_single && pass.anchors.front() == "any")) {
      pass.anchors.erase(pass.anchors.begin());
    }
  }
  return pipeline;
}

absl::StatusOr<Pipeline> Pipeline::ParseNested(llvm::StringRef text) {
  MORPH_RETURN_IF_ERROR(CheckTextNesting(text, "the pipeline", "//"));
  if (!text.consume_front("builtin.module(") || !text.consume_back(")")) {
    return Error("the pipeline is not that of a module");
  }
  Pipeline pipeline;
  MORPH_RETURN_IF_ERROR(ParseList(text, {}, pipeline));
  return pipeline;
}

std::string Pipeline::ToString() const {
  std::string text = "builtin.module(";
  llvm::ArrayRef<std::string> open;
  for (const Pass& pass : passes) {
    const size_t shared =
        llvm::mismatch(open, pass.anchors).first - open.begin();
    text.append(open.size() - shared, ')');
    if (!text.ends_with('(')) text += ',';
    open = pass.anchors;
    for (const std::string& anchor : open.drop_front(shared)) {
      absl::StrAppend(&text, anchor, "(");
    }
    text += pass.name;
    if (!pass.options.empty()) {
      absl::StrAppend(&text, "{", absl::StrJoin(pass.options, " "), "}");
    }
  }
  return text.append(open.size() + 1, ')');
}

Pipeline Pipeline::Prefix(size_t count) const {
  return {llvm::ArrayRef(passes).take_front(count).vec()};
}

bool LinkedPassRunsOn(llvm::StringRef name, llvm::StringRef op,
                      mlir::MLIRContext& context) {
  mlir::OpPassManager manager;
  return mlir::succeeded(
             mlir::parsePassPipeline(name, manager, llvm::nulls())) &&
         llvm::all_of(manager, [&](const mlir::Pass& pass) {
           return PassWithAccess::RunsOn(pass, op, context);
         });
}

void RegisterLinkedPasses() {
  [[maybe_unused]] static const bool registered =
      (mlir::registerAllPasses(), true);
}

}  // namespace morph
