#include "source/oracle/driver/driver_code.h"

#include <algorithm>
#include <bit>
#include <optional>
#include <string>
#include <tuple>
#include <utility>

#include "absl/strings/str_cat.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Complex/IR/Complex.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/TypeUtilities.h"
#include "source/oracle/driver/print_code.h"

namespace morph {
namespace {

using Argument = protos::AddDriver::Argument;

bool IsNumber(mlir::Type type) {
  if (auto real = llvm::dyn_cast<mlir::FloatType>(type)) {
    return llvm::APFloat::semanticsHasZero(real.getFloatSemantics());
  }
  return type.isSignlessIntOrIndex() && !type.isInteger(0);
}

bool CanMake(mlir::Type type) {
  if (auto complex = llvm::dyn_cast<mlir::ComplexType>(type)) {
    return complex.getElementType().isFloat() &&
           IsNumber(complex.getElementType());
  }
  if (!llvm::isa<mlir::VectorType, mlir::TensorType, mlir::BaseMemRefType>(
          type)) {
    return IsNumber(type);
  }
  auto vector = llvm::dyn_cast<mlir::VectorType>(type);
  auto tensor = llvm::dyn_cast<mlir::RankedTensorType>(type);
  auto buffer = llvm::dyn_cast<mlir::MemRefType>(type);
  return IsNumber(mlir::getElementTypeOrSelf(type)) &&
         !(vector && vector.isScalable()) &&
         !(tensor && tensor.getEncoding()) && !(buffer && !buffer.isStrided());
}

// Where a view's elements lie in the buffer that is made for it.
struct Layout {
  llvm::SmallVector<int64_t> strides;
  int64_t offset = 0;
  int64_t extent = 0;
};

// Takes what the type leaves open from a dense layout. Nothing if the buffer
// would be too large, or elements would overlap: passes assume that none do.
std::optional<Layout> LayoutOf(mlir::MemRefType type,
                               llvm::ArrayRef<int64_t> shape) {
  Layout layout;
  std::tie(layout.strides, layout.offset) = type.getStridesAndOffset();
  if (mlir::ShapedType::isDynamic(layout.offset)) layout.offset = 1;
  const auto is_small = [](int64_t n) {
    return n >= 0 && n <= kMostDriverElements;
  };
  int64_t span = 1;
  for (size_t i = shape.size(); i-- > 0;) {
    int64_t& stride = layout.strides[i];
    if (mlir::ShapedType::isDynamic(stride)) stride = span;
    if (!is_small(stride) || (shape[i] > 1 && stride < span))
      return std::nullopt;
    span += stride * std::max<int64_t>(shape[i] - 1, 0);
  }
  if (!is_small(layout.offset) || !is_small(span)) return std::nullopt;
  layout.extent = layout.offset + span;
  return layout;
}

bool ArgumentFits(const Argument& argument, mlir::Type type) {
  if (argument.scalars().empty()) return false;
  auto shaped = llvm::dyn_cast<mlir::ShapedType>(type);
  if (!shaped) return true;
  const llvm::SmallVector<int64_t> shape(argument.shape().begin(),
                                         argument.shape().end());
  int64_t elements = 1;
  for (const int64_t size : shape) {
    if (size < 0 || size > kMostDriverElements) return false;
    elements *= std::max<int64_t>(size, 1);
    if (elements > kMostDriverElements) return false;
  }
  if (!shaped.hasRank()) return true;
  if (mlir::failed(mlir::verifyCompatibleShape(shaped.getShape(), shape)))
    return false;
  auto buffer = llvm::dyn_cast<mlir::MemRefType>(type);
  return !buffer || buffer.getLayout().isIdentity() || LayoutOf(buffer, shape);
}

mlir::TypedAttr ScalarAt(const Argument& argument, int64_t index,
                         mlir::Type type) {
  const int64_t bits = argument.scalars(index % argument.scalars_size());
  if (auto real = llvm::dyn_cast<mlir::FloatType>(type)) {
    llvm::APFloat number(std::bit_cast<double>(bits));
    const llvm::fltSemantics& format = real.getFloatSemantics();
    if (!number.isFinite() && !llvm::APFloat::semanticsHasInf(format)) {
      return mlir::FloatAttr::get(type, llvm::APFloat::getLargest(format));
    }
    bool rounded = false;
    number.convert(format, llvm::APFloat::rmTowardZero, &rounded);
    return mlir::FloatAttr::get(type, number);
  }
  const unsigned width = type.isIndex() ? 64 : type.getIntOrFloatBitWidth();
  return mlir::IntegerAttr::get(type,
                                llvm::APInt(64, bits, true).sextOrTrunc(width));
}

mlir::DenseElementsAttr ElementsOf(const Argument& argument,
                                   mlir::ShapedType type) {
  llvm::SmallVector<mlir::Attribute> elements;
  for (int64_t i = 0; i < type.getNumElements(); ++i) {
    elements.push_back(i < argument.scalars_size()
                           ? ScalarAt(argument, i, type.getElementType())
                           : elements[i - argument.scalars_size()]);
  }
  return mlir::DenseElementsAttr::get(type, elements);
}

class DriverBuilder {
 public:
  DriverBuilder(mlir::Location location, llvm::StringRef name,
                llvm::StringRef prefix)
      : builder_(location, location.getContext()), prefix_(prefix) {
    main_ = mlir::func::FuncOp::create(location, name,
                                       builder_.getFunctionType({}, {}));
    builder_.setInsertionPointToStart(main_.addEntryBlock());
  }

