#include "source/oracle/driver/landmarks.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <unordered_set>

#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/TypeSwitch.h"
#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/IntegerSet.h"
#include "mlir/IR/TypeUtilities.h"

namespace morph {
namespace {

using llvm::APFloat;

// Of one table or list of cases.
constexpr int64_t kMostElements = 16;

double AsDouble(APFloat number) {
  bool rounded = false;
  number.convert(APFloat::IEEEdouble(), APFloat::rmTowardZero, &rounded);
  return number.convertToDouble();
}

class LandmarkFinder {
 public:
  void Visit(mlir::Operation* op) {
    for (const mlir::Type type : op->getOperandTypes()) NoteType(type);
    for (const mlir::Type type : op->getResultTypes()) NoteType(type);
    for (const mlir::NamedAttribute entry : op->getAttrDictionary()) {
      // Elsewhere, a lone number is a predicate, an alignment or the like.
      if (op->hasTrait<mlir::OpTrait::ConstantLike>()) {
        NoteScalar(entry.getValue());
      }
      NoteCompound(entry.getValue());
    }
  }

  Landmarks Finish(Random& random) {
    std::vector<uint64_t> edges;
    for (const unsigned width : widths_) {
      const uint64_t half = uint64_t{1} << (width - 1);
      llvm::append_values(edges, half - 1, half, -half, -half - 1,
                          (2 * half) - 1, 2 * half);
    }
    std::vector<uint64_t> neighbours;
    for (const uint64_t number : integers_) {
      llvm::append_values(neighbours, number - 1, number + 1, -number);
    }
    Landmarks landmarks;
    for (const auto& [type, constants] : by_type_) {
      landmarks.constants[type] = Join({constants}, random);
    }
    landmarks.integers = Join({integers_, edges, neighbours}, random);

    edges.clear();
    for (const llvm::fltSemantics* format : formats_) {
      // With one format, the boundary values cover these.
      if (formats_.size() == 1) break;
      const int precision = APFloat::semanticsPrecision(*format);
      for (const double edge : {1 + std::ldexp(1.0, -precision),
                                2 * AsDouble(APFloat::getLargest(*format)),
                                AsDouble(APFloat::getSmallest(*format)) / 2}) {
        edges.push_back(std::bit_cast<uint64_t>(edge));
      }
    }
    neighbours.clear();
    for (const uint64_t bits : reals_) {
      // Rounded towards zero, the double below is the number below in any type.
      llvm::append_values(neighbours, bits - 1, bits ^ (uint64_t{1} << 63));
    }
    landmarks.reals = Join({reals_, edges, neighbours}, random);
    return landmarks;
  }

 private:
  static std::vector<int64_t> Join(std::vector<std::vector<uint64_t>> groups,
                                   Random& random) {
    std::vector<int64_t> joined;
    std::unordered_set<uint64_t> seen;
    for (std::vector<uint64_t>& group : groups) {
      std::erase_if(group, [&](uint64_t n) { return !seen.insert(n).second; });
      random.Shuffle(group);
      llvm::append_range(joined, group);
    }
    return joined;
  }

  void NoteType(mlir::Type type) {
    type = mlir::getElementTypeOrSelf(type);
    if (auto real = llvm::dyn_cast<mlir::FloatType>(type)) {
      formats_.insert(&real.getFloatSemantics());
    } else if (type.isIndex()) {
      widths_.insert(64);
    } else if (type.isInteger() && type.getIntOrFloatBitWidth() > 1) {
      widths_.insert(std::min(type.getIntOrFloatBitWidth(), 64U));
    }
  }

  void Note(mlir::Type type, uint64_t bits) {
    (type.isFloat() ? reals_ : integers_).push_back(bits);
    by_type_[type].push_back(bits);
  }

  void NoteScalar(mlir::Attribute attribute) {
    if (auto real = llvm::dyn_cast<mlir::FloatAttr>(attribute)) {
      Note(real.getType(), std::bit_cast<uint64_t>(AsDouble(real.getValue())));
    } else if (auto integer = llvm::dyn_cast<mlir::IntegerAttr>(attribute);
               integer && integer.getValue().getBitWidth() > 1) {
      Note(integer.getType(),
           integer.getValue().sextOrTrunc(64).getZExtValue());
    }
  }

  void NoteExpressions(llvm::ArrayRef<mlir::AffineExpr> expressions) {
    for (const mlir::AffineExpr expression : expressions) {
      expression.walk([&](mlir::AffineExpr part) {
        if (auto number = llvm::dyn_cast<mlir::AffineConstantExpr>(part)) {
          Note(mlir::IndexType::get(part.getContext()), number.getValue());
        }
      });
    }
  }

  void NoteCompound(mlir::Attribute attribute) {
    llvm::TypeSwitch<mlir::Attribute>(attribute)
        .Case([&](mlir::DenseIntOrFPElementsAttr dense) {
          const int64_t count = std::min(dense.getNumElements(), kMostElements);
          for (int64_t i = 0; i < count; ++i) {
            NoteScalar(dense.getValues<mlir::Attribute>()[i]);
          }
        })
        .Case([&](mlir::DenseI64ArrayAttr list) {
          for (const int64_t number :
               list.asArrayRef().take_front(kMostElements)) {
            if (mlir::ShapedType::isDynamic(number)) continue;
            Note(mlir::IndexType::get(list.getContext()), number);
          }
        })
        .Case([&](mlir::AffineMapAttr map) {
          NoteExpressions(map.getValue().getResults());
        })
        .Case([&](mlir::IntegerSetAttr set) {
          NoteExpressions(set.getValue().getConstraints());
        });
  }

  // Integers wrap, and a float is held as the bits of a double.
  std::vector<uint64_t> integers_;
  std::vector<uint64_t> reals_;
  llvm::MapVector<mlir::Type, std::vector<uint64_t>> by_type_;
  llvm::SmallSetVector<unsigned, 8> widths_;
  llvm::SmallSetVector<const llvm::fltSemantics*, 4> formats_;
};

}  // namespace

Landmarks FindLandmarks(llvm::ArrayRef<mlir::Operation*> code, Random& random) {
  LandmarkFinder finder;
  for (mlir::Operation* top : code) {
    top->walk([&](mlir::Operation* op) { finder.Visit(op); });
  }
  return finder.Finish(random);
}

}  // namespace morph
