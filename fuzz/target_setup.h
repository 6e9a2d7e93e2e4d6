// How a libFuzzer target is called: its path, environment, flags and scratch folder.
#ifndef FUZZ_TARGET_SETUP_H
#define FUZZ_TARGET_SETUP_H

#include "fuzz/libfuzzer.h"
#include "runner/process/session.h"
#include "system/strings.h"

typedef struct {
    const fuzz_job *job;
    char *scratch, *target;
    int longest_input;
    double began;
    string_list environment;
    tl_error *error;
} target_setup;

// Close it even if opening fails.
bool target_open(target_setup *place, const fuzz_job *job, tl_error *error);
void target_close(target_setup *place);

// The input that makes this command fail is saved in the scratch folder as failure-NUMBER.
string_list target_command(const target_setup *place, int number);
void target_add_folder(string_list *command, const char *folder);
bool target_run(const target_setup *place, const string_list *command, run_outcome *outcome,
                tl_error *error);

#endif
