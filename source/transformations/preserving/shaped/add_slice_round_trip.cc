#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "protos/shaped.pb.h"
#include "source/transformations/preserving/shaped/lanes.h"
#include "source/transformations/preserving/shaped/shaped_sites.h"
#include "source/transformations/preserving/shaped/slices.h"
#include "source/transformations/support/constants.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

// Precondition: `value` is a small shape that is available at `before`, in
// standard code, and not irrelevant. The form suits its kind, and no part would
// be empty.
// Effect: it is cut up and joined, or padded and cut out, which gives a
// synonym.
class AddSliceRoundTrip : public TransformationOf<protos::AddSliceRoundTrip> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    before_ = module.FindOp(message().before());
    value_ = FindShapedAt(module, facts, message().value(), before_);
    if (!value_ || !Vocabulary::At(before_).is_standard() ||
        message().dimension() >= value_.getType().getRank()) {
      return false;
    }
    length_ = value_.getType().getDimSize(message().dimension());
    is_tensor_ = llvm::isa<mlir::TensorType>(value_.getType());
    const int64_t size = message().size();
    switch (message().form()) {
      case Message::SPLIT:
        return size > 0 && size < length_;
      case Message::PAD:
        return size > 0 && size <= length_;
      case Message::CONCATENATE:
        return is_tensor_ && size > 0 && size < length_;
      case Message::INTERLEAVE:
        return is_tensor_ && length_ > 1;
      default:
        return false;
    }
  }

  void Apply(Editor& editor, Facts& facts) override {
    editor.Before(before_);
    facts.Inherit(message().form() == Message::PAD ? PadAndCut(editor)
                                                   : CutAndJoin(editor),
                  value_);
  }

 private:
  mlir::Value CutAndJoin(Editor& editor) const {
    const unsigned dimension = message().dimension();
    const int64_t size = message().size();
    Slice first = {dimension, 0, size};
    Slice second = {dimension, size, length_ - size};
    if (message().form() == Message::INTERLEAVE) {
      first = {dimension, 0, (length_ + 1) / 2, 2};
      second = {dimension, 1, length_ / 2, 2};
    }
    const mlir::Value one = ExtractSlice(editor, value_, first);
    const mlir::Value other = ExtractSlice(editor, value_, second);
    if (message().form() == Message::CONCATENATE) {
      return editor.Create<mlir::tensor::ConcatOp>(
          dimension, mlir::ValueRange{one, other});
    }
    const mlir::Value blank = is_tensor_ ? EmptyTensor(editor, value_.getType())
                                         : Sevens(editor, value_.getType());
    return InsertSlice(editor, other, InsertSlice(editor, one, blank, first),
                       second);
  }

  mlir::Value PadAndCut(Editor& editor) const {
    const mlir::ShapedType type = value_.getType();
    const Slice inside = {message().dimension(), message().size(), length_};
    auto shape = llvm::to_vector(type.getShape());
    shape[inside.dimension] += inside.offset;
    const mlir::Type larger = type.cloneWith(shape, type.getElementType());
    if (!is_tensor_) {
      return ExtractSlice(
          editor, InsertSlice(editor, value_, Sevens(editor, larger), inside),
          inside);
    }
    const llvm::SmallVector<mlir::OpFoldResult> none(
        shape.size(), editor.builder().getIndexAttr(0));
    llvm::SmallVector<mlir::OpFoldResult> low = none;
    low[inside.dimension] = editor.builder().getIndexAttr(inside.offset);
    const mlir::Value padded = editor.Create<mlir::tensor::PadOp>(
        larger, value_, low, none, Sevens(editor, type.getElementType()));
    editor.Before(before_);
    return ExtractSlice(editor, padded, inside);
  }

  // Zeros would more often pass for the right value.
  static mlir::Value Sevens(Editor& editor, mlir::Type type) {
    return editor.Create<mlir::arith::ConstantOp>(UniformConstant(type, 7));
  }

  mlir::Operation* before_ = nullptr;
  mlir::TypedValue<mlir::ShapedType> value_;
  int64_t length_ = 0;
  bool is_tensor_ = false;
};

// These print a buffer's offset and strides, which a slice of a tensor changes.
bool PrintsLayouts(const IndexedModule& module) {
  return llvm::any_of(std::array{"F32", "F64", "I8", "I16", "I32", "I64", "F16",
                                 "BF16", "Ind", "C32", "C64"},
                      [&](const char* suffix) {
                        return module.LookupSymbol(
                            module.root(), std::string("printMemref") + suffix);
                      });
}

void AddSliceRoundTrips(FuzzerContext& context) {
  mlir::OpOperand* use = ObtainShapedUse(context);
  if (!use) return;
  using Message = protos::AddSliceRoundTrip;
  const mlir::ShapedType type = ShapeOfUse(*use);
  if (llvm::isa<mlir::TensorType>(type) && PrintsLayouts(context.module()))
    return;
  Random& random = context.random();
  Message message;
  message.set_dimension(random.Below(type.getRank()));
  const int64_t length = type.getDimSize(message.dimension());
  message.set_size(1 + random.Below(length - 1));
  const Message::Form last =
      llvm::isa<mlir::TensorType>(type) ? Message::INTERLEAVE : Message::PAD;
  message.set_form(length == 1 ? Message::PAD
                               : static_cast<Message::Form>(
                                     random.Between(Message::SPLIT, last)));
  ApplyAtUse(context, *use, message);
}

const Registration<AddSliceRoundTrip> kAddSliceRoundTrip({
    .summary = "Cuts a vector or tensor into slices and joins them, or pads it "
               "and cuts it out again.",
    .pass = {.name = "add-slice-round-trips",
             .run = AddSliceRoundTrips,
             .chance = {0, 40},
             .recommends = {"make-positions-dynamic", "make-shapes-dynamic"}},
});

}  // namespace
}  // namespace morph
