#include "report/finding.h"

#include "base/random.h"
#include "report/box.h"
#include "report/picture.h"
#include "runner/process/verdict.h"

#include "base/numbers.h"
#include "report/drawing.h"
#include "report/repair_words.h"
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

// The place of the first word in which they differ, from 1.
static int first_difference(tl_span expected, tl_span got) {
    for (int place = 1;; place++) {
        tl_span word = tl_span_word(&expected);
        if (word.length == 0 || !tl_span_equal(word, tl_span_word(&got)))
            return word.length ? place : 0;
    }
}

// A class that fails on one large case would otherwise have its right play once for each student.
static void add_album(page *out, const tl_album *album, const tl_span *input) {
    enum { LONG_PLAY = 1 << 17 };
    if (!input) {
        page_album(out, album);
        return;
    }
    g_autofree char *name = string_format(
        "play%d-%llx", album->value_in_question,
        (unsigned long long)(signature_of(*input) ^ signature_of(string_span(out->builtin))));
    size_t before = out->html.length;
    if (list_holds(&out->long_plays, name)) {
        tl_text_format(&out->html, "<p><a href=\"#%s\">", name);
        page_text(out, _("The pictures are those of another row on this page."));
        page_markup(out, "</a></p>");
    } else {
        page_album(out, album);
    }
    if (out->html.length - before > LONG_PLAY) {
        tl_text_format(&out->html, "<span id=\"%s\"></span>", name);
        list_add(&out->long_plays, name);
    }
}

// Returns how many separate plays the input has, or 0 if it cannot be told.
static int add_play(page *out, const char *title, tl_span input, const wrong_output *output,
                    int value) {
    tl_album album = {.value_in_question = value};
    g_auto(tl_story) story = {.album = &album};
    play_kind told = out->facts->tell(out->builtin, input, output, &story);
    if (told != NO_PLAY) {
        page_markup(out, "<div>");
        page_element(out, "h3",
                     told == PRINTED_ROUTE ? _("The route that was printed")
                     : told == WRONG_PLAY  ? _("Why the output is wrong")
                                           : title);
        page_prose(out, tl_text_string(&story.words));
        add_album(out, &album, output ? NULL : &input);
        page_markup(out, "</div>\n");
    }
    int plays = told == NO_PLAY ? 0 : 1 + album.other_plays;
    tl_album_free(&album);
    return plays;
}

// The others matter too: a program may carry something over from one map to the next.
static void add_other_plays(page *out, tl_span input, int count, int shown) {
    enum { MOST_PLAYS = 8 };
    int first = clamped(shown - MOST_PLAYS + 2, 1, greater(count - MOST_PLAYS + 1, 1)),
        last = lesser(count, first + MOST_PLAYS - 1);
    page_markup(out, "<div class=\"plays\">");
    for (int number = first; number <= last; number++)
        if (number != shown)
            add_play(out, _("Another map of the input"), input, NULL, number);
    page_markup(out, "</div>\n");
    if (count > MOST_PLAYS)
        page_say(out, "p class=\"note\"",
                 _("Of the input's %d maps, those from %d to %d are drawn."), count, first, last);
}

bool page_plays(page *out, const char *title, tl_span input, tl_span expected,
                const wrong_output *output) {
    if (input.length > LARGEST_BOX)
        return false;
    int value = output ? first_difference(expected, output->text) : 0;
    page_markup(out, "<div class=\"plays\">");
    int count = add_play(out, title, input, NULL, value);
    if (count && output)
        add_play(out, title, input, output, value);
    page_markup(out, "</div>\n");
    if (count > 1)
        add_other_plays(out, input, count, clamped(value, 1, count));
    return count > 0;
}

// "    12 | the line", as judge/explain quotes a source.
static bool is_source_line(const char *line) {
    const char *number = line + strspn(line, " "), *after = number + strspn(number, "0123456789");
    return after > number && g_str_has_prefix(after, " | ");
}

