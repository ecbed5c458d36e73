#include <cstdint>
#include <string>

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "protos/memory.pb.h"
#include "source/ir/surroundings.h"
#include "source/transformations/preserving/memory/cell.h"
#include "source/transformations/preserving/memory/loop_nest.h"
#include "source/transformations/support/buffers.h"
#include "source/transformations/support/constants.h"
#include "source/transformations/support/memory_steps.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

constexpr uint64_t kLargestScratchBuffer = 64;

// Precondition: `function` is a `func.func` with a body, in a `builtin.module`;
// `fill` is a scalar constant; the shape has up to 3 dimensions and 1 to 64
// elements.
// Effect: the function starts by getting a new global, or by allocating a
// buffer on the stack and filling it. That is scratch memory.
class AddScratchBuffer : public TransformationOf<protos::AddScratchBuffer> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts&) override {
    mlir::Operation* function = module.FindOp(message().function());
    const mlir::Attribute fill =
        module.spelling().ParseAttribute(message().fill());
    if (!HasName(function, {"func.func"}) || function->getRegion(0).empty() ||
        !llvm::isa_and_present<mlir::IntegerAttr, mlir::FloatAttr>(fill) ||
        message().shape_size() > 3) {
      return false;
    }
    uint64_t elements = 1;
    for (const uint32_t size : message().shape()) {
      elements *= size;
      if (elements == 0 || elements > kLargestScratchBuffer) return false;
    }
    fill_ = llvm::cast<mlir::TypedAttr>(fill);
    first_ = &function->getRegion(0).front().front();
    name_ = FreshSymbolName(module, first_, "scratch");
    return IsStorable(fill_.getType()) && IsMemrefSite(module, first_) &&
           !name_.empty();
  }

  void Apply(Editor& editor, Facts& facts) override {
    const auto type = mlir::MemRefType::get(
        llvm::to_vector_of<int64_t>(message().shape()), fill_.getType());
    if (message().global())
      CreateGlobalBuffer(editor, first_, name_, type, fill_);
    editor.Before(first_);
    mlir::Value buffer;
    if (message().global()) {
      buffer = editor.Create<mlir::memref::GetGlobalOp>(type, name_);
    } else {
      buffer = editor.Create<mlir::memref::AllocaOp>(type);
      const mlir::Value fill = editor.Create<mlir::arith::ConstantOp>(fill_);
      EmitStore(editor, fill, OpenLoopsOver(editor, buffer, /*affine=*/true));
    }
    facts.MarkScratchMemory(buffer);
    editor.SetProduct(buffer);
  }

 private:
  mlir::Operation* first_ = nullptr;
  mlir::TypedAttr fill_;
  std::string name_;
};

void AddScratchBuffers(FuzzerContext& context) {
  Random& random = context.random();
  mlir::OpOperand* use = context.RandomUse();
  if (!use || !IsMemrefSite(context.module(), use->getOwner())) return;
  mlir::Operation* before = use->getOwner();
  mlir::Type type = mlir::getElementTypeOrSelf(use->get());
  if (!IsStorable(type)) type = RandomScalarType(random, before->getContext());
  protos::AddScratchBuffer message;
  message.set_function(context.IdOf(Survey(context.module(), before).function));
  for (int rank = random.Pick({0, 1, 1, 2}); rank > 0; --rank)
    message.add_shape(random.Between(1, 5));
  message.set_fill(
      context.Spell(mlir::Attribute(RandomConstant(random, type))));
  message.set_global(random.Percent(60));
  if (!context.Apply(message)) return;
  AddRandomStore(context, before);
  if (random.Coin()) AddRandomLoad(context, before);
}

const Registration<AddScratchBuffer> kAddScratchBuffer({
    .summary = "Adds a global or a local buffer whose contents do not matter.",
    .pass = {.name = "add-scratch-buffers",
             .run = AddScratchBuffers,
             .chance = {0, 20},
             .recommends = {"add-stores", "add-loads"}},
});

}  // namespace
}  // namespace morph
