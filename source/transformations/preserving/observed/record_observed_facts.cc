#include <utility>

#include "protos/observed.pb.h"
#include "source/facts/derivation.h"
#include "source/ir/fingerprint.h"
#include "source/transformations/support/sites.h"

namespace morph {
namespace {

using ObservedValue = protos::RecordObservedFacts::Value;

bool FitsItsValue(const IndexedModule& module, const ObservedValue& observed) {
  const mlir::Value value = module.FindValue(observed.id());
  if (!value || !value.getType().isIntOrIndexOrFloat()) return false;
  if (!observed.constant().empty()) {
    const mlir::Attribute constant =
        module.spelling().ParseAttribute(observed.constant());
    return llvm::isa_and_present<mlir::IntegerAttr, mlir::FloatAttr>(
               constant) &&
           llvm::cast<mlir::TypedAttr>(constant).getType() == value.getType();
  }
  const unsigned width = IntegerWidth(value.getType());
  return observed.range().empty() || (observed.range_size() == 2 && width > 0 &&
                                      observed.range(0) <= observed.range(1) &&
                                      llvm::isIntN(width, observed.range(0)) &&
                                      llvm::isIntN(width, observed.range(1)));
}

// Precondition: the module has the fingerprint of the one that was run, and
// each fact fits what it names.
// Effect: the facts are known. The module does not change.
class RecordObservedFacts
    : public TransformationOf<protos::RecordObservedFacts> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts&) override {
    return Fingerprint(module.root()) == message().fingerprint() &&
           llvm::all_of(message().unexecuted_blocks(),
                        [&](Id id) { return module.FindBlock(id); }) &&
           llvm::all_of(message().values(), [&](const ObservedValue& v) {
             return FitsItsValue(module, v);
           });
  }

  void Apply(Editor& editor, Facts& facts) override {
    for (const Id id : message().unexecuted_blocks())
      facts.MarkDead(editor.FindBlock(id));
    for (const ObservedValue& observed : message().values()) {
      const mlir::Value value = editor.FindValue(observed.id());
      if (facts.IsIrrelevant(value)) continue;
      facts.MarkNotPoison(value);
      if (!observed.constant().empty()) {
        facts.SetKnownValue(
            value, llvm::cast<mlir::TypedAttr>(
                       editor.spelling().ParseAttribute(observed.constant())));
      } else if (!observed.range().empty()) {
        const auto bound = [&](int end) {
          return llvm::APInt(IntegerWidth(value.getType()), observed.range(end),
                             /*isSigned=*/true);
        };
        facts.SetRange(
            value, llvm::ConstantRange::getNonEmpty(bound(0), bound(1) + 1));
      }
    }
  }
};

const Registration<RecordObservedFacts> kRecordObservedFacts({
    .summary =
        "Records the values, ranges and unexecuted blocks of one run as facts.",
    .pass = {.name = "--observed-facts"},
});

}  // namespace
}  // namespace morph
