#include "examples/downstream/dialect.h"

#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wunused-parameter"
#include "examples/downstream/dialect-defs.inc"
#define GET_OP_CLASSES
#include "examples/downstream/op-defs.inc"
#pragma clang diagnostic pop

void sat::SatDialect::initialize() { addOperations<AddOp>(); }
