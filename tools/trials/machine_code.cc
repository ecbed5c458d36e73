// Usage: machine_code COUNT STEPS FOLDER SEED...
// Grows programs from the seeds by STEPS typed steps, until COUNT have run
// both in the interpreter and as machine code. Those that disagree are written
// to FOLDER, and make it exit with 1.

#include <map>
#include <string>

#include "source/compiler/native.h"
#include "source/engine/fuzzer.h"
#include "source/ir/module_io.h"
#include "source/oracle/transcript.h"
#include "source/support/files.h"

namespace morph {
namespace {

constexpr int kMostProgramsPerRun = 20;

int Compare(int count, size_t steps, const std::string& folder,
            llvm::ArrayRef<char*> paths) {
  const std::unique_ptr<mlir::MLIRContext> context = MakeContext();
  std::vector<OwnedModule> seeds;
  for (const char* path : paths)
    seeds.push_back(
        ParseModule(ReadFile(path).value(), path, *context).value());
  int agreeing = 0;
  int differing = 0;
  std::map<std::string, int> left_out;
  for (uint64_t number = 0;
       agreeing + differing < count && number < count * kMostProgramsPerRun;
       ++number) {
    Original original(*seeds[number % seeds.size()]);
    const Fuzzed program = Fuzz(original, {.seed = number,
                                           .transformations = steps,
                                           .mode = Mode::kMutate,
                                           .passes = {"insert-typed-ops"}});
    const Transcript interpreted = Transcribe(*program.module, {});
    if (!interpreted.certain) {
      ++left_out["the output is inexact, open or undefined"];
      continue;
    }
    const absl::StatusOr<NativeRun> run = RunNatively(
        *program.module,
        {.wall_time = absl::Seconds(30), .resident_bytes = int64_t{2} << 30});
    if (!run.ok()) {
      ++left_out[std::string(run.status().message().substr(0, 100))];
    } else if (Transcript{.text = run->output, .ending = run->ending}.Matches(
                   interpreted)) {
      ++agreeing;
    } else {
      ++differing;
      WriteFile(absl::StrCat(folder, "/", number, ".mlir"),
                PrintModule(*program.module))
          .IgnoreError();
    }
  }
  llvm::outs() << agreeing << " agree, " << differing << " differ\n";
  for (const auto& [reason, times] : left_out)
    llvm::outs() << times << " left out: " << reason << "\n";
  return agreeing == count ? 0 : 1;
}

}  // namespace
}  // namespace morph

int main(int argc, char** argv) {
  int count = 0;
  size_t steps = 0;
  if (argc < 5 || !llvm::to_integer(argv[1], count) ||
      !llvm::to_integer(argv[2], steps) || !morph::MakeFolder(argv[3]).ok()) {
    llvm::errs() << "usage: machine_code COUNT STEPS FOLDER SEED...\n";
    return 2;
  }
  return morph::Compare(count, steps, argv[3],
                        llvm::ArrayRef(argv + 4, argv + argc));
}
