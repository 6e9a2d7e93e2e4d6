// Each side is an ordinary run of its executor. The interactor's is attended by the program's whole
// run, and that one by the relay.
#include "runner/dialogue/dialogue.h"

#include "runner/process/system_error.h"

#include <errno.h>

typedef struct {
    dialogue_party *parties;
    dialogue_side sides[DIALOGUE_SIDES];
    dialogue_record *record;
    tl_error *error;
    bool program_ran;
} dialogue;

static bool run_party(dialogue *self, int which, void (*attend)(void *, session *)) {
    dialogue_party *party = &self->parties[which];
    const dialogue_side *side = &self->sides[which];
    run_order order = party->order;
    order.input = string_span("");
    order.give_up_at = NULL;
    order.live = &(live_streams){side->own_input, side->own_output, attend, self};
    party->quick = party->quick && executor_run_quick(party->runs, &order, party->outcome);
    return party->quick ||
           (!side->process && executor_run(party->runs, &order, party->outcome, self->error));
}

static void attend_program(void *own, session *running) {
    dialogue *self = own;
    const dialogue_party *party = &self->parties[PROGRAM_SIDE];
    side_start(&self->sides[PROGRAM_SIDE], running);
    relay_run(self->sides, party->order.give_up_at, party->quick, self->record);
}

static void attend_interactor(void *own, session *running) {
    dialogue *self = own;
    side_start(&self->sides[INTERACTOR_SIDE], running);
    self->program_ran = run_party(self, PROGRAM_SIDE, attend_program);
    if (!self->sides[PROGRAM_SIDE].process)
        session_stop(running);
}

bool dialogue_run(dialogue_party parties[DIALOGUE_SIDES], dialogue_record *record,
                  tl_error *error) {
    dialogue self = {parties, .record = record, .error = error};
    bool ran = true;
    for (int i = 0; i < DIALOGUE_SIDES; i++)
        if (!side_open(&self.sides[i], parties[i].writes_to_terminal))
            ran = system_error_set(error, errno, "cannot connect a program with its interactor");
    ran = ran && run_party(&self, INTERACTOR_SIDE, attend_interactor) && self.program_ran;
    for (int i = 0; i < DIALOGUE_SIDES; i++) {
        side_close(&self.sides[i]);
        if (ran && record->overslept[i])
            parties[i].outcome->report.over = OVER_WALL;
    }
    parties[PROGRAM_SIDE].outcome->was_abandoned = ran && record->ending == DIALOGUE_ABANDONED;
    return ran;
}
