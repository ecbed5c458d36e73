#include "source/interpreter/dialects/sparse_tensor/storage.h"

#include "source/interpreter/values/shapes.h"
#include "source/interpreter/values/types.h"

namespace morph::interpreter::sparse {

namespace {

namespace ir = mlir::sparse_tensor;

Shape Apply(Machine& machine, mlir::AffineMap map, Indices point) {
  Shape result(point);
  if (map && map.getNumSymbols() > 0)
    machine.Unsupported("a sparse encoding with symbols");
  if (map && !machine.stopped()) ApplyIndexingMap(machine, map, point, result);
  return result;
}

// Whether the op stores no zero of its own. Which ones a kernel or an insertion
// stores is the compiler's choice.
bool OnlyConverts(mlir::Operation* op) {
  if (llvm::isa<ir::ReinterpretMapOp, mlir::CallOpInterface>(op)) return true;
  return llvm::isa<ir::ConvertOp>(op) &&
         !ir::getSparseTensorEncoding(op->getOperand(0).getType());
}

bool HasKnownStorage(Machine& machine, mlir::Value tensor) {
  while (auto view = tensor.getDefiningOp<ir::ReinterpretMapOp>())
    tensor = view.getSource();
  mlir::Operation* source = tensor.getDefiningOp();
  if (source && !llvm::isa<mlir::CallOpInterface>(source))
    return OnlyConverts(source);
  struct Answer : std::optional<bool> {};
  Answer& all_are = machine.State<Answer>();
  if (!all_are) {
    all_are.emplace(!machine.module()
                         .walk([](mlir::Operation* op) {
                           return ir::hasAnySparseResult(op) &&
                                          !OnlyConverts(op)
                                      ? mlir::WalkResult::interrupt()
                                      : mlir::WalkResult::advance();
                         })
                         .wasInterrupted());
  }
  return *all_are;
}

bool IsZero(const Value& element, const llvm::fltSemantics* format) {
  return format ? element.ToFloat(*format).isZero()
                : element.ToInteger().isZero();
}

// The nonzeros whose level coordinates begin with `path`.
struct Node {
  Shape path;
  llvm::ArrayRef<Shape> nonzeros;

  Node TakeChild(int64_t coordinate, size_t most = SIZE_MAX) {
    Node child = {path, nonzeros
                            .take_while([&](const Shape& at) {
                              return at[path.size()] == coordinate;
                            })
                            .take_front(most)};
    child.path.push_back(coordinate);
    nonzeros = nonzeros.drop_front(child.nonzeros.size());
    return child;
  }
};

}  // namespace

Shape ToLevels(Machine& machine, Encoding encoding, Indices dimensions) {
  return Apply(machine, encoding ? encoding.getDimToLvl() : mlir::AffineMap(),
               dimensions);
}

Shape ToDimensions(Machine& machine, Encoding encoding, Indices levels) {
  if (encoding && !encoding.isIdentity() && !encoding.getLvlToDim())
    machine.Unsupported("a sparse encoding without an inverse");
  return Apply(machine, encoding ? encoding.getLvlToDim() : mlir::AffineMap(),
               levels);
}

Shape LevelSizes(Machine& machine, Encoding encoding, Indices dimension_sizes) {
  Shape last(dimension_sizes);
  for (int64_t& index : last) --index;
  Shape sizes = ToLevels(machine, encoding, last);
  for (int64_t& size : sizes) ++size;
  if (CountElements(sizes) != CountElements(dimension_sizes))
    machine.Unsupported("a sparse tensor that its blocks do not fill");
  return sizes;
}

std::optional<Storage> Storage::Of(Execution& execution, mlir::Value tensor) {
  Machine& machine = execution.machine();
  const Value& value = execution.Get(tensor);
  const Encoding encoding = ir::getSparseTensorEncoding(tensor.getType());
  if (ScalarWidth(tensor.getType()) == 0 ||
      (encoding && (encoding.isSlice() || !HasKnownStorage(machine, tensor)))) {
    execution.Unsupported("of a tensor whose storage is the compiler's choice");
  }
  const Shape sizes = LevelSizes(machine, encoding, value.shape());
  std::vector<Shape> nonzeros;
  machine.ForEachIndex(sizes, [&](Indices at) {
    const Value element =
        ReadElement(machine, value, ToDimensions(machine, encoding, at));
    if (!machine.stopped() && !IsZero(element, FloatFormat(tensor.getType())))
      nonzeros.emplace_back(at);
  });
  Storage storage;
  std::vector<Node> nodes = {{{}, nonzeros}};
  for (const auto [level, size] : llvm::enumerate(sizes)) {
    const ir::LevelType type = encoding ? encoding.getLvlType(level)
                                        : ir::LevelType(ir::LevelFormat::Dense);
    if (!ir::isDenseLT(type) && !ir::isCompressedLT(type) &&
        !ir::isSingletonLT(type))
      execution.Unsupported("of this format");
    if (execution.stopped()) return std::nullopt;
    Shape& positions = storage.positions.emplace_back(1, 0);
    Shape& coordinates = storage.coordinates.emplace_back();
    for (Node parent : std::exchange(nodes, {})) {
      for (int64_t index = 0; ir::isDenseLT(type) && index < size; ++index)
        nodes.push_back(parent.TakeChild(index));
      while (!parent.nonzeros.empty()) {
        coordinates.push_back(parent.nonzeros.front()[level]);
        nodes.push_back(parent.TakeChild(coordinates.back(),
                                         ir::isUniqueLT(type) ? SIZE_MAX : 1));
      }
      positions.push_back(std::ssize(nodes));
    }
  }
  for (const Node& leaf : nodes)
    storage.entries.push_back(ToDimensions(machine, encoding, leaf.path));
  return execution.stopped() ? std::nullopt : std::optional(std::move(storage));
}

}  // namespace morph::interpreter::sparse
