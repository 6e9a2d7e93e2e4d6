// Learns which rules are real. A legal case that breaks a rule refutes it; a rule that only refused
// cases break is tried as their cause.
#include "cases/draft/learn/learn.h"
#include "cases/spec/model/evaluate.h"
#include "cases/spec/parse/parse.h"
#include "cases/spec/text/read.h"

enum { CASES_IN_A_ROUND = 12, MOST_ROUNDS = 5, BREACHES_ASKED = 3, DRAWS_FOR_A_BREACH = 80 };

typedef struct {
    sketch *draft;
    asking *questions;
    spec_description *checkers[MOST_RULES]; // For each rule, the ranges and it alone.
    bool was_tested[MOST_RULES];
    bool was_unbreakable[MOST_RULES]; // Others implied it, so it is tested again if they go.
    bool is_set_aside[MOST_RULES]; // The weaker ones together say the same, and are tested instead.
    size_t legal_read;             // So many of the legal texts have been held against the rules.
    spec_values values;
} learning;

static void parse_checkers(learning *self) {
    rule_list *rules = self->draft->rules;
    bool was_kept[MOST_RULES] = {0};
    for (size_t i = 0; i < rules->count; i++) {
        was_kept[i] = rules->items[i].is_kept;
        rules->items[i].is_kept = false;
    }
    for (size_t i = 0; i < rules->count; i++)
        if (!rules->items[i].is_false)
            self->checkers[i] = sketch_parse(self->draft, (char *[]){rules->items[i].text, NULL});
    for (size_t i = 0; i < rules->count; i++)
        rules->items[i].is_kept = was_kept[i];
}

static bool holds_here(void *rule, spec_place *place) {
    return spec_rule_holds(rule, place);
}

static bool breaks(learning *self, size_t number, tl_span text) {
    const spec_description *spec = self->checkers[number];
    if (!spec || !spec_read(spec, text, READ_AS_SAVED, &self->values, NULL))
        return false;
    for (const spec_rule *rule = spec->rules; rule < spec->rules + spec->rule_count; rule++) {
        spec_place place = spec_place_of(spec, &self->values);
        if (!rule->line &&
            !spec_each_row(&place, spec->lists[0], rule->scope, holds_here, (void *)rule))
            return true;
    }
    return false;
}

static void refute_by_legal_texts(learning *self) {
    rule_list *rules = self->draft->rules;
    const string_list *legal = &self->questions->legal;
    for (; self->legal_read < legal->count; self->legal_read++)
        for (size_t i = 0; i < rules->count; i++)
            if (!rules->items[i].is_false &&
                breaks(self, i, string_span(legal->items[self->legal_read])))
                rule_give_up(&rules->items[i]);
}

size_t count_legal_cases(const sketch *draft, asking *questions, uint64_t seed, size_t count,
                         string_list *refused) {
    g_auto(case_maker) maker = {0};
    size_t legal = 0;
    if (!maker_open(&maker, draft, NULL))
        return 0;
    for (size_t i = 0; i < count && maker_make(&maker, trial_draw(seed, i)); i++) {
        draft_answer answer = ask_about(questions, tl_text_span(&maker.text));
        legal += answer == DRAFT_LEGAL;
        if (answer == DRAFT_ILLEGAL)
            list_add(refused, maker.text.data);
    }
    return legal;
}

// The rule that most of the refused cases break; of equals the later one, which is the weaker.
static draft_rule *likeliest_cause(learning *self, const string_list *refused,
                                   const bool *was_tried) {
    rule_list *rules = self->draft->rules;
    draft_rule *best = NULL;
    size_t most = (refused->count + 1) / 2;
    for (size_t i = 0; i < rules->count; i++) {
        size_t broken = 0;
        if (rules->items[i].is_kept || rules->items[i].is_false || was_tried[i])
            continue;
        for (size_t j = 0; j < refused->count; j++)
            broken += breaks(self, i, string_span(refused->items[j]));
        if (broken >= most) {
            most = broken;
            best = &rules->items[i];
        }
    }
    return best;
}

// A named bound that equals N in the samples was taken for N, and may be a constant after all.
static void try_constant_bounds(learning *self, uint64_t seed) {
    table *data = self->draft->data;
    for (field *column = data->fields; column < data->fields + data->field_count; column++) {
        if (!column->follows_ceiling || !column->high.is_sure)
            continue;
        g_auto(string_list) refused = {0};
        size_t legal =
            count_legal_cases(self->draft, self->questions, seed, CASES_IN_A_ROUND, &refused);
        if (legal * 2 > CASES_IN_A_ROUND)
            return;
        column->follows_ceiling = false;
        column->follows_ceiling =
            count_legal_cases(self->draft, self->questions, seed, CASES_IN_A_ROUND, &refused) <
            CASES_IN_A_ROUND - 1;
    }
}

