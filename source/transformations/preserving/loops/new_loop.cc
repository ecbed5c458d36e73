#include "source/transformations/preserving/loops/new_loop.h"

#include <cstdint>
#include <optional>

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "protos/loops.pb.h"
#include "source/facts/derivation.h"
#include "source/ir/affine_rules.h"
#include "source/transformations/preserving/loops/counted_loop.h"
#include "source/transformations/support/affine_forms.h"
#include "source/transformations/support/buffers.h"
#include "source/transformations/support/intervals.h"
#include "source/transformations/support/obtain.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

using Space = protos::LoopSpace;

constexpr int kChanceOfIntegerVariable = 20;
constexpr int kChanceOfRunTimeBound = 35;

Space::Form ChooseLoopForm(FuzzerContext& context, mlir::Operation* point,
                           bool carries) {
  Random& random = context.random();
  const bool affine_is_near =
      HasName(point, {"affine.for", "affine.load", "affine.store"}) ||
      HasName(point->getParentOp(), {"affine.for"});
  if (context.MayAdd("affine") &&
      (!context.MayAdd("scf") || random.Percent(affine_is_near ? 70 : 30))) {
    return Space::AFFINE_FOR;
  }
  if (!carries && random.Percent(30)) return Space::PARALLEL;
  return random.Percent(25) ? Space::WHILE : Space::FOR;
}

}  // namespace

AffineLoopBound::AffineLoopBound(mlir::Value bound, mlir::Operation* point) {
  mlir::Builder builder(bound.getContext());
  const auto literal =
      llvm::dyn_cast_if_present<mlir::IntegerAttr>(LiteralOf(bound));
  // The least index has no spelling in an affine map.
  if (literal && literal.getInt() != INT64_MIN) {
    map = builder.getConstantAffineMap(literal.getInt());
    return;
  }
  map = IsAffineSymbolAt(bound, point) ? builder.getSymbolIdentityMap()
                                       : builder.getDimIdentityMap();
  operands.push_back(bound);
}

std::optional<NewLoop> NewLoop::Find(const IndexedModule& module,
                                     const Facts& facts,
                                     const protos::LoopSpace& space,
                                     mlir::Operation* point, bool carries) {
  if (!Space::Form_IsValid(space.form()) || !IsMemrefSite(module, point) ||
      (carries && space.form() == Space::PARALLEL)) {
    return std::nullopt;
  }
  NewLoop loop;
  loop.form_ = space.form();
  loop.point_ = point;
  loop.lower_ = FindValueAt(module, space.lower(), point);
  loop.upper_ = FindValueAt(module, space.upper(), point);
  loop.step_ = FindValueAt(module, space.step(), point);
  llvm::SmallVector<int64_t, 3> numbers;
  for (const mlir::Value value : {loop.lower_, loop.upper_, loop.step_}) {
    const std::optional<llvm::APInt> known = facts.KnownInteger(value);
    if (!known || value.getType() != loop.lower_.getType() ||
        !IsStorable(value.getType())) {
      return std::nullopt;
    }
    numbers.push_back(known->getSExtValue());
  }
  const mlir::Type type = loop.lower_.getType();
  loop.first_ = numbers[0];
  loop.stride_ = numbers[2];
  if (loop.stride_ <= 0 ||
      Wide{numbers[1]} + loop.stride_ - 1 > LimitsOf(type).high ||
      (loop.form_ == Space::PARALLEL && !type.isIndex()) ||
      (loop.form_ == Space::AFFINE_FOR &&
       !(IsAffineSymbolAt(loop.lower_, point) &&
         IsAffineSymbolAt(loop.upper_, point)))) {
    return std::nullopt;
  }
  const Wide distance = Wide{numbers[1]} - loop.first_;
  loop.trips_ = distance <= 0 ? 0 : ((distance - 1) / loop.stride_) + 1;
  return loop;
}

