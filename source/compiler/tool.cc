#include "source/compiler/tool.h"

#include <cstdlib>

#include "absl/strings/str_cat.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/BinaryFormat/Magic.h"
#include "llvm/Support/MemoryBuffer.h"
#include "source/support/status.h"

namespace morph {
namespace {

constexpr char kNoSymbolizer[] = "LLVM_DISABLE_SYMBOLIZATION";
// A command with few runs gains nothing from a warm process.
constexpr int kColdRuns = 2;
constexpr absl::Duration kTimeToAnswer = absl::Seconds(10);

// A warm process has read its flags already, so the pipeline comes with the
// input, as in a crash reproducer.
std::string WithPipeline(llvm::StringRef input, const Pipeline& pipeline,
                         bool verifies) {
  std::string text = input.str();
  llvm::raw_string_ostream out(text);
  out << "\n{-# external_resources: { mlir_reproducer: { pipeline: \"";
  llvm::printEscapedString(pipeline.ToString(), out);
  out << "\", disable_threading: true, verify_each: "
      << (verifies ? "true" : "false") << " } } #-}\n";
  return text;
}

// A driver of the tool's own may ignore that pipeline.
bool ObeysItsInput(WarmProcess& process) {
  const auto succeeds = [&](const Pipeline& pipeline) {
    const std::optional<ChildResult> run =
        process.Run(WithPipeline("module {}", pipeline, true),
                    {.wall_time = kTimeToAnswer});
    return run && run->succeeded() &&
           llvm::StringRef(run->out).contains("module");
  };
  return !succeeds({{{.name = "no-such-pass"}}}) && process.is_usable() &&
         succeeds({});
}

}  // namespace

std::vector<std::string> Tool::Command(
    llvm::ArrayRef<std::string> flags) const {
  std::vector<std::string> command = {program_};
  llvm::append_range(command, arguments_);
  // A flag may be given only once.
  llvm::copy_if(flags, std::back_inserter(command),
                [&](const std::string& flag) {
                  return !llvm::is_contained(arguments_, flag);
                });
  return command;
}

absl::StatusOr<ChildResult> Tool::Run(const ToolRun& run) {
  const bool is_bytecode = run.input.contains('\0');
  WarmProcess* warm =
      run.cold || run.symbolizes || is_bytecode ? nullptr : WarmFor(run.flags);
  std::optional<ChildResult> result;
  if (warm)
    result = warm->Run(WithPipeline(run.input, run.pipeline, run.verifies),
                       run.limits, run.hits);
  if (result) return *std::move(result);
  return RunCold(run);
}

absl::StatusOr<ChildResult> Tool::RunCold(const ToolRun& run) const {
  std::vector<std::string> flags = {
      "--mlir-disable-threading", "--pass-pipeline=" + run.pipeline.ToString()};
  if (!run.verifies) flags.emplace_back("--verify-each=false");
  llvm::append_range(flags, run.flags);
  const bool silenced = !run.symbolizes && !std::getenv(kNoSymbolizer);
  if (silenced) setenv(kNoSymbolizer, "1", /*replace=*/0);
  const llvm::scope_exit restore([&] {
    if (silenced) unsetenv(kNoSymbolizer);
  });
  return RunCommand(Command(flags), run.limits, run.input);
}

std::string Tool::Ask(const std::string& flag) const {
  const absl::StatusOr<ChildResult> run =
      RunCommand(Command({flag}), {.wall_time = kTimeToAnswer});
  return run.ok() && run->succeeded() ? run->out + run->err : "";
}

std::unique_ptr<WarmProcess> Tool::StartWarm(
    std::vector<std::string> flags) const {
  // A script may look at its arguments, and at the output.
  llvm::file_magic kind;
  if (llvm::identify_magic(FindProgram(program_).value_or(""), kind) ||
      (kind != llvm::file_magic::elf_executable &&
       kind != llvm::file_magic::elf_shared_object))
    return nullptr;
  flags.insert(flags.end(), {"--mlir-disable-threading", "--run-reproducer"});
  std::unique_ptr<WarmProcess> process = WarmProcess::Start(Command(flags));
  return process && ObeysItsInput(*process) ? std::move(process) : nullptr;
}

WarmProcess* Tool::WarmFor(const std::vector<std::string>& flags) {
  if (stays_cold_) return nullptr;
  Slot& slot = slots_[flags];
  if (++slot.uses <= kColdRuns && breakpoints::CountAll() == 0) return nullptr;
  if (!slot.process || !slot.process->is_usable() ||
      slot.table != breakpoints::TableDescriptor()) {
    slot.process = StartWarm(flags);
    slot.table = breakpoints::TableDescriptor();
    stays_cold_ = !slot.process;
  }
  return slot.process.get();
}

absl::StatusOr<std::vector<std::string>> Tool::FilesToTrace() const {
  const std::unique_ptr<WarmProcess> process = StartWarm({});
  if (!process)
    return Error(
        program_ +
        " cannot be traced, since it is a script or cannot be kept warm");
  std::vector<std::string> files = process->LoadedFiles();
  // The names of its types stay in a file that is stripped.
  std::erase_if(files, [](const std::string& path) {
    const auto file = llvm::MemoryBuffer::getFile(
        path, /*IsText=*/false, /*RequiresNullTerminator=*/false);
    return !file || !(*file)->getBuffer().contains("= mlir::");
  });
  if (files.empty()) return Error("no code of MLIR's was found in " + program_);
  return files;
}

}  // namespace morph
