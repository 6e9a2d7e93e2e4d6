// The keys of every JSON result, by the result that has them. Whoever writes or reads one takes its
// name from here, which the linter checks. Keys are never renamed or removed.
#ifndef SYSTEM_RESULT_KEYS_H
#define SYSTEM_RESULT_KEYS_H

// Every result.
#define KEY_FORMAT_VERSION "format_version"
#define KEY_COMMAND "command"
#define KEY_PROBLEM "problem"
#define KEY_TITLE "title"
#define KEY_PROBLEM_PATH "problem_path" // Only for a problem that is not built in.
#define KEY_RUN_NOTES "run_notes"       // What the terminal was told along the way.
#define KEY_FILE "file"                 // Not saved: where the report read the result from.

// Every search: check, fuzz, stress. In other results `cases` is a count or a list, as they say.
#define KEY_CASES "cases"
#define KEY_SECONDS "seconds"
#define KEY_SEED "seed"

// Every finding.
#define KEY_INPUT "input"
#define KEY_SAVED "saved"
#define KEY_REPEAT "repeat"
#define KEY_STORY "story" // Of `input`.

// A story, and each of its scenes.
#define KEY_WORDS "words"
#define KEY_SCENES "scenes"
#define KEY_CAPTION "caption"
#define KEY_ROWS "rows"

// check, fuzz and census.
#define KEY_INJECT "inject"
#define KEY_DISAGREEMENTS "disagreements"
#define KEY_SOLVERS "solvers"
#define KEY_OUTSIDE_SOLVERS "outside_solvers" // Those of them that are not built in. Also in bench,
#define KEY_STANDINGS "standings"             // which has a sentence on each.
#define KEY_REASON "reason"
#define KEY_SOLVER_ANSWERS "solver_answers" // Each with the next two.
#define KEY_SOLVER "solver"
#define KEY_ANSWER "answer"

// fuzz.
#define KEY_TARGET "target"
#define KEY_LEGAL_CASES "legal_cases"
#define KEY_EDGES "edges"
#define KEY_FEATURES "features"
#define KEY_HISTORY "history" // Each with `seconds`, `cases` and `features`.
#define KEY_LOG "log"

// census and hardest.
#define KEY_SIZE "size"
#define KEY_SHARD "shard"
#define KEY_BOARDS "boards"
#define KEY_UNFINISHED "unfinished" // A finding stopped it, so its counts are not whole.
#define KEY_BY_SYMMETRY "by_symmetry"
#define KEY_CLASSES "classes" // By symmetry, the boards that were solved.
#define KEY_ANSWERS "answers"
#define KEY_DEPTH "depth"
#define KEY_DEEPEST "deepest"
#define KEY_DEEPEST_STORY "deepest_story"
#define KEY_PROVEN "proven"

// stress.
#define KEY_PROGRAM "program"
#define KEY_PROGRAM_ID "program_id" // Tells apart programs of one name.
#define KEY_VERDICT "verdict"
#define KEY_DETAIL "detail"
#define KEY_SOURCE "source"       // What its messages call it.
#define KEY_TOOLCHAIN "toolchain" // The compiler or interpreter, with its version.
#define KEY_BUILD "build"
#define KEY_NOTES "notes"
#define KEY_TIME_LIMIT "time_limit"
#define KEY_MEMORY_LIMIT "memory_limit"
#define KEY_KNOWN_CASES "known_cases"
#define KEY_LARGE_CASES "large_cases"
#define KEY_QUICK_CASES "quick_cases"
#define KEY_REPEATED_CASES "repeated_cases"
#define KEY_DISTINCT_CASES "distinct_cases"
#define KEY_UNCHECKED_CASES "unchecked_cases" // It ended well on them, and no answer could be had.
#define KEY_LARGEST_CHECKED_BYTES "largest_checked_bytes"
#define KEY_EXHAUSTED "exhausted"       // Null, or a sentence on which inputs were all tried.
#define KEY_NOTHING_LEFT "nothing_left" // The problem seems to have no other inputs.
#define KEY_SANITIZED_CASES "sanitized_cases"
#define KEY_FAILURE "failure" // With the verdict "differs": what it would be on a legal case.
#define KEY_ASSUMED "assumed" // Null, or the rules of the input that are only guessed.
#define KEY_DRAFT_COMMAND "draft_command" // What writes them to a file.
#define KEY_SKIPPED_CASES "skipped_cases"
#define KEY_FIRST_SKIP "first_skip"
#define KEY_UNFINISHED_CASES "unfinished_cases"
#define KEY_WORST_SECONDS "worst_seconds"
#define KEY_PEAK_BYTES "peak_bytes"

