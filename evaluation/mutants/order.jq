# The second half of results/start.md, from the lines of order.py.
def mean: add / length;
def milliseconds: . * 1000 | if . < 10 then (. * 10 | round / 10) else round end | "\(.) ms";

def row($title; $order; $name):
    length as $all | map(.orders[$order]) as $runs
    | [([10, 30, 100] | to_entries[] | . as {$key, $value}
        | ($runs | map(select(.first and .first <= $value)) | length) as $caught
        | "\($caught) (\($caught * 100 / $all | round)%)", ($runs | map(.costs[$key]) | mean | milliseconds))]
    as $cells
    | (map(select(all(.orders[]; .first)).orders[$order]) | [(map(.first) | mean * 10 | round / 10), (map(.until) | mean | milliseconds)])
    as $until
    | "| \($title) | \($name) | \($cells + $until | map(tostring) | join(" | ")) |";

def rows($title; $control):
    row("\($title) (\(length))"; "stress"; "**`stress`**"), row(""; "control"; $control), row(""; "shuffled"; "shuffled");

def is_built_in: .problem | test("^[0-9]+$");
def is_marble: .problem | IN("13460", "13459", "15644");

length as $built | map(select(any(.orders[]; .first))) |
"## What the first cases catch

\($machine)

How many wrong programs fail within the first 10, 30 and 100 cases of [the search](../docs/findings.md#the-search), and
what those cases cost. The last two columns are means up to the failing case, over the programs that all three orders catch.

| Wrong programs | Order | 10 cases | Cost | 30 cases | Cost | 100 cases | Cost | Cases to a catch | Cost |
|---|---|--:|--:|--:|--:|--:|--:|--:|--:|",
(map(select(is_built_in and .kind == "mistake")) | rows("Built-in: students' kinds of mistake"; "no opening")),
(map(select(is_marble and .kind == "mutant")) | rows("Marbles: mutants"; "no opening")),
(map(select(is_built_in and (is_marble | not) and .kind == "mutant")) | rows("Other built-in: mutants"; "no opening")),
(map(select(is_built_in | not)) | rows("A folder with large tests: both kinds"; "fixed first")),
"
- **Wrong programs.** Of each program in C or Python in [evaluation/mistakes/right](../evaluation/mistakes/README.md): its edits in
  `held-out.json`, which are model-written, and 30 mutants drawn at random. None played a part in choosing the opening,
  though the edits in `tuning.json`, which did, are of the same right programs. Of \($built) that compile, \($built - length) are left
  out because no order catches them within 100 cases, so that column only compares the orders. The seeds are 1 and 2 in turn.
- **Controls.** \"No opening\" starts with the rest of the corpus, smallest first. \"Fixed first\" has all of a folder's tests
  before any generated case. \"Shuffled\" is the first 100 cases of `stress` in a random order.
- **The folder** is `cables`, given the largest cases of its suite as tests; they have only about 11 KB. In a folder with
  no large test and no `singlegen`, the fixed cases all come first.
- **Cost** is the right program's CPU time, as a mean, without the start of Python. A program that is slow to start pays
  by the number of cases instead. **Caught** is as for [test sets](suites.md#method)."
