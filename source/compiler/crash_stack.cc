#include "source/compiler/crash_stack.h"

#include <dlfcn.h>

#include <cstdlib>
#include <map>
#include <set>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/DebugInfo/Symbolize/Symbolize.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/Support/Path.h"

namespace morph {
namespace {

constexpr size_t kSignatureFrames = 3;
constexpr size_t kShownFrames = 24;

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

bool IsTheSameInEveryCrash(const StackFrame& frame) {
  return frame.function.starts_with("mlir::PassManager::run");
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

std::vector<StackFrame> SymbolizeFully(llvm::ArrayRef<void*> addresses) {
  static auto* const symbolizer = new llvm::symbolize::LLVMSymbolizer;
  std::vector<StackFrame> frames;
  for (const auto [address, quick] :
       llvm::zip(addresses, Symbolize(addresses))) {
    const size_t before = frames.size();
    if (Dl_info info = {}; !IsBystander(quick) && dladdr(address, &info)) {
      const uint64_t offset =
          static_cast<char*>(address) - static_cast<char*>(info.dli_fbase);
      const llvm::DIInliningInfo calls =
          llvm::expectedToOptional(
              symbolizer->symbolizeInlinedCode(info.dli_fname, {offset}))
              .value_or(llvm::DIInliningInfo());
      for (uint32_t i = 0; i < calls.getNumberOfFrames(); ++i) {
        const llvm::DILineInfo& call = calls.getFrame(i);
        if (call.FunctionName == llvm::DILineInfo::BadString) continue;
        frames.push_back({quick.library, ShortName(call.FunctionName)});
        if (call.Line == 0) continue;
        frames.back().source = absl::StrCat(
            llvm::sys::path::filename(call.FileName).str(), ":", call.Line);
      }
    }
    if (frames.size() == before) frames.push_back(quick);
  }
  return frames;
}

std::string WithoutStackDump(llvm::StringRef err) {
  constexpr size_t kMostBytes = 8000;
  return err.split("PLEASE submit a bug report")
      .first.split("Stack dump")
      .first.take_front(kMostBytes)
      .str();
}

Compilation Died(const ChildResult& death, llvm::StringRef pass,
                 llvm::ArrayRef<StackFrame> frames) {
  const bool crashed = death.end == ChildResult::End::kSignalled ||
                       death.end == ChildResult::End::kExited;
  const std::string subject = pass.empty() ? "the pipeline" : pass.str();
  Compilation died = {
      .end = crashed ? Compilation::End::kCrash : Compilation::End::kHang,
      .reason = subject + " " + death.DescribeEnd(),
      // A loop that allocates reaches one limit or the other by chance.
      .signature = subject + " does not end",
      .pass = pass.str()};
  if (!crashed) return died;

  frames = frames.drop_while(IsBystander);
  std::vector<std::string> functions;
  for (const StackFrame& frame : frames) functions.push_back(frame.function);
  died.crashed_in_verifier = llvm::is_contained(functions, "mlir::verify");
  for (const StackFrame& frame :
       frames.take_until(IsTheSameInEveryCrash).take_front(kShownFrames)) {
    died.stack.push_back(
        frame.function +
        (frame.source.empty() ? "" : kBeforeSourceLine.str() + frame.source));
  }
  const llvm::StringRef words = LastWords(death.err);
  if (!words.empty()) absl::StrAppend(&died.reason, ": ", words.str());
  if (const std::set<std::string> cycle = RecursionIn(functions);
      !cycle.empty()) {
    died.signature = kRecursion.str() + *cycle.begin();
  } else if (!functions.empty()) {
    died.signature = absl::StrJoin(
        llvm::ArrayRef(functions).take_front(kSignatureFrames), " < ");
  } else {
    died.signature = WithoutParticulars(died.reason);
  }
  return died;
}

}  // namespace morph
