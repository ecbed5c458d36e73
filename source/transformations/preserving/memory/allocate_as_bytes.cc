#include <cstdint>

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "protos/memory.pb.h"
#include "source/transformations/support/affine_forms.h"
#include "source/transformations/support/buffers.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

constexpr int64_t kByteBufferAlignment = 64;
constexpr uint32_t kMostPaddingBlocks = 4;
constexpr unsigned kMostUsersOfHeapBuffer = 64;

// Precondition: `allocation` is a `memref.alloca` or `memref.alloc` of a static
// shape and the default layout, with elements of 1, 2, 4 or 8 bytes, aligned to
// at most 64. The second is only loaded, stored, copied and freed, directly.
// Effect: bytes are allocated and freed instead, and the buffer is a
// `memref.view` of them that starts after the padding.
class AllocateAsBytes : public TransformationOf<protos::AllocateAsBytes> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts&) override {
    op_ = module.FindOp(message().allocation());
    if (!HasName(op_, {"memref.alloca", "memref.alloc"}) ||
        !IsMemrefSite(module, op_) ||
        message().padding() > kMostPaddingBlocks) {
      return false;
    }
    type_ = llvm::cast<mlir::MemRefType>(op_->getResult(0).getType());
    const auto alignment = op_->getAttrOfType<mlir::IntegerAttr>("alignment");
    if (!type_.hasStaticShape() || !type_.getLayout().isIdentity() ||
        type_.getMemorySpace() || !IsStorable(type_.getElementType()) ||
        type_.getElementType().isIndex() ||
        !llvm::is_contained({8U, 16U, 32U, 64U},
                            type_.getElementTypeBitWidth()) ||
        (alignment && alignment.getInt() > kByteBufferAlignment)) {
      return false;
    }
    return HasName(op_, {"memref.alloca"}) ||
           (llvm::hasNItemsOrLess(op_->getUsers(), kMostUsersOfHeapBuffer) &&
            llvm::all_of(op_->getUsers(), [&](mlir::Operation* user) {
              return Access::Of(user) ||
                     HasName(user, {"memref.dealloc", "memref.copy"});
            }));
  }

  void Apply(Editor& editor, Facts&) override {
    const int64_t shift = message().padding() * kByteBufferAlignment;
    const auto bytes_type = mlir::MemRefType::get(
        {shift + (type_.getNumElements() * type_.getElementTypeBitWidth() / 8)},
        editor.builder().getI8Type());
    const mlir::IntegerAttr alignment =
        editor.builder().getI64IntegerAttr(kByteBufferAlignment);
    editor.Before(op_);
    const mlir::Value bytes =
        HasName(op_, {"memref.alloca"})
            ? editor.Create<mlir::memref::AllocaOp>(bytes_type, alignment)
                  .getResult()
            : editor.Create<mlir::memref::AllocOp>(bytes_type, alignment)
                  .getResult();
    const mlir::Value view = editor.Create<mlir::memref::ViewOp>(
        type_, bytes, IndexConstant(editor, shift), mlir::ValueRange());
    editor.ReplaceUses(op_->getResult(0), bytes, [](mlir::OpOperand& use) {
      return HasName(use.getOwner(), {"memref.dealloc"});
    });
    editor.Replace(op_, view);
  }

 private:
  mlir::Operation* op_ = nullptr;
  mlir::MemRefType type_;
};

void AllocateBuffersAsBytes(FuzzerContext& context) {
  mlir::Operation* op =
      context.RandomOpNamed({"memref.alloca", "memref.alloc"});
  // Bytes may be the work of this pass.
  if (!op || mlir::getElementTypeOrSelf(op->getResult(0)).isInteger(8)) return;
  protos::AllocateAsBytes message;
  message.set_allocation(context.IdOf(op));
  message.set_padding(context.random().Below(3));
  context.Apply(message);
}

const Registration<AllocateAsBytes> kAllocateAsBytes({
    .summary =
        "Allocates a buffer as bytes, and takes a `memref.view` of them.",
    .pass = {.name = "allocate-buffers-as-bytes",
             .run = AllocateBuffersAsBytes,
             .chance = {0, 20},
             .recommends = {"access-through-views"}},
});

}  // namespace
}  // namespace morph