  void AddCall(mlir::FunctionOpInterface callee,
               const protos::AddDriver::Call& call) {
    llvm::SmallVector<mlir::Value> arguments;
    for (const auto [type, argument] :
         llvm::zip(callee.getArgumentTypes(), call.arguments())) {
      arguments.push_back(Make(type, argument));
    }
    mlir::Operation* made = nullptr;
    if (auto function = llvm::dyn_cast<mlir::func::FuncOp>(*callee)) {
      made = mlir::func::CallOp::create(builder_, function, arguments);
    } else {
      auto lowered = llvm::cast<mlir::LLVM::LLVMFuncOp>(*callee);
      auto op = mlir::LLVM::CallOp::create(builder_, lowered, arguments);
      if (call.states_convention()) op.setCConv(lowered.getCConv());
      made = op;
    }
    for (mlir::Value result : made->getResults()) BuildPrint(builder_, result);
    for (mlir::Value buffer : std::exchange(buffers_, {}))
      BuildPrint(builder_, buffer);
  }

  std::vector<mlir::Operation*> Finish() {
    mlir::func::ReturnOp::create(builder_);
    ops_.push_back(main_);
    return std::move(ops_);
  }

 private:
  // Public and mutable, so that no pass can know what it holds.
  mlir::Value AddGlobal(mlir::DenseElementsAttr contents,
                        mlir::Attribute space) {
    constexpr int64_t kAlignment = 64;
    const mlir::ShapedType shape = contents.getType();
    const auto type =
        mlir::MemRefType::get(shape.getShape(), shape.getElementType(),
                              mlir::MemRefLayoutAttrInterface(), space);
    const std::string name = absl::StrCat(prefix_, ops_.size());
    mlir::OpBuilder outside(builder_.getContext());
    ops_.push_back(mlir::memref::GlobalOp::create(
        outside, builder_.getLoc(), name, /*sym_visibility=*/nullptr, type,
        contents,
        /*constant=*/false,
        shape.getRank() ? outside.getI64IntegerAttr(kAlignment) : nullptr));
    return mlir::memref::GetGlobalOp::create(builder_, type, name);
  }

  mlir::Value Hidden(mlir::TypedAttr constant) {
    if (!opaque_true_) {
      const mlir::Value flag = AddGlobal(
          mlir::DenseElementsAttr::get(
              mlir::RankedTensorType::get({}, builder_.getI1Type()), true),
          nullptr);
      opaque_true_ =
          mlir::memref::LoadOp::create(builder_, flag, mlir::ValueRange());
    }
    const mlir::Type type = constant.getType();
    // Equal arms would fold, and give the value away.
    mlir::TypedAttr decoy = builder_.getZeroAttr(type);
    if (decoy == constant) decoy = builder_.getOneAttr(type);
    const mlir::Value chosen =
        mlir::arith::ConstantOp::create(builder_, constant);
    const mlir::Value other = mlir::arith::ConstantOp::create(builder_, decoy);
    return mlir::arith::SelectOp::create(builder_, opaque_true_, chosen, other);
  }

