#include "source/ir/wide_floats.h"

#include <algorithm>
#include <complex>
#include <cstdint>
#include <vector>

#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/APSInt.h"
#include "llvm/ADT/StringExtras.h"
#include "mlir/IR/AttrTypeSubElements.h"
#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/Diagnostics.h"
#include "mlir/Parser/Parser.h"
#include "source/ir/limits.h"

namespace morph {
namespace {

using llvm::APFloat;

// Only the parser knows a literal's type. So it is given a copy of the text in
// which the Nth literal is this number plus N, which every wide format holds.
constexpr int64_t kFirstMarker = 0xA'5C3E'0000'0000;

struct Literal {
  llvm::StringRef text;
  // Null unless it is of a wide type.
  const llvm::fltSemantics* format = nullptr;
};

bool IsWide(mlir::Type type) { return type.isF80() || type.isF128(); }

bool ChangesThroughDouble(llvm::StringRef decimal,
                          const llvm::fltSemantics& format) {
  APFloat read(APFloat::IEEEdouble(), decimal);
  bool rounded = false;
  read.convert(format, APFloat::rmNearestTiesToEven, &rounded);
  return !read.bitwiseIsEqual(APFloat(format, decimal));
}

bool IsNamePart(char c) { return llvm::isAlnum(c) || c == '_' || c == '.'; }

// The decimal float that `text` starts with; empty if there is none.
llvm::StringRef DecimalAt(llvm::StringRef text) {
  llvm::StringRef rest = text;
  const auto consume_digits = [&] {
    const size_t digits = rest.take_while(llvm::isDigit).size();
    rest = rest.drop_front(digits);
    return digits > 0;
  };
  rest.consume_front("-");
  if (!consume_digits() || !rest.consume_front(".")) return {};
  consume_digits();
  if (rest.consume_front_insensitive("e")) {
    if (!rest.consume_front("-")) rest.consume_front("+");
    if (!consume_digits()) return {};
  }
  return text.drop_back(rest.size());
}

// Those that would change if their type is a wide one.
std::vector<Literal> FindDoubtfulLiterals(llvm::StringRef text) {
  std::vector<Literal> literals;
  while (!text.empty()) {
    const llvm::StringRef decimal = DecimalAt(text);
    if (!decimal.empty() &&
        (ChangesThroughDouble(decimal, APFloat::IEEEquad()) ||
         ChangesThroughDouble(decimal, APFloat::x87DoubleExtended()))) {
      literals.push_back({.text = decimal});
    }
    text = text.drop_front(std::max(
        {size_t{1}, decimal.size(), text.take_while(IsNamePart).size()}));
  }
  return literals;
}

// The literals point into `text`.
std::string Respell(llvm::StringRef text, llvm::ArrayRef<Literal> literals,
                    llvm::function_ref<std::string(size_t)> spell) {
  std::string result;
  const char* copied = text.begin();
  for (const auto [index, literal] : llvm::enumerate(literals)) {
    result.append(copied, literal.text.begin()).append(spell(index));
    copied = literal.text.end();
  }
  return result.append(copied, text.end());
}

void VisitWideFloats(mlir::Block& block,
                     llvm::function_ref<void(const APFloat&)> visit) {
  mlir::AttrTypeWalker walker;
  walker.addWalk([&](mlir::FloatAttr number) {
    if (IsWide(number.getType())) visit(number.getValue());
  });
  walker.addWalk([&](mlir::DenseIntOrFPElementsAttr dense) {
    auto complex = llvm::dyn_cast<mlir::ComplexType>(dense.getElementType());
    if (!IsWide(complex ? complex.getElementType() : dense.getElementType())) {
      return;
    }
    const int64_t count = dense.isSplat() ? 1 : dense.getNumElements();
    for (int64_t i = 0; i < count; ++i) {
      if (complex) {
        const auto pair = dense.getValues<std::complex<APFloat>>()[i];
        visit(pair.real());
        visit(pair.imag());
      } else {
        visit(dense.getValues<APFloat>()[i]);
      }
    }
  });
  walker.addWalk([&](mlir::DenseArrayAttr array) {
    if (!IsWide(array.getElementType())) return;
    auto type = llvm::cast<mlir::FloatType>(array.getElementType());
    const unsigned bytes = type.getWidth() / 8;
    const auto* data =
        reinterpret_cast<const uint8_t*>(array.getRawData().data());
    for (int64_t i = 0; i < array.size(); ++i) {
      llvm::APInt bits(type.getWidth(), 0);
      llvm::LoadIntFromMemory(bits, data + (i * bytes), bytes);
      visit(APFloat(type.getFloatSemantics(), bits));
    }
  });
  block.walk(
      [&](mlir::Operation* op) { walker.walk(op->getAttrDictionary()); });
}

void LearnFormats(llvm::StringRef text, std::vector<Literal>& literals,
                  mlir::MLIRContext& context) {
  const std::string marked = Respell(text, literals, [](size_t index) {
    return std::to_string(kFirstMarker + index) + ".0";
  });
  const mlir::ScopedDiagnosticHandler silence(&context,
                                              [](mlir::Diagnostic&) {});
  mlir::Block block;
  if (!CheckTextNesting(marked, "", "//").ok() ||
      mlir::failed(mlir::parseSourceString(
          marked, &block,
          mlir::ParserConfig(&context, /*verifyAfterParse=*/false)))) {
    return;
  }
  VisitWideFloats(block, [&](const APFloat& number) {
    llvm::APSInt marker(64, /*isUnsigned=*/true);
    bool is_exact = false;
    number.convertToInteger(marker, APFloat::rmTowardZero, &is_exact);
    const uint64_t index = marker.getZExtValue() - kFirstMarker;
    if (is_exact && index < literals.size()) {
      literals[index].format = &number.getSemantics();
    }
  });
}

}  // namespace

std::string WithExactFloats(std::string printed, mlir::MLIRContext& context) {
  const llvm::StringRef text = printed;
  if (!text.contains("f80") && !text.contains("f128")) return printed;
  std::vector<Literal> literals = FindDoubtfulLiterals(text);
  if (literals.empty()) return printed;
  LearnFormats(text, literals, context);
  return Respell(text, literals, [&](size_t index) {
    const auto [decimal, format] = literals[index];
    if (!format || !ChangesThroughDouble(decimal, *format)) {
      return decimal.str();
    }
    return "0x" + llvm::toString(APFloat(*format, decimal).bitcastToAPInt(),
                                 /*Radix=*/16, /*Signed=*/false);
  });
}

}  // namespace morph
