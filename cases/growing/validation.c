#include "cases/growing/validation.h"

#include "base/random.h"
#include "cases/edits/ladder.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_RUNS = 1500, MOST_LARGE_RUNS = 24, MOST_HINTS = 3 };

validation validation_open(const case_validator *validator, memo *bounds, size_t most_bytes) {
    size_t bytes = most_bytes < SIZE_MAX / 64 ? MOST_LARGE_RUNS * most_bytes + (4 << 20) : SIZE_MAX;
    return (validation){validator, bounds, .complaint = "", .runs_left = MOST_RUNS,
                        .bytes_left = bytes};
}

void validation_close(validation *asking) {
    memo_free(&asking->answers);
    list_free(&asking->complaints);
}

bool validation_accepts(validation *asking, tl_span text) {
    asking->complaint = "";
    uint64_t signature = signature_of(text);
    int64_t answer;
    if (!memo_find(&asking->answers, signature, &answer)) {
        if (asking->stopped || !asking->runs_left || asking->bytes_left < text.length)
            return false;
        asking->runs_left--;
        asking->bytes_left -= text.length;
        tl_text complaint = {0};
        legality verdict =
            asking->validator->validate(asking->validator->context, text, &complaint);
        asking->stopped = verdict == TEXT_STOP;
        answer = verdict == TEXT_LEGAL ? -1 : (int64_t)asking->complaints.count;
        if (answer >= 0)
            list_add(&asking->complaints, tl_text_string(&complaint));
        tl_text_free(&complaint);
        memo_set(&asking->answers, signature, answer);
    }
    if (answer >= 0)
        asking->complaint = asking->complaints.items[answer];
    return answer < 0;
}

// Reads 200000, 200_000, 10^9 or 10**9. Saturates.
static int64_t read_power(const char **place) {
    int64_t base = 0;
    for (; isdigit((unsigned char)**place) || **place == '_'; ++*place)
        if (**place != '_')
            base = base > (INT64_MAX - 9) / 10 ? INT64_MAX : base * 10 + (**place - '0');
    size_t sign = strncmp(*place, "**", 2) == 0 ? 2 : (size_t)(**place == '^');
    if (!sign || !isdigit((unsigned char)(*place)[sign]))
        return base;
    char *end;
    long exponent = strtol(*place + sign, &end, 10);
    *place = end;
    int64_t value = 1;
    for (long i = 0; i < exponent; i++)
        if (i > 64 || __builtin_mul_overflow(value, base, &value))
            return INT64_MAX;
    return value;
}

// Two numbers between which the bound lies.
typedef struct {
    int64_t legal, refused;
} bracket;

typedef struct {
    int64_t value;
    bool found, certain; // Certain: an end of a range, as in testlib's "the range [1, 2*10^9]".
} hint;

static hint find_hint(const char *complaint, bracket known, bool mirrored) {
    hint best = {0};
    for (const char *place = complaint; *place;) {
        const char *start = place;
        place += *place == '-' && isdigit((unsigned char)place[1]);
        if (!isdigit((unsigned char)*place)) {
            place++;
            continue;
        }
        int64_t value = read_power(&place);
        if (*place == '*' && isdigit((unsigned char)place[1])) {
            place++;
            if (__builtin_mul_overflow(value, read_power(&place), &value))
                continue;
        }
        value = (*start == '-') != mirrored ? -value : value;
        bool certain = mirrored ? start > complaint && start[-1] == '[' && *place == ','
                                : *place == ']' && start > complaint && start[-1] == ' ';
        bool is_inside = value >= known.legal + !certain && value < known.refused;
        if (is_inside && !best.certain && (certain || !best.found || value > best.value))
            best = (hint){value, true, certain};
    }
    return best;
}

static bool narrow(const bound_question *question, bracket *known, int64_t value) {
    if (value <= known->legal || value >= known->refused)
        return value <= known->legal;
    bool accepted = question->accepts(question->context, value);
    *(accepted ? &known->legal : &known->refused) = value;
    return accepted;
}

// True if the guess is the bound itself.
static bool try_guess(const bound_question *question, bracket *known, int64_t guess) {
    return narrow(question, known, guess) &&
           !narrow(question, known, question->exact ? guess + 1 : ladder_above(guess));
}

static bool follow_hints(const validation *asking, const bound_question *question, bracket *known) {
    for (int turn = 0; turn < MOST_HINTS; turn++) {
        hint next = find_hint(asking->complaint, *known, question->mirrored);
        if (!next.found)
            return false;
        if (next.certain ? narrow(question, known, next.value)
                         : try_guess(question, known, next.value))
            return true;
    }
    return false;
}

static void bisect(const bound_question *question, bracket *known) {
    int64_t middle;
    // Often nothing more is legal at all, and one run shows that.
    if (!narrow(question, known, question->exact ? known->legal + 1 : ladder_above(known->legal)) &&
        (question->exact || known->legal > 100))
        return;
    if (question->exact && narrow(question, known, known->refused - 1))
        return;
    while (ladder_between(known->legal, known->refused, &middle))
        narrow(question, known, middle);
    if ((!question->exact && known->legal > 100) || !narrow(question, known, known->legal + 1) ||
        narrow(question, known, known->refused - 1))
        return;
    while (known->legal + 1 < known->refused)
        narrow(question, known, known->legal + (known->refused - known->legal) / 2);
}

int64_t validation_bound(validation *asking, const bound_question *question, int64_t legal,
                         int64_t limit) {
    if (legal >= limit)
        return legal;
    bracket known = {legal, limit + 1};
    int64_t guess = limit;
    memo_find(asking->bounds, question->key, &guess);
    if (guess >= legal && guess < limit && try_guess(question, &known, guess))
        return known.legal;
    if (narrow(question, &known, limit))
        return limit;
    if (!follow_hints(asking, question, &known))
        bisect(question, &known);
    memo_set(asking->bounds, question->key, known.legal);
    return known.legal;
}
