#!/usr/bin/env bats
# What makes a suite strong: rejected programs, a reference's mutants and branches, and its size.
load ../support/support

# The sum of up to 6 digits, in which a 7 that stands fifth counts twice.
digits_problem() {
    mkdir digits
    cat >digits/correct.c <<'END'
#include <stdio.h>
int main(void) {
    int count, digit, sum = 0, unused = 5;
    scanf("%d", &count);
    for (int place = 0; place < count; place++) {
        scanf("%d", &digit);
        sum += digit;
        if (place == 4 && digit == 7)
            sum += digit;
    }
    printf("%d\n", sum);
}
END
    cat >digits/generator.c <<'END'
#include <stdio.h>
#include <stdlib.h>
int main(int words, char **word) {
    srand(atoi(word[1]));
    int count = 1 + rand() % 6;
    printf("%d\n", count);
    while (count--)
        printf("%d%c", rand() % 10, count ? ' ' : '\n');
}
END
    sed 's/place == 4/0/' digits/correct.c >plain.c
}

@test "a folder's cases are chosen by the mutants of its reference" {
    digits_problem
    expect 0 suite digits --out set --count 6 --seed 1 --time 300 --json
    holds '.cases | length == 6'
    holds '.mutants | .path == "correct.c" and .untried == 0 and .count > 12 and .caught == .count - 2'
    holds '.mutants.survivors | map([.line, .from, .to]) | sort == [[3, "5", "4"], [3, "5", "6"]]'
    holds '.edges > 4 and .edges_covered == .edges'
    expect 0 suite digits --score set --reject plain.c
    printed "Rejected programs that are caught: 1 of 1"
}

@test "a branch that no mutant stands for is taken too" {
    digits_problem
    printf '%s\n' '#include <stdio.h>' '#include <string.h>' 'char line[BUFSIZ];' \
        'int main(void) { while (fgets(line, BUFSIZ, stdin)) if (strstr(line, "7 7")) fflush(stdout); puts("ok"); }' >digits/correct.c
    expect 0 suite digits --out set --count 1 --seed 1 --time 300
    grep -q "7 7" set/001-coverage-generator.in
}

@test "each rejected program gets a shrunk case, and one that cannot be caught is a finding" {
    digits_problem
    cp plain.c digits/rejected_plain.c
    expect 0 suite digits --out set --count 1 --seed 1 --time 300 --reject ./digits/rejected_plain.c
    [[ $(cat set/001-rejects-rejected_plain-c.in) == $'5\n0 0 0 0 7' ]]
    jq -e '.rejected | length == 1 and .[0].first_failure == "001-rejects-rejected_plain-c"' set/manifest.json

    cp digits/correct.c right.c
    echo nonsense >broken.c
    expect 1 suite 6118 --out other --count 5 --seed 1 --time 0.3 --json --reject "$PROGRAMS/graph.py" --reject broken.c --reject right.c
    holds '[.rejected[] | [.caught, .verdict]] == [[false, "passed"], [false, "compile-error"], [true, "wrong-answer"]]'
    [[ -s other/manifest.json ]]

    mkdir weak
    printf '1\n7\n' >weak/1.in
    expect 1 suite digits --score weak
    printed "digits/rejected_plain.c  not caught  it passes the set"
    nothing_is_left
}

@test "a rejected program that is not there, or a count that is too small, writes nothing" {
    expect 2 suite 6118 --out set --reject missing.c
    said "missing.c"
    printf '2 1\n1 2\n' >one.in
    printf '3 2\n1 2\n2 3\n' >two.in
    expect 2 suite 6118 --out set --count 1 --case one.in two.in
    said "need 2 cases"
    expect 2 suite 6118 --out set --count 2 --format kattis
    said "at least 3 cases"
    expect 2 suite 6118 --out set --count 5001
    expect 2 suite 6118 --score . --count 5
    [[ ! -e set ]]
}

@test "a small suite still catches every fault and has a case of full size; a large one sorts" {
    expect 0 suite 6118 --out small --count 10 --seed 1 --json
    holds '(.cases | length == 10 and any(.name | contains("largest"))) and .missed == []'
    expect 0 suite 6118 --out large --count 1000 --seed 1 --json
    holds '[.cases[].name] | length == 1000 and . == sort'
}
