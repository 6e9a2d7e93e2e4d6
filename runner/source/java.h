// Reads just enough of a Java source to build and run it under any name.
#ifndef RUNNER_SOURCE_JAVA_H
#define RUNNER_SOURCE_JAVA_H

#include "tiltlab/text.h"

// The name that the file must have, and the class with `main`. The caller frees both.
void java_find_names(tl_span source, char **file_name, char **main_class);
bool java_has_main(tl_span source);

#endif
