// The section on a benchmark: a bar for each time, and its ratio as the terminal words it.

#include "bench/comparison.h"
#include "report/plot.h"
#include "report/sections.h"
#include "report/speed_plots.h"
#include "report/summary.h"
#include "runner/process/verdict.h"

#include <math.h>
#include <string.h>

// Entries of the summary whose bars share a scale.
typedef struct {
    const char *workload; // NULL for any.
    bool of_programs, without_start_up;
    const char *ratio_key;
    const char *base_words; // For the one that the others are compared with.
} group;

static const json_object *timing_in(const json_object *entry, const group *wanted) {
    if (summary_is_of_program(entry) != wanted->of_programs ||
        (wanted->workload && strcmp(json_string(entry, KEY_WORKLOAD), wanted->workload) != 0))
        return NULL;
    return wanted->without_start_up ? json_member(entry, KEY_WITHOUT_START_UP) : entry;
}

static void add_duration(tl_text *words, const char *format, double seconds) {
    g_auto(tl_text) time = {0};
    text_add_duration(&time, seconds * 1e9);
    tl_text_add(words, words->length ? " · " : "");
    tl_text_format(words, format, time.data);
}

static void add_particulars(page *out, const json_object *timing, const json_object *program) {
    g_auto(tl_text) words = {0}, change = {0};
    time_ratio compared;
    if (program) {
        add_duration(&words, _("start-up %s"), json_number(program, KEY_START_UP_SECONDS));
        add_duration(&words, _("worst case %s"), json_number(program, KEY_WORST_SECONDS));
        tl_text_format(&words, " · %.1f MB", json_megabytes(program, KEY_PEAK_BYTES));
    }
    if (ratio_read(json_member(timing, KEY_AGAINST_SAVED_RUN), &compared)) {
        text_add_ratio(&change, compared);
        tl_text_add(&words, program ? " · " : "");
        tl_text_format(&words, _("against the saved run: %s"), change.data);
    }
    if (words.length)
        page_element(out, "small", words.data);
}

static void add_timing(page *out, const json_object *entry, const group *shown, double longest) {
    const json_object *timing = timing_in(entry, shown);
    const char *name = json_string(entry, KEY_CONTENDER);
    g_auto(tl_text) time = {0}, ratio = {0};
    time_ratio compared;
    bool has_ratio = ratio_read(json_member(timing, shown->ratio_key), &compared);
    bool is_base = !has_ratio && (shown->of_programs ||
                                  strcmp(name, json_string(out->result, KEY_BASELINE)) == 0);
    if (has_ratio)
        text_add_ratio(&ratio, compared);
    text_add_duration(&time, json_number(timing, KEY_NANOSECONDS));
    page_markup(out, "<div class=\"timing\">");
    page_element(out, "strong", name);
    page_bar(out, json_number(timing, KEY_NANOSECONDS) / longest, is_base ? "base" : "");
    page_say(out, "span", "%s ±%.0f%%", time.data, 100 * json_number(timing, KEY_SPREAD));
    page_element(out, "span", is_base ? shown->base_words : tl_text_string(&ratio));
    add_particulars(out, timing,
                    shown->of_programs && !shown->without_start_up
                        ? json_item_with(json_member(out->result, KEY_PROGRAMS), KEY_PATH, name)
                        : NULL);
    page_markup(out, "</div>\n");
}

static int by_time(const void *first, const void *second, void *shown) {
    double one = json_number(timing_in(*(json_object *const *)first, shown), KEY_NANOSECONDS),
           other = json_number(timing_in(*(json_object *const *)second, shown), KEY_NANOSECONDS);
    return (one > other) - (one < other);
}