static void add_remark(page *out, const char *text) {
    g_auto(tl_text) words = {0};
    page_markup(out, "<li>");
    for (tl_span rest = string_span(text); rest.length;) {
        tl_span next = tl_span_line(&rest);
        g_autofree char *line = string_format("%.*s", (int)next.length, next.data);
        if (is_source_line(line)) {
            page_prose(out, tl_text_string(&words));
            tl_text_truncate(&words, 0);
            page_element(out, "code class=\"source\"", line + strspn(line, " "));
        } else {
            tl_text_format(&words, "%s\n", line);
        }
    }
    page_prose(out, tl_text_string(&words));
}

static void add_part_of_repair(void *out, repair_part part, const char *text) {
    // Not translated: HTML.
    static const char *const tags[] = {[REPAIR_HEADING] = "h3",
                                       [REPAIR_REMOVED] = "code class=\"source\"",
                                       [REPAIR_ADDED] = "code class=\"source added\"",
                                       [REPAIR_SENTENCE] = "p"};
    page_element(out, tags[part], text);
}

void page_causes(page *out, const json_object *finding) {
    repair_tell(finding, WIDE_CODE, add_part_of_repair, out);
    page_hint(out, _("Likely mistake"), json_string(finding, KEY_HINT));
    // The remarks hold the texts of the observations.
    const json_object *remarks = json_member(finding, KEY_REMARKS);
    if (json_length(remarks) == 0 && !json_member(finding, KEY_EFFORT))
        return;
    page_element(out, "h3", _("Observations"));
    page_markup(out, "<ul class=\"remarks\">");
    JSON_EACH (remark, remarks)
        add_remark(out, json_text(remark));
    if (json_member(finding, KEY_EFFORT))
        add_remark(out, json_string(finding, KEY_EFFORT));
    page_markup(out, "</ul>\n");
    if (json_item_with(json_member(finding, KEY_OBSERVATIONS), KEY_NAME, "only-when"))
        page_element(out, "p class=\"note\"",
                     _("These counts are of further cases, which were tried after the finding to "
                       "look for its cause."));
}

// Of the files that are saved beside the input. The caller frees it.
static char *saved_beside(const json_object *finding, const char *ending) {
    const char *input = json_string(finding, KEY_SAVED);
    return g_str_has_suffix(input, ".in")
               ? string_format("%.*s%s", (int)strlen(input) - 3, input, ending)
               : string_format("%s", "");
}

// JSON holds a byte of broken UTF-8 as the four characters \xNN.
static void add_unescaped(tl_text *bytes, tl_span text) {
    while (text.length) {
        bool is_escape = text.length >= 4 && span_starts_with(text, "\\x") && text.data[2] >= '8' &&
                         isxdigit((unsigned char)text.data[2]) &&
                         isxdigit((unsigned char)text.data[3]);
        char byte = *text.data;
        if (is_escape)
            byte = (char)strtol((char[]){text.data[2], text.data[3], '\0'}, NULL, 16);
        tl_text_append(bytes, &byte, 1);
        span_advance(&text, is_escape ? 4 : 1);
    }
}

// Sets `bytes` to what the program printed, and returns whether that is all of it. Only the count
// of bytes tells an escape from a program that printed those four characters.
static bool read_output(const json_object *finding, tl_text *bytes) {
    tl_span got = json_span(finding, KEY_GOT);
    double printed = json_number(finding, KEY_GOT_BYTES);
    add_unescaped(bytes, got);
    bool is_whole = printed <= (double)bytes->length || printed == (double)got.length;
    if (printed != (double)bytes->length)
        text_set(bytes, got);
    return is_whole;
}

static void add_outputs(page *out, const json_object *finding) {
    g_autofree char *answer = saved_beside(finding, ".ans"),
                    *output = saved_beside(finding, ".out");
    g_auto(tl_text) got = {0};
    if (json_member(finding, KEY_EXPECTED))
        page_box(out, _("Expected"), json_span(finding, KEY_EXPECTED), answer);
    if (!read_output(finding, &got)) {
        g_autofree char *title = string_format(_("Got: only the start of %s bytes"),
                                               json_grouped(finding, KEY_GOT_BYTES).digits);
        page_excerpt(out, title, tl_text_span(&got));
    } else if (json_member(finding, KEY_GOT)) {
        // An output is saved with a command. Beside a case of `judge` lies none, or another
        // program's.
        page_box(out, _("Got"), tl_text_span(&got), json_member(finding, KEY_REPEAT) ? output : "");
    }
}

