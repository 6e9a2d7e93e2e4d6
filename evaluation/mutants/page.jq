# Turns the lines of scripts/measure-mutants into results/suites.md.
def share(kind):
    (map(select(kind)) | length) as $caught
    | if length == 0 then "" else "\($caught) (\(1000 * $caught / length | floor / 10)%)" end;
def row($title):
    "| \($title) | \(length) | \(share(.suite)) | \(share(.gen)) | \(map(select(has("uniform"))) | share(.uniform)) |";
def heading($title): "", "| \($title) | Mutants | `suite` | `gen` | uniform |", "|---|--:|--:|--:|--:|";
def hung: .suite // "" | endswith("(hung)");

map(select(.witness)) as $wrong
| ($wrong | map(select(has("uniform")))) as $builtin
| "# Test sets",
  "",
  "Written by `scripts/measure-suites`. \($machine)",
  "",
  "How many mutants of right programs are caught by 100 cases from `suite`, by 100 from `gen`, and by 100 from",
  "`gen --family uniform`. A problem folder has no uniform family.",
  heading("Mutants of"),
  ($builtin | row("**Programs for the built-in problems**")),
  ($builtin | map(select(.subtle)) | row("those that pass 10 random cases")),
  ($builtin | map(select(hung | not)) | row("all but those that `suite` catches by a time-out")),
  ($wrong | map(select(has("uniform") | not)) | row("**Programs for three problem folders**")),
  heading("Program"),
  ($wrong | group_by(.program)[] | row("`\(.[0].program)`")),
  "",
  "## Missed by `suite`",
  "",
  ($wrong | map(select(.suite | not)) | if length == 0 then "None." else
      "| Program | Line, column and change | Seed | Shown wrong by |", "|---|---|--:|---|",
      (.[] | "| `\(.program)` | \(.change | gsub("\\|"; "\\|")) | \(.seed) | \(.witness) |") end),
  "",
  "## Method",
  "",
  "- **Programs.** Those in C and Python for these problems in [evaluation/mistakes/right](../evaluation/mistakes/README.md), which are",
  "  model-written. None played a part in choosing cases, or in tuning how they are chosen.",
  "- **Mutants.** Up to 40 of each program, drawn at random by [mutate.py](../evaluation/mutants/mutate.py): one operator,",
  "  keyword or constant is changed, or a size is cut to a half or a tenth. Each meets the sets of one seed, from 1",
  "  to 3 in turn (1 and 2 for a folder).",
  "- **Caught** means a wrong answer, a crash, or ten times the right program's CPU time and 0.2 s more. C is built at `-O0`.",
  "- **Equivalence** is decided by testing, not by proof. Of \(length) mutants that compile, \(length - ($wrong | length)) are left out because they",
  "  pass all their sets and \(map(.further) | min) to \(map(.further) | max) further cases: those among 600 more from `gen`, and among the other seeds'",
  "  suites, that the right program answers in 20 ms. Those left out were then read (model-labelled), and where one was",
  "  seen to be wrong, a [case that shows it](../evaluation/mutants/witnesses) joined the further ones. An array that is overrun with no",
  "  effect on any output is left out too.",
  "- **Not in the figures** is `1600_cube.c`, since the case `extreme-every-move` was made for four of its 36 wrong mutants. Leaving out",
  "  a program that showed a gap makes the figure for `suite` somewhat too high."
