#include "absl/strings/str_cat.h"
#include "mlir/IR/TypeUtilities.h"
#include "source/transformations/mutating/dialects/piece_builder.h"

namespace morph::dialects {

namespace {

using Names = std::initializer_list<const char*>;

// Ops on a scalar, or on a vector of up to four.
class SpirvRecipes {
 public:
  SpirvRecipes(PieceBuilder& piece, mlir::Value x)
      : piece_(piece),
        random_(piece.random()),
        x_(x),
        type_(x.getType()),
        element_(mlir::getElementTypeOrSelf(x)) {}

  mlir::Value Any() {
    switch (random_.Below(8)) {
      case 0:
        return Composite();
      case 1:
        return Convert();
      case 2:
        return Compare();
      default:
        return element_.isInteger(1) ? Logic()
               : element_.isFloat()  ? OfFloats()
                                     : OfIntegers();
    }
  }

 private:
  mlir::Value Op(Names names, mlir::ValueRange operands,
                 mlir::Type type = nullptr,
                 const llvm::Twine& attributes = "") {
    return piece_.Op(llvm::Twine("spirv.") + random_.Pick(names), operands,
                     type ? type : type_, attributes);
  }
  mlir::Value Between(mlir::Type type, int64_t low, int64_t high) {
    return piece_.Constant("spirv.Constant", "value",
                           piece_.NumbersBetween(type, low, high));
  }
  mlir::Value Other(mlir::Type type) {
    const mlir::Value nearby =
        random_.Percent(40) ? piece_.Nearby(type) : nullptr;
    return nearby ? nearby
                  : piece_.Constant("spirv.Constant", "value",
                                    piece_.Numbers(type));
  }
  llvm::SmallVector<mlir::Value, 2> Pair() {
    llvm::SmallVector<mlir::Value, 2> operands = {x_, Other(type_)};
    random_.Shuffle(operands);
    return operands;
  }
  mlir::Type Of(llvm::StringRef element) const {
    auto vector = llvm::dyn_cast<mlir::VectorType>(type_);
    return vector ? vector.clone(piece_.Type(element)) : piece_.Type(element);
  }
  std::string Spelled() const { return piece_.context().Spell(type_); }
  std::string Index(size_t count) {
    return absl::StrCat("indices = [", random_.Below(count), " : i32]");
  }

  mlir::Value Logic() {
    if (random_.Percent(25)) return Op({"LogicalNot"}, x_);
    return Op({"LogicalAnd", "LogicalOr", "LogicalEqual", "LogicalNotEqual"},
              Pair());
  }

  mlir::Value OfIntegers() {
    const int64_t width = element_.getIntOrFloatBitWidth();
    switch (random_.Below(9)) {
      case 0:
        return Op({"SNegate", "Not", "BitCount", "BitReverse", "GL.SAbs",
                   "GL.SSign", "CL.s_abs"},
                  x_);
      case 1:
        return Op({"SDiv", "UDiv", "SRem", "SMod", "UMod"},
                  {x_, random_.Coin() ? Between(type_, 1, 9)
                                      : Between(type_, -9, -2)});
      case 2:
        return Op(
            {"ShiftLeftLogical", "ShiftRightLogical", "ShiftRightArithmetic"},
            {x_,
             Between(Of(random_.Pick({"i8", "i32", "i64"})), 0, width - 1)});
      case 3: {
        const mlir::Type pair = piece_.Type(
            absl::StrCat("!spirv.struct<(", Spelled(), ", ", Spelled(), ")>"));
        return Op(
            {"CompositeExtract"},
            Op({"IAddCarry", "ISubBorrow", "UMulExtended", "SMulExtended"},
               Pair(), pair),
            type_, Index(2));
      }
      case 4: {
        const mlir::Value offset = Between(element_, 0, width / 2);
        const mlir::Value count = Between(element_, 0, width / 2);
        if (random_.Percent(35))
          return Op({"BitFieldInsert"}, {x_, Other(type_), offset, count});
        return Op({"BitFieldSExtract", "BitFieldUExtract"},
                  {x_, offset, count});
      }
      case 5:
        if (width == 32 && random_.Coin())
          return Op({"GL.FindILsb", "GL.FindSMsb", "GL.FindUMsb"}, x_);
        return Op({"GL.SClamp", "GL.UClamp"},
                  {x_, Between(type_, 0, 5), Between(type_, 5, 99)});
      case 6:
        return Op({"GL.SMax", "GL.SMin", "GL.UMax", "GL.UMin", "CL.s_max",
                   "CL.s_min", "CL.u_max", "CL.u_min"},
                  Pair());
      default:
        return Op(
            {"IAdd", "ISub", "IMul", "BitwiseAnd", "BitwiseOr", "BitwiseXor"},
            Pair());
    }
  }

