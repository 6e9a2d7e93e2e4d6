// An input, an output or a command in a box that scrolls: whole, or plainly not.
#ifndef REPORT_BOX_H
#define REPORT_BOX_H

#include "report/page.h"

enum { LARGEST_BOX = 1 << 20 };

// With a Copy button. A text above LARGEST_BOX is left out, and `saved` names its file, or is "".
void page_box(page *out, const char *title, tl_span text, const char *saved);

// For a text that is known to be too large, and has not been read.
void page_box_too_large(page *out, const char *title, size_t bytes, const char *saved);

// With no button: for a log, or for a part, which the title must say that it is.
void page_excerpt(page *out, const char *title, tl_span text);

// A box whose one line wraps, since none of it may go unseen.
void page_command(page *out, const char *title, tl_span text);

#endif
