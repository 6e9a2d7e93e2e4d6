#include "cases/draft/learn/asking.h"

#include "base/random.h"

#include <math.h>
#include <string.h>

enum { MOST_BYTES_ASKED = 96 << 20, LONGEST_REMEMBERED = 1 << 14 };
enum { MOST_HINTS = 2, MOST_HALVINGS = 14 };

void asking_close(asking *self) {
    memo_free(&self->answers);
    list_free(&self->complaints);
    list_free(&self->legal);
}

static bool is_over(const asking *self) {
    return self->has_stopped || self->questions == DRAFT_MOST_QUESTIONS;
}

draft_answer ask_about(asking *self, tl_span text) {
    uint64_t signature = signature_of(text);
    int64_t place;
    self->complaint = "";
    if (!memo_find(&self->answers, signature, &place)) {
        if (is_over(self) || self->bytes + text.length > MOST_BYTES_ASKED)
            return DRAFT_STOP;
        self->questions++;
        self->bytes += text.length;
        g_auto(tl_text) complaint = {0};
        draft_answer answer = self->validator->ask(self->validator->context, text, &complaint);
        self->has_stopped = answer == DRAFT_STOP;
        if (self->has_stopped)
            return DRAFT_STOP;
        place = answer == DRAFT_LEGAL ? -1 : (int64_t)self->complaints.count;
        if (answer == DRAFT_ILLEGAL)
            list_add(&self->complaints, tl_text_string(&complaint));
        else if (text.length <= LONGEST_REMEMBERED)
            list_adopt(&self->legal, span_string(text));
        memo_set(&self->answers, signature, place);
    }
    if (place >= 0)
        self->complaint = self->complaints.items[place];
    return place < 0 ? DRAFT_LEGAL : DRAFT_ILLEGAL;
}

// Reads 200000, 200_000, 2e5, 0.5, 10^9 and 10**9.
static long double read_power(const char **place) {
    char digits[48] = {0}, *end;
    size_t length = 0;
    for (; length + 1 < sizeof digits && (g_ascii_isdigit(**place) || **place == '_'); ++*place)
        if (**place != '_')
            digits[length++] = **place;
    long double value = (long double)g_ascii_strtoull(digits, NULL, 10), unit = 1;
    if (**place == '.' && g_ascii_isdigit((*place)[1]))
        for (++*place; g_ascii_isdigit(**place); ++*place)
            value += (unit /= 10) * (**place - '0');
    size_t sign = g_str_has_prefix(*place, "**") ? 2 : **place == '^' || **place == 'e';
    long exponent = sign ? strtol(*place + sign, &end, 10) : 0;
    if (!sign || end == *place + sign)
        return value;
    value = **place == 'e' ? value * powl(10, exponent) : powl(value, exponent);
    *place = end;
    return value;
}

// The same with a minus or a factor, as in -2*10^9. It stops at the ends of 64 bits.
static bool read_number(const char **place, size_t decimals, int64_t *number) {
    bool is_negative = **place == '-';
    if (!g_ascii_isdigit((*place)[is_negative]))
        return false;
    *place += is_negative;
    long double value = read_power(place);
    size_t times = g_str_has_prefix(*place, " * ") ? 3 : **place == '*';
    if (times && g_ascii_isdigit((*place)[times])) {
        *place += times;
        value *= read_power(place);
    }
    value = roundl(value * powl(10, decimals));
    *number = (value < 0x1p63L - 1 ? (int64_t)value : INT64_MAX) * (is_negative ? -1 : 1);
    return true;
}

bool complaint_range(const char *complaint, size_t decimals, int64_t *low, int64_t *high) {
    for (const char *start = complaint; (start = strstr(start, " [")); start++) {
        const char *place = start + 2;
        if (!read_number(&place, decimals, low) || *place++ != ',')
            continue;
        place += *place == ' ';
        if (read_number(&place, decimals, high) && *place == ']' && *low <= *high)
            return true;
    }
    return false;
}

// Two numbers between which the bound lies.
typedef struct {
    const bound_question *question;
    int64_t legal, refused;
    bool is_exact; // The validator itself has refused the second.
} bracket;

static bool narrow(bracket *known, int64_t value) {
    if (value <= known->legal || value >= known->refused)
        return value <= known->legal;
    const bound_question *question = known->question;
    draft_answer answer = question->accepts(question->context, value * question->sign);
    known->is_exact = answer == DRAFT_LEGAL ? known->is_exact : answer == DRAFT_ILLEGAL;
    *(answer == DRAFT_LEGAL ? &known->legal : &known->refused) = value;
    return answer == DRAFT_LEGAL;
}

// The greatest number in the complaint that could be the bound, as in a failed assert's line.
static bool find_hint(const char *complaint, const bracket *known, int64_t *hint) {
    *hint = known->legal;
    for (const char *place = complaint; *place;) {
        bool is_a_line_number = place - complaint >= 5 && g_str_has_prefix(place - 5, "line ");
        bool is_in_a_name = place > complaint && g_ascii_isalpha(place[-1]);
        int64_t number;
        if (!read_number(&place, 0, &number))
            place++;
        else if (!is_a_line_number && !is_in_a_name &&
                 number * known->question->sign < known->refused)
            *hint = MAX(*hint, number * known->question->sign);
    }
    return *hint > known->legal;
}

// Bounds are nearly always round. Far apart, this is a power of ten halfway between in digits.
static int64_t round_between(int64_t low, int64_t high) {
    if (high <= 0)
        return -round_between(-high, -low);
    if (low < 0)
        return 0;
    if (high / 30 > MAX(low, 1))
        return (int64_t)powl(10, roundl(log10l((long double)MAX(low, 1) * (long double)high) / 2));
    int64_t middle = low + (high - low) / 2;
    for (int64_t unit = 1000000000000000000;; unit /= 10) {
        int64_t below = middle / unit * unit;
        if (below > low)
            return below;
        if (high - below > unit)
            return below + unit;
    }
}

bool find_bound(const asking *self, const bound_question *question, int64_t *legal, int64_t limit) {
    bracket known = {question, *legal, limit + 1};
    int64_t passed = INT64_MAX; // Accepted only as one more than a round number.
    for (int turn = 0, hints = 0; turn < MOST_HALVINGS; turn++) {
        if (known.legal + 1 >= known.refused || is_over(self))
            break;
        int64_t value;
        bool is_hinted = hints < MOST_HINTS && find_hint(self->complaint, &known, &value);
        hints += is_hinted;
        if (!is_hinted)
            value = round_between(known.legal, known.refused);
        bool is_accepted = narrow(&known, value);
        // One more than a value that may well be the bound settles it.
        bool may_be_it = (is_accepted && is_hinted) || (!is_accepted && turn == 0) ||
                         (known.legal <= 0 ? is_accepted : known.refused / 11 < known.legal);
        if (may_be_it && known.legal != passed && narrow(&known, known.legal + 1))
            passed = known.legal;
    }
    *legal = known.legal;
    return known.is_exact && known.legal + 1 == known.refused;
}

bool bound_is_round(int64_t bound) {
    uint64_t bits = (uint64_t)bound;
    return bound < 10 || bound % 5 == 0 || bound % 10 == 9 || !(bits & (bits - 1)) ||
           !(bits & (bits + 1));
}
