#include "report/speed_plots.h"

#include "report/plot.h"

#include <math.h>
#include <string.h>

// Not translated: gnuplot's words.
static const char TIME_TICS[] =
    "('1 ns' 1, '10 ns' 10, '100 ns' 100, '1 us' 1e3, '10 us' 1e4, '100 us' 1e5, "
    "'1 ms' 1e6, '10 ms' 1e7, '100 ms' 1e8, '1 s' 1e9, '10 s' 1e10)";

static void add_bar(tl_text *script, const series *timings, const series *base, double row) {
    tl_text_format(script, "%g %g %g %g %d ", -row, series_median(timings),
                   series_quantile(timings, 0.25), series_quantile(timings, 0.75),
                   timings == base ? 0xAAAAAA : 0x56B4E9);
    g_autofree char *label = string_format("%s, %s", timings->workload, timings->contender);
    plot_label(script, label);
    tl_text_add(script, " \"");
    text_add_duration(script, series_median(timings));
    if (base && base != timings) {
        time_ratio compared = series_compare(timings, base);
        tl_text_add(script, " (");
        if (compared.within_noise && ratio_has_interval(compared))
            tl_text_add(script, _("within the noise"));
        else
            text_add_factor(script, compared.ratio);
        tl_text_add(script, ")");
    }
    tl_text_add(script, "\"\n");
}

void save_speed_plot(page *out, const json_object *result, const series_list *list) {
    const char *id = json_string(result, KEY_PROBLEM),
               *baseline = json_string(result, KEY_BASELINE);
    // A number is safe in a file's name.
    if (!*id || id[strspn(id, "0123456789")] || list->count == 0)
        return;
    g_auto(tl_text) script = {0};
    g_autofree char *title =
        string_format(_("Time per case (in brackets, speed against %s)"), baseline);
    // Not translated: gnuplot's words.
    tl_text_add(&script, "set title ");
    plot_label(&script, title);
    tl_text_add(&script, " font ',11'\n$data << END\n");
    double row = 0;
    for (const series *timings = list->items; timings < list->items + list->count; timings++) {
        row +=
            timings > list->items && strcmp(timings->workload, timings[-1].workload) != 0 ? 1.6 : 1;
        add_bar(&script, timings, series_find(list, baseline, timings->workload), row);
    }
    // Not translated: gnuplot's words.
    tl_text_format(
        &script,
        "END\nstats $data using 3:4 nooutput\nleft = STATS_min_x / 2\nspan = STATS_max_y / left\n"
        "set logscale x\nset xrange [left:left * span ** 2.3]\nset yrange [%g:-0.3]\nunset key\n"
        "set xtics %s font ',10' rotate by -45\nset ytics scale 0 font ',11'\n"
        "plot $data using 2:1:(left):2:($1-0.38):($1+0.38):5:ytic(6) with boxxyerror lc rgb "
        "variable, "
        "'' using 2:1:3:4 with xerrorbars lc 'black' lw 1 dt 1 ps 0, "
        "'' using 4:1:7 with labels left offset 0.5,0 font ',10'",
        -row - 0.7, TIME_TICS);
    g_autofree char *name = string_format("speed-%s.svg", id);
    plot_save(out, &script, 500, 105 + (int)(row * 19), name);
}

typedef struct {
    double least, most;
} range;

typedef struct {
    tl_text lines, points;
    range bytes, times;
    int line_count;
} curves;

static void widen(range *span, double value) {
    *span = (range){fmin(span->least, value), fmax(span->most, value)};
}

static int by_size(const void *first, const void *second) {
    double one = json_number(*(json_object *const *)first, KEY_INPUT_BYTES),
           other = json_number(*(json_object *const *)second, KEY_INPUT_BYTES);
    return (one > other) - (one < other);
}

