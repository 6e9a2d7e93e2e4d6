// The graphs, trees and grids of a described input.
#ifndef REPORT_DRAWING_H
#define REPORT_DRAWING_H

#include "report/page.h"

void page_drawings(page *out, const json_object *drawings);

#endif