// stress, on a finding.
#define KEY_EXPECTED "expected"
#define KEY_GOT "got"
#define KEY_COMPARISON "comparison" // Both outputs, with their first difference marked.
#define KEY_HAS_TRACE "has_trace"   // Standard error names the line, and so will an observation.
#define KEY_NEXT "next"             // The command to run after a finding.
#define KEY_GOT_BYTES "got_bytes"
#define KEY_EXPECTED_EXCERPT "expected_excerpt"
#define KEY_GOT_EXCERPT "got_excerpt"
#define KEY_BYTES_BEFORE_SHRINKING "bytes_before_shrinking"
#define KEY_UNSTABLE "unstable"
#define KEY_LIKELY_FAULT "likely_fault"
#define KEY_LIKELY_FAULTS "likely_faults"
#define KEY_HINT "hint"
#define KEY_EXPLANATION "explanation"
#define KEY_YOUR_ROUTE "your_route"
#define KEY_YOUR_STORY "your_story"   // A play to the program's result, and the rule it breaks.
#define KEY_YOUR_PLAY "your_play"     // The same as text.
#define KEY_YOUR_FAULTS "your_faults" // That the play comes from, each with a `name` and a `way`.
#define KEY_WAY "way"
#define KEY_EFFORT "effort"
#define KEY_GOT_SIFTED "got_sifted" // Without its extra text.
#define KEY_REMARKS "remarks"       // The texts of the observations, and any other sentences.

// stress, on any outcome. An observation has a `name`, a `text` and a `line`.
#define KEY_LINE "line"
#define KEY_CALL "call" // For a function: the case as a call, in the program's language.
#define KEY_CALL_SENTENCE "call_sentence" // If it is short: with what was returned and expected.
#define KEY_DIALOGUE "dialogue" // Lines of the interactor after "<", and of the program after ">".
#define KEY_STDERR "stderr"
#define KEY_OBSERVATIONS "observations"
#define KEY_TEXT "text"

// stress, on a finding: edits that make the program pass. Each has `line`, `cases` and these two.
#define KEY_BEFORE "before"
#define KEY_AFTER "after"
#define KEY_REPAIR "repair" // Null, unless all that pass lie on one line.
#define KEY_REPAIR_ALTERNATIVES "repair_alternatives"
#define KEY_REPAIR_PAIR "repair_pair" // Two edits that pass together.
#define KEY_REPAIR_NOTE "repair_note" // A sentence on what the search for edits came to.

// fuzz on a program has those of stress, `edges`, `features`, and these.
#define KEY_GUIDANCE "guidance" // "program", "reference" or "features"; null if it never began.
#define KEY_GUIDED_CASES "guided_cases"
#define KEY_TRACED_RUNS "traced_runs"
#define KEY_UNREACHED "unreached" // Each with `line` and `text`; null if unknown.

// hardest on a program also has `program`, `verdict`, `input`, `saved`, `peak_bytes` and the
// limits.
#define KEY_STEPS "steps"
#define KEY_TYPICAL_STEPS "typical_steps"
#define KEY_STEPS_CUT_SHORT "steps_cut_short"
#define KEY_STEPS_OF "steps_of" // The program, or else the reference whose steps were counted.
#define KEY_CPU_SECONDS "cpu_seconds"

