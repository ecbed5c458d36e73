#include "test/fuzzing/damage.h"

#include <cstdint>

#include "google/protobuf/descriptor.h"
#include "google/protobuf/reflection.h"

namespace morph {
namespace {

namespace pb = google::protobuf;
using Field = pb::FieldDescriptor;

int64_t DrawNumber(Random& random) {
  if (random.Coin()) return random.Between(-4, 200);
  return random.Pick<int64_t>(
      {0, 1, 2, 3, -1, 64, INT32_MAX, INT32_MIN, INT64_MAX, INT64_MIN});
}

std::string DrawText(std::string old, Random& random,
                     llvm::function_ref<void(std::string&)> garble) {
  if (garble && random.Coin()) {
    garble(old);
    return old;
  }
  return random.Pick({"", "i0", "i1", "i129", "index", "f8E8M0FNU", "none",
                      "tensor<*xi8>", "vector<[2]xi1>", "memref<?x0xf32>",
                      "1 : si3", "{}", "arith.addi", "func.return", "scf.for",
                      "affine_map<(d0)[s0] -> (d0 mod s0)>", "module {}",
                      "(("});
}

template <typename T>
void Put(pb::Message& message, const Field* field, int index, const T& value,
         void (pb::Reflection::*set)(pb::Message*, const Field*, T) const) {
  const pb::Reflection& reflection = *message.GetReflection();
  if (!field->is_repeated()) return (reflection.*set)(&message, field, value);
  const auto list = reflection.GetMutableRepeatedFieldRef<T>(&message, field);
  index == list.size() ? list.Add(value) : list.Set(index, value);
}

}  // namespace

void Damage(pb::Message& message, Random& random,
            llvm::function_ref<void(std::string&)> garble) {
  using Reflection = pb::Reflection;
  const Reflection& reflection = *message.GetReflection();
  const pb::Descriptor& type = *message.GetDescriptor();
  if (type.field_count() == 0) return;
  const Field* field = type.field(random.Below(type.field_count()));
  const int size =
      field->is_repeated() ? reflection.FieldSize(message, field) : 0;
  if (size > 0 && random.Percent(40)) {
    reflection.SwapElements(&message, field, random.Below(size), size - 1);
    if (random.Coin()) reflection.RemoveLast(&message, field);
    return;
  }
  // One past the end adds a value.
  const int index = random.Below(size + 1);
  const int64_t number = DrawNumber(random);
  switch (field->cpp_type()) {
    case Field::CPPTYPE_MESSAGE:
      return Damage(
          *(!field->is_repeated() ? reflection.MutableMessage(&message, field)
            : index == size
                ? reflection.AddMessage(&message, field)
                : reflection.MutableRepeatedMessage(&message, field, index)),
          random, garble);
    case Field::CPPTYPE_UINT32:
      return Put<uint32_t>(message, field, index, number,
                           &Reflection::SetUInt32);
    case Field::CPPTYPE_INT32:
      return Put<int32_t>(message, field, index, number, &Reflection::SetInt32);
    case Field::CPPTYPE_UINT64:
      return Put<uint64_t>(message, field, index, number,
                           &Reflection::SetUInt64);
    case Field::CPPTYPE_INT64:
      return Put<int64_t>(message, field, index, number, &Reflection::SetInt64);
    case Field::CPPTYPE_BOOL:
      return Put(message, field, index, random.Coin(), &Reflection::SetBool);
    case Field::CPPTYPE_ENUM:
      return Put<int>(message, field, index, random.Below(12),
                      &Reflection::SetEnumValue);
    case Field::CPPTYPE_STRING: {
      const std::string old =
          field->is_repeated() ? "" : reflection.GetString(message, field);
      return Put(message, field, index, DrawText(old, random, garble),
                 &Reflection::SetString);
    }
    default:
      reflection.ClearField(&message, field);
  }
}

}  // namespace morph
