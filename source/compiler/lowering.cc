#include "source/compiler/lowering.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "source/compiler/native_setup.h"

namespace morph {

namespace {

constexpr llvm::StringLiteral kToEmitC =
    "arith-expand,convert-to-emitc,reconcile-unrealized-casts";

// In the order in which they run, by an op or a dialect that needs them.
constexpr std::pair<llvm::StringLiteral, llvm::StringLiteral> kPreparations[] =
    {
        {"transform", "symbol-privatize{exclude=main},symbol-dce"},
        {"tosa.transpose_conv2d", "func.func(tosa-optional-decompositions)"},
        {"tosa",
         "func.func(tosa-to-scf,tosa-to-linalg-named,tosa-to-linalg,tosa-to-"
         "arith{include-apply-rescale=true},tosa-to-tensor),cse"},
        {"quant",
         "func.func(lower-quant-ops),strip-func-quant-types,canonicalize"},
        {"shape",
         "func.func(shape-to-shape-lowering),convert-shape-constraints,"
         "canonicalize,convert-shape-to-std"},
        {"packs",
         "transform-preload-library{transform-library-paths=lower-packs.mlir},"
         "transform-interpreter{entry-point=lower_packs}"},
        {"sparse_tensor",
         "sparsification-and-bufferization,sparse-storage-specifier-to-llvm"},
        {"spirv", "convert-spirv-to-llvm"},
        {"emitc", kToEmitC},
};

}  // namespace

llvm::StringRef LoweringPipeline() { return llvm::StringRef(kLowering).trim(); }

std::string PreparationFor(mlir::ModuleOp module) {
  llvm::StringSet<> present;
  module.walk([&](mlir::Operation* op) {
    const llvm::StringRef name = op->getName().getStringRef();
    present.insert(name == "linalg.pack" || name == "linalg.unpack" ? "packs"
                                                                    : name);
    present.insert(op->getName().getDialectNamespace());
  });
  llvm::SmallVector<llvm::StringRef> steps;
  for (const auto& [need, passes] : kPreparations) {
    if (present.contains(need)) steps.push_back(passes);
  }
  return llvm::join(steps, ",");
}

llvm::StringRef PackLibrary() {
  return R"(module attributes {transform.with_named_sequence} {
  transform.named_sequence @lower_packs(%root: !transform.any_op {transform.readonly}) {
    %packs = transform.structured.match ops{["linalg.pack"]} in %root
      : (!transform.any_op) -> !transform.op<"linalg.pack">
    transform.structured.lower_pack %packs : (!transform.op<"linalg.pack">)
      -> (!transform.op<"tensor.pad">, !transform.op<"tensor.expand_shape">, !transform.op<"linalg.transpose">)
    %unpacks = transform.structured.match ops{["linalg.unpack"]} in %root
      : (!transform.any_op) -> !transform.op<"linalg.unpack">
    transform.structured.lower_unpack %unpacks : (!transform.op<"linalg.unpack">)
      -> (!transform.op<"tensor.empty">, !transform.op<"linalg.transpose">,
          !transform.op<"tensor.collapse_shape">, !transform.op<"tensor.extract_slice">)
    transform.yield
  }
}
)";
}

bool LeadsToCpp(llvm::StringRef preparation) {
  return preparation.ends_with(kToEmitC);
}

llvm::StringRef CppPrelude() {
  return R"(#include <math.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <sys/types.h>
template <typename T> void print(T x) {
  if (T(0.5) == 0.5) printf("%g\n", double(x));
  else if (T(-1) < 0) printf("%lld\n", (long long)x);
  else printf("%llu\n", (unsigned long long)x);
}
void program();
int main() { program(); }
#define main program
)";
}

}  // namespace morph