// Nothing at all if the group is empty. `remark` has the tag `remark_tag`.
static void add_group(page *out, const group *shown, const char *title, const char *remark_tag,
                      const char *remark) {
    g_autoptr(GPtrArray) members = g_ptr_array_new();
    double longest = 0;
    JSON_EACH (entry, json_member(out->result, KEY_SUMMARY)) {
        double time = json_number(timing_in(entry, shown), KEY_NANOSECONDS);
        longest = fmax(longest, time);
        if (time > 0)
            g_ptr_array_add(members, entry);
    }
    if (shown->of_programs) // Solvers keep their order, which is the same for every workload.
        g_ptr_array_sort_with_data(members, by_time, (void *)shown);
    if (members->len) {
        page_element(out, "h3", title);
        page_element(out, remark_tag, remark);
    }
    for (size_t i = 0; i < members->len; i++)
        add_timing(out, members->pdata[i], shown, longest);
}

static void add_solver_key(page *out, const json_object *summary) {
    page_markup(out, "<details>");
    page_element(out, "summary", _("What the solvers are"));
    page_markup(out, "<dl class=\"key\">");
    JSON_EACH (entry, summary) {
        const char *name = json_string(entry, KEY_CONTENDER),
                   *words = out->facts->summary(out->builtin, name);
        if (words && json_item_with(summary, KEY_CONTENDER, name) == entry)
            page_fact(out, name, "%s", words);
    }
    page_markup(out, "</dl></details>\n");
}

// Sets `rival` to the next fastest if that is within the noise, and otherwise to NULL.
static const series *fastest_on(const series_list *list, const char *load, const series **rival) {
    const series *first = NULL, *second = NULL;
    for (const series *each = list->items; each < list->items + list->count; each++) {
        if (strcmp(each->workload, load) != 0)
            continue;
        if (!first || series_median(each) < series_median(first)) {
            second = first;
            first = each;
        } else if (!second || series_median(each) < series_median(second)) {
            second = each;
        }
    }
    *rival = second && series_compare(first, second).within_noise ? second : NULL;
    return second ? first : NULL;
}

static void name_fastest(page *out, const series_list *list, const char *load) {
    const series *rival = NULL, *first = fastest_on(list, load, &rival);
    if (first && rival)
        page_say(out, "p class=\"fastest\"", _("The fastest here are %s and %s, within the noise."),
                 first->contender, rival->contender);
    else if (first)
        page_say(out, "p class=\"fastest\"", _("The fastest here is %s."), first->contender);
}

static void name_overall_fastest(const series_list *list, tl_text *out) {
    g_auto(string_list) loads = {0}, winners = {0};
    for (const series *each = list->items, *rival = NULL; each < list->items + list->count;
         each++) {
        const series *first = fastest_on(list, each->workload, &rival);
        list_add_once(&loads, each->workload);
        if (each == first && !rival)
            list_add(&winners, each->contender);
    }
    size_t most = 0;
    const char *best = NULL;
    for (size_t i = 0; i < winners.count; i++) {
        size_t wins = 0;
        for (size_t j = 0; j < winners.count; j++)
            wins += strcmp(winners.items[i], winners.items[j]) == 0;
        best = wins > most ? winners.items[i] : best;
        most = MAX(most, wins);
    }
    if (best)
        tl_text_format(out,
                       P_("%s is the fastest on %zu of %zu workload. ",
                          "%s is the fastest on %zu of %zu workloads. ", loads.count),
                       best, most, loads.count);
}

static void add_solvers(page *out, const json_object *result) {
    const json_object *summary = json_member(result, KEY_SUMMARY);
    g_auto(series_list) list = series_read(result);
    g_auto(tl_text) detail = {0};
    name_overall_fastest(&list, &detail);
    tl_text_format(&detail, _("The built-in solvers are compared with the baseline, %s."),
                   json_string(result, KEY_BASELINE));
    page_outcome(out, (summary_line){STANDING_NEUTRAL, _("timed"), "", detail.data});
    add_solver_key(out, summary);
    JSON_EACH (entry, summary) {
        const char *load = json_string(entry, KEY_WORKLOAD);
        if (json_item_with(summary, KEY_WORKLOAD, load) != entry)
            continue;
        g_autofree char *title = string_format(_("Workload %s"), load);
        add_group(
            out, &(group){load, .ratio_key = KEY_AGAINST_BASELINE, .base_words = _("the baseline")},
            title, "p class=\"about\"", _(json_string(entry, KEY_DESCRIPTION)));
        name_fastest(out, &list, load);
    }
    page_growth(out, json_member(result, KEY_WORKLOADS), &list);
    save_speed_plot(out, result, &list);
}

