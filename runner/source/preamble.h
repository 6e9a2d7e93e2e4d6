// The lines at the top of a C++ source that mean the same in a header of their own: its leading
// #includes of the system's headers, or else a leading #include of testlib.h.
#ifndef RUNNER_SOURCE_PREAMBLE_H
#define RUNNER_SOURCE_PREAMBLE_H

#include "system/strings.h"

typedef struct {
    tl_text header; // Those lines, in one spelling. Empty if there are none.
    tl_text rest;   // The source with blanks in their place, so that all else stays where it is.
    bool is_testlib;
} preamble;

// A header that one of the `folders` could supply is not the system's.
preamble preamble_of(tl_span source, const string_list *folders);
void preamble_free(preamble *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(preamble, preamble_free)

#endif
