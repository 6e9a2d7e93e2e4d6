#include "cli/commands/fuzz_program.h"

#include "base/characters.h"
#include "base/translation.h"
#include "cli/commands/stress.h"
#include "cli/options/requests.h"
#include "judge/guided/guided.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

static const double DEFAULT_SECONDS = 10;
enum { SHOWN_LINES = 20, SHOWN_BYTES_OF_A_LINE = 100 };

typedef struct {
    guided_options options;
    search_budget budget;
    guided_result learnt;
} guided_search;

// A merge that ended early would drop inputs without a word.
search_budget fuzz_budget(const options *given) {
    return given->merge.count ? (search_budget){UINT64_MAX, INFINITY, 1, progress_count}
                              : budget_of(given, DEFAULT_SECONDS);
}

static bool run(void *own, const stress_job *job, const program *tested, stress_result *outcome,
                tl_error *error) {
    guided_search *search = own;
    stress_job bounded = *job; // Unlike stress, it goes on after a problem's fixed cases.
    bounded.budget = search->budget;
    return guided_run(&bounded, &search->options, tested, outcome, &search->learnt, error);
}

static tl_span trimmed(tl_span line) {
    while (line.length && isspace((unsigned char)*line.data))
        span_advance(&line, 1);
    while (line.length && isspace((unsigned char)line.data[line.length - 1]))
        line.length--;
    return line;
}

static void put_unreached(json_object *result, const program *tested, const line_list *missed) {
    json_object *lines = json_put_array(result, KEY_UNREACHED);
    tl_span rest = tl_text_span(&tested->source), line = {"", 0};
    int number = 0;
    for (size_t i = 0; i < missed->count; i++) {
        for (; number < missed->numbers[i]; number++)
            line = tl_span_line(&rest);
        json_object *entry = json_put_object(lines, NULL);
        json_put_int(entry, KEY_LINE, number);
        json_put_span(entry, KEY_TEXT, trimmed(line));
    }
}

static void record(void *own, const program *tested, json_object *result) {
    static const char *const sources[] = {
        [BY_OWN_COVERAGE] = "program", [BY_REFERENCE] = "reference", [BY_FEATURES] = "features"};
    const guided_result *learnt = &((const guided_search *)own)->learnt;
    json_put_string(result, KEY_COMMAND, "fuzz");
    json_put_string(result, KEY_GUIDANCE, learnt->began ? sources[learnt->source] : NULL);
    json_put_count(result, KEY_GUIDED_CASES, learnt->cases);
    json_put_count(result, KEY_TRACED_RUNS, learnt->traced);
    json_put_count(result, KEY_EDGES, learnt->edges);
    json_put_count(result, KEY_FEATURES, learnt->features);
    if (learnt->knows_lines)
        put_unreached(result, tested, &learnt->missed);
    else
        json_put(result, KEY_UNREACHED, NULL);
    for (size_t i = 0; i < learnt->notes.count; i++)
        json_put_string(json_member(result, KEY_NOTES), NULL, learnt->notes.items[i]);
}

static void print_unreached(const json_object *lines) {
    size_t count = json_length(lines);
    puts(count ? _("None of them reached these lines, so a mistake there may have gone unseen:")
               : _("Between them they reached every line."));
    tl_text text = {0};
    for (size_t i = 0; i < count && i < SHOWN_LINES; i++) {
        tl_text_format(&text, "%6.0f | ", json_number(json_item(lines, i), KEY_LINE));
        tl_text_escape(&text, json_span(json_item(lines, i), KEY_TEXT), SHOWN_BYTES_OF_A_LINE);
        tl_text_add(&text, "\n");
    }
    if (count > SHOWN_LINES)
        tl_text_format(&text, _("and %zu more, which --json lists.\n"), count - SHOWN_LINES);
    print_text(&text);
}

static void print(const json_object *result) {
    stress_result_print(result);
    if (json_member(result, KEY_DETAIL))
        return;
    uint64_t cases = (uint64_t)json_number(result, KEY_TRACED_RUNS);
    if (!json_member(result, KEY_GUIDANCE))
        puts(_("\nNo case was guided: that takes a larger --time or --count, and a generator or a "
               "validator."));
    if (strcmp(json_string(result, KEY_GUIDANCE), "program") != 0)
        return;
    printf(P_("\nThe program's own coverage guided the search: %s traced run took %s edges.\n",
              "\nThe program's own coverage guided the search: %s traced runs took %s edges.\n",
              cases),
           grouped(cases).digits, grouped((uint64_t)json_number(result, KEY_EDGES)).digits);
    if (json_member(result, KEY_UNREACHED))
        print_unreached(json_member(result, KEY_UNREACHED));
}

int fuzz_program(const options *given, problem_model *problem, tl_error *error) {
    guided_search search = {{given->corpus, given->merge.items}, fuzz_budget(given)};
    int status =
        test_program(given, problem, &(program_search){&search, run, record, print}, error);
    guided_result_free(&search.learnt);
    return status;
}
