#include "runner/dialogue/relay.h"

#include "runner/dialogue/transcript.h"
#include "system/clock.h"
#include "system/interrupt.h"

#include <math.h>
#include <poll.h>

// Judges' pipes hold 64 KB or up to this much. With more unread, a side has to wait.
enum { MOST_UNSENT = 1 << 20 };
// The time between looks at the two sides starts at the first, or at the second after an ending.
static const double FIRST_LOOK_SECONDS = 0.004, SOON_SECONDS = 0.001, LOOK_SECONDS = 0.02;
// In a longer gap between looks the relay was held up itself.
static const double LONGEST_GAP_SECONDS = 0.05;
// An interactor that sleeps so long after the program's end may be polling its input.
static const double SECONDS_OF_POLLING = 1;

enum { WATCH_WORDS, WATCH_ROOM, WATCH_ERRORS, WATCH_REPORT, WATCHES };

typedef struct {
    dialogue_side *sides, *program, *interactor;
    dialogue_record *record;
    transcript written;
    bool is_hurried, program_failed, has_accepted, is_over;
    double last_look, until_look;
    struct pollfd watched[DIALOGUE_SIDES][WATCHES];
} relay;

static void conclude(relay *self, dialogue_ending ending) {
    self->record->ending = ending;
    self->is_over = true;
}

// Returns whether there was anything.
static bool pass_on_words(relay *self, int speaker) {
    tl_span words = side_take_words(&self->sides[speaker]);
    transcript_add(&self->written, speaker == PROGRAM_SIDE ? '>' : '<', words);
    side_send(&self->sides[!speaker], words);
    return words.length > 0;
}

static void note_ending(relay *self, int which, bool was_stopped) {
    dialogue_side *side = &self->sides[which];
    const session *process = side->process;
    while (!was_stopped && !streams_overflowed(&process->streams) && pass_on_words(self, which))
        continue;
    was_stopped |= streams_overflowed(&process->streams);
    if (was_stopped)
        session_stop(side->process);
    side->has_ended = true;
    side_end_input(side);
    if (which == PROGRAM_SIDE) {
        self->program_failed = was_stopped || !session_ended_with(process, 0);
        self->interactor->slept_seconds = 0;
        self->until_look = SOON_SECONDS;
    } else {
        self->has_accepted = !was_stopped && (session_ended_with(process, TESTLIB_ACCEPTS) ||
                                              session_ended_with(process, KATTIS_ACCEPTS));
    }
    self->is_over =
        self->interactor->has_ended && (self->program->has_ended || !self->has_accepted);
}

static bool await_events(relay *self, int milliseconds) {
    for (int i = 0; i < DIALOGUE_SIDES; i++) {
        const dialogue_side *side = &self->sides[i];
        bool may_speak = !side->has_ended && side_unsent_bytes(&self->sides[!i]) < MOST_UNSENT;
        struct pollfd *watched = self->watched[i];
        watched[WATCH_WORDS] = (struct pollfd){may_speak ? side->says : -1, POLLIN};
        watched[WATCH_ROOM] = (struct pollfd){side_unsent_bytes(side) ? side->hears : -1, POLLOUT};
        watched[WATCH_ERRORS] = (struct pollfd){side->process->streams.errors.reading_end, POLLIN};
        watched[WATCH_REPORT] =
            (struct pollfd){side->has_ended ? -1 : side->process->socket, POLLIN};
    }
    return poll((struct pollfd *)self->watched, (nfds_t)DIALOGUE_SIDES * WATCHES, milliseconds) > 0;
}

static void handle_events(relay *self) {
    for (int i = 0; i < DIALOGUE_SIDES; i++) {
        dialogue_side *side = &self->sides[i];
        const struct pollfd *watched = self->watched[i];
        if (watched[WATCH_WORDS].revents)
            pass_on_words(self, i);
        if (watched[WATCH_ROOM].revents)
            side_send(side, string_span(""));
        if (watched[WATCH_ERRORS].revents)
            streams_drain_errors(&side->process->streams);
        bool has_overflowed = !side->has_ended && streams_overflowed(&side->process->streams);
        if (watched[WATCH_REPORT].revents || has_overflowed)
            note_ending(self, i, has_overflowed);
    }
}

// False if it has yet to get some of the other's words.
static bool end_input(relay *self, dialogue_side *side) {
    if (side->hears < 0 || side_unsent_bytes(side))
        return false;
    side_end_input(side);
    if (side == self->interactor)
        self->record->ending = PROGRAM_LEFT;
    return true;
}

// Whether a side waits for the other. One whose input has ended is only slow to notice.
static bool waits(const dialogue_side *side, const activity *seen) {
    return !side->has_ended && ((seen->reads && side->hears >= 0) || seen->writes);
}

