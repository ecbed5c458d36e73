#include "source/ir/llvm_import.h"

#include <cstdint>
#include <memory>
#include <string>
#include <utility>

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/AsmParser/AsmParserContext.h"
#include "llvm/IR/DIBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/LLVMContext.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Operator.h"
#include "llvm/IR/Verifier.h"
#include "llvm/IRReader/IRReader.h"
#include "llvm/Support/SourceMgr.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Target/LLVMIR/Import.h"
#include "mlir/Target/LLVMIR/LLVMImportInterface.h"
#include "source/support/status.h"

namespace morph {
namespace {

// Counts what can make poison or undefined behaviour in LLVM IR, or changes its
// layout, and has no place in the `llvm` dialect.
class ImportLosses {
 public:
  ImportLosses(const llvm::Module& module, mlir::MLIRContext& context) {
    for (const llvm::StringRef token :
         llvm::split(module.getDataLayoutStr(), '-')) {
      if (token.starts_with("v") ||
          (token.starts_with("a") && !token.starts_with("a:0"))) {
        Note("a vector or aggregate alignment in the data layout", "");
      }
    }
    const auto* importer =
        context.getOrLoadDialect<mlir::LLVM::LLVMDialect>()
            ->getRegisteredInterface<mlir::LLVMImportDialectInterface>();
    if (importer != nullptr) with_ops_ = importer->getSupportedIntrinsics();
    for (const llvm::Function& function : module) {
      NoteFloatClasses(function.getAttributes(), function.getName());
      for (const llvm::Instruction& instruction :
           llvm::instructions(function)) {
        Examine(instruction, function.getName());
      }
    }
  }

  void Print(llvm::StringRef file, llvm::raw_ostream& out) const {
    for (const auto& [what, loss] : losses_) {
      out << file << ": warning: MLIR's importer drops " << what;
      if (!loss.function.empty()) out << " in @" << loss.function;
      if (loss.count > 1) out << " (and " << loss.count - 1 << " more)";
      out << "\n";
    }
  }

 private:
  struct Loss {
    // Where the first is.
    std::string function;
    int64_t count = 0;
  };

  void Note(llvm::StringRef what, llvm::StringRef function) {
    Loss& loss = losses_[what];
    if (loss.count++ == 0) loss.function = function;
  }

  void NoteFloatClasses(const llvm::AttributeList& attributes,
                        llvm::StringRef function) {
    if (attributes.hasAttrSomewhere(llvm::Attribute::NoFPClass)) {
      Note("nofpclass", function);
    }
  }

  void ExamineCall(const llvm::CallBase& call, llvm::StringRef function) {
    using llvm::Attribute;
    NoteFloatClasses(call.getAttributes(), function);
    if (!llvm::is_contained(with_ops_, call.getIntrinsicID()) ||
        KeepsAttributes(call)) {
      return;
    }
    for (const Attribute::AttrKind kind :
         {Attribute::NoUndef, Attribute::Range, Attribute::Dereferenceable}) {
      if (call.getAttributes().hasAttrSomewhere(kind)) {
        return Note("noundef, range or dereferenceable on an intrinsic",
                    function);
      }
    }
  }

  static bool KeepsAttributes(const llvm::CallBase& call) {
    return llvm::isa<llvm::MemIntrinsic>(call) ||
           call.getIntrinsicID() == llvm::Intrinsic::masked_expandload ||
           call.getIntrinsicID() == llvm::Intrinsic::masked_compressstore;
  }

  void Examine(const llvm::Instruction& instruction, llvm::StringRef function) {
    using llvm::LLVMContext;
    static constexpr std::pair<unsigned, llvm::StringLiteral> kMetadata[] = {
        {LLVMContext::MD_noundef, "!noundef"},
        {LLVMContext::MD_nonnull, "!nonnull"},
        {LLVMContext::MD_range, "!range"},
        {LLVMContext::MD_align, "!align"}};
    for (const auto& [kind, name] : kMetadata) {
      if (instruction.hasMetadata(kind)) Note(name, function);
    }
    if (const auto* comparison = llvm::dyn_cast<llvm::ICmpInst>(&instruction);
        comparison != nullptr && comparison->hasSameSign()) {
      Note("samesign", function);
    }
    if (llvm::isa<llvm::FPTruncInst, llvm::FPExtInst, llvm::PHINode>(
            instruction) &&
        llvm::isa<llvm::FPMathOperator>(instruction) &&
        instruction.getFastMathFlags().any()) {
      Note("fast-math flags on fptrunc, fpext or phi", function);
    }
    if (const auto* call = llvm::dyn_cast<llvm::CallBase>(&instruction)) {
      ExamineCall(*call, function);
    }
  }

