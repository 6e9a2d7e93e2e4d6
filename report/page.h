// The page being written, and the small pieces that its sections are made of.
#ifndef REPORT_PAGE_H
#define REPORT_PAGE_H

#include "base/translation.h"
#include "report/problem_facts.h"
#include "system/saved_result.h"

// In the order of the page.
typedef enum { STANDING_FAILED, STANDING_PASSED, STANDING_NEUTRAL, STANDING_COUNT } standing;

typedef struct {
    tl_text html;
    const char *folder;
    const problem_facts *facts;
    char *gnuplot;
    tl_error *error;
    int names;              // Given to elements so far, as n1, n2...
    string_list long_texts; // Those in boxes, each of which is written only once.
    string_list long_plays; // The same, by their signatures.
    tl_text summary[STANDING_COUNT];

    // Of the section in hand.
    const json_object *result;
    const char *kind;
    const char *builtin;             // The problem's number if it is built in, or else "".
    int section;                     // Its name.
    size_t outcomes[STANDING_COUNT]; // That it has given to the summary.
} page;

// Markup goes in as it is. Whatever came from a file goes through the other three, which escape it.
// A `tag` may have attributes.
void page_markup(page *out, const char *markup);
void page_text(page *out, const char *text);
void page_element(page *out, const char *tag, const char *text);
void page_say(page *out, const char *tag, const char *format, ...) TL_PRINTF(3, 4);

// Text that was wrapped for a terminal, as a paragraph that wraps itself.
void page_prose(page *out, const char *text);

// Advice in a frame. Nothing if the text is NULL or empty.
void page_hint(page *out, const char *title, const char *text);

// Each string of a JSON array as an element.
void page_elements(page *out, const char *tag, const json_object *strings);

// Starts a table; the headings end with NULL. On a narrow screen each row becomes a card.
void page_table(page *out, const char *const *headings);
void page_table_end(page *out);

// A value and its label, within <dl>. The last two skip a key that the object lacks.
void page_fact(page *out, const char *label, const char *format, ...) TL_PRINTF(3, 4);
void page_fact_of(page *out, const char *label, const json_object *object, const char *key);
void page_count_of(page *out, const char *label, const json_object *object, const char *key);

void page_badge(page *out, standing rank, const char *words); // Or the name of a verdict.

standing standing_of(const json_object *entry); // Of a result, or of one of its programs.

#endif