static void add_unranked(page *out, const json_object *programs, const json_object *summary) {
    JSON_EACH (entry, programs) {
        const char *path = json_string(entry, KEY_PATH);
        if (!*path || json_item_with(summary, KEY_CONTENDER, path))
            continue;
        tl_span cause = telling_line(json_span(entry, KEY_DETAIL));
        g_autofree char *detail =
            string_format(_("%s is not ranked: %.*s"), path, (int)cause.length, cause.data);
        page_outcome(out, (summary_line){standing_of(entry), verdict_in(entry), path, detail});
    }
}

static void add_programs(page *out, const json_object *result) {
    const char *fastest = json_string(result, KEY_FASTEST_PROGRAM);
    g_autofree char *detail =
        *fastest ? string_format(_("The programs are compared with the fastest, %s."), fastest)
                 : string_format("%s", _("No program could be timed."));
    page_outcome(out, (summary_line){STANDING_NEUTRAL, _("timed"), "", detail});
    add_unranked(out, json_member(result, KEY_PROGRAMS), json_member(result, KEY_SUMMARY));
    group shown = {.of_programs = true,
                   .ratio_key = KEY_AGAINST_FASTEST_PROGRAM,
                   .base_words = _("the fastest program")};
    add_group(out, &shown, _("Programs"), "p class=\"about\"",
              _("The CPU time of a whole process, on the largest cases of the test set and a "
                "spread of the others. Start-up is its time on the smallest case."));
    shown.without_start_up = true;
    shown.base_words = _("the fastest of these");
    add_group(out, &shown, _("Programs without their start-up"), "p class=\"about\"",
              _("This leaves out making the process, loading it and removing it. Only some C, C++ "
                "and Rust sources can be timed in this way."));
    add_group(
        out, &(group){.ratio_key = KEY_AGAINST_FASTEST_PROGRAM, .base_words = ""},
        _("Built-in solvers"), "p class=\"warning\"",
        _("This is not a fair comparison: these run inside tiltlab, start no process, and read and "
          "print nothing. Their bars have a scale of their own, and their ratios are against "
          "the fastest program."));
}

static void add_gate(page *out, const json_object *gate) {
    const json_object *slower = json_member(gate, KEY_SLOWER),
                      *unclear = json_member(gate, KEY_UNCLEAR);
    g_auto(tl_text) detail = {0};
    if (json_member(gate, KEY_REASON))
        tl_text_add(&detail, json_string(gate, KEY_REASON));
    else
        tl_text_format(&detail,
                       _("Slower than the saved run by more than %g%%: %zu of %.0f compared. Too "
                         "noisy to tell: %zu."),
                       json_number(gate, KEY_FAIL_ABOVE), json_length(slower),
                       json_number(gate, KEY_COMPARED), json_length(unclear));
    page_outcome(out,
                 (summary_line){standing_of(gate), verdict_in(gate), "--fail-above", detail.data});
}

void page_speeds(page *out, const json_object *result) {
    if (json_member(result, KEY_GATE))
        add_gate(out, json_member(result, KEY_GATE));
    if (json_member(result, KEY_PROGRAMS))
        add_programs(out, result);
    else
        add_solvers(out, result);
    page_elements(out, "p", json_member(result, KEY_STANDINGS));
    page_elements(out, "p class=\"warning\"", json_member(result, KEY_NOTES));
    page_say(out, "p class=\"note\"",
             _("A bar is the median time per case, so shorter is faster; after it comes the spread "
               "of the repetitions. A ratio has its 95%% interval in brackets. Within the noise "
               "means that the timings do not show a difference."));
    page_markup(out, "<dl class=\"conditions\">");
    page_count_of(out, _("Cases"), result, KEY_CASES);
    page_count_of(out, _("Rounds"), result, KEY_ROUNDS);
    page_fact_of(out, _("Processor"), result, KEY_PROCESSOR);
    page_markup(out, "</dl>\n");
}
