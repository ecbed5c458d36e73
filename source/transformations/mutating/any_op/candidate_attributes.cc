#include <string>

#include "llvm/ADT/TypeSwitch.h"
#include "source/ir/crash_recovery.h"
#include "source/transformations/mutating/any_op/candidates.h"
#include "source/transformations/support/constants.h"

namespace morph::any_op {
namespace {

mlir::Attribute Parse(Drawer drawer, llvm::StringRef text) {
  mlir::Attribute attribute;
  Survives([&] { attribute = drawer.spelling.ParseAttribute(text); });
  return attribute;
}

int64_t DrawNumber(Random& random) {
  return random.Pick<int64_t>(
      {0, 0, 0, 1, 1, 1, 2, 2, 3, 4, 4, 8, 16, 32, 64, -1});
}

std::string DrawNumbers(Random& random) {
  std::vector<int64_t> numbers(random.Pick({0, 1, 1, 2, 2, 2, 3, 4}));
  const uint64_t style = random.Below(4);
  for (const auto [index, number] : llvm::enumerate(numbers)) {
    number = style < 2    ? static_cast<int64_t>(style)
             : style == 2 ? static_cast<int64_t>(index)
                          : DrawNumber(random);
  }
  return absl::StrJoin(numbers, ", ");
}

mlir::Attribute DrawConstant(Drawer drawer, mlir::Type type) {
  constexpr int64_t kMostElements = 4096;
  auto shaped = llvm::dyn_cast_or_null<mlir::ShapedType>(type);
  const bool fits =
      shaped ? llvm::isa<mlir::VectorType, mlir::RankedTensorType>(type) &&
                   shaped.hasStaticShape() && shaped.getNumElements() > 0 &&
                   shaped.getNumElements() <= kMostElements &&
                   shaped.getElementType().isSignlessIntOrIndexOrFloat()
             : type && type.isSignlessIntOrIndexOrFloat();
  if (!fits) return nullptr;
  if (auto vector = llvm::dyn_cast<mlir::VectorType>(type);
      vector && vector.isScalable()) {
    return UniformConstant(type, 1);
  }
  return RandomConstant(drawer.random, type);
}

// One of a builtin class; nothing for any other.
std::string SpellBuiltin(Random& random, llvm::StringRef storage) {
  const auto array = [&](const char* type) {
    const std::string numbers = DrawNumbers(random);
    return absl::StrCat("array<", type, numbers.empty() ? "" : ": ", numbers,
                        ">");
  };
  if (storage == "IntegerAttr") {
    return absl::StrCat(
        DrawNumber(random), " : ",
        random.Pick({"i32", "i32", "i64", "i64", "index", "i8", "i16", "ui32",
                     "si32", "ui64", "si64", "ui8"}));
  }
  if (storage == "FloatAttr")
    return random.Pick({"1.0 : f32", "0.5 : f64", "0.0 : f16"});
  if (storage == "BoolAttr") return random.Pick({"true", "false"});
  if (storage == "UnitAttr") return "unit";
  if (storage == "StringAttr")
    return random.Pick({"\"a\"", "\"name\"", "\"private\"", "\"\""});
  if (storage.ends_with("SymbolRefAttr")) return "@piece";
  if (storage == "DenseI64ArrayAttr") return array("i64");
  if (storage == "DenseI32ArrayAttr") return array("i32");
  if (storage == "DenseI16ArrayAttr") return array("i16");
  if (storage == "DenseBoolArrayAttr") {
    return random.Pick(
        {"array<i1>", "array<i1: true>", "array<i1: false, false>"});
  }
  if (storage == "DictionaryAttr") return random.Pick({"{}", "{a = 1}"});
  if (storage == "AffineMapAttr") {
    return random.Pick({"affine_map<(i) -> (i)>",
                        "affine_map<(i, j) -> (j, i)>",
                        "affine_map<(i, j) -> (i, j)>", "affine_map<() -> (0)>",
                        "affine_map<(i, j) -> (j)>"});
  }
  if (storage == "ArrayAttr") {
    return random.Coin()
               ? "[" + DrawNumbers(random) + "]"
               : random.Pick({"[]", "[0 : i32]", "[0 : i32, 1 : i32]",
                              "[\"a\"]", "[[0, 1]]", "[[0], [1]]", "[true]",
                              "[false, false]", "[i32]", "[@piece]"});
  }
  if (storage.ends_with("ElementsAttr")) {
    return random.Pick(
        {"dense<1> : tensor<2xi64>", "dense<[0, 1]> : vector<2xi32>",
         "dense<1> : tensor<1xindex>", "dense<1> : tensor<4xindex>",
         "dense<1.0> : tensor<4xf32>"});
  }
  return "";
}

// The class `FooBarAttr` tends to have a mnemonic such as `foo_bar`.
mlir::Attribute DrawOfDialect(Drawer drawer, llvm::StringRef dialect,
                              llvm::StringRef storage) {
  const Spellings& spellings = WordsOf(dialect).attributes;
  const std::string wanted = storage.lower();
  std::vector<llvm::StringRef> likely;
  for (const llvm::StringRef spelling : spellings) {
    std::string mnemonic = spelling.split('<').first.split('.').second.lower();
    std::erase_if(mnemonic, [](char c) { return !llvm::isAlnum(c); });
    if (!mnemonic.empty() && llvm::StringRef(wanted).contains(mnemonic))
      likely.push_back(spelling);
  }
  if (!likely.empty() && drawer.random.Percent(85))
    return Parse(drawer, drawer.random.Pick(likely));
  return spellings.empty() ? nullptr
                           : Parse(drawer, drawer.random.Pick(spellings));
}

template <typename T>
std::vector<T> ChangeList(Random& random, std::vector<T> list,
                          llvm::function_ref<T(T)> change) {
  if (list.empty()) return list;
  const size_t at = random.Below(list.size());
  const uint64_t choice = random.Below(10);
  if (choice == 0) {
    list.erase(list.begin() + at);
  } else if (choice == 1) {
    list.push_back(T(list[at]));
  } else if (choice < 4) {
    std::swap(list[at], list[random.Below(list.size())]);
  } else {
    list[at] = change(list[at]);
  }
  return list;
}

int64_t NumberNear(Random& random, int64_t number) {
  constexpr int64_t kLargest = 1 << 20;
  if (number < -kLargest || number > kLargest || random.Percent(30))
    return DrawNumber(random);
  return random.Pick({number + 1, number - 1, 2 * number, number / 2});
}

mlir::AffineMap MapNear(Random& random, mlir::AffineMap map) {
  const auto change = [&](mlir::AffineExpr old) {
    const mlir::AffineExpr other =
        map.getNumDims() && random.Percent(85)
            ? mlir::getAffineDimExpr(random.Below(map.getNumDims()),
                                     map.getContext())
            : mlir::getAffineConstantExpr(0, map.getContext());
    const int64_t factor = random.Between(2, 4);
    return random.Pick({other, other, other, old + other, old + 1, old * factor,
                        old % factor, old.floorDiv(factor)});
  };
  return mlir::AffineMap::get(
      map.getNumDims(), map.getNumSymbols(),
      ChangeList<mlir::AffineExpr>(random, map.getResults().vec(), change),
      map.getContext());
}

}  // namespace

mlir::Attribute DrawAttribute(Drawer drawer, mlir::RegisteredOperationName op,
                              const AttributeSlot& slot, mlir::Type hint) {
  Random& random = drawer.random;
  if (!slot.cases.empty()) return Parse(drawer, random.Pick(EnumCases(slot)));
  llvm::StringRef storage = slot.storage;
  if (storage.empty() || storage == "Attribute" || storage == "TypedAttr") {
    storage = random.Pick<llvm::StringRef>(
        {"IntegerAttr", "IntegerAttr", "ElementsAttr", "ElementsAttr",
         "FloatAttr", "BoolAttr", "UnitAttr", "StringAttr", "TypeAttr",
         "ArrayAttr", "DenseI64ArrayAttr", "Attribute"});
  }
  if (storage == "TypeAttr") {
    const mlir::Type type =
        slot.name == "function_type"
            ? mlir::FunctionType::get(&drawer.context, {}, {})
        : hint && random.Coin() ? mlir::getElementTypeOrSelf(hint)
                                : DrawType(drawer, op);
    return type ? mlir::TypeAttr::get(type) : nullptr;
  }
  if ((storage.ends_with("ElementsAttr") || storage == "FloatAttr") &&
      random.Percent(70)) {
    if (const mlir::Attribute constant = DrawConstant(drawer, hint))
      return constant;
  }
  const std::string builtin = SpellBuiltin(random, storage);
  return builtin.empty()
             ? DrawOfDialect(drawer, op.getDialectNamespace(), storage)
             : Parse(drawer, builtin);
}

mlir::Attribute DrawAttributeNear(Drawer drawer, mlir::Attribute attribute) {
  Random& random = drawer.random;
  mlir::MLIRContext* context = &drawer.context;
  const auto near = [&](int64_t number) { return NumberNear(random, number); };
  return llvm::TypeSwitch<mlir::Attribute, mlir::Attribute>(attribute)
      .Case([&](mlir::BoolAttr flag) {
        return mlir::BoolAttr::get(context, !flag.getValue());
      })
      .Case([&](mlir::IntegerAttr number) {
        const llvm::APInt old = number.getValue();
        return mlir::IntegerAttr::get(
            number.getType(),
            llvm::APInt(64, near(old.trySExtValue().value_or(0)), true)
                .sextOrTrunc(old.getBitWidth()));
      })
      .Case([&](mlir::DenseI64ArrayAttr list) {
        return mlir::DenseI64ArrayAttr::get(
            context,
            ChangeList<int64_t>(random, list.asArrayRef().vec(), near));
      })
      .Case([&](mlir::DenseI32ArrayAttr list) {
        return mlir::DenseI32ArrayAttr::get(
            context,
            ChangeList<int32_t>(random, list.asArrayRef().vec(), near));
      })
      .Case([&](mlir::AffineMapAttr map) {
        return mlir::AffineMapAttr::get(MapNear(random, map.getValue()));
      })
      .Case([&](mlir::ArrayAttr list) {
        return mlir::ArrayAttr::get(
            context,
            ChangeList<mlir::Attribute>(
                random, list.getValue().vec(), [&](mlir::Attribute old) {
                  const mlir::Attribute changed =
                      DrawAttributeNear(drawer, old);
                  return changed ? changed : random.Pick(list);
                }));
      })
      .Case<mlir::FloatAttr, mlir::DenseElementsAttr>([&](auto constant) {
        return DrawConstant(drawer, constant.getType());
      })
      .Default(mlir::Attribute());
}

}  // namespace morph::any_op
