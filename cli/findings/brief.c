#include "cli/findings/brief.h"

#include "base/characters.h"
#include "base/translation.h"
#include "cli/findings/counterexample.h"
#include "cli/findings/stress_result.h"
#include "cli/output/screen.h"
#include "report/repair_words.h"

#include <string.h>

// Two rows are for what standard error says beforehand, and one is for the prompt.
enum { ROWS = SCREEN_ROWS - 3, ROWS_OF_THE_CASE = 15, ROWS_OF_A_ROOMY_CASE = 10 };
enum {
    ROWS_OF_A_SENTENCE = 2,
    ROWS_OF_A_HEAVY_INPUT = 4,
    ROWS_OF_A_DIALOGUE = 9,
    ROWS_OF_PRINTS = 4
};

static size_t rows_of(const tl_text *text) {
    return screen_rows(tl_text_span(text));
}

static bool has_crashed(const json_object *result) {
    return strcmp(failure_in(result), verdict_name(RUNTIME_ERROR)) == 0;
}

// What follows the input. The report of a crash is left to the first line, or to the cause.
static void add_outcome(tl_text *out, const json_object *result) {
    if (json_member(result, KEY_DIALOGUE)) {
        tl_text_format(out, "%s\n", _("Dialogue (< interactor, > program)"));
        screen_add_end(out, json_span(result, KEY_DIALOGUE), ROWS_OF_A_DIALOGUE - 1);
    } else if (!json_member(result, KEY_CALL_SENTENCE)) {
        tl_text_add(out, json_string(result, KEY_COMPARISON));
    }
    if (word_count(json_span(result, KEY_STDERR)) && !has_crashed(result) &&
        !is_too_much_work(result)) {
        tl_text_format(out, "%s\n",
                       json_member(result, KEY_CALL) ? _("Printed") : _("Standard error"));
        screen_add_end(out, json_span(result, KEY_STDERR), ROWS_OF_PRINTS - 1);
    }
}

static void add_input(tl_text *out, const json_object *result, size_t rows) {
    if (json_member(result, KEY_CALL_SENTENCE) &&
        screen_add_start(out, json_span(result, KEY_CALL_SENTENCE), rows))
        return;
    tl_text_truncate(out, 0);
    bool is_call = json_member(result, KEY_CALL);
    tl_span input = json_span(result, is_call ? KEY_CALL : KEY_INPUT);
    g_auto(tl_text) start = {0};
    bool is_whole = screen_add_start(&start, input, rows - 1);
    if (!is_whole && is_too_much_work(result)) {
        tl_text_truncate(&start, 0);
        screen_add_start(&start, input, MIN(rows - 1, ROWS_OF_A_HEAVY_INPUT));
    }
    g_autofree char *title = is_whole ? NULL : title_of_cut_input(input);
    tl_text_format(out, "%s\n%s",
                   title     ? title
                   : is_call ? _("Call")
                             : _("Input"),
                   tl_text_string(&start));
    if (input.length == 0)
        tl_text_format(out, "%s\n", _("(nothing)"));
}

// Starts as `{0}`.
typedef struct {
    tl_text headline, input, outcome;
    bool is_roomy; // Then empty lines lie before the input and before the cause,
    bool has_gap;  // and then one lies after the input.
    size_t rows;
} brief_case;

