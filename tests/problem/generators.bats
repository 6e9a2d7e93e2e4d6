#!/usr/bin/env bats
# Generators as people have them: with arguments of their own, or writing a file.
load ../support/support

QUICK=(--reference brute.py --json --seed 1 --count 10 --time 30 --jobs 1)

programs() {
    echo 'print(max(map(int, input().split())))' | tee brute.py >right.py
    echo 'print(input().split()[0])' >wrong.py
}

@test "a generator gets the words of --generator-args, and is suggested them" {
    programs
    printf '%s\n' 'import random, sys' 'count, between, seed = sys.argv[1:]' 'random.seed(seed)' \
        'print(between.join(str(random.randint(1, 99)) for _ in range(int(count))))' >gen.py
    expect 2 stress right.py --generator gen.py "${QUICK[@]}"
    said 'as in --generator-args "5 100 {seed}"'
    expect 1 stress wrong.py --generator gen.py --generator-args "3 ' ' s{seed}" "${QUICK[@]}"
    holds '.input == "1 1 2\n"'
    expect 2 stress right.py --generator gen.py --generator-args 3 "${QUICK[@]}"
    said "Its arguments were those of --generator-args: 3"
    expect 2 stress right.py --generator gen.py --generator-args "3 '" "${QUICK[@]}"
    said "a quote is not closed"
    echo 'print(1 // 0)' >gen.py
    expect 2 stress right.py --generator gen.py "${QUICK[@]}"
    [[ $stderr != *--generator-args* ]]
}

@test "a generator may write its case to a file" {
    programs
    draw='import random; case = f"{random.randint(1, 99)} {random.randint(1, 99)}\n"'
    printf '%s\n' "$draw" 'with open("input.txt", "a") as out: out.write(case)' \
        'with open("answer.txt", "w") as out: out.write("0")' 'print("Done!")' >gen.py
    expect 1 stress wrong.py --generator gen.py "${QUICK[@]}"
    holds '.input == "1 2\n"'
    printf '%s\n' "$draw" 'with open("notes", "w") as out: out.write("x")' 'print(case, end="")' >gen.py
    expect 0 stress right.py --generator gen.py "${QUICK[@]}"
    printf '%s\n' "$draw" 'for name in "1.in", "2.in": open(name, "w").write(case)' >gen.py
    expect 2 stress right.py --generator gen.py "${QUICK[@]}"
    said "wrote several files; a run must make one case: 1.in, 2.in"
    [[ ! -e input.txt && ! -e 1.in ]]
}
