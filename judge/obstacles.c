#include "judge/obstacles.h"

#include "base/characters.h"
#include "base/memory.h"
#include "runner/source.h"
#include "system/files.h"

#include <ctype.h>
#include <string.h>

enum {
    CONFIRMING_CASES = 8,
    CONFIRMING_SEED = 2,
    LONGEST_SEARCHED_OUTPUT = 1 << 12,
    MOST_CHECKS = 64
};

static bool ends_otherwise(tester *bench, const failure *found, trial_manner manner, tl_span fed) {
    manner.quick = false;
    manner.fed = &fed;
    trial result = trial_run(bench, &found->item, manner);
    bool differs = !trials_end_alike(&result, &found->result);
    trial_free(&result);
    return differs;
}

// The program reads the file if putting the case there changes what it does. A name with a folder
// cannot be tried like that; there the sign is that standard input makes no difference.
static bool reads_file(tester *bench, const failure *found, trial_manner manner, const char *name) {
    const char *plain = string_starts_with(name, "./") ? name + 2 : name;
    const char *source = tl_text_string(&bench->tested->source);
    tl_span input = tl_text_span(&found->item.input);
    if (strpbrk(plain, "/\\"))
        return !strstr(source, "ONLINE_JUDGE") && !strstr(source, "/dev/stdin") &&
               !ends_otherwise(bench, found, manner, string_span(""));
    return file_write_in(bench->runs.folder, plain, input, &(tl_error){0}) &&
           ends_otherwise(bench, found, manner, input);
}

static bool explain_file(tester *bench, const failure *found, trial_manner manner, tl_text *out) {
    bool printed_nothing =
        found->result.verdict == WRONG_ANSWER && trial_output(&found->result).length == 0;
    tl_span rest = tl_text_span(&bench->tested->source);
    for (char *name; out->length == 0 && (name = source_next_file_name(&rest)); free(name)) {
        bool is_output = strcasestr(path_last_part(name), "out") != NULL;
        if (is_output ? printed_nothing : reads_file(bench, found, manner, name)) {
            tl_text_format(out, "The program %s the file ", is_output ? "writes" : "reads");
            tl_text_escape(out, string_span(name), 200);
            tl_text_format(out, ", but a judge uses standard %s. Remove the line that opens it.",
                           is_output ? "output" : "input");
        }
    }
    return out->length > 0;
}

static bool continues_a_value(char character) {
    return isalnum((unsigned char)character) || character == '-';
}

static size_t word_count(tl_span text) {
    size_t count = 0;
    while (tl_span_word(&text).length)
        count++;
    return count;
}

// Whether the right answer stands near the end of the output, with its last word ending a line.
static bool holds_answer(tester *bench, const task_case *item, tl_span output) {
    size_t words = word_count(tl_text_span(&item->expected)), checks = 0;
    size_t first =
        output.length > LONGEST_SEARCHED_OUTPUT ? output.length - LONGEST_SEARCHED_OUTPUT : 0;
    for (size_t start = output.length; start-- > first && checks < MOST_CHECKS;) {
        if (!continues_a_value(output.data[start]) ||
            (start && continues_a_value(output.data[start - 1])))
            continue;
        tl_span rest = {output.data + start, output.length - start};
        for (size_t i = 0; i < words; i++)
            tl_span_word(&rest);
        tl_span_line(&rest);
        tl_span candidate = {output.data + start, (size_t)(rest.data - output.data) - start};
        if (word_count(candidate) != words)
            continue;
        checks++;
        if (task_check(&bench->context, item, candidate, OUTPUT_PRINTED) == TASK_DONE)
            return true;
    }
    return false;
}

// With several answers in one output, debug lines may stand between them.
static bool holds_answers_in_order(const task_case *item, tl_span output) {
    tl_span wanted = tl_text_span(&item->expected), line = tl_span_line(&wanted);
    while (output.length && line.length)
        if (tl_span_equal(tl_span_line(&output), line))
            line = tl_span_line(&wanted);
    return line.length == 0 && wanted.length == 0;
}

static bool is_right_but_for_extras(tester *bench, const task_case *item, const trial *result) {
    tl_span output = trial_output(result);
    return result->verdict == WRONG_ANSWER &&
           (holds_answers_in_order(item, output) || holds_answer(bench, item, output));
}

// It takes more cases than the finding to say so: one output may hold the answer by chance.
static bool explain_extra_output(tester *bench, const failure *found, trial_manner manner,
                                 tl_text *out) {
    bool always = bench->context.problem->generates &&
                  is_right_but_for_extras(bench, &found->item, &found->result);
    int seen_again = 0;
    task_case item = {0};
    for (uint64_t i = 0; always && i < CONFIRMING_CASES; i++) {
        if (task_draw(&bench->context, (case_draw){DRAW_SMALL, CONFIRMING_SEED, i}, &item) !=
            TASK_DONE)
            continue;
        trial result = trial_run(bench, &item, manner);
        always = result.outcome == TRIAL_PASSED || is_right_but_for_extras(bench, &item, &result);
        seen_again += result.outcome == TRIAL_FAILED;
        trial_free(&result);
    }
    task_case_free(&item);
    if (!always || seen_again == 0)
        return false;
    tl_text_add(out,
                "The right answer is in the output, but so is extra text, such as debug lines or a "
                "prompt. Print nothing but the answer, or send the rest to standard error.");
    return true;
}

bool explain_obstacle(tester *bench, const failure *found, trial_manner manner, tl_text *out) {
    return explain_file(bench, found, manner, out) ||
           explain_extra_output(bench, found, manner, out);
}
