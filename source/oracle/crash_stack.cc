#include "source/oracle/crash_stack.h"

#include <dlfcn.h>

#include <cstdlib>
#include <map>
#include <set>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

namespace morph {
namespace {

constexpr size_t kSignatureFrames = 3;
constexpr size_t kShownFrames = 24;

// Drops parameters and template arguments, which can fill a screen.
std::string ShortName(llvm::StringRef function) {
  std::string name;
  int depth = 0;
  while (!function.empty()) {
    if (function.consume_front("(anonymous namespace)::")) continue;
    const char c = function.front();
    function = function.drop_front();
    if (c == '(' && depth == 0) break;
    if (c == '<' && !name.ends_with("operator")) ++depth;
    if (depth == 0) name += c;
    if (c == '>' && depth > 0) --depth;
  }
  // A template's name follows its return type.
  return name.substr(
      name.find("operator") == std::string::npos ? name.rfind(' ') + 1 : 0);
}

StackFrame FrameAt(void* address) {
  Dl_info info = {};
  if (!dladdr(address, &info)) return {"", "?"};
  const std::string library = llvm::sys::path::filename(info.dli_fname).str();
  if (info.dli_sname)
    return {library, ShortName(llvm::demangle(info.dli_sname))};
  const ptrdiff_t offset =
      static_cast<char*>(address) - static_cast<char*>(info.dli_fbase);
  return {library, absl::StrCat(library, "+0x", absl::Hex(offset))};
}

// Whether the frame is the dying, or the C library, and not the cause.
bool IsBystander(const StackFrame& frame) {
  const llvm::StringRef function = frame.function;
  return frame.library.starts_with("libc.so") ||
         frame.library.starts_with("libstdc++") ||
         function.starts_with("llvm::report_") ||
         function.starts_with("llvm::reportFatal") ||
         function == "llvm::llvm_unreachable_internal";
}

// A stack overflow stops anywhere in its cycle, so the cycle is what counts.
std::set<std::string> RecursionIn(const std::vector<std::string>& stack) {
  constexpr int kDeep = 200;
  constexpr int kOften = 12;
  std::map<std::string, int> counts;
  std::set<std::string> cycle;
  for (const std::string& function : stack) {
    if (++counts[function] >= kOften && stack.size() >= kDeep) {
      cycle.insert(function);
    }
  }
  return cycle;
}

// An assertion's or a fatal error's text.
llvm::StringRef LastWords(llvm::StringRef err) {
  for (const llvm::StringRef line : llvm::split(err, '\n')) {
    for (const llvm::StringRef mark :
         {"LLVM ERROR", "Assertion ", "UNREACHABLE"}) {
      if (line.contains(mark))
        return line.substr(line.find(mark)).take_front(400);
    }
  }
  return "";
}

}  // namespace

std::vector<StackFrame> Symbolize(llvm::ArrayRef<void*> addresses) {
  // dladdr searches a library's symbols one by one.
  static auto* const known = new llvm::DenseMap<void*, StackFrame>;
  std::vector<StackFrame> frames;
  for (void* address : addresses) {
    const auto [entry, is_new] = known->try_emplace(address);
    if (is_new) entry->second = FrameAt(address);
    frames.push_back(entry->second);
  }
  return frames;
}

std::vector<StackFrame> ParseStackDump(llvm::StringRef text) {
  // "#4 0x7f.. name(int) (/lib/libA.so+0x12)", or a source line for the path.
  const llvm::Regex symbolized("^ *#[0-9]+ 0x[0-9a-f]+ (.*)$");
  const llvm::Regex place("\\(([^()]*)(\\+0x[0-9a-f]+)\\)$");
  // "4  libA.so 0x7f.. name(int) + 12". The low digits survive relocation.
  const llvm::Regex plain("^[0-9]+ +([^ ]+) +0x[0-9a-f]*([0-9a-f]{3}) ?(.*)$");
  std::vector<StackFrame> frames;
  size_t handlers = 0;
  for (const llvm::StringRef line : llvm::split(text, '\n')) {
    llvm::SmallVector<llvm::StringRef> parts;
    StackFrame frame;
    std::string offset;
    if (symbolized.match(line, &parts)) {
      const llvm::StringRef rest = parts[1];
      frame.function =
          ShortName(rest.contains('(') ? rest : rest.split(' ').first);
      if (place.match(rest, &parts)) {
        frame.library = llvm::sys::path::filename(parts[1]);
        offset = parts[2];
        frame.function = ShortName(rest.drop_back(parts[0].size()).rtrim());
      }
    } else if (plain.match(line, &parts)) {
      frame = {parts[1].str(), ShortName(parts[3].rsplit(" + ").first)};
      offset = "+0x..." + parts[2].str();
    } else {
      continue;
    }
    if (frame.function.empty()) frame.function = frame.library + offset;
    frames.push_back(frame);
    // Its caller, the signal handler, may have no name.
    if (frame.function == "llvm::sys::RunSignalHandlers") {
      handlers = frames.size() + 1;
    }
  }
  frames.erase(frames.begin(),
               frames.begin() + std::min(handlers, frames.size()));
  return frames;
}

Verdict VerdictOnDeath(const ChildResult& death, llvm::StringRef pass,
                       llvm::ArrayRef<StackFrame> frames) {
  const bool crashed = death.end == ChildResult::End::kSignalled ||
                       death.end == ChildResult::End::kExited;
  const std::string subject = pass.empty() ? "the pipeline" : pass.str();
  Verdict verdict = {
      .kind = crashed ? Verdict::Kind::kCrash : Verdict::Kind::kHang,
      .reason = subject + " " + death.DescribeEnd(),
      // A loop that allocates reaches one limit or the other by chance.
      .signature = subject + " does not end",
      .pass = pass.str()};
  if (!crashed) return verdict;

  std::vector<std::string>& stack = verdict.stack;
  for (const StackFrame& frame : frames.drop_while(IsBystander)) {
    stack.push_back(frame.function);
  }
  const std::set<std::string> cycle = RecursionIn(stack);
  stack.resize(std::min(stack.size(), kShownFrames));
  const llvm::StringRef words = LastWords(death.err);
  if (!words.empty()) absl::StrAppend(&verdict.reason, ": ", words.str());
  if (!cycle.empty()) {
    verdict.signature = "recursion through " + *cycle.begin();
  } else if (!stack.empty()) {
    verdict.signature = absl::StrJoin(
        llvm::ArrayRef(stack).take_front(kSignatureFrames), " < ");
  } else {
    verdict.signature = WithoutParticulars(verdict.reason);
  }
  return verdict;
}

}  // namespace morph
