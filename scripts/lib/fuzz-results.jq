# Turns the journal of measure-fuzz into its page.
def median: sort | .[(length - 1) / 2 | floor];
def tenths: . * 10 | round | "\(. / 10 | floor).\(. % 10)";
def time: map(if .found then .seconds else infinite end) | median;
def finds: map(select(.found)) | length;
def cell: "\(if time == infinite then "over \(.[0].cap)" else time | tenths end) | \(finds)/\(length)";
def of($command): map(select(.command == $command));
def rate: (map(.cases) | add) / (map(.seconds) | add);
def ordinary_wins($command): map(select(.winner == $command and (.kind == "capacity" or .kind == "no-branch"))) | length;
# A difference counts if it is half as much again, and a fifth of a second.
def beats($other): ($other | time) as $theirs
    | time < infinite and ($theirs == infinite or $theirs > 1.5 * time and $theirs > time + 0.2);

. as $runs
| [$entries[0][] | .name as $name | ($runs | map(select(.set == "rare" and .name == $name))) as $own
   | {name, kind, stress: ($own | of("stress")), fuzz: ($own | of("fuzz"))}
   | .winner = (. as $row | if .fuzz | beats($row.stress) then "fuzz"
                            elif .stress | beats($row.fuzz) then "stress" else "" end)] as $rows
| def tally($title): "| \($title) | \(length) | \(map(.stress[]) | finds) | \(map(.fuzz[]) | finds) | \(
      map(select(.winner == "stress")) | length) | \(map(select(.winner == "fuzz")) | length) |";
  first($runs[] | select(.set == "sort")) as $sort
| "# Guided fuzzing

Written by `scripts/measure-fuzz`. \($machine)

## Rare mistakes: fuzz against stress

The \($rows | length) model-written mistakes of [`rare.json`](../evaluation/mistakes/README.md) played no part in tuning. Each command
had `--time \($cap)` and both cores, under \($rows[0].fuzz | length) seeds. Times are the search's own, in seconds. They leave out building,
shrinking and explaining, and so also the second build that only `fuzz` needs. A command is ahead if only its
median is a find, or if the other's is half as much again and 0.2 s more.

| Kind | Mistakes | Runs with a find: stress | fuzz | Ahead: stress | fuzz |
|---|--:|--:|--:|--:|--:|",
  ($rows | group_by(.kind)[] | tally(.[0].kind)), ($rows | tally("all")),
"
| Mistake | Kind | stress: median | found | fuzz: median | found | Ahead |
|---|---|--:|--:|--:|--:|---|",
  ($rows[] | "| \(.name) | \(.kind) | \(.stress | cell) | \(.fuzz | cell) | \(.winner) |"),
"
For the \($rows | map(select(.stress + .fuzz | finds == 0)) | length) that no run found, this shows nothing of either command. On them `fuzz` tried \(
  $rows | map(select(.stress + .fuzz | finds == 0) | 100 * (.fuzz | rate) / (.stress | rate)) | median // 0 | round)% as many cases a second
as `stress` (the median).

`stress` does not turn to guidance for the second half of its time. That would take a clear win on ordinary mistakes,
which here are the kinds `capacity` and `no-branch`: on those `fuzz` is ahead \($rows | ordinary_wins("fuzz")) times and `stress` \($rows | ordinary_wins("stress")). It would also
cost every right program a second build and part of its cases, and a seed would no longer repeat a run.

## A six-letter word

The programs of `words.json` test a word letter by letter, in a line of up to 12 random letters from a Python
generator. The search was tuned on programs of this kind. A blind case holds a given word once in 132 million.

| Program | Median seconds | Found | Slowest | Median cases |
|---|--:|--:|--:|--:|",
  ($runs | map(select(.set == "words")) | group_by(.name)[]
   | "| \(.[0].name) | \(cell) | \(map(.seconds) | max | tenths) | \(map(.cases) | median) |"),
"
## hardest

An insertion sort in Python of up to 60 random numbers, on which the search was tuned too. Its worst case has 1,770
inversions. In \($sort.cap) s and \($sort.cases) cases `hardest` reached \($hardest). The most in as many cases from the generator alone was \($generated)."
