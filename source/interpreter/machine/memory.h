#ifndef SOURCE_INTERPRETER_MACHINE_MEMORY_H_
#define SOURCE_INTERPRETER_MACHINE_MEMORY_H_

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/IntrusiveRefCntPtr.h"
#include "mlir/IR/Operation.h"
#include "source/interpreter/machine/options.h"
#include "source/interpreter/machine/race_detector.h"
#include "source/interpreter/values/value.h"

namespace morph::interpreter {

class Machine;

// How an object was made, which decides how it may be released.
enum class ObjectKind : uint8_t {
  kGlobal,
  kStack,
  kHeap,  // `memref.alloc` and `malloc`.
  kNew,
  kNewArray,
  kFunction,
  kBlockAddress,
};

enum class ObjectState : uint8_t { kAlive, kOutOfScope, kFreed };

// The state of a byte is the `Flags` of what was stored in it, or these.
inline constexpr uint8_t kUninitializedByte = 0x10;
inline constexpr uint8_t kPointerByte = 0x20;  // `provenances` has an entry.
inline constexpr uint8_t kHandleByte = 0x40;   // Part of a stored memref.

// One allocation. It outlives its release while a memref refers to it.
struct MemoryObject : llvm::RefCountedBase<MemoryObject> {
  Provenance id = kNoProvenance;
  ObjectKind kind = ObjectKind::kGlobal;
  ObjectState state = ObjectState::kAlive;
  bool is_constant = false;
  // With `is_constant`: a write happens, but the rest of the run is open.
  bool write_is_open_choice = false;
  uint64_t address = 0;
  uint64_t size = 0;
  uint64_t alignment = 1;
  // The part of that on which a program may rely.
  uint64_t promised_alignment = 1;
  // The compiler chooses the offset and strides that its type leaves dynamic.
  bool has_open_layout = false;
  // The program has seen its address.
  bool is_exposed = false;
  // `size` while the object is alive, else 0: one test for the fast paths.
  uint64_t accessible_size = 0;
  // The op that made it.
  mlir::Operation* origin = nullptr;
  // One entry for each byte. `provenances` is empty until a pointer is stored.
  std::vector<uint8_t> bytes;
  std::vector<uint8_t> states;
  std::vector<Provenance> provenances;
  // The stored scalars with an annotation, by offset. An entry counts only for
  // a load that finds the same bits and flags. Fast paths leave tainted values
  // to `Memory` unless this is empty.
  llvm::DenseMap<uint64_t, Value> annotated;
};

using ObjectRef = llvm::IntrusiveRefCntPtr<MemoryObject>;

// "the heap object of 16 bytes from a.mlir:3:8".
std::string Describe(const MemoryObject& object);

// All the objects of a run. Addresses are never reused, and are the same in
// every run. A method that fails has ended the run.
class Memory {
 public:
  explicit Memory(Machine& machine) : machine_(machine) {}

  // An uninitialised object, or null at the memory limit. Its address is a
  // multiple of `alignment`, a power of two, and of no higher power. For the
  // stack, use `Machine::AllocateOnStack`.
  ObjectRef Allocate(ObjectKind kind, uint64_t size, uint64_t alignment);
  // Releases an object that must be alive and of the kind `expected`.
  bool Free(MemoryObject& object, ObjectKind expected);
  // Releases an object for good, unchecked: as freed, or out of scope.
  void Release(MemoryObject& object);
  // Moves an object that is not released between alive and out of scope. It
  // comes alive uninitialised.
  void SetAlive(MemoryObject& object, bool alive);

  // Notes that the object stands for the buffer of a tensor.
  void AddTensorBuffer(ObjectRef object) {
    tensor_buffers_.push_back(std::move(object));
  }
  // Makes the contents of those open. Tensors are values here, so nothing says
  // which of them share a buffer.
  void OpenTensorBuffers();
  // Makes the contents of one object open.
  void OpenContents(MemoryObject& object);

  // The taints of the address of `object`, as an integer. Whether it equals
  // another is open too if a compiler may have reused that one for it.
  Flags ExposeAddress(MemoryObject& object);

