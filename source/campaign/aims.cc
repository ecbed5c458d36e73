#include "source/campaign/aims.h"

#include <utility>

#include "llvm/ADT/StringExtras.h"
#include "mlir/Pass/PassRegistry.h"
#include "source/compiler/lowering.h"
#include "source/compiler/unusual_passes.h"

namespace morph {
namespace {

constexpr double kPriorityOfUpstream = 0.1;

// "ArmSME" and "arm-sme" both name `arm_sme`.
std::set<std::string> DialectsNamedIn(llvm::StringRef text) {
  const std::string lower = text.lower();
  llvm::SmallVector<llvm::StringRef> words;
  llvm::SplitString(lower, words, " -_.,'`()/");
  std::set<std::string> phrases;
  for (size_t i = 0; i < words.size(); ++i) {
    phrases.emplace(words[i]);
    if (i > 0) phrases.insert((words[i - 1] + words[i]).str());
  }
  std::set<std::string> dialects;
  for (const llvm::StringRef dialect : Dialects().getDialectNames()) {
    std::string joined = dialect.str();
    std::erase(joined, '_');
    if (phrases.contains(joined) || phrases.contains("open" + joined) ||
        phrases.contains(dialect.split('_').first.str())) {
      dialects.emplace(dialect);
    }
  }
  return dialects;
}

std::optional<std::set<std::string>> LoweredBy(llvm::StringRef pass) {
  if (pass.contains("-to-")) return DialectsNamedIn(pass.split("-to-").first);
  for (const llvm::StringRef word : llvm::split(pass, '-')) {
    if (llvm::is_contained({"lower", "expand", "bufferize", "reconcile"}, word))
      return DialectsNamedIn(pass);
  }
  return std::nullopt;
}

Aim ForPipeline(const std::string& name, const std::string& text,
                Compiler& compiler) {
  Aim aim = {.name = name, .pipeline = text};
  const Pipeline pipeline =
      Pipeline::Parse(text, compiler.context()).value_or(Pipeline());
  for (const Pipeline::Pass& pass : pipeline.passes) {
    aim.last_pass = pass.name;
    aim.dialects.merge(DialectsNamedIn(pass.name));
  }
  if (pipeline.passes.size() == 1) aim.lowers = LoweredBy(aim.last_pass);
  return aim;
}

}  // namespace

std::vector<Aim> ListAims(llvm::ArrayRef<std::string> pipelines,
                          Compiler& compiler) {
  std::vector<Aim> aims;
  for (const std::string& pipeline : pipelines) {
    aims.push_back(ForPipeline(pipeline, pipeline, compiler));
  }
  if (!aims.empty()) return aims;
  for (const PassDescription& pass : compiler.Passes()) {
    const Pipeline::Pass plain = {.name = pass.name};
    // Upstream's test passes assume the inputs of their own tests.
    if (TouchesFiles(plain) || pass.name.starts_with("test-")) continue;
    aims.push_back(
        {.name = pass.name,
         .pass = &pass,
         .last_pass = pass.name,
         .keeps_meaning = !ChangesMeaning(plain),
         .lowers = LoweredBy(pass.name),
         .dialects = DialectsNamedIn(pass.name + " " + pass.description)});
  }
  if (compiler.MissingDialects().empty())
    aims.push_back(
        ForPipeline("the whole lowering", LoweringPipeline().str(), compiler));
  aims.push_back({.name = "drawn lowerings", .draws_lowerings = true});
  const auto is_own = [](const Aim& aim) {
    return aim.pass && !mlir::PassInfo::lookup(aim.name) &&
           !mlir::PassPipelineInfo::lookup(aim.name);
  };
  RegisterLinkedPasses();
  if (llvm::any_of(aims, is_own)) {
    for (Aim& aim : aims) aim.priority = is_own(aim) ? 1 : kPriorityOfUpstream;
  }
  return aims;
}

}  // namespace morph
