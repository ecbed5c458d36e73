#include "source/compiler/basic_blocks.h"

#include <cstring>
#include <memory>

#include "absl/strings/str_cat.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/MC/MCAsmInfo.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCDisassembler/MCDisassembler.h"
#include "llvm/MC/MCInstrAnalysis.h"
#include "llvm/MC/MCInstrInfo.h"
#include "llvm/MC/MCRegisterInfo.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/MCTargetOptions.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Object/BuildID.h"
#include "llvm/Object/ObjectFile.h"
#include "llvm/Support/TargetSelect.h"
#include "source/support/files.h"
#include "source/support/status.h"
#include "source/support/text.h"

namespace morph {
namespace {

struct Code {
  uint64_t address = 0;
  llvm::ArrayRef<uint8_t> bytes;
};

Code CodeOf(const llvm::object::ObjectFile& object) {
  for (const llvm::object::SectionRef section : object.sections()) {
    if (llvm::expectedToOptional(section.getName()) != ".text") continue;
    return {section.getAddress(),
            llvm::arrayRefFromStringRef(
                llvm::expectedToOptional(section.getContents()).value_or(""))};
  }
  return {};
}

absl::StatusOr<std::vector<uint32_t>> Disassemble(
    const llvm::Triple& triple, const Code& code,
    llvm::function_ref<void(int)> on_progress) {
  llvm::InitializeNativeTarget();
  llvm::InitializeNativeTargetDisassembler();
  std::string error;
  const llvm::Target* target =
      llvm::TargetRegistry::lookupTarget(triple, error);
  if (!target) return Error(error);
  const std::unique_ptr<llvm::MCRegisterInfo> registers(
      target->createMCRegInfo(triple));
  const llvm::MCTargetOptions options;
  const std::unique_ptr<llvm::MCAsmInfo> syntax(
      target->createMCAsmInfo(*registers, triple, options));
  const std::unique_ptr<llvm::MCSubtargetInfo> processor(
      target->createMCSubtargetInfo(triple, "", ""));
  const std::unique_ptr<llvm::MCInstrInfo> instructions(
      target->createMCInstrInfo());
  const std::unique_ptr<llvm::MCInstrAnalysis> analysis(
      target->createMCInstrAnalysis(instructions.get()));
  llvm::MCContext context(triple, syntax.get(), registers.get(),
                          processor.get());
  const std::unique_ptr<llvm::MCDisassembler> disassembler(
      target->createMCDisassembler(*processor, context));

  const size_t total = code.bytes.size();
  llvm::BitVector starts(total + 1);
  llvm::BitVector leaders(total + 1);
  size_t reported = 0;
  for (uint64_t at = 0, size = 0; at < total;
       at += std::max<uint64_t>(size, 1)) {
    if (at >= reported) {
      on_progress(static_cast<int>(100 * at / total));
      reported += total / 10 + 1;
    }
    llvm::MCInst instruction;
    if (disassembler->getInstruction(instruction, size, code.bytes.slice(at),
                                     at, llvm::nulls()) !=
        llvm::MCDisassembler::Success) {
      continue;
    }
    starts.set(at);
    if (!analysis->isBranch(instruction) && !analysis->isCall(instruction))
      continue;
    if (uint64_t goal = 0;
        analysis->evaluateBranch(instruction, at, size, goal) && goal < total) {
      leaders.set(goal);
    }
    if (analysis->isConditionalBranch(instruction)) leaders.set(at + size);
  }
  leaders &= starts;
  std::vector<uint32_t> offsets;
  for (const unsigned at : leaders.set_bits())
    offsets.push_back(code.address + at);
  return offsets;
}

}  // namespace

absl::StatusOr<BasicBlocks> BasicBlocksOf(
    const std::string& library, llvm::function_ref<void(int)> on_progress) {
  auto file = llvm::object::ObjectFile::createObjectFile(library);
  if (!file) return Error(library + ": " + llvm::toString(file.takeError()));
  const llvm::object::ObjectFile& object = *file->getBinary();
  if (object.getArch() != llvm::Triple::x86_64) {
    return Error("breakpoints are set on x86-64 only");
  }
  const Code code = CodeOf(object);
  if (code.bytes.empty() || code.address + code.bytes.size() > INT32_MAX) {
    return Error(library + " has no code that can be traced");
  }
  // A breakpoint in the wrong place would corrupt an instruction, so the code
  // itself names the list, and the list's own hash ends it.
  BasicBlocks blocks = {HashOf(
      absl::StrCat(code.address, HashOf(llvm::toStringRef(code.bytes))))};
  llvm::SmallString<128> folder;
  const bool has_cache = llvm::sys::path::cache_directory(folder);
  llvm::sys::path::append(folder, "mlir-morph", "blocks");
  const std::string path = (folder + "/" + blocks.build).str();
  const std::string cached = has_cache ? ReadFile(path).value_or("") : "";
  const size_t digits = blocks.build.size();
  if (const llvm::StringRef list = llvm::StringRef(cached).substr(digits);
      cached.starts_with(HashOf(list)) && list.size() % sizeof(uint32_t) == 0) {
    blocks.offsets.resize(list.size() / sizeof(uint32_t));
    std::memcpy(blocks.offsets.data(), list.data(), list.size());
    return blocks;
  }
  MORPH_ASSIGN_OR_RETURN(blocks.offsets,
                         Disassemble(object.makeTriple(), code, on_progress));
  const llvm::StringRef list(
      reinterpret_cast<const char*>(blocks.offsets.data()),
      blocks.offsets.size() * sizeof(uint32_t));
  // Without a cache, each start takes as long as the first.
  if (has_cache && MakeFolder(std::string(folder)).ok()) {
    WriteFile(path, HashOf(list) + list.str()).IgnoreError();
  }
  return blocks;
}

}  // namespace morph