// judge. A program also has `verdict`, `detail`, `cases` (passed), `worst_seconds`, `peak_bytes`.
#define KEY_SUITE "suite"
#define KEY_SUITE_CASES "suite_cases"
#define KEY_UNUSED "unused"
#define KEY_CONFINED "confined"
#define KEY_FEEDBACK "feedback"
#define KEY_PROGRAMS "programs"
#define KEY_PATH "path"
#define KEY_PLACE "place"                     // A program's absolute path, or its command.
#define KEY_STUDENT "student"                 // The absolute path of what was handed in to a class.
#define KEY_SETTINGS_SHA256 "settings_sha256" // Of the tests and all else that decides a verdict.
#define KEY_CSV_SHA256 "csv_sha256" // In a saved table: of the CSV that was saved with it.
#define KEY_CASES_RUN "cases_run"
#define KEY_FIRST_FAILURE "first_failure" // Of its run also `got`, `got_bytes` and `stderr`.
#define KEY_FINDING "finding" // After --feedback, with the keys of a finding of `stress`.
#define KEY_GROUPS "groups"   // Of a program: each with `name`, `verdict`, `score` and `cases`.
#define KEY_SCORE "score"
#define KEY_MOST_SCORE "most_score"
#define KEY_STUDENT_NAME "student_name"
// By these a later run knows what it need not do again.
#define KEY_RUN_SHA256 "run_sha256"
#define KEY_FEEDBACK_SHA256 "feedback_sha256"
#define KEY_TEST_VERDICTS "test_verdicts"
#define KEY_TEST_SECONDS "test_seconds"
#define KEY_TEST_SCORES "test_scores"
#define KEY_UNCHANGED "unchanged" // Its verdict is that of an earlier run.

// check on a package. It has `flaws` too, and its `programs` have the keys of judge's.
#define KEY_AS_EXPECTED "as_expected"
#define KEY_SHARE_OF_TIME_LIMIT "share_of_time_limit"
#define KEY_TIME_LIMIT_IS_INFERRED "time_limit_is_inferred"
#define KEY_STAGE "stage" // Of an item of `advice`, beside its `kind` and `text`.
#define KEY_TESTS_SHA256 "tests_sha256"
#define KEY_SEARCH_SHA256 "search_sha256"
#define KEY_BOUNDS_ARE_LOGGED "bounds_are_logged"

// check on a problem folder. Each of its `programs` has a `role`.
#define KEY_FLAWS "flaws"
#define KEY_VALIDATED "validated"
#define KEY_ROLE "role"

// suite: the manifest. `cases` and `faults` are lists of things with a `name`.
#define KEY_FORMAT "format"
#define KEY_NAME "name"
#define KEY_INPUT_SHA256 "input_sha256"
#define KEY_ANSWER_SHA256 "answer_sha256"
#define KEY_CATCHES "catches"
#define KEY_FAULTS "faults"
#define KEY_KILLERS "killers"
#define KEY_CAUGHT_WHEN_LEFT_OUT "caught_when_left_out"
#define KEY_MISSED "missed"
#define KEY_LEAVE_ONE_OUT "leave_one_out"
#define KEY_FILES "files" // Each with `path` and the next.
#define KEY_SHA256 "sha256"
// Each with `path`, `verdict`, `first_failure`, `detail` and the next.
#define KEY_REJECTED "rejected"
#define KEY_CAUGHT "caught"
#define KEY_CASES_SEARCHED "cases_searched"
#define KEY_MUTANTS "mutants" // With `path`, `count`, `caught`, `cases` and the next.
#define KEY_UNTRIED "untried"
#define KEY_SURVIVORS "survivors" // Each with `line` and the next two.
#define KEY_FROM "from"
#define KEY_TO "to"
#define KEY_EDGES_COVERED "edges_covered" // Of `edges`.

