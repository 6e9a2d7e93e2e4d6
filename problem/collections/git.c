#include "problem/collections/git.h"

#include "runner/process/verdict.h"
#include "system/files.h"

#include <string.h>

// The user's settings for these could make git overlook an edit.
static const char CLONE_OPTIONS[] =
    "--git-dir=.git --work-tree=. -c core.ignoreStat=false -c core.fsmonitor=false "
    "-c core.splitIndex=false";

// No terminal is attached, so git must ask for nothing.
static bool run(git_clone clone, char *const *words, tl_text *output) {
    if (clone.error->kind != TL_NO_ERROR)
        return false;
    char *git = program_find("git");
    if (!git)
        return TL_FAIL(clone.error, TL_FAILURE,
                       "git is not installed; on Debian, install the package git");
    g_auto(string_list) command = {0}, environment = {0};
    list_adopt(&command, git);
    list_add(&environment, "GIT_TERMINAL_PROMPT=0");
    if (clone.root) {
        list_add_all(&command, GIT_WORDS("-C", (char *)clone.root));
        list_add_words(&command, CLONE_OPTIONS);
        list_adopt(&environment,
                   string_format("GIT_INDEX_FILE=%s", clone.index ? clone.index : ".git/index"));
    }
    list_add_all(&command, words);
    launch how = {.command = command.items, .environment = environment.items};
    g_auto(run_outcome) outcome = {0};
    if (run_once(&how, string_span(""), &NO_LIMITS, &outcome, clone.error) &&
        verdict_of_run(&outcome) != PASSED)
        tl_error_set(clone.error, TL_FAILURE, "git %s failed:\n%s", words[0],
                     tl_text_string(&outcome.errors));
    if (output && clone.error->kind == TL_NO_ERROR)
        text_set(output, tl_text_span(&outcome.output));
    return clone.error->kind == TL_NO_ERROR;
}

bool git_run(git_clone clone, char *const *words) {
    return run(clone, words, NULL);
}

char *git_line(git_clone clone, char *const *words) {
    g_auto(tl_text) output = {0};
    run(clone, words, &output);
    const char *text = tl_text_string(&output);
    return string_format("%.*s", (int)strcspn(text, "\n"), text);
}

void git_list(git_clone clone, char *const *words, string_list *items) {
    g_auto(tl_text) output = {0};
    run(clone, words, &output);
    for (size_t done = 0; done < output.length; done += strlen(output.data + done) + 1)
        list_add(items, output.data + done);
}
