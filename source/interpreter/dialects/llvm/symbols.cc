#include "source/interpreter/dialects/llvm/symbols.h"

#include <algorithm>
#include <cstdint>
#include <map>
#include <utility>
#include <vector>

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/STLExtras.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "source/interpreter/dialects/llvm/access.h"
#include "source/interpreter/dialects/llvm/pointers.h"
#include "source/interpreter/dialects/llvm/type_layout.h"
#include "source/interpreter/dialects/llvm/values.h"
#include "source/interpreter/machine/semantics_table.h"
#include "source/interpreter/translate/translator.h"

namespace morph::interpreter::llvm_dialect {
namespace {

namespace LLVM = mlir::LLVM;

struct Addresses {
  llvm::DenseMap<mlir::Operation*, Value> of_symbol;
  std::map<uint64_t, mlir::Operation*> code;
  // A list, since a chain of globals that point to each other may be long.
  std::vector<std::pair<LLVM::GlobalOp, ObjectRef>> uninitialized;
  bool is_initializing = false;
};

bool IsMissingWeakSymbol(mlir::Operation* symbol) {
  auto linkage = symbol->getAttrOfType<LLVM::LinkageAttr>("linkage");
  return linkage && linkage.getLinkage() == LLVM::Linkage::ExternWeak;
}

bool IsZeroSplat(mlir::Attribute attribute) {
  auto dense =
      llvm::dyn_cast_if_present<mlir::DenseIntOrFPElementsAttr>(attribute);
  return dense && dense.isSplat() &&
         llvm::all_of(dense.getRawData(), [](char byte) { return byte == 0; });
}

// Large globals are mostly zero or `undef`, and are set without a value. One
// that is only declared stays unwritten, as in llubi.
void Initialize(Machine& machine, LLVM::GlobalOp global, MemoryObject& object) {
  const TypeLayout& layout = *LayoutOf(machine, global.getType());
  const mlir::Attribute attribute = global.getValueOrNull();
  mlir::Block* block = global.getInitializerBlock();
  mlir::Operation* source =
      block == nullptr ? nullptr
                       : block->getTerminator()->getOperand(0).getDefiningOp();
  if (IsZeroSplat(attribute) || llvm::isa_and_present<LLVM::ZeroOp>(source)) {
    Memory::Fill(object, 0, object.size, 0, 0);
  } else if (attribute) {
    Write(machine, {.object = &object}, layout,
          ConstantOf(machine, layout, attribute));
  } else if (source != nullptr && !llvm::isa<LLVM::UndefOp>(source)) {
    for (const Value& value : machine.CallNested(global)) {
      Write(machine, {.object = &object}, layout, value);
    }
  }
}

ObjectRef AllocateGlobal(Machine& machine, LLVM::GlobalOp global) {
  // Without a stated alignment, LLVM gives this to anything larger.
  constexpr uint64_t kLargeAlignment = 16;
  const TypeLayout* layout = LayoutOf(machine, global.getType());
  if (layout == nullptr) {
    machine.Unsupported("llvm.mlir.global of this type");
    return nullptr;
  }
  ObjectRef object = machine.memory().Allocate(
      ObjectKind::kGlobal, layout->size,
      global.getAlignment().value_or(
          std::max(layout->alignment,
                   layout->size > kLargeAlignment ? kLargeAlignment : 1)));
  if (!object) return nullptr;
  object->origin = global;
  object->is_constant = global.getConstant();
  machine.State<Addresses>().uninitialized.emplace_back(global, object);
  return object;
}

Value NewAddress(Machine& machine, mlir::Operation* symbol, unsigned width) {
  if (IsMissingWeakSymbol(symbol)) return Value::Pointer(0, kNoProvenance);
  if (auto global = llvm::dyn_cast<LLVM::GlobalOp>(symbol)) {
    return PointerTo(machine, AllocateGlobal(machine, global), width);
  }
  if (llvm::isa<LLVM::AliasOp>(symbol)) {
    const std::vector<Value> target = machine.CallNested(symbol);
    return target.empty() ? Value() : target.front();
  }
  const bool is_block = llvm::isa<LLVM::BlockTagOp>(symbol);
  if (!is_block && !llvm::isa<mlir::FunctionOpInterface>(symbol)) {
    machine.Unsupported("the address of an " +
                        symbol->getName().getStringRef());
    return {};
  }
  auto alignment = symbol->getAttrOfType<mlir::IntegerAttr>("alignment");
  const ObjectRef object = machine.memory().Allocate(
      is_block ? ObjectKind::kBlockAddress : ObjectKind::kFunction, 0,
      alignment ? alignment.getValue().getLimitedValue() : 2);
  if (object) machine.State<Addresses>().code[object->address] = symbol;
  return PointerTo(machine, object, width);
}

// `find` gives the symbol, and is only asked if the op runs.
template <typename Find>
void EmitAddress(Translator& translator, Find find) {
  const TypeLayout* layout =
      LayoutOf(translator.machine(), translator.op()->getResult(0).getType());
  if (layout == nullptr) return translator.EmitUnsupported("of this type");
  translator.EmitLazyConstant([find, layout](Machine& machine) mutable {
    mlir::Operation* symbol = find(machine);
    if (symbol != nullptr) return AddressOf(machine, symbol, layout->width);
    machine.Unsupported("the address of an unknown symbol");
    return Value();
  });
}

void TranslateAddressOf(LLVM::AddressOfOp op, Translator& translator) {
  EmitAddress(translator, [op](Machine& machine) mutable {
    return machine.symbols().lookupNearestSymbolFrom(op,
                                                     op.getGlobalNameAttr());
  });
}

void TranslateLocalEquivalent(LLVM::DSOLocalEquivalentOp op,
                              Translator& translator) {
  EmitAddress(translator, [op](Machine& machine) mutable {
    return machine.symbols().lookupNearestSymbolFrom(op,
                                                     op.getFunctionNameAttr());
  });
}

void TranslateBlockAddress(LLVM::BlockAddressOp op, Translator& translator) {
  EmitAddress(translator, [op](Machine&) mutable {
    return op.getBlockTagOp().getOperation();
  });
}

const RegisterSemantics kLlvmSymbols([](SemanticsTable& table) {
  table.AddTranslated(TranslateAddressOf);
  table.AddTranslated(TranslateLocalEquivalent);
  table.AddTranslated(TranslateBlockAddress);
  table.AddDeclaration<LLVM::GlobalOp>();
  table.AddDeclaration<LLVM::AliasOp>();
  table.AddDeclaration<LLVM::BlockTagOp>();
  // These only concern the linker.
  table.AddDeclaration<LLVM::ComdatOp>();
  table.AddDeclaration<LLVM::ComdatSelectorOp>();
  table.AddDeclaration<LLVM::LinkerOptionsOp>();
  table.AddDeclaration<LLVM::ModuleFlagsOp>();
});

}  // namespace

Value AddressOf(Machine& machine, mlir::Operation* symbol, unsigned width) {
  auto& addresses = machine.State<Addresses>();
  if (const auto known = addresses.of_symbol.find(symbol);
      known != addresses.of_symbol.end()) {
    return known->second;
  }
  Value address = NewAddress(machine, symbol, width);
  addresses.of_symbol[symbol] = address;
  if (std::exchange(addresses.is_initializing, true)) return address;
  while (!addresses.uninitialized.empty() && !machine.stopped()) {
    const auto [global, object] = addresses.uninitialized.back();
    addresses.uninitialized.pop_back();
    Initialize(machine, global, *object);
  }
  addresses.is_initializing = false;
  return address;
}

mlir::Operation* CodeAt(Machine& machine, const Value& pointer) {
  if (!machine.Observe(pointer, UndefinedKind::kBranchOnPoison)) return nullptr;
  const auto& code = machine.State<Addresses>().code;
  const auto found = code.find(pointer.bits());
  return found == code.end() ? nullptr : found->second;
}

}  // namespace morph::interpreter::llvm_dialect
