#ifndef SOURCE_COMPILER_UNUSUAL_PASSES_H_
#define SOURCE_COMPILER_UNUSUAL_PASSES_H_

#include "source/compiler/pipeline.h"

// What a registry does not say of a pass.

namespace morph {

// Whether it reads or writes files, or starts programs. Such a pass runs only
// when the user names it on the command line.
bool TouchesFiles(const Pipeline::Pass& pass);
bool NamesFile(llvm::StringRef option);

// Whether, with these options, it is meant to change what a program does, or
// assumes what a valid program need not hold. Wrong code is then no bug.
bool ChangesMeaning(const Pipeline::Pass& pass);
// Whether it may do so where a program computes with floats.
bool LoosensFloats(const Pipeline::Pass& pass);

bool RunsSchedule(const Pipeline::Pass& pass);
bool LoadsSchedules(const Pipeline::Pass& pass);

}  // namespace morph

#endif  // SOURCE_COMPILER_UNUSUAL_PASSES_H_