// One solver's line, if it was timed at two sizes or more.
static void add_curve(curves *drawn, const json_object *loads, const char *curve,
                      const series_list *list, const char *contender) {
    g_auto(tl_text) points = {0};
    range bytes = {INFINITY, 0}, times = drawn->times;
    JSON_EACH (load, loads) {
        const series *timings = series_find(list, contender, json_string(load, KEY_NAME));
        double size = json_number(load, KEY_INPUT_BYTES);
        if (!timings || strcmp(json_string(load, KEY_CURVE), curve) != 0 || size < 1 ||
            series_median(timings) <= 0)
            continue;
        tl_text_format(&points, "%g %g\n", size, series_median(timings));
        widen(&bytes, size);
        widen(&times, series_median(timings));
    }
    if (bytes.least < bytes.most) {
        widen(&drawn->bytes, bytes.least);
        widen(&drawn->bytes, bytes.most);
        drawn->times = times;
        // Not translated: gnuplot's words.
        tl_text_format(&drawn->lines, "%s'-' with linespoints title ",
                       drawn->line_count++ ? ", " : "");
        plot_label(&drawn->lines, contender);
        tl_text_format(&drawn->points, "%se\n", points.data);
    }
}

// Powers of ten would leave a short axis with one number, or none.
static void add_size_tics(tl_text *script, range bytes) {
    enum { TICS = 4 };
    for (int i = 0; i < TICS; i++) {
        double size = round(bytes.least * pow(bytes.most / bytes.least, i / (TICS - 1.0)));
        double unit = size < 999.5 ? 1 : size < 999500 ? 1e3 : 1e6;
        tl_text_format(script, "%s'%.3g %s' %g", i ? ", " : "(", size / unit,
                       unit < 1e3   ? "B"
                       : unit < 1e6 ? "kB"
                                    : "MB",
                       size);
    }
    tl_text_add(script, ")\n");
}

static void plot_curves(page *out, const curves *drawn, const char *curve) {
    g_auto(tl_text) script = {0};
    double margin = pow(drawn->bytes.most / drawn->bytes.least, 0.06);
    plot_axis_labels(&script, _("size of the input"), "");
    // Not translated: gnuplot's words.
    tl_text_format(&script,
                   "set logscale xy\nset xrange [%g:%g]\nset yrange [%g:%g]\nset ytics %s\n"
                   "set grid ytics lc rgb '#dddddd' dt 1\nset rmargin 3\nset key above samplen "
                   "2.5\nset xtics ",
                   drawn->bytes.least / margin, drawn->bytes.most * margin,
                   0.99 * pow(10, floor(log10(drawn->times.least))),
                   1.01 * pow(10, floor(log10(drawn->times.most)) + 1), TIME_TICS);
    add_size_tics(&script, drawn->bytes);
    tl_text_format(&script, "plot %s\n%s", drawn->lines.data, drawn->points.data);
    g_autofree char *caption =
        string_format(_("Time per case against size, on cases like those of the "
                        "workload %s. Both scales are logarithmic."),
                      curve);
    page_plot(out, &script, 250 + 10 * drawn->line_count, caption);
}

void page_growth(page *out, json_object *loads, const series_list *list) {
    if (json_length(loads))
        json_object_array_sort(loads, by_size); // A line joins its points in their order.
    bool has_any = false;
    JSON_EACH (load, loads) {
        const char *curve = json_string(load, KEY_NAME);
        curves drawn = {.bytes = {INFINITY, 0}, .times = {INFINITY, 0}};
        for (const series *timings = list->items; timings < list->items + list->count; timings++)
            if (strcmp(timings->workload, curve) == 0)
                add_curve(&drawn, loads, curve, list, timings->contender);
        if (drawn.line_count == 0)
            continue;
        if (!has_any) {
            page_element(out, "h3", _("Cost against size"));
            page_markup(out, "<div class=\"plots\">");
        }
        has_any = true;
        plot_curves(out, &drawn, curve);
        tl_text_free(&drawn.lines);
        tl_text_free(&drawn.points);
    }
    page_markup(out, has_any ? "</div>\n" : "");
}
