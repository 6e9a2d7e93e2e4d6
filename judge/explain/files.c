// A file is blamed only if the program opened it, and ends otherwise when it is a standard stream.
#include "judge/explain/experiments.h"

#include "runner/support/probe/probe.h"
#include "system/files.h"

#include <string.h>

enum { MOST_FILES = 4, LONGEST_NAME = 200 };

// Runtimes open files of their own: hidden ones, and ones with whole paths.
static bool is_the_programs_own(const program *tested, const char *path) {
    const char *name = path_last_part(path);
    if (*name == '\0' || *name == '.' || g_str_has_prefix(path, "../") ||
        strstr(path, "dev/stdin") || g_str_has_prefix(path, "/dev/") ||
        g_str_has_prefix(path, "/proc/"))
        return false;
    if (*path != '/')
        return true;
    bool is_quoted = false;
    for (const char *quote = "\"'`"; *quote && !is_quoted; quote++) {
        g_autofree char *ending = string_format("%s%c", name, *quote);
        is_quoted = span_holds(tl_text_span(&tested->source), ending);
    }
    return is_quoted && !g_str_has_prefix(path, "/usr/") && !g_str_has_prefix(path, "/etc/");
}

// Each starts with the letter of the way in which it was opened.
static string_list files_opened(const program *tested, tl_span log) {
    string_list files = {0};
    while (log.length && files.count < MOST_FILES) {
        tl_span line = tl_span_line(&log);
        g_autofree char *entry = string_format("%.*s", (int)line.length, line.data);
        if (*entry && is_the_programs_own(tested, entry + 1) && !list_holds(&files, entry))
            list_add(&files, entry);
    }
    return files;
}

static trial run_probed(const explain_job *job, char *setting) {
    program probed = *job->tested;
    char *environment[] = {setting, NULL};
    probed.environment = environment;
    probed.is_probed = true;
    return trial_of_variant(job, &probed, job->manner.cut_off);
}

static void observe_files(const string_list *files, bool then_passes, observation *seen) {
    g_auto(tl_text) uses = {0};
    for (size_t i = 0; i < files->count; i++) {
        g_auto(tl_text) name = {0};
        text_add_squeezed(&name, string_span(files->items[i] + 1), LONGEST_NAME);
        tl_text_add(&uses, i ? C_("files", " and ") : "");
        tl_text_format(&uses,
                       files->items[i][0] == OPENED_TO_WRITE ? _("writes the file %s")
                                                             : _("reads the file %s"),
                       tl_text_string(&name));
    }
    tl_text_format(
        &seen->text,
        // Translators: the first is a list of "reads the file %s" and "writes the file %s".
        P_("The program %s, but a judge uses standard input and output. With those in place of "
           "the file, %s. Remove the line that opens it.",
           "The program %s, but a judge uses standard input and output. With those in place of "
           "the files, %s. Remove the line that opens each.",
           files->count),
        tl_text_string(&uses),
        then_passes ? _("it passes this case") : _("it still fails this case, in another way"));
}

static bool ignores_standard_input(const explain_job *job) {
    failure starved = *job->found;
    starved.item.input = (tl_text){0};
    explain_job without_input = *job;
    without_input.found = &starved;
    g_auto(trial) result = trial_of_variant(&without_input, job->tested, job->manner.cut_off);
    return trials_end_alike(&result, &job->found->result);
}

// A program may try a file and fall back on standard input, or keep a log beside its output.
static bool files_are_to_blame(const explain_job *job, const trial *redirected) {
    const trial *failed = &job->found->result;
    if (redirected->outcome != TRIAL_FAILED)
        return redirected->outcome == TRIAL_PASSED;
    bool printed_nothing = failed->verdict == WRONG_ANSWER && word_count(trial_output(failed)) == 0;
    return !trials_end_alike(redirected, failed) &&
           (printed_nothing || ignores_standard_input(job));
}

void watch_files(const explain_job *job, explanation *why) {
    // A missing file would have failed a case long before the program had done much work.
    bool is_heavy = job->found->result.verdict == MEMORY_LIMIT ||
                    (job->found->result.verdict == TIME_LIMIT && job->found->item.large);
    if (!job->tested->language || is_heavy)
        return;
    g_auto(trial) watched = run_probed(job, PROBE_OPENS "=1");
    g_auto(string_list) files = files_opened(job->tested, tl_text_span(&watched.run.side));
    if (files.count && trials_end_alike(&watched, &job->found->result)) {
        g_auto(tl_text) setting = {0};
        tl_text_add(&setting, PROBE_REDIRECTS "=\n");
        for (size_t i = 0; i < files.count; i++)
            tl_text_format(&setting, "%s\n", files.items[i] + 1);
        g_auto(trial) redirected = run_probed(job, setting.data);
        if (files_are_to_blame(job, &redirected))
            observe_files(&files, redirected.outcome == TRIAL_PASSED,
                          &why->observed[OBSERVED_FILE]);
    }
}