// Another thread's new process holds copies of all descriptors for a moment, and so may hide that a
// side has closed its output.
static bool is_stuck(const dialogue_side *side, const activity *seen) {
    return waits(side, seen) && !seen->may_wake && (seen->has_output || side->says < 0);
}

// A second look shows that there was a moment at which all threads slept.
static bool are_both_stuck(relay *self, const observed_side *observed, const activity *seen) {
    if (!is_stuck(self->program, &seen[PROGRAM_SIDE]) ||
        !is_stuck(self->interactor, &seen[INTERACTOR_SIDE]))
        return false;
    activity again[DIALOGUE_SIDES];
    activity_observe(observed, again);
    for (int i = 0; i < DIALOGUE_SIDES; i++)
        if (!is_stuck(&self->sides[i], &again[i]) || again[i].progress != seen[i].progress)
            return false;
    return !await_events(self, 0);
}

// Time in which nobody runs is charged to the side that the other is waiting for. Where both may be
// waiting, that is the one with a timer.
static void charge_sleep(relay *self, const activity *seen, double gap) {
    const activity *own = &seen[PROGRAM_SIDE], *other = &seen[INTERACTOR_SIDE];
    bool program_is_excused = self->program->has_ended ||
                              (waits(self->program, own) && (!waits(self->interactor, other) ||
                                                             (other->may_wake && !own->may_wake)));
    int which = program_is_excused && !self->interactor->has_ended ? INTERACTOR_SIDE : PROGRAM_SIDE;
    dialogue_side *side = &self->sides[which];
    side->slept_seconds += fmin(gap, LONGEST_GAP_SECONDS);
    if (side->slept_seconds > side->process->limits.wall_seconds) {
        self->record->overslept[which] = true;
        note_ending(self, which, true);
    }
}

// Returns whether a side was given the end of its input, or the dialogue is over.
static bool pass_on_endings(relay *self, const activity *seen) {
    dialogue_side *program = self->program, *interactor = self->interactor;
    if (interactor->has_ended)
        return false;
    bool is_reading = seen[INTERACTOR_SIDE].reads;
    if (program->has_ended && (is_reading || interactor->slept_seconds > SECONDS_OF_POLLING)) {
        if (self->program_failed)
            conclude(self, PROGRAM_FAILED);
        return self->is_over || end_input(self, interactor);
    }
    // A side may close its output and go on. The program's is passed on only if it wants a reply.
    return (interactor->says < 0 && end_input(self, program)) ||
           (program->says < 0 && is_reading && waits(program, &seen[PROGRAM_SIDE]) &&
            end_input(self, interactor));
}

static void look(relay *self) {
    double now = clock_seconds(), gap = now - self->last_look;
    self->last_look = now;
    self->until_look = fmin(2 * self->until_look, LOOK_SECONDS);
    observed_side observed[] = {self->program->observed, self->interactor->observed};
    activity seen[DIALOGUE_SIDES];
    activity_observe(observed, seen);
    bool interactor_is_busy = seen[INTERACTOR_SIDE].is_busy && !self->interactor->has_ended;
    if (interactor_is_busy || await_events(self, 0) || pass_on_endings(self, seen) ||
        (seen[PROGRAM_SIDE].is_busy && !self->program->has_ended))
        return;
    if (are_both_stuck(self, observed, seen))
        conclude(self, seen[PROGRAM_SIDE].writes ? BOTH_WRITE : BOTH_READ);
    else
        charge_sleep(self, seen, gap);
}

void relay_run(dialogue_side sides[DIALOGUE_SIDES], const _Atomic double *give_up_at,
               bool is_hurried, dialogue_record *record) {
    *record = (dialogue_record){.transcript = record->transcript};
    relay self = {sides,
                  &sides[PROGRAM_SIDE],
                  &sides[INTERACTOR_SIDE],
                  record,
                  .is_hurried = is_hurried,
                  .last_look = clock_seconds(),
                  .until_look = FIRST_LOOK_SECONDS};
    while (!self.is_over) {
        if (self.has_accepted)
            end_input(&self, self.program);
        if (self.is_hurried && self.program->has_ended && !self.program_failed)
            end_input(&self, self.interactor);
        double now = clock_seconds(), left = self.last_look + self.until_look - now;
        if (interrupted() || (give_up_at && now > *give_up_at))
            conclude(&self, DIALOGUE_ABANDONED);
        else if (left <= 0)
            look(&self);
        else if (await_events(&self, (int)ceil(left * 1000)))
            handle_events(&self);
    }
    for (int i = 0; i < DIALOGUE_SIDES; i++)
        if (!sides[i].has_ended)
            session_stop(sides[i].process);
    record->interactor_has_read = side_has_read(self.interactor);
    transcript_finish(&self.written, &record->transcript);
}
