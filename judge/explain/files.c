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

static bool is_written(const char *entry) {
    return entry[0] == OPENED_TO_WRITE;
}

static bool opens(const char *entry, const char *name) {
    return name && strcmp(entry + 1 + (g_str_has_prefix(entry + 1, "./") ? 2 : 0), name) == 0;
}

static trial run_probed(const explain_job *job, char *setting) {
    program probed = *job->tested;
    char *environment[] = {setting, NULL};
    probed.environment = environment;
    probed.is_probed = true;
    return trial_of_variant(job, &probed, job->manner.cut_off);
}

static void add_uses(const string_list *files, tl_text *out) {
    for (size_t i = 0; i < files->count; i++) {
        g_auto(tl_text) name = {0};
        text_add_squeezed(&name, string_span(files->items[i] + 1), LONGEST_NAME);
        tl_text_add(out, i ? C_("files", " and ") : "");
        tl_text_format(
            out, is_written(files->items[i]) ? _("writes the file %s") : _("reads the file %s"),
            tl_text_string(&name));
    }
}

static void add_options(const string_list *files, tl_text *out) {
    g_auto(string_list) words = {0};
    for (size_t i = 0; i < files->count; i++) {
        const char *option = is_written(files->items[i]) ? "--output-file" : "--input-file";
        if (!list_holds(&words, option))
            list_add_all(&words, (char *[]){(char *)option,
                                            (char *)path_last_part(files->items[i] + 1), NULL});
    }
    g_auto(tl_text) options = {0};
    text_add_command(&options, words.items);
    tl_text_format(out, _("\nIf the statement asks for files, give %s instead."), options.data);
}

static void observe_files(const explain_job *job, const string_list *files, bool then_passes,
                          tl_text *out) {
    g_auto(tl_text) uses = {0};
    add_uses(files, &uses);
    tl_text_format(
        out,
        // Translators: the first is a list of "reads the file %s" and "writes the file %s".
        P_("The program %s, but most judges use standard input and output. With those in place of "
           "the file, %s. Remove the line that opens it.",
           "The program %s, but most judges use standard input and output. With those in place of "
           "the files, %s. Remove the line that opens each.",
           files->count),
        tl_text_string(&uses),
        then_passes ? _("it passes this case") : _("it still fails this case, in another way"));
    if (!problem_is_interactive(job->problem))
        add_options(files, out);
}

// Leaves the files that the problem has no name for. Says so, and is true, if the program has
// opened another in place of one that it names.
static bool observe_wrong_name(program_kind kind, string_list *files, tl_text *out) {
    g_auto(string_list) others = {0};
    string_list unnamed = {0};
    const char *missed = NULL;
    for (size_t i = 0; i < files->count; i++) {
        const char *name = is_written(files->items[i]) ? kind.output_file : kind.input_file;
        if (opens(files->items[i], kind.input_file) || opens(files->items[i], kind.output_file))
            continue;
        bool is_missed = name;
        for (size_t j = 0; j < files->count; j++)
            is_missed &= !opens(files->items[j], name);
        if (!name)
            list_add(&unnamed, files->items[i]);
        if (is_missed && (!missed || missed == name)) {
            missed = name;
            list_add(&others, files->items[i]);
        }
    }
    list_free(files);
    *files = unnamed;
    g_auto(tl_text) uses = {0}, shown = {0};
    add_uses(&others, &uses);
    if (missed) {
        text_add_squeezed(&shown, string_span(missed), LONGEST_NAME);
        tl_text_format(out, _("The program %s, and never opens the problem's file %s."), uses.data,
                       shown.data);
    }
    return missed;
}

static bool ignores_standard_input(const explain_job *job) {
    if (problem_is_interactive(job->problem)) // Its interactor needs the case.
        return false;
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

// Not every open is seen, so the source has to bear it out.
static bool observe_unread_input(const explain_job *job, const string_list *files, tl_text *out) {
    const char *name = job->problem->kind.input_file;
    if (!name || files->count || job->problem->kind.grader ||
        span_holds(tl_text_span(&job->tested->source), name) || !ignores_standard_input(job))
        return false;
    g_auto(tl_text) shown = {0};
    text_add_squeezed(&shown, string_span(name), LONGEST_NAME);
    tl_text_format(out,
                   _("The input is in the file %s, and not on standard input, but the source does "
                     "not name that file."),
                   shown.data);
    return true;
}

void watch_files(const explain_job *job, explanation *why) {
    // A missing file would have failed a case long before the program had done much work.
    bool is_heavy = job->found->result.verdict == MEMORY_LIMIT ||
                    (job->found->result.verdict == TIME_LIMIT && job->found->item.large);
    if (!job->tested->language || is_heavy || job->problem->is_function)
        return;
    g_auto(trial) watched = run_probed(job, PROBE_OPENS "=1");
    g_auto(string_list) files = files_opened(job->tested, tl_text_span(&watched.run.side));
    tl_text *seen = &why->observed[OBSERVED_FILE].text;
    if (!trials_end_alike(&watched, &job->found->result) ||
        observe_unread_input(job, &files, seen) ||
        observe_wrong_name(job->problem->kind, &files, seen) || !files.count)
        return;
    g_auto(tl_text) setting = {0};
    tl_text_add(&setting, PROBE_REDIRECTS "=\n");
    for (size_t i = 0; i < files.count; i++)
        tl_text_format(&setting, "%s\n", files.items[i] + 1);
    g_auto(trial) redirected = run_probed(job, setting.data);
    if (files_are_to_blame(job, &redirected))
        observe_files(job, &files, redirected.outcome == TRIAL_PASSED, seen);
}