// bench: Google Benchmark's own keys.
#define KEY_CONTEXT "context"
#define KEY_EXECUTABLE "executable"
#define KEY_BENCHMARKS "benchmarks"
#define KEY_RUN_NAME "run_name"
#define KEY_RUN_TYPE "run_type"
#define KEY_REPETITION_INDEX "repetition_index"
#define KEY_ITERATIONS "iterations"
#define KEY_REAL_TIME "real_time"
#define KEY_CPU_TIME "cpu_time"
#define KEY_TIME_UNIT "time_unit"
#define KEY_ITEMS_PER_SECOND "items_per_second"

// bench: what was timed.
#define KEY_BASELINE "baseline"
#define KEY_ORDER "order"
#define KEY_WORKLOADS "workloads"
#define KEY_CURVE "curve"
#define KEY_INPUT_BYTES "input_bytes"
#define KEY_ROUNDS "rounds"
#define KEY_START_UP_SECONDS "start_up_seconds"
#define KEY_WORST_CASE "worst_case"
#define KEY_TIME_WITHOUT_START_UP "time_without_start_up" // In `benchmarks`, beside `cpu_time`.
#define KEY_PROCESSOR "processor"
#define KEY_OTHER_LOAD "other_load" // The share of all cores that other processes took meanwhile.
#define KEY_OPTIMISED "optimised"

// bench: the conclusions. In a workload and in `list`, `summary` is a sentence instead.
#define KEY_SUMMARY "summary"
#define KEY_CONTENDER "contender"
#define KEY_WORKLOAD "workload"
#define KEY_NANOSECONDS "nanoseconds"
#define KEY_SPREAD "spread"
#define KEY_SPEED_UP "speed_up"
#define KEY_AGAINST_FASTEST_PROGRAM "against_fastest_program"
#define KEY_AGAINST_SAVED_RUN "against_saved_run"
#define KEY_HAS_SAVED_RUN "has_saved_run"
#define KEY_RATIO "ratio"
#define KEY_LOW "low"
#define KEY_HIGH "high"
#define KEY_WITHIN_NOISE "within_noise"
#define KEY_AGAINST "against" // In a ratio: the other contender's name.
#define KEY_AGAINST_BASELINE "against_baseline"
#define KEY_FASTEST_PROGRAM "fastest_program"
#define KEY_KIND "kind"               // "program" or "solver".
#define KEY_DESCRIPTION "description" // Of the workload.
#define KEY_WITHOUT_START_UP "without_start_up"

// bench --fail-above. The gate also has `verdict` and `reason`.
#define KEY_GATE "gate"
#define KEY_FAIL_ABOVE "fail_above"
#define KEY_COMPARED "compared"
// These are lists, each of things with `contender`, `workload` and `without_start_up`.
#define KEY_SLOWER "slower"
#define KEY_UNCLEAR "unclear"
#define KEY_NOT_COMPARED "not_compared"
#define KEY_NOT_TIMED "not_timed"

// list.
#define KEY_PROBLEMS "problems"
#define KEY_ID "id"
#define KEY_STATEMENT "statement"
#define KEY_CORPUS "corpus"
#define KEY_MEGABYTES "megabytes"
#define KEY_FAMILIES "families"
#define KEY_ADVICE "advice"

// problems list. A collection has `name`, `path` and `count`.
#define KEY_COLLECTIONS "collections"
#define KEY_COUNT "count"

// test.
#define KEY_TESTS "tests"
#define KEY_FIRST_UNCHECKED "first_unchecked" // The test whose output is `got`.
#define KEY_PASSED_CASES "passed_cases"

// The `drawings` of a finding. A graph has these, and `edges` with `from`, `to` and perhaps `text`.
// A grid has a `name`, and `rows` of strings.
#define KEY_DRAWINGS "drawings"
#define KEY_VERTICES "vertices"
#define KEY_FIRST_VERTEX "first_vertex"
#define KEY_DIRECTED "directed"
#define KEY_DECLARED "declared" // Otherwise its pairs merely have the bounds of vertices.

#endif
