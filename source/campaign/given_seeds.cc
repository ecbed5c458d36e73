#include "source/campaign/given_seeds.h"

#include <map>
#include <utility>

#include "source/compiler/run_lines.h"
#include "source/support/embedded_file.h"
#include "source/support/files.h"
#include "source/support/status.h"

namespace morph {

// The programs in source/campaign/seeds.
llvm::ArrayRef<EmbeddedFile> BuiltInSeeds();

namespace {

// By the path of the file.
using Pipelines = std::map<std::string, std::vector<std::string>>;

ModuleReader ReaderOf(Compiler& compiler) {
  ModuleReader reader = {[&](llvm::StringRef contents, llvm::StringRef name) {
    return compiler.Read(contents, name);
  }};
  if (!compiler.program().empty())
    reader.takes = [&](llvm::StringRef contents) {
      return IsInputOf(contents, compiler);
    };
  return reader;
}

absl::StatusOr<Pipelines> ReadRunLines(llvm::ArrayRef<std::string> paths,
                                       Compiler& compiler) {
  Pipelines pipelines;
  for (const std::string& path : paths) {
    MORPH_ASSIGN_OR_RETURN(const std::vector<std::string> files,
                           ModuleFilesAt(path, ReaderOf(compiler)));
    for (const std::string& file : files) {
      // A pipe cannot be read twice.
      const std::string text =
          IsStream(file) ? "" : ReadFile(file).value_or("");
      if (AllowsUnregisteredDialects(text))
        compiler.context().allowUnregisteredDialects();
      for (const Pipeline& pipeline : PipelinesOf(text, compiler)) {
        pipelines[file].push_back(pipeline.ToString());
      }
    }
  }
  return pipelines;
}

}  // namespace

absl::StatusOr<GivenSeeds> LoadSeeds(llvm::ArrayRef<std::string> paths,
                                     Compiler& compiler, bool reads_run_lines) {
  mlir::MLIRContext& context = compiler.context();
  GivenSeeds given;
  Pipelines pipelines;
  std::vector<NamedModule> modules;
  if (paths.empty()) {
    for (const auto& [name, text] : BuiltInSeeds()) {
      MORPH_ASSIGN_OR_RETURN(OwnedModule module,
                             ParseModule(text, name, context));
      modules.push_back({"built-in:" + name.str(), std::move(module)});
    }
  } else {
    if (reads_run_lines) {
      MORPH_ASSIGN_OR_RETURN(pipelines, ReadRunLines(paths, compiler));
    }
    MORPH_ASSIGN_OR_RETURN(modules, LoadModules(paths, context, &given.skipped,
                                                ReaderOf(compiler)));
  }
  for (NamedModule& named : modules) {
    auto seed = std::make_unique<Seed>(named.name, std::move(named.module));
    seed->pipelines = pipelines[named.path];
    seed->position = given.seeds.size();
    given.seeds.push_back(std::move(seed));
  }
  return given;
}

}  // namespace morph
