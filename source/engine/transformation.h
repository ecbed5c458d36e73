#ifndef SOURCE_ENGINE_TRANSFORMATION_H_
#define SOURCE_ENGINE_TRANSFORMATION_H_

#include <memory>

#include "google/protobuf/message.h"
#include "source/facts/facts.h"
#include "source/ir/editor.h"

namespace morph {

// One entry of a log.
struct Step {
  Serial serial = 0;
  std::shared_ptr<const google::protobuf::Message> message;
};

// One attempt to apply a message. The message holds every choice.
class Transformation {
 public:
  virtual ~Transformation() = default;

  // Safe to ask of any message about any valid module. It may keep what it
  // looked up for Apply, which is called at most once, straight after.
  virtual bool IsApplicable(const IndexedModule& module,
                            const Facts& facts) = 0;
  virtual void Apply(Editor& editor, Facts& facts) = 0;
};

template <typename MessageT>
class TransformationOf : public Transformation {
 public:
  using Message = MessageT;
  void set_message(const Message& message) { message_ = &message; }

 protected:
  const Message& message() const { return *message_; }

 private:
  const Message* message_ = nullptr;
};

}  // namespace morph

#endif  // SOURCE_ENGINE_TRANSFORMATION_H_
