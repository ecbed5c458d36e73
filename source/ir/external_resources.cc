#include "source/ir/external_resources.h"

#include "mlir/IR/Builders.h"

namespace morph {
namespace {

// The location points at an attribute, which the context owns: a list of
// groups, each a list of its name and its entries. An entry lists its key, its
// value and, for a blob, its alignment.
class EntryCollector : public mlir::AsmResourceBuilder {
 public:
  EntryCollector(mlir::MLIRContext* context, llvm::StringRef group)
      : builder_(context), parts_({builder_.getStringAttr(group)}) {}

  void buildBool(llvm::StringRef key, bool data) override {
    Add({builder_.getStringAttr(key), builder_.getBoolAttr(data)});
  }
  void buildString(llvm::StringRef key, llvm::StringRef data) override {
    Add({builder_.getStringAttr(key), builder_.getStringAttr(data)});
  }
  void buildBlob(llvm::StringRef key, llvm::ArrayRef<char> data,
                 uint32_t alignment) override {
    Add({builder_.getStringAttr(key),
         builder_.getStringAttr(llvm::StringRef(data.data(), data.size())),
         builder_.getI64IntegerAttr(alignment)});
  }

  mlir::ArrayAttr Group() { return builder_.getArrayAttr(parts_); }

 private:
  void Add(llvm::ArrayRef<mlir::Attribute> entry) {
    parts_.push_back(builder_.getArrayAttr(entry));
  }

  mlir::Builder builder_;
  llvm::SmallVector<mlir::Attribute> parts_;
};

llvm::StringRef TextOf(mlir::Attribute text) {
  return llvm::cast<mlir::StringAttr>(text).getValue();
}

void BuildEntry(mlir::ArrayAttr entry, mlir::AsmResourceBuilder& builder) {
  const llvm::StringRef key = TextOf(entry[0]);
  if (auto flag = llvm::dyn_cast<mlir::BoolAttr>(entry[1])) {
    return builder.buildBool(key, flag.getValue());
  }
  const llvm::StringRef data = TextOf(entry[1]);
  if (entry.size() == 2) return builder.buildString(key, data);
  builder.buildBlob(key, {data.data(), data.size()},
                    llvm::cast<mlir::IntegerAttr>(entry[2]).getInt());
}

// Tells this location from any other opaque one.
mlir::TypeID Tag() {
  static mlir::SelfOwningTypeID tag;
  return tag;
}

}  // namespace

void AttachExternalResources(mlir::FallbackAsmResourceMap& parsed,
                             mlir::ModuleOp module) {
  llvm::SmallVector<mlir::Attribute> groups;
  for (const auto& printer : parsed.getPrinters()) {
    EntryCollector collector(module.getContext(), printer->getName());
    printer->buildResources(module, collector);
    groups.push_back(collector.Group());
  }
  if (groups.empty()) return;
  const auto all = mlir::ArrayAttr::get(module.getContext(), groups);
  module->setLoc(mlir::OpaqueLoc::get(
      reinterpret_cast<uintptr_t>(all.getAsOpaquePointer()), Tag(),
      module.getLoc()));
}

std::vector<std::unique_ptr<mlir::AsmResourcePrinter>> ExternalResourcesOf(
    mlir::ModuleOp module) {
  const auto carrier = llvm::dyn_cast<mlir::OpaqueLoc>(module.getLoc());
  if (!carrier || carrier.getUnderlyingTypeID() != Tag()) return {};
  const auto all =
      llvm::cast<mlir::ArrayAttr>(mlir::Attribute::getFromOpaquePointer(
          // NOLINTNEXTLINE(performance-no-int-to-ptr): OpaqueLoc stores it so.
          reinterpret_cast<const void*>(carrier.getUnderlyingLocation())));
  std::vector<std::unique_ptr<mlir::AsmResourcePrinter>> printers;
  for (const mlir::ArrayAttr group : all.getAsRange<mlir::ArrayAttr>()) {
    printers.push_back(mlir::AsmResourcePrinter::fromCallable(
        TextOf(group[0]),
        [group](mlir::Operation*, mlir::AsmResourceBuilder& builder) {
          for (const mlir::Attribute entry : llvm::drop_begin(group)) {
            BuildEntry(llvm::cast<mlir::ArrayAttr>(entry), builder);
          }
        }));
  }
  return printers;
}

}  // namespace morph
