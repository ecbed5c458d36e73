#include "source/compiler/breakpoints.h"

#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <optional>
#include <utility>

#include "llvm/Support/Errno.h"
#include "source/compiler/basic_blocks.h"
#include "source/compiler/resident/traps.h"
#include "source/support/status.h"
#include "source/support/text.h"
#include "source/support/trap_signal.h"

namespace morph::breakpoints {
namespace {

using resident::BlockTable;

struct State {
  int descriptor = -1;
  BlockTable* table = nullptr;
  std::string build;
  std::optional<resident::Traps> traps;
  bool in_pipeline = false;
  // It has room for all, since the handler must not allocate.
  std::vector<Block> hits;
};

State* state = nullptr;

resident::Traps* OwnTraps() {
  return state && state->traps ? &*state->traps : nullptr;
}

void OnTrap(int number, siginfo_t*, void* context) {
  const std::optional<Block> block =
      OwnTraps() ? OwnTraps()->Resume(context) : std::nullopt;
  if (!block) {
    signal(number, SIG_DFL);
    raise(number);
  } else if (state->in_pipeline) {
    state->hits.push_back(*block);
  } else {
    MarkKnown(*block);
  }
}

}  // namespace

absl::Status List(llvm::ArrayRef<std::string> paths,
                  llvm::function_ref<void(int)> on_progress) {
  if (state) return absl::OkStatus();
  std::string build;
  std::vector<BlockTable::File> files;
  std::vector<uint32_t> offsets;
  for (const std::string& path : paths.take_front(BlockTable::kMostFiles)) {
    struct stat status = {};
    if (stat(path.c_str(), &status))
      return Error(path + ": " + llvm::sys::StrError());
    if (llvm::any_of(files, [&](const BlockTable::File& file) {
          return file.device == status.st_dev && file.inode == status.st_ino;
        }))
      continue;
    MORPH_ASSIGN_OR_RETURN(const BasicBlocks blocks,
                           BasicBlocksOf(path, on_progress));
    if (blocks.offsets.empty()) continue;
    files.push_back({status.st_dev, status.st_ino,
                     static_cast<Block>(offsets.size()),
                     static_cast<Block>(blocks.offsets.size())});
    llvm::append_range(offsets, blocks.offsets);
    build = HashOf(build.append(blocks.build));
  }
  const int descriptor = memfd_create("blocks", MFD_CLOEXEC);
  const size_t bytes = BlockTable::BytesFor(offsets.size());
  void* memory = ftruncate(descriptor, static_cast<off_t>(bytes))
                     ? MAP_FAILED
                     : mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_SHARED,
                            descriptor, 0);
  if (memory == MAP_FAILED)
    return Error("cannot list the blocks: " + llvm::sys::StrError());
  auto* table = static_cast<BlockTable*>(memory);
  table->file_count = files.size();
  table->count = offsets.size();
  llvm::copy(files, table->files.begin());
  llvm::copy(offsets, table->offsets());
  state = new State{descriptor, table, std::move(build)};
  return absl::OkStatus();
}

absl::Status SetAll() {
  if (!state || state->traps) return absl::OkStatus();
  state->hits.reserve(CountAll());
  struct sigaction action = {};
  action.sa_sigaction = OnTrap;
  action.sa_flags = SA_SIGINFO | SA_NODEFER | SA_ONSTACK;
  sigaction(SIGTRAP, &action, nullptr);
  trap_signal_is_taken = true;
  if (state->traps.emplace().Set(*state->table)) return absl::OkStatus();
  delete std::exchange(state, nullptr);
  return Error("cannot set breakpoints: " + llvm::sys::StrError());
}

int TableDescriptor() { return state ? state->descriptor : -1; }

size_t CountAll() { return state ? state->table->count : 0; }

const std::string& Build() {
  static const auto* const none = new std::string;
  return state ? state->build : *none;
}

bool IsKnown(Block block) {
  return block >= CountAll() || state->table->known()[block];
}

void MarkKnown(Block block) {
  if (block < CountAll()) state->table->MarkKnown(block);
}

void RemoveKnown() {
  if (OwnTraps()) OwnTraps()->RemoveKnown();
}

void SetAgain(llvm::ArrayRef<Block> blocks) {
  if (!OwnTraps()) return;
  for (const Block block : blocks) OwnTraps()->SetAgain(block);
}

void RemoveAll() {
  if (OwnTraps()) OwnTraps()->RemoveAll();
  state = nullptr;
}

PipelineScope::PipelineScope(std::vector<Block>* hits) : hits_(hits) {
  if (!state) return;
  state->hits.clear();
  state->in_pipeline = true;
}

PipelineScope::~PipelineScope() {
  if (!state) return;
  state->in_pipeline = false;
  if (hits_) *hits_ = state->hits;
}

}  // namespace morph::breakpoints
