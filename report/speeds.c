// The report's section on a benchmark: speeds with their spread, and cost against size.
#include "bench/series.h"
#include "report/page.h"
#include "system/strings.h"

#include <stdlib.h>
#include <string.h>

static const char TIME_TICS[] =
    "('1 ns' 1, '10 ns' 10, '100 ns' 100, '1 us' 1e3, '10 us' 1e4, '100 us' 1e5, "
    "'1 ms' 1e6, '10 ms' 1e7, '100 ms' 1e8, '1 s' 1e9, '10 s' 1e10)";

static void plot_speeds(page *out, const json_object *result, const series_list *list) {
    tl_text script = {0}, label = {0};
    double row = 0;
    tl_text_add(&script, "$data << END\n");
    for (const series *timings = list->items; timings < list->items + list->count; timings++) {
        row +=
            timings > list->items && strcmp(timings->workload, timings[-1].workload) != 0 ? 1.6 : 1;
        const series *base =
            series_find(list, json_string(result, KEY_BASELINE), timings->workload);
        tl_text_format(&script, "%g %g %g %g %d ", -row, series_median(timings),
                       series_quantile(timings, 0.25), series_quantile(timings, 0.75),
                       timings == base ? 0xAAAAAA : 0x56B4E9);
        tl_text_truncate(&label, 0);
        tl_text_format(&label, "%s, %s", timings->workload, timings->contender);
        plot_label(&script, label.data);
        tl_text_add(&script, " \"");
        text_add_duration(&script, series_median(timings));
        if (base && base != timings)
            tl_text_format(&script, " (%.1fx)", series_median(base) / series_median(timings));
        tl_text_add(&script, "\"\n");
    }
    tl_text_format(
        &script,
        "END\nstats $data using 3:4 nooutput\nleft = STATS_min_x / 2\nspan = STATS_max_y / left\n"
        "set logscale x\nset xrange [left:left * span ** 1.6]\nset yrange [%g:-0.3]\nunset key\n"
        "set xtics %s font ',10' rotate by -45\nset ytics scale 0 font ',11'\n"
        "plot $data using 2:1:(left):2:($1-0.38):($1+0.38):5:ytic(6) with boxxyerror lc rgb "
        "variable, "
        "'' using 2:1:3:4 with xerrorbars lc 'black' lw 1 dt 1 ps 0, "
        "'' using 4:1:7 with labels left offset 0.5,0 font ',10'",
        -row - 0.7, TIME_TICS);
    const char *id = json_string(result, KEY_PROBLEM);
    bool is_number = *id && id[strspn(id, "0123456789")] == '\0'; // And so safe in a file's name.
    char *name =
        is_number && !json_member(result, KEY_PROGRAMS) ? string_format("speed-%s.svg", id) : NULL;
    page_plot(out, &script, 70 + (int)(row * 19),
              "Time per case on a logarithmic scale: shorter is faster. Bars end at the median and "
              "whiskers at "
              "the quartiles. In brackets, the speed against the baseline.",
              name);
    free(name);
    tl_text_free(&label);
}

// Adds the points of one solver on one curve, and returns how many there are.
static int add_curve(tl_text *data, const json_object *loads, const char *curve,
                     const series_list *list, const char *contender) {
    int points = 0;
    for (size_t i = 0; i < json_length(loads); i++) {
        const json_object *load = json_item(loads, i);
        const series *timings = series_find(list, contender, json_string(load, KEY_NAME));
        if (timings && strcmp(json_string(load, KEY_CURVE), curve) == 0) {
            tl_text_format(data, "%g %g\n", json_number(load, KEY_INPUT_BYTES),
                           series_median(timings));
            points++;
        }
    }
    tl_text_add(data, "e\n");
    return points;
}

static void plot_growth(page *out, const json_object *loads, const char *curve,
                        const series_list *list) {
    tl_text script = {0}, data = {0};
    bool has_a_line = false;
    tl_text_format(&script,
                   "set logscale xy\nset autoscale xfix\nset ytics %s\nset xlabel 'bytes of "
                   "input'\nset key below\n"
                   "set offsets graph 0.05, graph 0.05, graph 0.05, graph 0.05\nplot ",
                   TIME_TICS);
    for (const series *timings = list->items; timings < list->items + list->count; timings++) {
        if (strcmp(timings->workload, curve) != 0)
            continue;
        tl_text_format(&script, "%s'-' with linespoints title ", data.length ? ", " : "");
        plot_label(&script, timings->contender);
        has_a_line |= add_curve(&data, loads, curve, list, timings->contender) > 1;
    }
    tl_text_format(&script, "\n%s", tl_text_string(&data));
    char *caption =
        string_format("Cost against size, on cases like those of the workload %s.", curve);
    if (has_a_line)
        page_plot(out, &script, 300, caption, NULL);
    free(caption);
    tl_text_free(&script);
    tl_text_free(&data);
}

void page_speeds(page *out, const json_object *result) {
    series_list list = series_read(result);
    if (list.count)
        plot_speeds(out, result, &list);
    const json_object *loads = json_member(result, KEY_WORKLOADS),
                      *programs = json_member(result, KEY_PROGRAMS);
    for (size_t i = 0; i < json_length(loads); i++)
        plot_growth(out, loads, json_string(json_item(loads, i), KEY_NAME), &list);
    for (size_t i = 0; i < json_length(programs); i++) {
        const json_object *entry = json_item(programs, i);
        char *line = string_format("%s is not ranked: %s.", json_string(entry, KEY_PATH),
                                   json_string(entry, KEY_VERDICT));
        if (json_member(entry, KEY_DETAIL))
            page_element(out, "p", line);
        free(line);
    }
    page_markup(out, "<details><summary>The figures</summary>");
    page_table(out, "Workload|Solver|Median|Spread");
    for (const series *timings = list.items; timings < list.items + list.count; timings++) {
        page_markup(out, "<tr>");
        page_element(out, "td", timings->workload);
        page_element(out, "td", timings->contender);
        page_markup(out, "<td>");
        text_add_duration(&out->html, series_median(timings));
        tl_text_format(&out->html, "<td>&plusmn;%.1f%%\n", 100 * series_spread(timings));
    }
    page_table_end(out);
    page_markup(out, "</details>\n");
    series_free(&list);
}
