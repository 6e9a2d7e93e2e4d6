// A benchmark's plots through gnuplot.
#ifndef REPORT_SPEED_PLOTS_H
#define REPORT_SPEED_PLOTS_H

#include "bench/series.h"
#include "report/page.h"

// Saves the medians of a benchmark of solvers as speed-ID.svg, for use outside the page.
void save_speed_plot(page *out, const json_object *result, const series_list *list);

// Cost against size, for each kind of case that was timed at several sizes.
void page_growth(page *out, json_object *loads, const series_list *list);

#endif
