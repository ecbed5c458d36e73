#ifndef SOURCE_SUPPORT_TRAP_SIGNAL_H_
#define SOURCE_SUPPORT_TRAP_SIGNAL_H_

#include <csignal>

namespace morph {

// Takes SIGTRAP for breakpoints, here and in every fork. Whatever handles the
// signals of a crash has to leave that one alone from then on.
inline bool trap_signal_is_taken = false;

inline bool IsTakenSignal(int number) {
  return number == SIGTRAP && trap_signal_is_taken;
}

}  // namespace morph

#endif  // SOURCE_SUPPORT_TRAP_SIGNAL_H_
