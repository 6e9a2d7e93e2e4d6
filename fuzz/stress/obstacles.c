#include "fuzz/stress/obstacles.h"

#include "base/characters.h"
#include "base/memory.h"
#include "fuzz/generate.h"
#include "runner/source.h"
#include "system/files.h"

#include <ctype.h>
#include <string.h>

enum { CONFIRMING_CASES = 8, LONGEST_SEARCHED_OUTPUT = 1 << 16 };

static bool ends_the_same(const examiner *judge, const failure *found) {
    return judge->result == found->kind &&
           (found->kind != WRONG_ANSWER ||
            tl_span_equal(examiner_output(judge), tl_text_span(&found->output)));
}

// The program reads the file if putting the case there changes what it does. A name with a folder
// cannot be tried like that; there the sign is that standard input makes no difference.
static bool reads_file(examiner *judge, const failure *found, tl_span text, const char *name) {
    const char *plain = strncmp(name, "./", 2) == 0 ? name + 2 : name;
    tl_error ignored = {0};
    if (strpbrk(plain, "/\\")) {
        examine_fed(judge, found->input, (tl_span){"", 0});
        return ends_the_same(judge, found) &&
               !strstr(tl_text_string(&judge->runner.subject->source), "ONLINE_JUDGE") &&
               !strstr(tl_text_string(&judge->runner.subject->source), "/dev/stdin");
    }
    if (!file_write_in(judge->runner.folder, plain, text, &ignored))
        return false;
    examine_fed(judge, found->input, text);
    return !ends_the_same(judge, found);
}

static bool explain_file(examiner *judge, const failure *found, tl_text *out) {
    tl_text text = {0};
    judge->oracle.problem->write(found->input, &text);
    tl_span rest = tl_text_span(&judge->runner.subject->source);
    for (char *name; out->length == 0 && (name = source_next_file_name(&rest)); free(name)) {
        bool is_output = strcasestr(path_last_part(name), "out") != NULL;
        if (is_output ? found->kind == WRONG_ANSWER && found->output.length == 0
                      : reads_file(judge, found, tl_text_span(&text), name)) {
            tl_text_format(out, "The program %s the file ", is_output ? "writes" : "reads");
            tl_text_escape(out, (tl_span){name, strlen(name)}, 200);
            tl_text_format(out, ", but a judge uses standard %s. Remove the line that opens it.",
                           is_output ? "output" : "input");
        }
    }
    tl_text_free(&text);
    return out->length > 0;
}

static bool continues_a_value(char character) {
    return isalnum((unsigned char)character) || character == '-';
}

// Whether the right answer stands somewhere in the output with its last word ending a line.
static bool holds_answer(const examiner *judge, const void *input) {
    tl_span output = examiner_output(judge);
    const tl_answer *expected = &judge->expected;
    size_t start =
        output.length > LONGEST_SEARCHED_OUTPUT ? output.length - LONGEST_SEARCHED_OUTPUT : 0;
    for (; start < output.length; start++) {
        if (!continues_a_value(output.data[start]) ||
            (start && continues_a_value(output.data[start - 1])))
            continue;
        tl_span rest = {output.data + start, output.length - start};
        for (int i = 0; i < expected->count + (expected->route[0] != '\0'); i++)
            tl_span_word(&rest);
        tl_span_line(&rest);
        tl_span candidate = {output.data + start, (size_t)(rest.data - output.data) - start};
        if (tl_output_agrees(judge->oracle.problem, input, expected, candidate, NULL))
            return true;
    }
    return false;
}

// With several answers in one output, debug lines may stand between them.
static bool holds_answers_in_order(const examiner *judge) {
    tl_text text = {0};
    tl_answer_write(judge->oracle.problem, &judge->expected, &text);
    tl_span wanted = tl_text_span(&text), output = examiner_output(judge),
            line = tl_span_line(&wanted);
    while (output.length && line.length)
        if (tl_span_equal(tl_span_line(&output), line))
            line = tl_span_line(&wanted);
    bool all_found = line.length == 0;
    tl_text_free(&text);
    return all_found;
}

static bool explain_extra_output(const puzzle *subject, examiner *judge, const failure *found,
                                 tl_text *out) {
    void *input = tl_case_new(subject->problem);
    tl_case_copy(subject->problem, input, found->input);
    bool always = true;
    for (uint64_t i = 0; always && i <= CONFIRMING_CASES; i++) {
        verdict result = examine(judge, input, RUN_QUICK);
        always = (result == PASSED && i > 0) ||
                 (result == WRONG_ANSWER &&
                  (holds_answer(judge, input) || holds_answers_in_order(judge)));
        generate_in_tier(subject, 2, i, TIER_SMALL, input);
    }
    free(input);
    if (always)
        tl_text_add(
            out,
            "The right answer is in the output, but so is extra text, such as debug lines or a "
            "prompt. Print nothing but the answer, or send the rest to standard error.");
    return always;
}

bool explain_obstacle(const puzzle *subject, examiner *judge, const failure *found, tl_text *out) {
    return explain_file(judge, found, out) ||
           (found->kind == WRONG_ANSWER && explain_extra_output(subject, judge, found, out));
}