  // The object with this provenance, or null if it was released.
  MemoryObject* Find(Provenance provenance) const {
    return objects_.lookup(provenance).get();
  }
  // The same for an access, which is undefined without an object.
  MemoryObject* Resolve(const Value& pointer);

  // Whether `size` bytes at `offset` may be accessed. The methods below check
  // nothing, so call this first.
  bool Check(const MemoryObject& object, uint64_t offset, uint64_t size,
             Access access);

  // An integer or float in the next `ceil(width / 8)` bytes. Uninitialised
  // bytes read as `policy` says; if random, they stay so, as an open choice.
  Value ReadBits(MemoryObject& object, uint64_t offset, unsigned width,
                 Uninitialized policy);
  void WriteBits(MemoryObject& object, uint64_t offset, const Value& scalar);
  // A pointer keeps its provenance if all its bytes have the same one.
  Value ReadPointer(MemoryObject& object, uint64_t offset, unsigned size,
                    Uninitialized policy);
  void WritePointer(MemoryObject& object, uint64_t offset, unsigned size,
                    const Value& pointer);
  // A value without a byte representation, such as a memref, in 8 bytes.
  Value ReadHandle(MemoryObject& object, uint64_t offset);
  void WriteHandle(MemoryObject& object, uint64_t offset, const Value& value);
  // Copies bytes with their states and provenances. The ranges may overlap.
  void Copy(MemoryObject& to, uint64_t to_offset, const MemoryObject& from,
            uint64_t from_offset, uint64_t size);
  static void Fill(MemoryObject& object, uint64_t offset, uint64_t size,
                   uint8_t byte, uint8_t state);

  void set_big_endian(bool big_endian) { big_endian_ = big_endian; }

  // Between these two, `Check` looks for races between iterations. A race is
  // undefined behaviour, or else makes the rest of the run an open choice.
  void BeginParallelLoop(bool race_is_undefined);
  void NextParallelIteration() { races_.back().NextIteration(); }
  // For iterations that take turns, and have numbers of their own.
  void ResumeParallelIteration(uint64_t number) {
    races_.back().ResumeIteration(number);
  }
  void EndParallelLoop();
  bool in_parallel_loop() const { return in_parallel_loop_; }
  // Notes an atomic update of some `kind` within a parallel loop. Returns
  // whether the bytes have had one of another kind, with which it may not
  // commute.
  bool MixesAtomicUpdates(const MemoryObject& object, uint64_t offset,
                          int kind);

  // Whether a fast path may read and write bytes without this class.
  bool allows_direct_access() const {
    return !in_parallel_loop_ && !big_endian_;
  }

  int64_t bytes_used() const { return bytes_used_; }

 private:
  bool CheckRaces(const MemoryObject& object, uint64_t offset, Access access);
  bool MakeRoomForProvenances(MemoryObject& object);
  void Annotate(MemoryObject& object, uint64_t offset, const Value& scalar);
  void CopyAnnotations(MemoryObject& to, uint64_t to_offset,
                       const MemoryObject& from, uint64_t from_offset,
                       uint64_t size);

  Machine& machine_;
  bool in_parallel_loop_ = false;
  bool big_endian_ = false;
  llvm::DenseMap<Provenance, ObjectRef> objects_;
  std::vector<ObjectRef> tensor_buffers_;
  std::vector<Value> handles_;
  std::vector<RaceDetector> races_;
  // By address, within the outermost parallel loop.
  llvm::DenseMap<uint64_t, int> atomic_kinds_;
  // Objects from this one on were made after an exposed one was released.
  Provenance first_reusing_id_ = UINT32_MAX;
  // Even; a stack object's id is odd, which tells how a released one ended.
  Provenance next_id_ = 2;
  uint64_t next_address_ = 0x10000;
  int64_t bytes_used_ = 0;
};

}  // namespace morph::interpreter

#endif  // SOURCE_INTERPRETER_MACHINE_MEMORY_H_
