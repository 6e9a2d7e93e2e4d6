// Inputs and outputs under headings, for a function as LeetCode prints them, or for a program:
//
//     Input: nums = [1,2], k = 3          예제 입력 1 복사
//     Output: 4                           1 2
//     Explanation: ...                    예제 출력 1 복사
//                                         3
#include "problem/tests/pasted_forms.h"

#include "base/memory.h"
#include "runner/source/tokens.h"

#include <string.h>

// Not translated: the words of sites.
static const char SAMPLE_WORDS[] = "examples example sample 예제 예시", COPY_WORDS[] = "copy 복사",
                  INPUT_WORDS[] = "input 입력 输入", OUTPUT_WORDS[] = "output 출력 输出",
                  EXPECTED_WORDS[] = "expected",
                  OTHER_WORDS[] =
                      "explanation notes note constraints hint 힌트 노트 출처 설명 제한";
static const char DECORATION[] = " \t#*>`";

typedef struct {
    enum { NO_HEADING, INPUT, OUTPUT, EXPECTED, OTHER } kind;
    bool names_sample; // Unlike the "Input" that describes the format.
    size_t length;     // A value may follow, after a colon.
} heading;

static bool take_word(tl_span *rest, const char *words) {
    for (tl_span others = string_span(words), word; (word = tl_span_word(&others)).length;) {
        if (word.length <= rest->length &&
            g_ascii_strncasecmp(rest->data, word.data, word.length) == 0) {
            span_advance(rest, word.length);
            span_advance(rest, strspn(rest->data, DECORATION));
            return true;
        }
    }
    return false;
}

static heading heading_of(tl_span line) {
    tl_span rest = line;
    span_advance(&rest, strspn(rest.data, DECORATION));
    heading found = {.names_sample = take_word(&rest, SAMPLE_WORDS)};
    found.kind = take_word(&rest, INPUT_WORDS)                         ? INPUT
                 : take_word(&rest, OUTPUT_WORDS)                      ? OUTPUT
                 : take_word(&rest, EXPECTED_WORDS)                    ? EXPECTED
                 : take_word(&rest, OTHER_WORDS) || found.names_sample ? OTHER
                                                                       : NO_HEADING;
    if (found.kind == EXPECTED)
        take_word(&rest, OUTPUT_WORDS);
    found.names_sample |= take_word(&rest, SAMPLE_WORDS);
    span_advance(&rest, strspn(rest.data, "0123456789 *"));
    bool has_colon = take_word(&rest, ": ：");
    take_word(&rest, COPY_WORDS);
    found.length = line.length - rest.length;
    return rest.length && !has_colon ? (heading){0} : found;
}

static heading next_heading(const paste_reader *reader) {
    return heading_of(paste_peek_line(reader));
}

// A fence, or the label of the button that copies a sample.
static bool is_furniture(tl_span line) {
    return span_starts_with(line, "```") || (take_word(&line, COPY_WORDS) && line.length == 0);
}

static bool take_name_of_parameter(paste_reader *reader) {
    paste_reader ahead = *reader;
    size_t length = name_at(ahead.rest).length;
    paste_advance(&ahead, length);
    paste_skip(&ahead, " ");
    if (length == 0 || g_ascii_isdigit(*reader->rest.data) || !span_starts_with(ahead.rest, "="))
        return false;
    *reader = ahead;
    paste_skip(reader, "= \t\n");
    return true;
}

static bool comes_to_value(paste_reader *reader) {
    paste_skip(reader, " \t\n,`");
    return reader->rest.length && next_heading(reader).kind == NO_HEADING;
}

static bool read_arguments(paste_reader *reader, tl_text *lines) {
    for (int count = 0; comes_to_value(reader); count++) {
        if (count == MOST_PASTED_PARAMETERS)
            return paste_refuse(reader,
                                _("there are too many values for one call; a list needs brackets"));
        take_name_of_parameter(reader);
        if (!paste_take_value(reader, lines))
            return false;
    }
    return true;
}

