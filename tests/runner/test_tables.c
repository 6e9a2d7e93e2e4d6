// The tables of languages and of quick ways, and the rules that read them. Nothing is run.
#include "tests/support/running.h"

#include "runner/languages/list.h"

#define ADDRESS_OF(name) &(name),

TEST(every_language_is_found_and_has_what_all_need) {
    static const language *const all[] = {FOR_EACH_LANGUAGE(ADDRESS_OF)};
    for (size_t i = 0; i < COUNT_OF(all); i++) {
        const language *row = all[i];
        g_autofree char *path =
            string_format("my%.*s", (int)strcspn(row->extensions, " "), row->extensions);
        assert_ptr_equal(language_find(*row->extensions ? NULL : row->name, path, &(tl_error){0}),
                         row);
        assert_true(row->syntax && row->flags && row->trivial_source && row->run);
        assert_true(row->runs_on->installed.tools && (row->source_name || row->prepare));
        assert_true(row->build.command || row->plan_attempts);
        assert_true(row->time_factor && row->memory_factor && row->typical_cases_a_second);
    }
}

static void assert_first_standard(const language *row, const char *requested, const char *option) {
    program planned = {.language = row, .request.standard = requested};
    assert_non_null(strstr(row->plan_attempts(&planned).items[0]->command, option));
}

TEST(a_requested_standard_comes_first_where_the_language_can_take_it) {
    assert_first_standard(&C_LANGUAGE, "c99", "gcc -std=gnu99 ");
    assert_first_standard(&C_LANGUAGE, "c++20", "g++ -std=gnu++20 ");
    assert_first_standard(&CPP_LANGUAGE, "c++11", "g++ -std=gnu++11 ");
    assert_first_standard(&CPP_LANGUAGE, "c99", "g++ -std=gnu++17 ");
}

// A quick way whose every run has this report.
static supervisor_report staged;
static bool goes_on;
static int openings;

static bool open_staged(G_GNUC_UNUSED quick_path *path, G_GNUC_UNUSED const workplace *place) {
    openings++;
    return true;
}

static quick_result run_staged(G_GNUC_UNUSED quick_path *path, G_GNUC_UNUSED const run_order *order,
                               run_outcome *out) {
    out->report = staged;
    return (quick_result){true, goes_on};
}

// How many of some runs are believed, under the properties of a language's own way.
static int believed(const language *row, supervisor_report report, int runs) {
    quick_way way = *row->quick;
    way.open = open_staged;
    way.run = run_staged;
    program quick = {.language = row, .quick = &way, .limits = {1, 3, 256 << 20, 1 << 20}};
    quick_path path = {&way};
    staged = report;
    openings = 0;
    int count = 0;
    for (int i = 0; i < runs; i++)
        count += quick_path_run(&path, &(workplace){&quick, "nowhere"},
                                &(run_order){.limits = quick.limits}, &outcome);
    return count;
}

TEST(what_a_fresh_process_might_not_share_is_not_believed) {
    goes_on = true;
    assert_true(believed(&C_LANGUAGE, (supervisor_report){.cpu_seconds = 0.7}, 1));
    assert_false(believed(&C_LANGUAGE, (supervisor_report){.cpu_seconds = 0.8}, 1));
    assert_true(believed(&C_LANGUAGE, (supervisor_report){.peak_bytes = 200 << 20}, 1));
    assert_false(believed(&PYTHON_LANGUAGE, (supervisor_report){.peak_bytes = 200 << 20}, 1));
    assert_true(believed(&C_LANGUAGE, (supervisor_report){.over = OVER_MEMORY}, 1));
    assert_false(believed(&JAVA_LANGUAGE, (supervisor_report){.over = OVER_MEMORY}, 1));
    assert_true(program_quick_time_is_true(&(program){.quick = PYTHON_LANGUAGE.quick}));
    assert_false(program_quick_time_is_true(&(program){.quick = JAVASCRIPT_LANGUAGE.quick}));
}

TEST(a_way_is_opened_once_and_given_up_if_it_keeps_being_lost) {
    goes_on = true;
    assert_int_equal(believed(&C_LANGUAGE, (supervisor_report){0}, 20), 20);
    assert_int_equal(openings, 1);
    goes_on = false;
    assert_int_equal(believed(&C_LANGUAGE, (supervisor_report){0}, 20), 4);
    assert_int_equal(openings, 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_language_is_found_and_has_what_all_need),
        cmocka_unit_test(a_requested_standard_comes_first_where_the_language_can_take_it),
        cmocka_unit_test(what_a_fresh_process_might_not_share_is_not_believed),
        cmocka_unit_test(a_way_is_opened_once_and_given_up_if_it_keeps_being_lost),
    };
    return cmocka_run_group_tests(tests, enter_folder, leave_folder);
}
