#include "cases/tape/tape.h"

#include "runner/support/tape/format.h"

#include "system/strings.h"
#include <string.h>

static void write_order(tape_header header, tl_span tape, tl_text *side) {
    tl_text_truncate(side, 0);
    tl_text_append(side, (const char *)&header, sizeof header);
    tl_text_append(side, tape.data, tape.length);
}

void tape_order_recording(uint32_t seed, tl_text *side) {
    write_order((tape_header){TAPE_RECORD, seed}, (tl_span){"", 0}, side);
}

void tape_order_replay(uint32_t seed, tl_span tape, tl_text *side) {
    write_order((tape_header){TAPE_REPLAY, seed}, tape, side);
}

bool tape_of_run(tl_span side_after_run, tl_text *tape) {
    tl_text_truncate(tape, 0);
    tape_header header;
    if (side_after_run.length <= sizeof header)
        return false;
    memcpy(&header, side_after_run.data, sizeof header);
    span_advance(&side_after_run, sizeof header);
    if (header.kind != TAPE_USED || side_after_run.length % sizeof(tape_choice) ||
        side_after_run.length / sizeof(tape_choice) > MOST_CHOICES)
        return false;
    tl_text_append(tape, side_after_run.data, side_after_run.length);
    return true;
}
