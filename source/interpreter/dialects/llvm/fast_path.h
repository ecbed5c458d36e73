#ifndef SOURCE_INTERPRETER_DIALECTS_LLVM_FAST_PATH_H_
#define SOURCE_INTERPRETER_DIALECTS_LLVM_FAST_PATH_H_

#include <cstdint>
#include <utility>

#include "source/interpreter/dialects/llvm/pointers.h"
#include "source/interpreter/machine/instruction.h"
#include "source/interpreter/translate/translator.h"

namespace morph::interpreter::llvm_dialect {

// The data of an instruction whose fast path follows pointers.
struct PointerSite : BoundSemantics {
  // The object of `pointer`, if that needs no decision and has no flags.
  MemoryObject* ObjectOf(const Machine& machine, const Value& pointer) const {
    return IsPlain(pointer) ? machine.memory().Find(
                                  provenances->Decided(pointer.provenance()))
                            : nullptr;
  }
  static bool IsPlain(const Value& pointer) {
    return static_cast<uint32_t>(pointer.tag()) ==
           Value::Tag(Value::Kind::kPointer, 64);
  }

  const Provenances* provenances = nullptr;
};

// Gives `instruction`, which runs semantics, a `Fast` handler and a `Site`.
template <typename Site>
Site& AttachSite(Translator& translator, Instruction& instruction,
                 Handler handler) {
  Site* site = translator.NewData<Site>();
  static_cast<BoundSemantics&>(*site) =
      *static_cast<BoundSemantics*>(instruction.data);
  site->provenances = &Provenances::Of(translator.machine());
  instruction.data = site;
  instruction.handler = handler;
  return *site;
}

}  // namespace morph::interpreter::llvm_dialect

#endif  // SOURCE_INTERPRETER_DIALECTS_LLVM_FAST_PATH_H_