static void brief_case_free(brief_case *shown) {
    tl_text_free(&shown->headline);
    tl_text_free(&shown->input);
    tl_text_free(&shown->outcome);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(brief_case, brief_case_free)

static brief_case lay_out_case(const json_object *result) {
    brief_case shown = {0};
    g_autofree char *headline = finding_headline(result, !json_is_true(result, KEY_HAS_TRACE));
    screen_add_prose(&shown.headline, headline, ROWS_OF_A_SENTENCE);
    add_outcome(&shown.outcome, result);
    shown.rows = rows_of(&shown.headline) + rows_of(&shown.outcome);
    add_input(&shown.input, result, ROWS_OF_THE_CASE - MIN(shown.rows, ROWS_OF_THE_CASE - 2));
    shown.rows += rows_of(&shown.input);
    shown.is_roomy = shown.rows <= ROWS_OF_A_ROOMY_CASE;
    shown.has_gap = shown.outcome.length && shown.rows < ROWS_OF_THE_CASE - 1;
    shown.rows += (size_t)shown.is_roomy + shown.has_gap;
    return shown;
}

// The marks under a difference, and the lines of an edit, are in colour.
static void print_marked(const tl_text *text, bool has_edits) {
    for (tl_span rest = tl_text_span(text); rest.length;) {
        g_autofree char *line = span_string(tl_span_line(&rest));
        bool is_bad = has_edits ? g_str_has_prefix(line, "- ") : !line[strspn(line, " ^")];
        bool is_good = has_edits && g_str_has_prefix(line, "+ ");
        printf("%s%s%s\n",
               is_bad    ? colour(BAD)
               : is_good ? colour(GOOD)
                         : "",
               line, is_bad || is_good ? colour(PLAIN) : "");
    }
}

void print_finding_case(const json_object *result, bool verbose) {
    if (verbose) {
        print_counterexample(stdout, result);
        return;
    }
    g_auto(brief_case) shown = lay_out_case(result);
    print_headline(stdout, result, shown.headline.data);
    tl_span rest = tl_text_span(&shown.input), title = tl_span_line(&rest);
    printf("%s%s%.*s%s\n%s", shown.is_roomy ? "\n" : "", colour(BOLD), (int)title.length,
           title.data, colour(PLAIN), rest.data);
    fputs(shown.has_gap ? "\n" : "", stdout);
    print_marked(&shown.outcome, false);
}

// The parts of a cause keep their order, and those of a lower rank are the first to get room.
typedef enum { A_DOUBT, THE_CAUSE, THE_EDIT, A_SECOND_CAUSE, BACKGROUND, RANK_COUNT } part_rank;

typedef struct {
    part_rank rank;
    tl_text text;
    bool is_shown;
} cause_part;

static tl_text *add_part(GArray *parts, part_rank rank) {
    g_array_append_vals(parts, &(cause_part){rank}, 1);
    return &g_array_index(parts, cause_part, parts->len - 1).text;
}

static void add_sentences(GArray *parts, part_rank rank, const char *label, tl_span text) {
    g_autofree char *whole = string_format("%s%.*s", label, (int)text.length, text.data);
    if (text.length)
        screen_add_prose(add_part(parts, rank), whole, ROWS);
}

static void add_doubt(GArray *parts, const json_object *result) {
    if (!json_member(result, KEY_ASSUMED))
        return;
    tl_text *text = add_part(parts, A_DOUBT);
    screen_add_prose(text, doubt_in_words(result), ROWS_OF_A_SENTENCE);
    g_auto(tl_text) rules = {0};
    JSON_EACH (rule, json_member(result, KEY_ASSUMED))
        tl_text_format(&rules, "%s%s", rules.length ? "; " : "    ", json_text(rule));
    screen_add_code(json_member(result, KEY_DRAFT_COMMAND) ? add_part(parts, A_SECOND_CAUSE) : text,
                    tl_text_span(&rules));
}

// A story starts with a sentence, which may take several lines, and an empty line ends that.
static tl_span opening_of(tl_span story) {
    return (tl_span){story.data, story.length - span_from(story, "\n\n").length};
}

// What follows a hint's first line is advice.
static void add_hint(GArray *parts, const json_object *result) {
    tl_span rest = json_span(result, KEY_HINT), first = tl_span_line(&rest);
    g_autofree char *label = string_format("%s: ", _("Likely mistake"));
    add_sentences(parts, THE_CAUSE, label, first);
    add_sentences(parts, BACKGROUND, "", rest);
}

static void add_line_of_repair(void *text, repair_part part, const char *line) {
    if (part == REPAIR_REMOVED || part == REPAIR_ADDED)
        screen_add_code(text, string_span(line));
    else
        screen_add_prose(text, line, ROWS_OF_A_SENTENCE);
}

static void list_parts(GArray *parts, const json_object *result) {
    add_doubt(parts, result);
    const char *story = json_member(result, KEY_YOUR_ROUTE) ? KEY_YOUR_ROUTE : KEY_EXPLANATION;
    if (is_too_much_work(result))
        add_sentences(parts, BACKGROUND, "", json_span(result, KEY_EFFORT));
    else if (json_member(result, story))
        add_sentences(parts, BACKGROUND, json_member(result, KEY_YOUR_ROUTE) ? _("Your route") : "",
                      opening_of(json_span(result, story)));
    add_hint(parts, result);
    const json_object *remarks = json_member(result, KEY_REMARKS);
    for (size_t i = 0; i < json_length(remarks); i++) {
        const json_object *observed = json_item(json_member(result, KEY_OBSERVATIONS), i);
        bool leads = i == 0 && observed &&
                     (json_member(observed, KEY_LINE) || !json_member(result, KEY_HINT));
        add_sentences(parts, leads ? THE_CAUSE : A_SECOND_CAUSE, "",
                      string_span(json_text(json_item(remarks, i))));
    }
    bool has_edit = json_member(result, KEY_REPAIR) ||
                    json_member(result, KEY_REPAIR_ALTERNATIVES) ||
                    json_member(result, KEY_REPAIR_PAIR);
    repair_tell(result, SCREEN_COLUMNS - strlen("+ ......"), add_line_of_repair,
                add_part(parts, has_edit ? THE_EDIT : BACKGROUND));
    JSON_EACH (note, json_member(result, KEY_NOTES))
        add_sentences(parts, A_SECOND_CAUSE, _("Note:    "), string_span(json_text(note)));
}

// Returns the rows that are left. A doubt and the cause are cut short sooner than left out.
static size_t choose_parts(GArray *parts, size_t rows) {
    for (part_rank rank = 0; rank < RANK_COUNT; rank++) {
        for (guint i = 0; i < parts->len; i++) {
            cause_part *part = &g_array_index(parts, cause_part, i);
            if (part->rank != rank || (rows_of(&part->text) > rows && rank > THE_CAUSE))
                continue;
            tl_span rest = tl_text_span(&part->text);
            for (; rows && rest.length; rows--)
                tl_span_line(&rest);
            tl_text_truncate(&part->text, part->text.length - rest.length);
            part->is_shown = true;
        }
    }
    return rows;
}

static void add_closing_lines(tl_text *out, const json_object *result) {
    if (json_member(result, KEY_SAVED))
        tl_text_format(out, "%s%s\n", _("Saved:   "), json_string(result, KEY_SAVED));
    const char *version = json_string(result, KEY_TOOLCHAIN);
    tl_text_format(out, "%s%s%s", _("Ran:     "), version, *version ? ", " : "");
    tl_text_format(out, _("limits of %g s and %.0f MB"), json_number(result, KEY_TIME_LIMIT),
                   json_number(result, KEY_MEMORY_LIMIT));
    tl_text_format(out, "%s\n", json_member(result, KEY_INPUT) ? _("; --verbose tells more") : "");
    if (json_member(result, KEY_NEXT))
        tl_text_format(out, "%s%s\n", _("Next:    "), json_string(result, KEY_NEXT));
}

void print_closing_lines(const json_object *result) {
    g_auto(tl_text) closing = {0};
    add_closing_lines(&closing, result);
    print_escaped(stdout, tl_text_span(&closing), SIZE_MAX);
}

void print_finding_cause(const json_object *result, bool verbose) {
    if (verbose) {
        print_whole_cause(stdout, result);
        return;
    }
    g_auto(brief_case) shown = lay_out_case(result);
    g_auto(tl_text) closing = {0}, cause = {0};
    add_closing_lines(&closing, result);
    g_autoptr(GArray) parts = g_array_new(false, false, sizeof(cause_part));
    list_parts(parts, result);
    size_t taken = shown.rows + shown.is_roomy + rows_of(&closing);
    size_t spare = choose_parts(parts, ROWS - MIN(taken, ROWS - ROWS_OF_A_SENTENCE));
    for (guint i = 0; i < parts->len; i++) {
        cause_part *part = &g_array_index(parts, cause_part, i);
        tl_text_add(&cause, part->is_shown ? tl_text_string(&part->text) : "");
        tl_text_free(&part->text);
    }
    fputs(shown.is_roomy && cause.length ? "\n" : "", stdout);
    print_marked(&cause, true);
    fputs(spare ? "\n" : "", stdout);
    print_closing_lines(result);
}
