// A side has forgotten to flush if, with no buffer, it says more and the other side takes that up.
#include "problem/programs/both_waiting.h"

#include "base/characters.h"
#include "problem/programs/recipe.h"

#include "runner/dialogue/unbuffered.h"
#include <string.h>

enum { SHOWN_LINE = 60 };

// What `later` has beyond `earlier`; nothing unless it starts the same.
static tl_span words_beyond(const tl_text *earlier, const tl_text *later) {
    tl_span rest = tl_text_span(later);
    if (rest.length < earlier->length ||
        memcmp(rest.data, tl_text_string(earlier), earlier->length) != 0)
        return string_span("");
    span_advance(&rest, earlier->length);
    return rest;
}

// `held` gets the first line that had stayed in that side's buffer, ready to print.
static bool forgets_to_flush(problem_context *context, const test_case *item,
                             const dialogue_party *partner, const interaction *stuck, int which,
                             tl_text *held) {
    bool is_program = which == PROGRAM_SIDE;
    unbuffered_program variant;
    unbuffered_open(&variant,
                    is_program ? partner->runs->program : &programs_of(context)->interactor->built);
    g_auto(run_outcome) outcome = {0};
    g_auto(interaction) again = {0};
    dialogue_party party = {is_program ? &variant.runs : partner->runs, partner->order, &outcome,
                            .writes_to_terminal = is_program};
    bool ran = interactor_talk(context, item, &party, is_program ? NULL : &variant.runs, &again);
    unbuffered_close(&variant);
    context->error = (tl_error){0}; // The experiment may fail, as where there are no terminals.
    tl_span more[] = {words_beyond(&partner->outcome->output, &outcome.output),
                      words_beyond(&stuck->run.output, &again.run.output)};
    bool goes_on = again.record.ending != BOTH_READ || more[!which].length;
    if (!ran || !more[which].length || !goes_on)
        return false;
    tl_text_escape(held, tl_span_line(&more[which]), SHOWN_LINE);
    return true;
}

static void describe_waiting(const tl_text *said, tl_text *out) {
    if (said->length && !g_ascii_isspace(said->data[said->length - 1]))
        tl_text_add(out, _("both sides wait to read, and the program has not ended its last line"));
    else
        tl_text_add(out, _("both sides wait to read: the interactor has sent all that it is going "
                           "to, and has not got the program's next line"));
}

work_outcome both_waiting_explain(problem_context *context, const test_case *item,
                                  const dialogue_party *partner, const interaction *stuck) {
    g_auto(tl_text) held = {0};
    tl_text *why = &context->why;
    if (stuck->record.ending == BOTH_WRITE) {
        tl_text_add(why, _("both sides wait: the program goes on writing, and does not read the "
                           "interactor's replies"));
    } else if (!partner->quick &&
               forgets_to_flush(context, item, partner, stuck, PROGRAM_SIDE, &held)) {
        tl_text_format(why,
                       _("it does not flush its output, so both sides wait: \"%s\" stays in its "
                         "buffer. With unbuffered output the dialogue goes on"),
                       tl_text_string(&held));
    } else if (!partner->quick &&
               forgets_to_flush(context, item, partner, stuck, INTERACTOR_SIDE, &held)) {
        g_autofree char *origin = case_origin(programs_of(context), item);
        return fault_of_problem(context,
                                "the interactor %s does not flush its output: on %s, \"%s\" stays "
                                "in its buffer",
                                programs_of(context)->interactor->path, origin,
                                tl_text_string(&held));
    } else {
        describe_waiting(&partner->outcome->output, why);
    }
    return WORK_DONE;
}
