// The functions of mlir-runner's utility libraries that take memrefs.

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "mlir/IR/Builders.h"
#include "source/interpreter/dialects/runner/arguments.h"
#include "source/interpreter/machine/semantics_table.h"
#include "source/interpreter/values/float_ops.h"
#include "source/interpreter/values/printing.h"
#include "source/interpreter/values/shapes.h"
#include "source/interpreter/values/types.h"

namespace morph::interpreter {
namespace {

using TypeMaker = mlir::Type (*)(mlir::Builder&);

ElementLayout LayoutOf(Execution& execution, TypeMaker make_type) {
  mlir::Builder builder(execution.op()->getContext());
  return ElementLayout::Of(execution.machine(), make_type(builder));
}

void PrintElement(Machine& machine, const Value& element, mlir::Type type) {
  const llvm::fltSemantics* format = FloatFormat(type);
  if (llvm::isa<mlir::ComplexType>(type)) {
    PrintPunctuation(machine, "(");
    PrintFloat(machine, element.elements().front(), *format);
    PrintPunctuation(machine, ",");
    PrintFloat(machine, element.elements().back(), *format);
    PrintPunctuation(machine, ")");
  } else if (format != nullptr) {
    PrintFloat(machine, element, *format);
  } else if (type.isInteger(8)) {
    PrintCharacter(machine, element);
  } else {
    PrintInteger(machine, element,
                 type.isIndex() ? Signedness::kUnsigned : Signedness::kSigned);
  }
}

// Of all this, only the sizes are part of the behaviour.
void PrintHeader(Machine& machine, const MemRef& memref, bool is_ranked) {
  PrintPunctuation(
      machine, llvm::Twine(is_ranked ? "" : "Unranked ") + "Memref base@ = 0x" +
                   llvm::utohexstr(memref.object->address + memref.base, true) +
                   " rank = " + llvm::Twine(memref.sizes.size()) +
                   " offset = " + llvm::Twine(memref.offset) + " sizes = [");
  for (const auto [dim, size] : llvm::enumerate(memref.sizes)) {
    if (dim > 0) PrintPunctuation(machine, ", ");
    PrintInteger(machine, Value::Index(size), Signedness::kSigned);
  }
  PrintPunctuation(machine, "] strides = " + FormatList(memref.strides));
}

void PrintData(Machine& machine, const MemRef& memref) {
  if (llvm::is_contained(memref.sizes, 0)) {
    machine.Undefined(UndefinedKind::kOutOfBounds,
                      "the runner prints the first element of an empty memref");
    return;
  }
  const size_t rank = memref.sizes.size();
  PrintPunctuation(machine,
                   " data = \n" + std::string(std::max<size_t>(rank, 1), '['));
  machine.ForEachIndex(memref.sizes, [&](llvm::ArrayRef<int64_t> indices) {
    // The dimensions from `dim` on have just wrapped around.
    size_t dim = rank;
    while (dim > 0 && indices[dim - 1] == 0) --dim;
    if (dim > 0) {
      PrintPunctuation(
          machine, std::string(rank - dim, ']') + (dim < rank ? ", \n" : ", ") +
                       std::string(dim, ' ') + std::string(rank - dim, '['));
    }
    const Value element = LoadAt(machine, memref, memref.Position(indices));
    if (!machine.stopped()) PrintElement(machine, element, memref.element.type);
  });
  PrintPunctuation(machine, std::string(std::max<size_t>(rank, 1), ']') + "\n");
}

// Also under the name that `llvm.emit_c_interface` makes a program call.
void AddUtility(SemanticsTable& table, const std::string& name,
                const LibraryFunction& function) {
  table.AddFunction(name, function);
  table.AddFunction("_mlir_ciface_" + name, function);
}

LibraryFunction Printer(TypeMaker make_type, std::optional<int64_t> rank,
                        bool with_data) {
  return [=](Execution& execution, mlir::ValueRange arguments) {
    const BufferArgument buffer(execution, arguments,
                                LayoutOf(execution, make_type), rank);
    if (execution.stopped()) return;
    PrintHeader(execution.machine(), buffer.memref(), rank.has_value());
    if (with_data) {
      PrintData(execution.machine(), buffer.memref());
    } else {
      PrintPunctuation(execution.machine(), "\n");
    }
  };
}

// The runner allows `f32` and `f64` a small relative error.
bool Matches(const Value& actual, const Value& expected, mlir::Type type) {
  const llvm::fltSemantics* format = FloatFormat(type);
  if (format == nullptr) return actual.bits() == expected.bits();
  if (auto complex = llvm::dyn_cast<mlir::ComplexType>(type)) {
    return llvm::equal(actual.elements(), expected.elements(),
                       [&](const Value& a, const Value& b) {
                         return ToDouble(a, *format) == ToDouble(b, *format);
                       });
  }
  const double a = ToDouble(actual, *format);
  const double b = ToDouble(expected, *format);
  if (!type.isF32() && !type.isF64()) return a == b;
  return std::isfinite(a) && std::isfinite(b) &&
         std::abs(a - b) <= (type.isF32() ? 1e-6 : 1e-12) * std::abs(b);
}

// Returns the number of elements that differ, or -1 if the descriptors do.
LibraryFunction Verifier(TypeMaker make_type) {
  return [=](Execution& execution, mlir::ValueRange arguments) {
    Machine& machine = execution.machine();
    const ElementLayout layout = LayoutOf(execution, make_type);
    const BufferArgument first(execution, arguments, layout);
    const BufferArgument second(execution, arguments, layout);
    const MemRef& actual = first.memref();
    const MemRef& expected = second.memref();
    if (actual.sizes != expected.sizes || actual.strides != expected.strides ||
        actual.offset != expected.offset) {
      return execution.SetResult(
          Value::Index(-1, actual.sizes == expected.sizes ? kOpenChoice : 0));
    }
    int64_t errors = 0;
    Flags flags = 0;
    machine.ForEachIndex(actual.sizes, [&](llvm::ArrayRef<int64_t> indices) {
      const Value a = Load(machine, actual, indices);
      const Value b = Load(machine, expected, indices);
      flags |= a.DeepFlags() | b.DeepFlags();
      errors += Matches(a, b, layout.type) ? 0 : 1;
    });
    execution.SetResult(Value::Index(errors, flags));
  };
}

// What `memref.copy` of a view that is not contiguous becomes.
void CopyLoweredMemRef(Execution& execution, mlir::ValueRange arguments) {
  const int64_t size = arguments.empty()
                           ? 0
                           : execution.GetIndex(arguments.front(),
                                                UndefinedKind::kPoisonOperand);
  if (size <= 0 || size > kMaxIntegerWidth / 8) {
    execution.Unsupported("of @memrefCopy with this element size");
    return;
  }
  arguments = arguments.drop_front();
  const ElementLayout layout = {.size = static_cast<uint64_t>(size),
                                .scalar_width = static_cast<unsigned>(8 * size),
                                .scalar_size = static_cast<unsigned>(size)};
  const BufferArgument from(execution, arguments, layout);
  const BufferArgument to(execution, arguments, layout);
  if (!execution.stopped())
    CopyMemRef(execution.machine(), from.memref(), to.memref());
}

struct ElementKind {
  const char* suffix;
  TypeMaker make_type;
};

template <unsigned kWidth>
mlir::Type IntegerOf(mlir::Builder& builder) {
  return builder.getIntegerType(kWidth);
}

template <typename Float>
mlir::Type PlainOf(mlir::Builder& builder) {
  return builder.getType<Float>();
}

template <typename Float>
mlir::Type ComplexOf(mlir::Builder& builder) {
  return mlir::ComplexType::get(builder.getType<Float>());
}

constexpr ElementKind kElementKinds[] = {
    {"I8", IntegerOf<8>},
    {"I16", IntegerOf<16>},
    {"I32", IntegerOf<32>},
    {"I64", IntegerOf<64>},
    {"Ind", PlainOf<mlir::IndexType>},
    {"F16", PlainOf<mlir::Float16Type>},
    {"BF16", PlainOf<mlir::BFloat16Type>},
    {"F32", PlainOf<mlir::Float32Type>},
    {"F64", PlainOf<mlir::Float64Type>},
    {"C32", ComplexOf<mlir::Float32Type>},
    {"C64", ComplexOf<mlir::Float64Type>},
};

const RegisterSemantics kRunnerMemRefs([](SemanticsTable& table) {
  for (const auto& [name, make_type] : kElementKinds) {
    const std::string suffix = name;
    AddUtility(table, "printMemref" + suffix,
               Printer(make_type, std::nullopt, true));
    AddUtility(table, "printMemrefShape" + suffix,
               Printer(make_type, std::nullopt, false));
    AddUtility(table, "printMemref1d" + suffix, Printer(make_type, 1, true));
    AddUtility(table, "verifyMemRef" + suffix, Verifier(make_type));
  }
  for (const int rank : {0, 2, 3, 4}) {
    AddUtility(table, "printMemref" + std::to_string(rank) + "dF32",
               Printer(PlainOf<mlir::Float32Type>, rank, true));
  }
  table.AddFunction("memrefCopy", CopyLoweredMemRef);
});

}  // namespace
}  // namespace morph::interpreter
