#include "report/plot.h"

#include "base/characters.h"
#include "runner/process/verdict.h"
#include "system/files.h"

#include "base/memory.h"
#include <ctype.h>
#include <math.h>
#include <string.h>

enum { PLOT_WIDTH = 330, LONGEST_LABEL = 90 };

static void add_plain(tl_text *script, tl_span text) {
    for (uint32_t code = 0; text.length;) {
        size_t length = tl_character_decode(text, &code);
        bool is_plain =
            length && (code > 0xA0 || (code && code < 0x80 &&
                                       (isalnum((int)code) || strchr(" .,:-_+/()", (int)code))));
        tl_text_append(script, is_plain ? text.data : "?", is_plain ? length : 1);
        span_advance(&text, length ? length : 1);
    }
}

void plot_label(tl_text *script, const char *label) {
    tl_span rest = string_span(label);
    tl_text_add(script, "\"");
    if (rest.length > LONGEST_LABEL) {
        add_plain(script, tl_span_clip(rest, LONGEST_LABEL / 2));
        tl_text_add(script, "...");
        span_advance(&rest, tl_span_clip(rest, rest.length - LONGEST_LABEL / 2).length);
    }
    add_plain(script, rest);
    tl_text_add(script, "\"");
}

void plot_axis_labels(tl_text *script, const char *across, const char *up) {
    // Not translated: gnuplot's words.
    static const char *const commands[] = {"set xlabel ", "\nset ylabel "};
    tl_text_add(script, commands[0]);
    plot_label(script, across);
    tl_text_add(script, commands[1]);
    plot_label(script, up);
    tl_text_add(script, "\n");
}

double plot_step(double range) {
    double least = fmax(range, 1e-3) / 5, decade = pow(10, floor(log10(least)));
    return decade * (least > 5 * decade ? 10 : least > 2 * decade ? 5 : least > decade ? 2 : 1);
}

// Returns the drawing, which the caller frees, or NULL.
static char *run_gnuplot(page *out, const tl_text *script, int width, int height) {
    static const run_limits limits = {30, 60, 1LL << 30, 2 << 20};
    g_auto(tl_text) whole = {0};
    int name = ++out->names;
    // The colours are Okabe and Ito's, and every line has its own dashes and points as well.
    // Not translated: gnuplot's words.
    tl_text_format(
        &whole,
        "set encoding utf8\n"
        "set terminal svg size %d,%d dynamic noenhanced font 'sans-serif,12' background 'white' "
        "name 'plot%d'\n"
        "set border 3 lc rgb '#444444'\nset tics nomirror out scale 0.5\nset style fill solid 1 "
        "noborder\n"
        "colours = '#0072b2 #d55e00 #009e73 #cc79a7 #e69f00 #333333'\n"
        "do for [i=1:6] { set linetype i lc rgb word(colours, i) lw 2 dt i pt 2*i+3 ps 0.7 }\n%s\n",
        width, height, name, tl_text_string(script));
    g_auto(run_outcome) outcome = {0};
    char *command[] = {out->gnuplot, "--default-settings", NULL};
    bool drawn = run_once(&(launch){.command = command}, tl_text_span(&whole), &limits, &outcome,
                          out->error) &&
                 verdict_of_run(&outcome) == PASSED &&
                 strstr(tl_text_string(&outcome.output), "<svg");
    return drawn ? tl_duplicate(outcome.output.data) : NULL;
}

void page_plot(page *out, const tl_text *script, int height, const char *caption) {
    g_autofree char *drawing = run_gnuplot(out, script, PLOT_WIDTH, height);
    page_markup(out, "<figure class=\"plot\">");
    if (drawing)
        page_markup(out, strstr(drawing, "<svg"));
    else
        page_element(out, "p", _("These figures could not be plotted."));
    page_element(out, "figcaption", caption);
    page_markup(out, "</figure>\n");
}

void plot_save(page *out, const tl_text *script, int width, int height, const char *file_name) {
    g_autofree char *drawing = run_gnuplot(out, script, width, height);
    if (drawing)
        file_write_in(out->folder, file_name, string_span(drawing), out->error);
    else
        page_say(out, "p class=\"warning\"", _("%s could not be plotted."), file_name);
}

void page_bar(page *out, double share, const char *class_name) {
    tl_text_format(&out->html,
                   "<span class=\"bar\"><i class=\"%s\" style=\"width:%.1f%%\"></i></span>",
                   class_name, 100 * fmin(1, fmax(0, share)));
}
