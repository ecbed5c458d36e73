#include "source/engine/message_fields.h"

#include <memory>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "google/protobuf/text_format.h"
#include "google/protobuf/unknown_field_set.h"
#include "source/engine/registry.h"

namespace morph {
namespace {

namespace pb = google::protobuf;
using Field = pb::FieldDescriptor;

// The index is -1 for a field that is not repeated.
void VisitFields(const pb::Message& message,
                 llvm::function_ref<void(const Field*, int)> visit) {
  std::vector<const Field*> fields;
  message.GetReflection()->ListFields(message, &fields);
  for (const Field* field : fields) {
    if (!field->is_repeated()) {
      visit(field, -1);
      continue;
    }
    const int size = message.GetReflection()->FieldSize(message, field);
    for (int i = 0; i < size; ++i) visit(field, i);
  }
}

const pb::Message& PartAt(const pb::Message& message, const Field* field,
                          int index) {
  const pb::Reflection& reflection = *message.GetReflection();
  return index < 0 ? reflection.GetMessage(message, field)
                   : reflection.GetRepeatedMessage(message, field, index);
}

Id IdAt(const pb::Message& message, const Field* field, int index) {
  const pb::Reflection& reflection = *message.GetReflection();
  return index < 0 ? reflection.GetUInt64(message, field)
                   : reflection.GetRepeatedUInt64(message, field, index);
}

void RewriteInPlace(pb::Message& message, llvm::function_ref<Id(Id)> map) {
  const pb::Reflection& reflection = *message.GetReflection();
  VisitFields(message, [&](const Field* field, int index) {
    if (field->type() == Field::TYPE_MESSAGE) {
      RewriteInPlace(*(index < 0 ? reflection.MutableMessage(&message, field)
                                 : reflection.MutableRepeatedMessage(
                                       &message, field, index)),
                     map);
    } else if (field->type() == Field::TYPE_FIXED64) {
      const Id id = map(IdAt(message, field, index));
      if (index < 0) {
        reflection.SetUInt64(&message, field, id);
      } else {
        reflection.SetRepeatedUInt64(&message, field, index, id);
      }
    }
  });
}

std::string DescribeFields(const pb::Message& message) {
  constexpr size_t kLongestValue = 120;
  std::string line;
  VisitFields(message, [&](const Field* field, int index) {
    std::string value;
    if (field->type() == Field::TYPE_MESSAGE) {
      value = "{" + DescribeFields(PartAt(message, field, index)) + "}";
    } else if (field->type() == Field::TYPE_FIXED64) {
      value = FormatId(IdAt(message, field, index));
    } else {
      pb::TextFormat::PrintFieldValueToString(message, field, index, &value);
      if (value.size() > kLongestValue) value.replace(kLongestValue, -1, "...");
    }
    if (index > 0) {
      absl::StrAppend(&line, ",", value);
    } else {
      absl::StrAppend(&line, line.empty() ? "" : " ", field->name(), "=",
                      value);
    }
  });
  return line;
}

}  // namespace

bool HasUnknownParts(const pb::Message& message) {
  const pb::Reflection& reflection = *message.GetReflection();
  bool found = !reflection.GetUnknownFields(message).empty();
  VisitFields(message, [&](const Field* field, int index) {
    if (field->type() == Field::TYPE_MESSAGE) {
      found |= HasUnknownParts(PartAt(message, field, index));
    } else if (field->type() == Field::TYPE_ENUM) {
      found |= !field->enum_type()->FindValueByNumber(
          index < 0 ? reflection.GetEnumValue(message, field)
                    : reflection.GetRepeatedEnumValue(message, field, index));
    }
  });
  return found;
}

Step RewriteIds(const Step& step, llvm::function_ref<Id(Id)> map) {
  std::shared_ptr<pb::Message> copy(step.message->New());
  copy->CopyFrom(*step.message);
  RewriteInPlace(*copy, map);
  return {step.serial, std::move(copy)};
}

std::string Describe(const Step& step) {
  return KindOf(*step.message).name + " " + DescribeFields(*step.message);
}

}  // namespace morph
