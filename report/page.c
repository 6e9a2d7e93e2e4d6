#include "report/page.h"

#include "base/characters.h"
#include "runner/verdict.h"
#include "system/files.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_TEXT = 4000, PLOT_WIDTH = 460 };

void page_markup(page *out, const char *markup) {
    tl_text_add(&out->html, markup);
}

void page_text(page *out, const char *text) {
    tl_text safe = {0};
    tl_text_escape(&safe, (tl_span){text, strlen(text)}, LONGEST_TEXT);
    for (size_t i = 0; i < safe.length; i++) {
        if (strchr("&<>\"'", safe.data[i]))
            tl_text_format(&out->html, "&#%d;", safe.data[i]);
        else
            tl_text_append(&out->html, safe.data + i, 1);
    }
    tl_text_free(&safe);
}

void page_element(page *out, const char *tag, const char *text) {
    tl_text_format(&out->html, "<%s>", tag);
    page_text(out, text);
    tl_text_format(&out->html, "</%s>\n", tag);
}

void page_table(page *out, const char *headings) {
    tl_text cells = {0};
    tl_text_add(&cells, headings);
    text_replace(&cells, "|", "<th>");
    tl_text_format(&out->html, "<div class=\"wide\"><table><tr><th>%s\n", cells.data);
    tl_text_free(&cells);
}

void page_table_end(page *out) {
    page_markup(out, "</table></div>\n");
}

void plot_label(tl_text *script, const char *label) {
    enum { LONGEST = 28 };
    size_t length = strlen(label);
    tl_text_add(script, "\"");
    for (label += length > LONGEST ? length - LONGEST : 0; *label; label++)
        tl_text_append(
            script, isalnum((unsigned char)*label) || strchr(" .,-_+/()", *label) ? label : "?", 1);
    tl_text_add(script, "\"");
}

void page_plot(page *out, tl_text *script, int height, const char *caption, const char *file_name) {
    static const run_limits limits = {30, 60, 1LL << 30, 2 << 20};
    tl_text whole = {0};
    // The colours are Okabe and Ito's, and every line has its own dashes and points as well.
    tl_text_format(
        &whole,
        "set terminal svg size %d,%d dynamic noenhanced font 'sans-serif,12' background 'white' "
        "name 'plot%d'\n"
        "set border 3 lc rgb '#444444'\nset tics nomirror out scale 0.5\nset style fill solid 1 "
        "noborder\n"
        "colours = '#0072b2 #d55e00 #009e73 #cc79a7 #e69f00 #333333'\n"
        "do for [i=1:6] { set linetype i lc rgb word(colours, i) lw 2 dt i pt 2*i+3 ps 0.7 }\n%s\n",
        PLOT_WIDTH, height, ++out->plots, tl_text_string(script));
    run_outcome outcome = {0};
    char *command[] = {out->gnuplot, "--default-settings", NULL};
    bool ran = run_once(&(launch){.command = command}, tl_text_span(&whole), &limits, &outcome,
                        out->error);
    const char *svg = ran && verdict_of_run(&outcome) == PASSED
                          ? strstr(tl_text_string(&outcome.output), "<svg")
                          : NULL;
    page_markup(out, "<figure class=\"plot\">");
    page_markup(out, svg ? svg : "<p>These figures could not be plotted.</p>");
    page_element(out, "figcaption", caption);
    page_markup(out, "</figure>\n");
    if (svg && file_name)
        file_write_in(out->folder, file_name, tl_text_span(&outcome.output), out->error);
    outcome_free(&outcome);
    tl_text_free(&whole);
    tl_text_free(script);
}
