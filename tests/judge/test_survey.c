// A survey takes the same cases in the same order, however its threads are timed.
#include "tests/support/opened_problem.h"

#include "judge/survey/survey.h"

#include <unistd.h>

typedef struct {
    opened_problem *opened;
    program tested;
    survey runs;
    uint64_t last;   // `take` ends the round at this number.
    tl_text numbers; // That were taken.
} surveyed;

// Kind 1 is an odd number. Cases 3 and 4 are alike, 6 cannot be made, and 20 is beyond the end.
static work_outcome draw(void *shared, surveyed_case *next) {
    (void)shared;
    uint64_t number = next->number;
    usleep((useconds_t)(3 - number % 4) * 2000);
    tl_text_format(&next->item.input, "%d\n", number == 4 ? 3 : (int)number);
    next->kinds |= number % 2 << 1;
    return number >= 20 ? WORK_REJECTED : number == 6 ? WORK_SKIPPED : WORK_DONE;
}

static bool take(void *shared, const surveyed_case *done) {
    surveyed *self = shared;
    tl_text_format(&self->numbers, "%d ", (int)done->number);
    return done->number != self->last;
}

static void begin(surveyed *self, char *script, int jobs) {
    static char *command[] = {"sh", "-c", NULL, NULL};
    command[2] = script;
    *self = (surveyed){problem_of(&tl_marble), .last = UINT64_MAX};
    program_request request = problem_request(&self->opened->problem, NULL);
    request.command = command;
    assert_true(program_build(&self->tested, &request, &(tl_error){0}));
    self->runs =
        survey_open(&self->opened->problem, &self->tested, (trial_manner){.cut_off = 0.1}, jobs);
    survey_begin(&self->runs, 100);
}

static void expect_round(surveyed *self, int any, int odd, bool goes_on, const char *numbers) {
    tl_text_truncate(&self->numbers, 0);
    assert_int_equal(survey_run(&self->runs, (survey_round){100, draw, take, self, {any, odd}}),
                     goes_on);
    assert_string_equal(tl_text_string(&self->numbers), numbers);
}

static void end(surveyed *self, bool ran_out_of_time) {
    assert_int_equal(self->runs.ran_out_of_time, ran_out_of_time);
    assert_true(survey_close(&self->runs, &(tl_error){0}));
    tl_text_free(&self->numbers);
    program_free(&self->tested);
    opened_problem_close(self->opened);
}

TEST(rounds_take_new_and_wanted_cases_in_order_on_any_number_of_threads) {
    for (int jobs = 1; jobs <= 5; jobs += 4) {
        surveyed self;
        begin(&self, "read n; sleep 0.0$((2 - n % 3))", jobs);
        self.last = 3;
        expect_round(&self, 50, 0, true, "0 1 2 3 ");
        expect_round(&self, 2, 3, true, "5 7 9 ");
        expect_round(&self, 0, 50, true, "11 13 15 17 19 ");
        survey_begin(&self.runs, 100);
        self.last = 7;
        expect_round(&self, 0, 0, true, "0 1 2 3 4 5 7 ");
        end(&self, false);
    }
}

TEST(the_count_of_runs_ends_a_survey_and_a_time_out_uses_up_more_of_it) {
    surveyed self;
    begin(&self, "read n; while [ $n = 7 ]; do :; done", 3);
    self.runs.runs_left = 3;
    expect_round(&self, 50, 0, false, "0 1 2 ");
    expect_round(&self, 50, 0, false, "");
    self.runs.runs_left = 10;
    expect_round(&self, 50, 0, false, "3 5 7 ");
    end(&self, false);
}

TEST(the_clock_is_a_guard_that_says_when_it_struck) {
    surveyed self;
    begin(&self, "sleep 60", 2);
    self.runs.manner.cut_off = 0;
    survey_begin(&self.runs, 0.05);
    expect_round(&self, 50, 0, false, "");
    end(&self, true);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rounds_take_new_and_wanted_cases_in_order_on_any_number_of_threads),
        cmocka_unit_test(the_count_of_runs_ends_a_survey_and_a_time_out_uses_up_more_of_it),
        cmocka_unit_test(the_clock_is_a_guard_that_says_when_it_struck),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