  mlir::Value MakeBuffer(mlir::BaseMemRefType type,
                         mlir::RankedTensorType shape,
                         const Argument& argument) {
    auto ranked = llvm::dyn_cast<mlir::MemRefType>(type);
    std::optional<Layout> layout;
    if (ranked && !ranked.getLayout().isIdentity())
      layout = LayoutOf(ranked, shape.getShape());
    mlir::Value buffer = AddGlobal(
        ElementsOf(argument, layout ? shape.clone({layout->extent}) : shape),
        type.getMemorySpace());
    buffers_.push_back(buffer);
    if (layout) {
      const auto view = mlir::MemRefType::get(
          shape.getShape(), shape.getElementType(),
          mlir::StridedLayoutAttr::get(type.getContext(), layout->offset,
                                       layout->strides),
          type.getMemorySpace());
      buffer = mlir::memref::ReinterpretCastOp::create(
          builder_, view, buffer, layout->offset, shape.getShape(),
          layout->strides);
    }
    if (buffer.getType() == type) return buffer;
    return mlir::memref::CastOp::create(builder_, type, buffer);
  }

  mlir::Value Make(mlir::Type type, const Argument& argument) {
    const mlir::Type element = mlir::getElementTypeOrSelf(type);
    if (auto complex = llvm::dyn_cast<mlir::ComplexType>(type)) {
      const mlir::Value re =
          Hidden(ScalarAt(argument, 0, complex.getElementType()));
      const mlir::Value im =
          Hidden(ScalarAt(argument, 1, complex.getElementType()));
      return mlir::complex::CreateOp::create(builder_, type, re, im);
    }
    if (element == type) return Hidden(ScalarAt(argument, 0, type));
    if (auto vector = llvm::dyn_cast<mlir::VectorType>(type)) {
      return Hidden(ElementsOf(argument, vector));
    }
    const auto shape = mlir::RankedTensorType::get(
        llvm::SmallVector<int64_t>(argument.shape().begin(),
                                   argument.shape().end()),
        element);
    if (auto buffer = llvm::dyn_cast<mlir::BaseMemRefType>(type)) {
      return MakeBuffer(buffer, shape, argument);
    }
    const mlir::Value tensor = Hidden(ElementsOf(argument, shape));
    if (shape == type) return tensor;
    return mlir::tensor::CastOp::create(builder_, type, tensor);
  }

  mlir::ImplicitLocOpBuilder builder_;
  std::string prefix_;
  mlir::func::FuncOp main_;
  mlir::Value opaque_true_;
  std::vector<mlir::Value> buffers_;
  std::vector<mlir::Operation*> ops_;
};

}  // namespace

bool IsDrivable(mlir::Operation* op) {
  if (!llvm::isa_and_nonnull<mlir::func::FuncOp, mlir::LLVM::LLVMFuncOp>(op))
    return false;
  auto function = llvm::cast<mlir::FunctionOpInterface>(op);
  return !function.isExternal() &&
         llvm::all_of(function.getArgumentTypes(), CanMake);
}

bool Fits(const protos::AddDriver::Call& call,
          mlir::FunctionOpInterface callee) {
  return std::ranges::equal(call.arguments(), callee.getArgumentTypes(),
                            ArgumentFits);
}

std::vector<mlir::Operation*> BuildDriver(mlir::Location location,
                                          llvm::StringRef name,
                                          llvm::StringRef prefix,
                                          llvm::ArrayRef<DriverCall> calls) {
  location.getContext()
      ->loadDialect<mlir::arith::ArithDialect, mlir::func::FuncDialect,
                    mlir::memref::MemRefDialect, mlir::scf::SCFDialect,
                    mlir::tensor::TensorDialect, mlir::complex::ComplexDialect,
                    mlir::vector::VectorDialect>();
  DriverBuilder builder(location, name, prefix);
  for (const DriverCall& call : calls) builder.AddCall(call.callee, *call.call);
  return builder.Finish();
}

}  // namespace morph
