// Answers the report's questions about the built-in problems. Cases are told when the page is made,
// so that results of any age get today's pictures, in the page's language.
#ifndef CLI_GUIDE_H
#define CLI_GUIDE_H

#include "report/guide.h"

extern const report_guide BUILTIN_GUIDE;

#endif
