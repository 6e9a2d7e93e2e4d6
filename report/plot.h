// Curves through gnuplot, and bars, which are plain HTML so that their labels wrap like any text.
#ifndef REPORT_PLOT_H
#define REPORT_PLOT_H

#include "report/page.h"

// Appends a label in quotes, without the characters that mean something to gnuplot. A long one
// loses its middle.
void plot_label(tl_text *script, const char *label);
void plot_axis_labels(tl_text *script, const char *across, const char *up);

// A round distance between tics that gives a range from 0 a few of them.
double plot_step(double range);

// The first draws the script at a width that a phone shows unshrunk.
void page_plot(page *out, const tl_text *script, int height, const char *caption);
void plot_save(page *out, const tl_text *script, int width, int height, const char *file_name);

// `share` is from 0 to 1.
void page_bar(page *out, double share, const char *class_name);

#endif