  mlir::Value OfFloats() {
    switch (random_.Below(7)) {
      case 0:
        return Op({"FNegate", "GL.FAbs", "GL.Ceil", "GL.Floor", "GL.Round",
                   "GL.RoundEven", "GL.FSign", "GL.Fract", "GL.Sqrt", "CL.fabs",
                   "CL.rint", "CL.round"},
                  x_);
      case 1:
        return Op({"GL.Exp", "GL.Log", "GL.Sin", "GL.Cos", "GL.Tan", "GL.Tanh",
                   "GL.InverseSqrt", "CL.exp", "CL.erf", "CL.atan"},
                  x_);
      case 2:
        return Op({"GL.Fma", "CL.fma", "GL.FClamp", "GL.FMix"},
                  {x_, Between(type_, -3, 0), Between(type_, 0, 3)});
      case 3:
        return Op({"GL.FMax", "GL.FMin", "CL.fmax", "CL.fmin", "FRem", "FMod"},
                  Pair());
      default:
        return Op({"FAdd", "FSub", "FMul", "FDiv"}, Pair());
    }
  }

  mlir::Value Compare() {
    if (element_.isInteger(1)) return nullptr;
    const char* relation =
        random_.Pick({"LessThan", "LessThanEqual", "GreaterThan",
                      "GreaterThanEqual", "Equal", "NotEqual"});
    const char* kind = element_.isFloat() ? random_.Pick({"FOrd", "FUnord"})
                       : llvm::StringRef(relation).contains("Than")
                           ? random_.Pick({"S", "U"})
                           : "I";
    const mlir::Value holds =
        Op({absl::StrCat(kind, relation).c_str()}, Pair(), Of("i1"));
    return random_.Percent(30) ? holds
                               : Op({"Select"}, {holds, x_, Other(type_)});
  }

  mlir::Value Convert() {
    const mlir::Type target =
        Of(random_.Pick({"i8", "i16", "i32", "i64", "f32", "f64"}));
    const mlir::Type element = mlir::getElementTypeOrSelf(target);
    if (element_.isInteger(1) || target == type_) return nullptr;
    if (element.isFloat() == element_.isFloat())
      return element.isFloat() ? Op({"FConvert"}, x_, target)
                               : Op({"SConvert", "UConvert"}, x_, target);
    if (element.getIntOrFloatBitWidth() == element_.getIntOrFloatBitWidth() &&
        random_.Coin())
      return Op({"Bitcast"}, x_, target);
    return element.isFloat() ? Op({"ConvertSToF", "ConvertUToF"}, x_, target)
                             : Op({"ConvertFToS", "ConvertFToU"}, x_, target);
  }

  mlir::Value Composite() {
    auto vector = llvm::dyn_cast<mlir::VectorType>(type_);
    if (random_.Percent(30)) {
      const mlir::Type array =
          piece_.Type(absl::StrCat("!spirv.array<2 x ", Spelled(), ">"));
      mlir::Value whole =
          Op({"CompositeInsert"}, {x_, Op({"Undef"}, {}, array)}, array,
             "indices = [0 : i32]");
      whole = Op({"CompositeInsert"}, {Other(type_), whole}, array,
                 "indices = [1 : i32]");
      return Op({"CompositeExtract"}, whole, type_, Index(2));
    }
    if (!vector)
      return Op({"CompositeConstruct"}, Pair(),
                mlir::VectorType::get({2}, type_));
    const int64_t size = vector.getNumElements();
    switch (random_.Below(4)) {
      case 0:
        return Op({"CompositeExtract"}, x_, element_, Index(size));
      case 1:
        return Op({"CompositeInsert"}, {Other(element_), x_}, type_,
                  Index(size));
      case 2:
        return Op({"VectorExtractDynamic"},
                  {x_, Between(piece_.Type("i32"), 0, size - 1)}, element_);
      default:
        return Op({"VectorShuffle"}, Pair(),
                  mlir::VectorType::get({3}, element_),
                  llvm::formatv("components = [{0} : i32, 0 : i32, {1} : i32]",
                                size + random_.Below(size), size - 1));
    }
  }

  PieceBuilder& piece_;
  Random& random_;
  mlir::Value x_;
  mlir::Type type_;
  mlir::Type element_;
};

}  // namespace

mlir::Value ComputeInSpirv(PieceBuilder& piece, mlir::Value value) {
  const mlir::Type type = value.getType();
  const bool is_numbers =
      mlir::getElementTypeOrSelf(type).isSignlessIntOrFloat() &&
      (type.isIntOrFloat() || llvm::isa<mlir::VectorType>(type));
  return is_numbers ? SpirvRecipes(piece, value).Any() : nullptr;
}

}  // namespace morph::dialects
