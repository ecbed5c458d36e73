#include "source/compiler/breakpoints.h"

#include <dlfcn.h>
#include <link.h>
#include <sys/mman.h>
#include <ucontext.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <csignal>
#include <memory>
#include <utility>

#include "llvm/Support/Errno.h"
#include "mlir/InitAllPasses.h"
#include "source/compiler/basic_blocks.h"
#include "source/process/shared_memory.h"
#include "source/support/status.h"
#include "source/support/text.h"
#include "source/support/trap_signal.h"

namespace morph::breakpoints {
namespace {

constexpr uint8_t kBreakpoint = 0xCC;

struct Library {
  // From the start of a page.
  llvm::MutableArrayRef<uint8_t> Code() const {
    return {base + (offsets.front() & -getpagesize()),
            base + offsets.back() + 1};
  }

  uint8_t* base = nullptr;
  std::vector<uint32_t> offsets;
  Block first = 0;
};

struct State {
  uint8_t* AddressOf(Block block) const {
    const auto library = std::prev(
        std::ranges::upper_bound(libraries, block, {}, &Library::first));
    return library->base + library->offsets[block - library->first];
  }

  std::vector<Library> libraries;
  std::string build;
  // The byte under each breakpoint.
  std::vector<uint8_t> originals;

  // Shared: a flag for each block, and the flagged blocks in order, each plus
  // one.
  std::atomic<bool>* known = nullptr;
  std::atomic<Block>* log = nullptr;
  std::atomic<size_t>* logged = nullptr;
  size_t removed = 0;

  bool in_pipeline = false;
  // It has room for all, since the handler must not allocate.
  std::vector<Block> hits;
};

State* state = nullptr;

#if defined(__x86_64__)
greg_t& NextInstruction(void* context) {
  return static_cast<ucontext_t*>(context)->uc_mcontext.gregs[REG_RIP];
}
#else
// BasicBlocksOf refuses other processors, so the handler is never installed.
intptr_t& NextInstruction(void*) { __builtin_trap(); }
#endif

void OnTrap(int number, siginfo_t*, void* context) {
  const uintptr_t address = NextInstruction(context) - 1;
  for (const Library& library : state->libraries) {
    const uintptr_t offset =
        address - reinterpret_cast<uintptr_t>(library.base);
    const auto found = std::ranges::lower_bound(library.offsets, offset);
    if (found == library.offsets.end() || *found != offset) continue;
    const Block block = library.first + (found - library.offsets.begin());
    if (state->originals[block] == kBreakpoint) break;
    library.base[offset] = state->originals[block];
    --NextInstruction(context);
    if (state->in_pipeline) {
      state->hits.push_back(block);
    } else {
      MarkKnown(block);
    }
    return;
  }
  signal(number, SIG_DFL);
  raise(number);
}

absl::Status AddLibrary(State& made, const std::string& path,
                        llvm::function_ref<void(int)> on_progress) {
  link_map* loaded = nullptr;
  void* handle = dlopen(path.c_str(), RTLD_LAZY | RTLD_NOLOAD);
  if (!handle || dlinfo(handle, RTLD_DI_LINKMAP, static_cast<void*>(&loaded))) {
    return Error(path + " is no shared library of this process");
  }
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  auto* base = reinterpret_cast<uint8_t*>(loaded->l_addr);
  if (llvm::is_contained(
          llvm::map_range(made.libraries,
                          [](const Library& l) { return l.base; }),
          base)) {
    return absl::OkStatus();
  }
  MORPH_ASSIGN_OR_RETURN(BasicBlocks blocks,
                         BasicBlocksOf(loaded->l_name, on_progress));
  if (blocks.offsets.empty()) return absl::OkStatus();
  Library library = {base, std::move(blocks.offsets),
                     static_cast<Block>(made.originals.size())};
  if (mprotect(library.Code().data(), library.Code().size(),
               PROT_READ | PROT_WRITE | PROT_EXEC)) {
    return Error("cannot set breakpoints: " + llvm::sys::StrError());
  }
  for (const uint32_t offset : library.offsets)
    made.originals.push_back(base[offset]);
  made.build = HashOf(made.build + blocks.build);
  made.libraries.push_back(std::move(library));
  return absl::OkStatus();
}

template <typename T>
T* SharedArray(size_t count) {
  return static_cast<T*>(MapShared(count * sizeof(T)));
}

}  // namespace

absl::Status SetAll(llvm::ArrayRef<std::string> plugins,
                    llvm::function_ref<void(int)> on_progress) {
  if (state) return absl::OkStatus();
  auto made = std::make_unique<State>();
  Dl_info mlir = {};
  dladdr(reinterpret_cast<void*>(&mlir::registerAllPasses), &mlir);
  MORPH_RETURN_IF_ERROR(AddLibrary(*made, mlir.dli_fname, on_progress));
  for (const std::string& plugin : plugins) {
    MORPH_RETURN_IF_ERROR(AddLibrary(*made, plugin, on_progress));
  }
  const size_t count = made->originals.size();
  made->known = SharedArray<std::atomic<bool>>(count);
  made->log = SharedArray<std::atomic<Block>>(count);
  made->logged = SharedArray<std::atomic<size_t>>(1);
  made->hits.reserve(count);
  state = made.release();

  struct sigaction action = {};
  action.sa_sigaction = OnTrap;
  action.sa_flags = SA_SIGINFO | SA_NODEFER | SA_ONSTACK;
  sigaction(SIGTRAP, &action, nullptr);
  trap_signal_is_taken = true;
  for (const Library& library : state->libraries) {
    for (const uint32_t offset : library.offsets)
      library.base[offset] = kBreakpoint;
  }
  return absl::OkStatus();
}

size_t CountAll() { return state ? state->originals.size() : 0; }

const std::string& Build() {
  static const auto* const none = new std::string;
  return state ? state->build : *none;
}

bool IsKnown(Block block) { return block >= CountAll() || state->known[block]; }

void MarkKnown(Block block) {
  if (block < CountAll() && !state->known[block].exchange(true)) {
    state->log[(*state->logged)++] = block + 1;
  }
}

void RemoveKnown() {
  // An entry that is still zero belongs to a process that is busy, or was
  // killed.
  for (; state && state->removed < *state->logged; ++state->removed) {
    if (const Block entry = state->log[state->removed]) {
      *state->AddressOf(entry - 1) = state->originals[entry - 1];
    }
  }
}

void SetAgain(llvm::ArrayRef<Block> blocks) {
  for (const Block block : blocks) *state->AddressOf(block) = kBreakpoint;
}

void RemoveAll() {
  if (!state) return;
  // The pages come back as the library's file has them.
  for (const Library& library : std::exchange(state, nullptr)->libraries) {
    const llvm::MutableArrayRef<uint8_t> code = library.Code();
    madvise(code.data(), code.size(), MADV_DONTNEED);
  }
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
