// Reads a result or a manifest that any release has saved, and gives it today's form.
#ifndef SYSTEM_SAVED_RESULT_H
#define SYSTEM_SAVED_RESULT_H

#include "system/json.h"

// As json_load. Keys are only ever added, so a key that an old file gives no ground for stays
// missing. The file itself is not changed.
json_object *saved_result_load(const char *path, tl_error *error);

// Of a result, or of one of its programs: its verdict, or "not-judged".
const char *verdict_in(const json_object *entry);

// Its verdict, or for `differs` the one that it would have on a legal case.
const char *failure_in(const json_object *entry);

// Whether the verdict is on time or memory. What matters of such a case is its size, not its text.
bool is_too_much_work(const json_object *entry);

// The verdicts of a search that no single run has.
#define VERDICT_DIFFERS "differs"
#define VERDICT_UNCHECKED "unchecked"
bool is_unchecked(const json_object *entry);

// For a table of programs by the `groups` of their result.
bool result_has_scores(const json_object *result);
const char *group_heading(const json_object *group);
char *group_cell(const json_object *entry, const json_object *group); // The caller frees it.

// The names of a result's solvers, with commas between them. The caller frees it.
char *solvers_in(const json_object *result);

// A verdict as people read it: in English its name, and in Korean what a judge would say.
const char *verdict_in_words(const char *name);
const char *verdict_shown(const json_object *entry); // The same for verdict_in.

#endif
