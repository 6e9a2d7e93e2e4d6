#!/usr/bin/env bats
# The same seed gives the same observations and the same suite, on any number of threads and at any speed.
load ../support/support

# The sum of up to 12 digits. wrong.c adds only 9, and slowed.c does the same at an uneven pace.
digits_problem() {
    mkdir digits
    cat >digits/correct.c <<'END'
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
int main(void) {
    int count, digit, sum = 0;
    scanf("%d", &count);
    for (int place = 0; place < count && scanf("%d", &digit); place++)
        sum += digit;
    printf("%d\n", sum);
}
END
    cat >digits/generator.c <<'END'
#include <stdio.h>
#include <stdlib.h>
int main(int words, char **word) {
    srand(atoi(word[1]));
    int count = 1 + rand() % 12;
    printf("%d\n", count);
    while (count--)
        printf("%d%c", 1 + rand() % 9, count ? ' ' : '\n');
}
END
    sed 's/place < count/& \&\& place < 9/' digits/correct.c >wrong.c
    sed 's/printf/usleep(sum % 3 * 1000); &/' wrong.c >slowed.c
}

@test "observations depend on neither the jobs nor the program's speed" {
    digits_problem
    for words in "wrong.c --jobs=1" "wrong.c --jobs=3" "slowed.c --jobs=2"; do
        read -ra words <<<"$words"
        expect 1 stress digits "${words[@]}" --seed 1 --time 50 --out "${words[1]#*=}" --json
        holds 'any(.observations[]; .name == "only-when") and all(.remarks[]; contains("ran out") | not)'
        jq -c .observations <<<"$output" >>observed
    done
    [[ $(uniq observed | wc -l) == 1 ]]
}

@test "a hint and a pattern of a built-in problem do not depend on the jobs" {
    variant marble.c my.c "grid[new_blue] == 'O'" "grid[new_blue] == 'O' && new_red != new_blue"
    for jobs in 1 3; do
        expect 1 stress 13460 my.c --seed 1 --time 50 --jobs $jobs --out $jobs --json
        holds '.likely_faults != [] and .observations != []'
        jq -c '[.likely_faults, .observations]' <<<"$output" >>observed
    done
    [[ $(uniq observed | wc -l) == 1 ]]
}

@test "it is said when the clock cuts an explanation short" {
    echo "$EASY" >board
    expect 1 stress 13460 --case board --time 1 --json -- sh -c 'sleep 0.05; echo 2'
    holds 'any(.remarks[]; contains("time for explaining ran out"))'
}

@test "a suite depends on neither the jobs nor a rejected program's speed" {
    digits_problem
    expect 0 suite digits --out first --count 8 --seed 1 --time 300 --jobs 1 --reject wrong.c
    mv slowed.c wrong.c
    expect 0 suite digits --out second --count 8 --seed 1 --time 300 --jobs 3 --reject wrong.c
    [[ $stderr != *"ran out"* ]]
    jq -e '.mutants.count > 3 and .edges > 0' first/manifest.json
    diff -r first second
}

@test "it is said when the clock cuts a suite's stages short" {
    digits_problem
    sed 's/printf/usleep(20000); &/' digits/correct.c >right.c
    expect 1 suite digits --out set --count 8 --seed 1 --time 0.01 --reject right.c
    said "the time for mutants and branches ran out"
    said "the time for a rejected program ran out"
}