void page_told_case(page *out, const json_object *finding) {
    if (!json_member(finding, KEY_INPUT) || is_too_much_work(finding))
        return;
    tl_span got =
        json_span(finding, json_member(finding, KEY_GOT_SIFTED) ? KEY_GOT_SIFTED : KEY_GOT);
    g_auto(tl_text) printed = {0};
    bool is_answer = strcmp(verdict_in(finding), verdict_name(WRONG_ANSWER)) == 0 && got.length &&
                     read_output(finding, &printed);
    if (page_plays(out, _("The right answer, step by step"), json_span(finding, KEY_INPUT),
                   json_span(finding, KEY_EXPECTED),
                   is_answer ? &(wrong_output){got, json_member(finding, KEY_YOUR_FAULTS)} : NULL))
        return;
    page_excerpt(out, _("The right answer, step by step"), json_span(finding, KEY_EXPLANATION));
    page_excerpt(out, _("Why the output is wrong"), json_span(finding, KEY_YOUR_PLAY));
}

// Each side has its own margin, and its name where it begins to speak.
static void add_dialogue(page *out, tl_span rest) {
    page_markup(out, "<div class=\"box\"><header>");
    page_element(out, "h4", _("Dialogue"));
    page_markup(out, "</header><ol class=\"dialogue\" tabindex=\"0\">");
    for (char speaker = '\0'; rest.length;) {
        g_autofree char *line = span_string(tl_span_line(&rest));
        bool is_spoken = *line == '<' || *line == '>';
        page_markup(out, *line == '>' ? "<li class=\"by-program\">" : "<li>");
        page_element(out, "small",
                     !is_spoken || *line == speaker ? ""
                     : *line == '>'                 ? _("Program")
                                                    : _("Interactor"));
        page_element(out, is_spoken ? "code" : "span", line + is_spoken);
        speaker = *line;
    }
    page_markup(out, "</ol></div>\n");
}

void page_streams(page *out, const json_object *finding) {
    if (json_member(finding, KEY_CALL))
        page_command(out, _("Call"), json_span(finding, KEY_CALL));
    page_markup(out, "<div class=\"boxes\">");
    if (json_member(finding, KEY_INPUT))
        page_box(out, _("Input"), json_span(finding, KEY_INPUT), json_string(finding, KEY_SAVED));
    if (json_member(finding, KEY_DIALOGUE))
        add_dialogue(out, json_span(finding, KEY_DIALOGUE));
    else
        add_outputs(out, finding);
    page_markup(out, "</div>");
    page_drawings(out, json_member(finding, KEY_DRAWINGS));
    page_markup(out, "<div class=\"boxes\">");
    page_excerpt(out, _("Expected, around the first difference"),
                 json_span(finding, KEY_EXPECTED_EXCERPT));
    page_excerpt(out, _("Got, around the first difference"), json_span(finding, KEY_GOT_EXCERPT));
    page_excerpt(out, _("Got, without its extra text"), json_span(finding, KEY_GOT_SIFTED));
    page_markup(out, "</div>\n");
    page_excerpt(out, json_member(finding, KEY_CALL) ? _("Printed") : _("Standard error"),
                 json_span(finding, KEY_STDERR));
}

void page_whereabouts(page *out, const json_object *finding) {
    if (json_member(finding, KEY_REPEAT))
        page_command(out, _("Repeat it"), json_span(finding, KEY_REPEAT));
    if (json_member(finding, KEY_SAVED))
        page_say(out, "p class=\"note\"", _("The case is saved as %s"),
                 json_string(finding, KEY_SAVED));
}
