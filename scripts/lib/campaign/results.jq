# Makes one result of the shards' results, and a summary of that.

def replace($from; $to): if $from == "" then . else split($from) | join($to) end;
def quoted: if test("^[-A-Za-z0-9_./+:,@%]+$") then . else @sh end;

# The words of a command as tiltlab writes them, each with its quotes.
def words: [scan("(?:\"\\$\\(printf -- '[^']*'\\)[^\"]*\"|'[^']*'|\\\\.|[^ ])+")];

# A shard's result with the paths of this host. $places has the shard's folder of copies, and its tiltlab's tree.
def brought_home($places; $tiltlab; $out):
    ($places | split("\n")) as [$copies, $tree]
    | walk(if type == "string" and . != "" then replace($copies // ""; "") else . end)
    | del(.next)
    | if .saved then (.saved | split("/")) as $path | .saved = "\($out)/\($path[-3])/\(.problem)/\($path[-1])" else . end
    | if .repeat then
          .saved as $saved
          | .repeat |= (words
              | if .[0] != "env" then .[0] = ($tiltlab | quoted) else . end
              | map(if $tree and contains($tree + "/") then
                        ($tiltlab | sub("/[^/]*/[^/]*$"; "")) + (split($tree)[1] | rtrimstr("'")) | quoted
                    else . end)
              | .[-1] = ($saved | quoted)
              | join(" "))
      else . end;

def is_finding:
    if .flaws then .flaws != [] elif .verdict then .verdict != "passed" and .verdict != "unchecked" else .disagreements != 0 end;

def smallest_finding_first:
    sort_by([(is_finding | not), .verdict == "differs", .verdict == "passed", .input == null, .repeat == null, (.input // "" | utf8bytelength)]);

def totals(pattern):
    . as $all | [map(keys[]) | unique[] | select(test(pattern)) | . as $key | {($key): ($all | map(.[$key]) | add)}] | add;

# Shards do not see each other's cases, so only the fixed ones are known to be the same.
def of_a_program:
    (map(.known_cases // 0) | {all: add, once: max}) as $known
    | ((map(.cases) | add) - $known.all + $known.once) as $cases
    | (totals("cases$") | map_values([., $cases] | min))
    + totals("^(repeated|skipped|unchecked|unfinished|sanitized)_cases$")
    + {cases: $cases, known_cases: $known.once, distinct_cases: (map(.distinct_cases) | max),
       notes: (map(.notes // []) | add | unique), largest_checked_bytes: (map(.largest_checked_bytes) | max),
       worst_seconds: (map(.worst_seconds) | max), peak_bytes: (map(.peak_bytes) | max)}
    + (map({first_skip} | select(.first_skip))[0] // {})
    + if all(.exhausted) then {nothing_left: all(.nothing_left != false)} else {exhausted: null, nothing_left: false} end
    + if .[0].command == "fuzz" then
          {unreached: (map(.unreached) | if all then reduce .[] as $lines (.[0]; . - (. - $lines)) else null end)}
      else {} end;

def is_amiss: .verdict and (.verdict == "compile-error" or (.verdict == "passed") != (.role == "reference"));

# The flaws are one for each program that is amiss, in their order, and then any fault of the problem.
def with_flaws_assigned:
    reduce (.programs | keys[]) as $i (.;
        if .programs[$i] | is_amiss then .programs[$i].flaw = .flaws[0] | .flaws |= .[1:] else . end);

# A reference must pass in every shard, but a wrong program need be rejected in only one.
def deciding_run:
    map(select(.verdict)) as $tested
    | first(($tested[] | select(is_amiss == (.role == "reference"))), $tested[], .[]);

def of_a_folder:
    .[0].reason as $reason
    | map(with_flaws_assigned)
    | (map(.programs) | transpose | map(map(values) | deciding_run + totals("cases$"))) as $programs
    | ([$programs[].flaw | values] + (map(.flaws) | add)[:1]) as $flaws
    | {programs: ($programs | map(del(.flaw))), flaws: $flaws,
       reason: (first($flaws[] | select(. == $reason)) // $flaws[0]),
       disagreements: ($programs | map(select(.role == "reference" and .flaw and .verdict != "compile-error")) | length)};

def of_a_census:
    (max_by(.depth // -2) | {depth, deepest, deepest_story})
    + if any(.unfinished) then {unfinished: true} else {} end
    + {answers: ([.[].answers | to_entries[]] | group_by(.key | tonumber)
                 | map({key: .[0].key, value: (map(.value) | add)}) | from_entries)};

def merged:
    smallest_finding_first
    | (.[0] | del(.shard, .history, .program_id))
    + totals("cases$|^(boards|classes|seconds|cpu_seconds|disagreements|traced_runs)$")
    + if .[0].verdict then of_a_program elif .[0].flaws then of_a_folder elif .[0].answers then of_a_census else {} end
    + if .[0].verdict and .[0].command == "census" then {distinct_cases: (map(.distinct_cases) | add)} else {} end
    | if .reason then . else del(.reason) end;

def shown_input:
    rtrimstr("\n") | (.[:2000] | split("\n")[:40] | join("\n")) as $start
    | ($start | gsub("[\u0001-\u0008\u000b-\u001f\u007f]"; "?")) + if $start == . then "" else "\n..." end;

def summary:
    (.verdict // if .flaws then "\(.flaws | length) flaws" else "\(.disagreements) disagreements" end) as $outcome
    | "\(.command) \(.problem): \(.shards) shards, \(.boards // .cases) cases, \($outcome)",
      (select(.command == "census" and .verdict == "passed")
       | "It is right on all \(.boards) boards of the size \(.size). Each was run once, \(.quick_cases) of them on the quick path."),
      (select(.solvers) | "Solvers: \(.solvers | join(", "))"),
      (select(.by_symmetry) | "By symmetry: only \(.classes) were solved, one from each class of rotations and mirror images."),
      (select(.verdict == "passed" and .distinct_cases < .cases)
       | "At least \(.distinct_cases) of them were different; two shards may have drawn the same case."),
      (select(.unfinished) | "A finding stopped a shard, so the counts are not whole."),
      (select(.exhausted) | if .nothing_left then "Every shard seems to have tried all the cases that can be generated." else .exhausted end),
      (select(.verdict == "unchecked") | "There is no reference, so only stored answers were checked."),
      (select(.assumed) | "The input's rules are in part only guessed, so a case may be illegal:", "    \(.assumed[])"),
      (select(.skipped_cases > 0) | "\(.skipped_cases) more had to be skipped. The first: \(.first_skip)"),
      (select(.validated == false) | "There is no validator, so nothing shows whether the cases are legal."),
      (.programs // [] | .[] | select(.verdict == null) | "Not tested: \(.path) \(.detail)"),
      (.notes // [] | .[] | "note: \(.)"),
      if .input then
          ((.flaws // []) - [.reason] | "Finding: \(.[])"),
          "\nThe smallest finding: \(.reason // .detail)\n\(.input | shown_input)\n"
      elif .flaws then "Finding: \(.flaws[])"
      else .detail // .reason // empty end,
      (.log, .hint | strings), (.remarks // [] | .[]),
      (select(.verdict == "passed") | .unreached // [] | select(length > 0)
       | "No traced run reached these lines: \(map(.line | tostring) | join(", "))"),
      (select(.saved) | "Saved: \(.saved)"),
      (select(.repeat) | "Repeat: \(.repeat)");
