#include "source/compiler/tool_output.h"

#include <algorithm>
#include <csignal>
#include <optional>

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

namespace morph {
namespace {

// "#4 0x7f.. name(int) (/lib/libA.so+0x12)", or a source line for the path.
std::optional<StackFrame> ParseSymbolizedFrame(llvm::StringRef line) {
  static const llvm::Regex frame("^ *#[0-9]+ 0x([0-9a-f]+) (.*)$");
  static const llvm::Regex in_library("^(.*)\\(([^()]*)(\\+0x[0-9a-f]+)\\)$");
  static const llvm::Regex in_source("^(.*) ([^ ]+:[0-9]+):[0-9]+$");
  llvm::SmallVector<llvm::StringRef> parts;
  if (!frame.match(line, &parts)) return std::nullopt;
  StackFrame parsed;
  llvm::to_integer(parts[1], parsed.address, 16);
  llvm::StringRef name = parts[2];
  if (in_library.match(name, &parts)) {
    parsed.library = llvm::sys::path::filename(parts[2]);
    parsed.function = parsed.library + parts[3].str();
    name = parts[1].rtrim();
  } else if (in_source.match(name, &parts)) {
    if (!parts[2].ends_with(":0")) {
      parsed.source = llvm::sys::path::filename(parts[2]);
    }
    name = parts[1];
  }
  if (!name.empty()) parsed.function = ShortName(name);
  return parsed;
}

// "4  libA.so 0x7f.. name(int) + 12". The low digits survive relocation.
std::optional<StackFrame> ParsePlainFrame(llvm::StringRef line) {
  static const llvm::Regex frame(
      "^[0-9]+ +([^ ]+) +0x[0-9a-f]*([0-9a-f]{3}) ?(.*)$");
  llvm::SmallVector<llvm::StringRef> parts;
  if (!frame.match(line, &parts)) return std::nullopt;
  const llvm::StringRef name = parts[3].rsplit(" + ").first;
  return StackFrame{.library = parts[1].str(),
                    .function = name.empty()
                                    ? (parts[1] + "+0x..." + parts[2]).str()
                                    : ShortName(name)};
}

// A frame with a source line does not name its library. The C library holds the
// signal's trampoline, which is the first frame here.
void NoteCLibrary(std::vector<StackFrame>& frames) {
  constexpr uint64_t kSizeOfCLibrary = 2 << 20;
  if (frames.empty()) return;
  const uint64_t trampoline = frames.front().address;
  for (StackFrame& frame : frames) {
    const auto [low, high] = std::minmax(frame.address, trampoline);
    if (high - low > kSizeOfCLibrary) return;
    if (frame.library.empty() &&
        !llvm::StringRef(frame.function).contains("::")) {
      frame.library = "libc.so";
    }
  }
}

}  // namespace

bool ToolDied(const ChildResult& run) {
  // A wrapper script turns its program's signal into a status.
  constexpr int kSignalled = 128;
  const llvm::StringRef err = run.err;
  return run.end != ChildResult::End::kExited ||
         llvm::is_contained({SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP},
                            run.code - kSignalled) ||
         (run.code != 0 &&
          (err.contains("Stack dump") || err.contains("LLVM ERROR") ||
           err.contains("Sanitizer:")));
}

std::string FirstToolError(const ChildResult& run) {
  const llvm::StringRef err = llvm::StringRef(run.err).trim();
  if (err.empty()) return "it " + run.DescribeEnd();
  const size_t start = err.contains("error: ") ? err.find("error: ") : 0;
  // One error may quote another.
  const llvm::StringRef line = err.substr(start).split('\n').first;
  const llvm::StringRef error = line.rsplit("error: ").second;
  return (error.empty() ? line : error).take_front(400).str();
}

std::string ToolVersion(llvm::StringRef text) {
  for (const llvm::StringRef line : llvm::split(text, '\n')) {
    if (line.contains("version")) return line.trim().take_front(200).str();
  }
  return "";
}

std::vector<std::string> ParseDialectList(llvm::StringRef text) {
  llvm::SmallVector<llvm::StringRef> names;
  llvm::SplitString(text.split("Available Dialects:").second, names, ", \n");
  return {names.begin(), names.end()};
}

std::string PassListInHelp(llvm::StringRef help) {
  std::string list;
  for (const llvm::StringRef line :
       llvm::split(help.split("    Passes:\n").second, '\n')) {
    if (line.starts_with("  -")) break;
    list += line.drop_front(line.starts_with("      ") ? 4 : 0).str() + "\n";
  }
  return list;
}

std::vector<StackFrame> ParseStackDump(llvm::StringRef text) {
  std::vector<StackFrame> frames;
  size_t handlers = 0;
  for (const llvm::StringRef line : llvm::split(text, '\n')) {
    std::optional<StackFrame> frame = ParseSymbolizedFrame(line);
    if (!frame) frame = ParsePlainFrame(line);
    if (!frame) continue;
    frames.push_back(*frame);
    // Its caller, the signal handler, may have no name.
    if (frame->function == "llvm::sys::RunSignalHandlers") {
      handlers = frames.size() + 1;
    }
  }
  if (handlers == 0) {
    // Without names, the handlers end where the C library begins.
    const auto trampoline = llvm::find_if(frames, [](const StackFrame& frame) {
      return frame.library.starts_with("libc.so");
    });
    if (frames.end() - trampoline > 3) handlers = trampoline - frames.begin();
  }
  frames.erase(frames.begin(),
               frames.begin() + std::min(handlers, frames.size()));
  if (handlers > 0) NoteCLibrary(frames);
  return frames;
}

RewriteLog ParseActionLog(llvm::StringRef text) {
  // [thread T] begins (no breakpoint) Action `apply-pattern pattern: P (%0 =
  // "a.b"(
  static const llvm::Regex begins(
      "^\\[thread .*\\] begins .* Action `?(apply-[a-z]+)"
      "( pattern: (.*) \\((%[^\"]*)?\"([^\"]+)\"\\()?");
  RewriteLog log;
  for (const llvm::StringRef line : llvm::split(text, '\n')) {
    if (!line.starts_with("[thread ") || !line.contains("apply-")) continue;
    llvm::SmallVector<llvm::StringRef> parts;
    if (begins.match(line, &parts)) {
      log.Begin(parts[1], parts[3], parts[5]);
    } else {
      log.End(line.rsplit("] completed `").second.rtrim('`'));
    }
  }
  return log;
}

}  // namespace morph
