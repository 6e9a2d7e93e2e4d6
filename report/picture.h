// A story's pictures as SVG to step through, with coordinates and a legend.
#ifndef REPORT_PICTURE_H
#define REPORT_PICTURE_H

#include "base/album.h"
#include "report/page.h"

void page_album(page *out, const tl_album *album);

#endif