  // The intrinsics that become ops of their own.
  llvm::ArrayRef<unsigned> with_ops_;
  llvm::MapVector<llvm::StringRef, Loss> losses_;
};

using FunctionLines = llvm::StringMap<llvm::FileLoc>;

// The importer takes locations only from debug information. Functions get
// theirs afterwards.
FunctionLines AttachLines(llvm::Module& module,
                          const llvm::AsmParserContext& lines,
                          llvm::StringRef name) {
  FunctionLines starts;
  llvm::DIBuilder builder(module);
  llvm::DIFile* file = builder.createFile(name, "");
  llvm::DISubprogram* scope = builder.createFunction(
      file, "", "", file, 0, builder.createSubroutineType({}), 0);
  for (llvm::Function& function : module) {
    if (const auto range = lines.getFunctionLocation(&function)) {
      starts.try_emplace(function.getName(), range->Start);
    }
    for (llvm::Instruction& instruction : llvm::instructions(function)) {
      if (const auto range = lines.getInstructionLocation(&instruction)) {
        instruction.setDebugLoc(
            llvm::DILocation::get(module.getContext(), range->Start.Line + 1,
                                  range->Start.Col + 1, scope));
      }
    }
  }
  return starts;
}

// Leaves the lines, without the scope that `AttachLines` made up.
void FinishLines(mlir::ModuleOp module, const FunctionLines& starts,
                 llvm::StringRef name) {
  const auto strip = [](auto&& located) {
    if (auto fused = llvm::dyn_cast<mlir::FusedLoc>(located.getLoc());
        fused && !fused.getLocations().empty()) {
      located.setLoc(fused.getLocations().front());
    }
  };
  module.walk([&](mlir::Block* block) {
    llvm::for_each(block->getArguments(), strip);
    llvm::for_each(*block, strip);
  });
  for (auto function : module.getOps<mlir::LLVM::LLVMFuncOp>()) {
    const auto start = starts.find(function.getName());
    if (start == starts.end()) continue;
    function->setLoc(mlir::FileLineColLoc::get(module.getContext(), name,
                                               start->second.Line + 1,
                                               start->second.Col + 1));
  }
}

}  // namespace

absl::StatusOr<mlir::OwningOpRef<mlir::ModuleOp>> ImportLlvm(
    llvm::MemoryBufferRef buffer, mlir::MLIRContext& context,
    llvm::raw_ostream& warnings) {
  const llvm::StringRef name = buffer.getBufferIdentifier();
  llvm::LLVMContext llvm_context;
  llvm::SMDiagnostic diagnostic;
  llvm::AsmParserContext lines;
  std::unique_ptr<llvm::Module> module =
      llvm::parseIR(buffer, diagnostic, llvm_context, {}, &lines);
  std::string message;
  llvm::raw_string_ostream out(message);
  if (!module) {
    diagnostic.print(nullptr, out, /*ShowColors=*/false,
                     /*ShowKindLabel=*/false);
    return Error(llvm::StringRef(message).split('\n').first);
  }
  if (llvm::verifyModule(*module, &out)) {
    return Error(name + ": " + llvm::StringRef(message).trim());
  }
  const ImportLosses losses(*module, context);
  const bool has_no_lines = module->debug_compile_units().empty();
  FunctionLines starts;
  if (has_no_lines) starts = AttachLines(*module, lines, name);
  mlir::OwningOpRef<mlir::ModuleOp> imported =
      mlir::translateLLVMIRToModule(std::move(module), &context);
  if (!imported) return imported;
  if (has_no_lines) FinishLines(*imported, starts, name);
  losses.Print(name, warnings);
  return imported;
}

}  // namespace morph
