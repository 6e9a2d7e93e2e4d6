// The page being written, and the pieces that its sections are made of.
#ifndef REPORT_PAGE_H
#define REPORT_PAGE_H

#include "system/json.h"

typedef struct {
    tl_text html;
    const char *folder;
    char *gnuplot;
    int plots;
    tl_error *error;
} page;

// Markup goes in as it is; anything that came from a file goes through page_text.
void page_markup(page *out, const char *markup);
void page_text(page *out, const char *text);
void page_element(page *out, const char *tag, const char *text);

// Starts a table; the headings are separated by '|'. Cells and rows need no closing tags.
void page_table(page *out, const char *headings);
void page_table_end(page *out);

// Appends a label for gnuplot, in quotes, with only characters that mean nothing to it.
void plot_label(tl_text *script, const char *label);

// Draws a gnuplot script as inline SVG, and frees it. Also saves it if `file_name` is not NULL.
void page_plot(page *out, tl_text *script, int height, const char *caption, const char *file_name);

// The sections, one for each kind of result.
void page_speeds(page *out, const json_object *result);
void page_check(page *out, const json_object *result);
void page_fuzz(page *out, const json_object *result);
void page_census(page *out, const json_object *result);
void page_stress(page *out, const json_object *result);
void page_guided(page *out, const json_object *result);
void page_hardest(page *out, const json_object *result);
void page_judge(page *out, const json_object *result);
void page_suite(page *out, const json_object *result);

// A case as text, and its story, if that is not NULL, as pictures to step through.
void page_case(page *out, const char *text, const json_object *story);

#endif
