#include "source/cli/extensions.h"

#include "llvm/Support/FileSystem.h"
#include "mlir/Tools/Plugins/DialectPlugin.h"
#include "mlir/Tools/Plugins/PassPlugin.h"
#include "source/ir/module_io.h"
#include "source/support/status.h"

namespace morph {
namespace {

struct Extensions {
  bool downstream_build = false;
  std::vector<std::string> plugin_flags;
};

Extensions& Active() {
  static auto* const extensions = new Extensions;
  return *extensions;
}

template <typename Plugin>
absl::StatusOr<Plugin> LoadPlugin(llvm::StringRef flag,
                                  const std::string& name) {
  // Any other name is left to the dynamic loader's search.
  llvm::SmallString<128> path;
  if (llvm::sys::fs::real_path(name, path)) path = name;
  llvm::Expected<Plugin> plugin = Plugin::load(std::string(path));
  if (!plugin) {
    return Error("--" + flag + ": " + llvm::toString(plugin.takeError()));
  }
  Active().plugin_flags.push_back(("--" + flag + "=" + path).str());
  return *plugin;
}

}  // namespace

PluginFlags::PluginFlags()
    : dialect_plugins_("load-dialect-plugin", cl::sub(cl::SubCommand::getAll()),
                       cl::value_desc("FILE"),
                       cl::desc("Load dialects from a plugin library")),
      pass_plugins_("load-pass-plugin", cl::sub(cl::SubCommand::getAll()),
                    cl::value_desc("FILE"),
                    cl::desc("Load passes from a plugin library")) {}

absl::Status PluginFlags::Load() const {
  for (const std::string& name : dialect_plugins_) {
    MORPH_ASSIGN_OR_RETURN(
        const auto plugin,
        LoadPlugin<mlir::DialectPlugin>(dialect_plugins_.ArgStr, name));
    plugin.registerDialectRegistryCallbacks(Dialects());
  }
  for (const std::string& name : pass_plugins_) {
    MORPH_ASSIGN_OR_RETURN(const auto plugin, LoadPlugin<mlir::PassPlugin>(
                                                  pass_plugins_.ArgStr, name));
    plugin.registerPassRegistryCallbacks();
  }
  return absl::OkStatus();
}

void NoteDownstreamBuild(const mlir::DialectRegistry& registry) {
  registry.appendTo(Dialects());
  Active().downstream_build = true;
}

std::vector<std::string> PluginFlagsGiven() { return Active().plugin_flags; }

std::string ExtendedProgram() {
  if (Active().plugin_flags.empty() && !Active().downstream_build) return "";
  return llvm::sys::fs::getMainExecutable("mlir-morph", nullptr);
}

}  // namespace morph
