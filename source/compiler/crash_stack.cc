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
#include "llvm/Object/BuildID.h"
#include "llvm/Object/ObjectFile.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

namespace morph {
namespace {

constexpr size_t kSignatureFrames = 3;
constexpr size_t kShownFrames = 24;

// An address of this process, as the dynamic loader knows it.
struct Place {
  StackFrame frame = {"", "?"};
  std::string file;
  uint64_t offset = 0;
};

const Place& PlaceOf(void* address) {
  // dladdr searches a library's symbols one by one.
  static auto* const known = new std::map<void*, Place>;
  const auto [entry, is_new] = known->try_emplace(address);
  Place& place = entry->second;
  if (Dl_info info = {}; is_new && dladdr(address, &info)) {
    place.file = info.dli_fname;
    place.offset =
        static_cast<char*>(address) - static_cast<char*>(info.dli_fbase);
    const std::string library = llvm::sys::path::filename(place.file).str();
    place.frame = {library,
                   info.dli_sname
                       ? ShortName(llvm::demangle(info.dli_sname))
                       : absl::StrCat(library, "+0x", absl::Hex(place.offset))};
  }
  return place;
}

// A stripped library tells the symbolizer no more than the loader knows.
bool HasOwnSymbols(const std::string& file) {
  static auto* const known = new std::map<std::string, bool>;
  const auto [entry, is_new] = known->try_emplace(file);
  if (!is_new) return entry->second;
  const auto binary = llvm::expectedToOptional(
      llvm::object::ObjectFile::createObjectFile(file));
  if (!binary) return false;
  const llvm::object::ObjectFile& object = *binary->getBinary();
  return entry->second = !object.symbols().empty() ||
                         llvm::object::BuildIDFetcher({}).fetch(
                             llvm::object::getBuildID(&object));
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

// Its file, line and message, or nothing. One in a header, such as that of
// `cast`, fails for many callers.
std::string FailedAssertion(llvm::StringRef err,
                            llvm::ArrayRef<std::string> functions) {
  static const llvm::Regex assertion(
      "([^ /:]+):([0-9]+): .*Assertion `(.*)' failed", llvm::Regex::Newline);
  llvm::SmallVector<llvm::StringRef> parts;
  if (!assertion.match(err, &parts)) return "";
  std::string text =
      (kAssertion + parts[1] + ":" + parts[2] + ": " + parts[3].take_front(200))
          .str();
  const auto* caller = llvm::find_if(functions, [](llvm::StringRef name) {
    return !name.starts_with("llvm::");
  });
  if (parts[1].ends_with(".h") && caller != functions.end())
    text += " under " + *caller;
  return text;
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
  std::vector<StackFrame> frames;
  for (void* address : addresses) frames.push_back(PlaceOf(address).frame);
  return frames;
}

std::vector<StackFrame> SymbolizeFully(llvm::ArrayRef<void*> addresses) {
  static auto* const symbolizer = new llvm::symbolize::LLVMSymbolizer;
  std::vector<StackFrame> frames;
  for (void* address : addresses) {
    const auto& [quick, file, offset] = PlaceOf(address);
    const size_t before = frames.size();
    if (!IsBystander(quick) && HasOwnSymbols(file)) {
      const llvm::DIInliningInfo calls =
          llvm::expectedToOptional(
              symbolizer->symbolizeInlinedCode(file, {offset}))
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
  if (std::string assertion = FailedAssertion(death.err, functions);
      !assertion.empty()) {
    died.signature = std::move(assertion);
  } else if (const std::set<std::string> cycle = RecursionIn(functions);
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
