#include "source/cli/main.h"

int main(int argc, char** argv) { return morph::Main(argc, argv); }