// Returns how many cases of a round are legal in the end.
static size_t add_needed_rules(learning *self, uint64_t seed) {
    bool was_tried[MOST_RULES] = {0};
    g_auto(string_list) refused = {0};
    size_t legal =
        count_legal_cases(self->draft, self->questions, seed, CASES_IN_A_ROUND, &refused);
    for (int round = 0; round < MOST_ROUNDS && refused.count; round++) {
        refute_by_legal_texts(self);
        draft_rule *cause = likeliest_cause(self, &refused, was_tried);
        if (!cause)
            break;
        was_tried[cause - self->draft->rules->items] = cause->is_kept = true;
        g_auto(string_list) still = {0};
        size_t now =
            count_legal_cases(self->draft, self->questions, seed, CASES_IN_A_ROUND, &still);
        cause->is_kept = now > legal && now + still.count == CASES_IN_A_ROUND;
        if (cause->is_kept) {
            legal = now;
            list_free(&refused);
            list_add_all(&refused, still.items ? still.items : (char *[]){NULL});
        }
    }
    refute_by_legal_texts(self);
    return legal;
}

static bool has_weaker(const rule_list *rules, const draft_rule *rule, bool that_is_sure) {
    for (const draft_rule *other = rules->items; other < rules->items + rules->count; other++)
        for (size_t i = 0; i < MOST_STRONGER; i++)
            if (other->stronger[i] == rule && other->is_kept && (other->is_sure || !that_is_sure))
                return true;
    return false;
}

// Refusals confirm a rule only if cases that keep it are mostly legal.
static void test_rule(learning *self, size_t number, bool refusals_tell) {
    draft_rule *rule = &self->draft->rules->items[number];
    g_auto(case_maker) maker = {0};
    size_t refusals = 0;
    self->was_tested[number] = true;
    rule->is_kept = false;
    bool is_open = maker_open(&maker, self->draft, NULL);
    rule->is_kept = true;
    for (uint64_t i = 0; is_open && i < DRAWS_FOR_A_BREACH && refusals < BREACHES_ASKED; i++) {
        if (!maker_make(&maker, trial_draw(number, i)))
            break;
        if (!breaks(self, number, tl_text_span(&maker.text)))
            continue;
        draft_answer answer = ask_about(self->questions, tl_text_span(&maker.text));
        if (answer == DRAFT_LEGAL)
            rule_give_up(rule);
        if (answer != DRAFT_ILLEGAL)
            return;
        refusals++;
    }
    bool is_named = rule->part == PART_CEILING && rule->first->high.is_sure;
    rule->is_sure = (refusals || is_named) && refusals_tell;
    self->was_unbreakable[number] = !refusals;
    self->is_set_aside[number] = !refusals && has_weaker(self->draft->rules, rule, false);
    rule->is_kept = !self->is_set_aside[number];
}

static void take_back_rules(learning *self) {
    rule_list *rules = self->draft->rules;
    for (size_t i = 0; i < rules->count; i++)
        if (self->is_set_aside[i] && !rules->items[i].is_false) {
            rules->items[i].is_kept = true;
            rules->items[i].is_sure = has_weaker(rules, &rules->items[i], true);
        }
}

// Giving one up may bring a weaker one to light, which may come before it.
static bool test_next_rule(learning *self, bool refusals_tell) {
    const rule_list *rules = self->draft->rules;
    for (size_t i = 0; i < rules->count; i++)
        if (rule_is_stated(&rules->items[i]) && !rules->items[i].is_sure && !self->was_tested[i]) {
            test_rule(self, i, refusals_tell);
            refute_by_legal_texts(self);
            for (size_t j = 0; rules->items[i].is_false && j < rules->count; j++)
                self->was_tested[j] &= !self->was_unbreakable[j];
            return true;
        }
    return false;
}

void learn_rules(sketch *draft, asking *questions) {
    learning self = {draft, questions};
    parse_checkers(&self);
    refute_by_legal_texts(&self);
    try_constant_bounds(&self, 1);
    for (uint64_t seed = 1; seed <= 2; seed++) {
        bool refusals_tell = add_needed_rules(&self, seed) * 4 >= (size_t)CASES_IN_A_ROUND * 3;
        while (test_next_rule(&self, refusals_tell))
            continue;
        take_back_rules(&self);
    }
    for (size_t i = 0; i < MOST_RULES; i++)
        spec_free(self.checkers[i]);
    spec_values_free(&self.values);
}
