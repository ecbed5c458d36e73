#ifndef SOURCE_CLI_MAIN_H_
#define SOURCE_CLI_MAIN_H_

namespace morph {

// Runs the command line, and returns the exit code.
int Main(int argc, char** argv);

}  // namespace morph

#endif  // SOURCE_CLI_MAIN_H_
