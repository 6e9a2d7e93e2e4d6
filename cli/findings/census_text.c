#include "cli/findings/census_text.h"

#include "base/translation.h"
#include "cli/findings/solver_findings.h"
#include "cli/findings/stress_result.h"
#include "cli/output/table.h"
#include "report/census_proof.h"

void census_print_solvers(const json_object *result) {
    uint64_t disagreements = json_count(result, KEY_DISAGREEMENTS);
    printf(_("census %s, %s: %s boards in %.2f s through "), json_string(result, KEY_PROBLEM),
           json_string(result, KEY_SIZE), json_grouped(result, KEY_BOARDS).digits,
           json_number(result, KEY_SECONDS));
    g_autofree char *solvers = solvers_in(result);
    fputs(solvers, stdout);
    if (json_is_true(result, KEY_UNFINISHED)) {
        puts(_(": stopped before the end"));
        print_solver_finding(result);
        return;
    }
    if (disagreements)
        printf(P_(": %s%s disagreement%s", ": %s%s disagreements%s", disagreements), colour(BAD),
               grouped(disagreements).digits, colour(PLAIN));
    else if (json_length(json_member(result, KEY_SOLVERS)) > 1)
        printf("%s%s%s", colour(GOOD), _(": all agree"), colour(PLAIN));
    else
        fputs(_(" alone, so nothing was compared"), stdout);
    if (json_is_true(result, KEY_BY_SYMMETRY))
        printf(_("\nBy symmetry: only %s were solved, one from each class of rotations and mirror "
                 "images."),
               json_grouped(result, KEY_CLASSES).digits);
    table grid = {.alignment = "rr"};
    table_add_row(&grid, _("answer|boards"));
    for (const struct lh_entry *entry =
             lh_table_head(json_object_get_object(json_member(result, KEY_ANSWERS)));
         entry; entry = lh_entry_next(entry)) {
        table_add(&grid, "%s", (const char *)lh_entry_k(entry));
        table_add(&grid, "%s", grouped(json_object_get_uint64(lh_entry_v(entry))).digits);
    }
    puts("\n");
    table_print(&grid, "");
    const char *deepest = json_string(result, KEY_DEEPEST);
    g_autofree char *title =
        string_format(_("A board with the greatest answer, %.0f"), json_number(result, KEY_DEPTH));
    if (*deepest)
        print_block(stdout, title, string_span(deepest));
    print_solver_finding(result);
}

void census_print_program(const json_object *result) {
    if (json_is_true(result, KEY_UNFINISHED)) {
        stress_result_print(result);
        return;
    }
    printf(_("%spassed%s: %s boards in %.1f s.\n"), colour(GOOD), colour(PLAIN),
           json_grouped(result, KEY_BOARDS).digits, json_number(result, KEY_SECONDS));
    g_auto(string_list) proof = census_proof(result);
    for (size_t i = 0; i < proof.count; i++)
        puts(proof.items[i]);
    print_lines(stdout, "", json_member(result, KEY_REMARKS));
    print_conditions(stdout, result);
}
