// A program's dialogue with the interactor of an interactive problem, and its verdict.
#ifndef PROBLEM_DIALOGUE_H
#define PROBLEM_DIALOGUE_H

#include "problem/context.h"
#include "runner/dialogue/dialogue.h"
#include "runner/process/verdict.h"

// Starts as `{program}`.
typedef struct {
    dialogue_party program;
    verdict verdict;
    tl_text transcript;
    tl_text complaint; // Of the interactor or the checker, if either refused it.
} conversation;

static inline void conversation_free(conversation *talk) {
    tl_text_free(&talk->transcript);
    tl_text_free(&talk->complaint);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(conversation, conversation_free)

// DONE: there is a verdict, and the context's `why` has the cause of a bad one. SKIPPED: it was
// abandoned. On a case that has no answer, no checker is asked.
work_outcome problem_converse(problem_context *context, const test_case *item, conversation *talk);

#endif