static bool read_result(paste_reader *reader, tl_text *line) {
    if (!comes_to_value(reader))
        return paste_refuse(reader, _("the output is missing"));
    if (!paste_take_value(reader, line))
        return false;
    paste_skip(reader, " \t`");
    return paste_peek_line(reader).length == 0 ||
           paste_refuse(reader, _("the output must be one value, with nothing after it"));
}

// Sites put an explanation after an output, with nothing but an empty line before it.
static bool read_lines(paste_reader *reader, bool is_output, tl_text *lines) {
    paste_skip(reader, " ");
    size_t gap = 0;
    while (reader->rest.length && next_heading(reader).kind == NO_HEADING) {
        tl_span line = paste_peek_line(reader);
        if (word_count(line) == 0) {
            gap += lines->length > 0;
        } else if (!is_furniture(line)) {
            if (gap && is_output)
                return paste_refuse(reader,
                                    _("this follows an empty line, and may be an explanation. "
                                      "Delete it, or save the sample as 1.in and 1.out"));
            tl_text_repeat(lines, '\n', gap);
            tl_text_append(lines, line.data, line.length + 1);
            gap = 0;
        }
        paste_take_line(reader);
    }
    return true;
}

static bool is_call(paste_reader reader) {
    bool is_on_same_line =
        span_starts_with(reader.rest, "[") || span_starts_with(reader.rest, "\"");
    paste_skip(&reader, " \t\n`");
    return is_on_same_line || take_name_of_parameter(&reader);
}

// LeetCode's page for a wrong answer has the program's own "Output" first, and then "Expected".
static void skip_own_output(paste_reader *reader) {
    paste_reader ahead = *reader;
    do
        paste_take_line(&ahead);
    while (ahead.rest.length && next_heading(&ahead).kind == NO_HEADING);
    if (next_heading(reader).kind == OUTPUT && next_heading(&ahead).kind == EXPECTED)
        *reader = ahead;
}

static bool read_sample(paste_reader *reader) {
    paste_reader start = *reader;
    paste_advance(reader, next_heading(reader).length);
    problem_test *test = paste_add_sample(&start, is_call(*reader));
    if (!(test->is_call ? read_arguments(reader, &test->input_text)
                        : read_lines(reader, false, &test->input_text)))
        return false;
    skip_own_output(reader);
    heading answer = next_heading(reader);
    if (answer.kind != OUTPUT && answer.kind != EXPECTED)
        return paste_refuse(&start, _("no output follows this input"));
    paste_advance(reader, answer.length);
    return test->is_call ? read_result(reader, &test->answer_text)
                         : read_lines(reader, true, &test->answer_text);
}

bool paste_read_sections(paste_reader *reader) {
    bool has_kind[OTHER + 1] = {0}, names_samples = false, has_calls = false;
    for (paste_reader ahead = *reader; ahead.rest.length; paste_take_line(&ahead)) {
        heading found = next_heading(&ahead);
        has_kind[found.kind] = true;
        names_samples |= found.kind == INPUT && found.names_sample;
        paste_reader value = ahead;
        paste_advance(&value, found.length);
        has_calls |= found.kind == INPUT && is_call(value);
    }
    if (!has_calls && !(has_kind[INPUT] && (has_kind[OUTPUT] || has_kind[EXPECTED])))
        return false;
    // In a whole statement of Codeforces, the samples are what follows the heading "Example".
    for (paste_reader ahead = *reader; ahead.rest.length && !names_samples && !has_calls;
         paste_take_line(&ahead)) {
        if (next_heading(&ahead).kind == OTHER && next_heading(&ahead).names_sample) {
            *reader = ahead;
            break;
        }
    }
    while (reader->rest.length) {
        heading found = next_heading(reader);
        if (found.kind != INPUT || found.names_sample != names_samples)
            paste_take_line(reader);
        else if (!read_sample(reader))
            break;
    }
    return true;
}