std::optional<protos::LoopSpace> NewLoop::Choose(FuzzerContext& context,
                                                 mlir::Operation* point,
                                                 int trips, bool carries) {
  if (!IsMemrefSite(context.module(), point) ||
      !(context.MayAdd("scf") || context.MayAdd("affine"))) {
    return std::nullopt;
  }
  Random& random = context.random();
  Space space;
  space.set_form(ChooseLoopForm(context, point, carries));
  const bool affine = space.form() == Space::AFFINE_FOR;
  mlir::Type type = mlir::IndexType::get(point->getContext());
  if (!affine && space.form() != Space::PARALLEL &&
      random.Percent(kChanceOfIntegerVariable)) {
    type = mlir::IntegerType::get(point->getContext(),
                                  random.Pick({8, 16, 32, 32, 64}));
  }
  const int64_t step = random.Coin() ? 1 : random.Between(2, 5);
  const int64_t lower = random.Percent(35) ? 0 : random.Between(-9, 12);
  const int64_t upper =
      trips > 0
          ? lower + (trips * step) - static_cast<int64_t>(random.Below(step))
          : lower - (random.Percent(35) ? 0 : random.Between(1, 9));
  const auto obtain_bound = [&](int64_t number) {
    if (type.isIndex() && random.Percent(kChanceOfRunTimeBound)) {
      return ObtainSymbol(context, point, number);
    }
    const mlir::Value bound = ObtainInteger(context, point, type, number);
    return bound && affine && !IsAffineSymbolAt(bound, point)
               ? ObtainSymbol(context, point, number)
               : bound;
  };
  space.set_lower(context.IdOf(obtain_bound(lower)));
  space.set_upper(context.IdOf(obtain_bound(upper)));
  space.set_step(context.IdOf(ObtainInteger(context, point, type, step)));
  return space;
}

void NewLoop::Open(Editor& editor, mlir::ValueRange initial) {
  if (form_ == Space::WHILE) {
    op_ = CreateCountingWhile(editor, lower_, initial,
                              mlir::arith::CmpIPredicate::slt, upper_);
  } else if (form_ == Space::PARALLEL) {
    op_ = CreateWithoutBlocks<mlir::scf::ParallelOp>(editor, lower_, upper_,
                                                     step_);
  } else if (form_ == Space::AFFINE_FOR) {
    const AffineLoopBound lower(lower_, point_);
    const AffineLoopBound upper(upper_, point_);
    op_ = CreateWithoutBlocks<mlir::affine::AffineForOp>(
        editor, lower.operands, lower.map, upper.operands, upper.map, stride_,
        initial);
  } else {
    op_ = CreateWithoutBlocks<mlir::scf::ForOp>(editor, lower_, upper_, step_,
                                                initial);
  }
  llvm::SmallVector<mlir::Type> types = {lower_.getType()};
  llvm::append_range(types, initial.getTypes());
  editor.CreateBlock(op_->getRegions().back(), types);
}

void NewLoop::Close(Editor& editor, mlir::ValueRange next) const {
  editor.AtEnd(body());
  llvm::SmallVector<mlir::Value> passed = next;
  if (form_ == Space::WHILE) {
    passed.insert(passed.begin(),
                  editor.Create<mlir::arith::AddIOp>(variable(), step_));
  }
  editor.Create(form_ == Space::AFFINE_FOR ? "affine.yield"
                : form_ == Space::PARALLEL ? "scf.reduce"
                                           : "scf.yield",
                passed, {});
}

mlir::Operation* CreateCountingWhile(Editor& editor, mlir::Value start,
                                     mlir::ValueRange initial,
                                     mlir::arith::CmpIPredicate predicate,
                                     mlir::Value bound) {
  llvm::SmallVector<mlir::Value> operands = {start};
  llvm::append_range(operands, initial);
  const auto types = llvm::to_vector(mlir::ValueRange(operands).getTypes());
  auto loop = CreateWithoutBlocks<mlir::scf::WhileOp>(editor, types, operands,
                                                      nullptr, nullptr);
  mlir::Block* test = editor.CreateBlock(loop.getBefore(), types);
  const mlir::Value goes_on = editor.Create<mlir::arith::CmpIOp>(
      predicate, test->getArgument(0), bound);
  editor.Create<mlir::scf::ConditionOp>(goes_on, test->getArguments());
  return loop;
}

}  // namespace morph
