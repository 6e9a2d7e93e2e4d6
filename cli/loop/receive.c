// tiltlab receive
#include "base/translation.h"
#include "cli/loop/listener.h"
#include "cli/options/parser.h"
#include "cli/output/terminal.h"
#include "problem/formats/folder/received.h"
#include "system/files.h"

#include <unistd.h>

enum { DEFAULT_PORT = 27121 };

typedef struct {
    int port;
    string_list folders;
} receive_options;

static void describe(const companion_problem *sent, tl_text *words) {
    size_t samples = 0;
    for (size_t i = 0; i < sent->test_count; i++)
        samples += companion_test(sent, i, &(tl_span){0}, &(tl_span){0});
    if (sent->is_interactive)
        tl_text_add(words, _("interactive, so it needs an interactor"));
    else
        tl_text_format(words, P_("%zu sample", "%zu samples", samples), samples);
    if (sent->milliseconds)
        tl_text_format(words, _(", %g s"), sent->milliseconds / 1000.0);
    if (sent->megabytes)
        tl_text_format(words, ", %d MB", sent->megabytes);
    if (*sent->input_file)
        tl_text_format(words, _(", reads %s"), sent->input_file);
    if (*sent->output_file)
        tl_text_format(words, _(", writes %s"), sent->output_file);
}

static void take_problem(void *root, tl_span body, tl_error *error) {
    g_auto(companion_problem) sent = {0};
    bool was_there = false;
    g_autofree char *path = companion_read(&sent, body, _("the request"), error)
                                ? received_save(root, &sent, &was_there, error)
                                : NULL;
    if (!path)
        return;
    g_auto(tl_text) line = {0};
    tl_text_format(&line, "%s: ", path + (g_str_has_prefix(path, "./") ? 2 : 0));
    if (was_there)
        tl_text_add(&line, _("is there already"));
    else
        describe(&sent, &line);
    print_line(stdout, "", line.data);
    fflush(stdout);
}

static void tell_of_refusal(G_GNUC_UNUSED void *root, const char *reason) {
    say("A request was refused: %s", reason);
}

static int run(void *options, tl_error *error) {
    const receive_options *given = options;
    g_autofree char *root =
        path_without_last_slashes(given->folders.count ? given->folders.items[0] : ".");
    listener server = {given->port ? given->port : DEFAULT_PORT, take_problem, tell_of_refusal,
                       root};
    if (!folder_make(root, error) || !listener_start(&server, error))
        return 0;
    say("Listening on 127.0.0.1:%d. Click Competitive Companion on a problem or a contest.\nCtrl-C "
        "ends this.",
        server.port);
    for (;;)
        pause();
}

#define AT(field) FIELD(receive_options, field)
static const option_row OPTIONS[] = {
    {"port", "N", N_("The port to listen on (default: 27121)"), AT(port), .most = UINT16_MAX},
    {.finish = take_files, AT(folders)},
    {0}};

const command receive_command = {
    .name = "receive",
    .arguments = "[DIR]",
    .heading = N_("Every day"),
    .summary = N_("Take problems from the Competitive Companion browser extension"),
    .details = N_("Each problem becomes a folder under DIR (default: the current one), with its "
                  "samples and limits. "
                  "Write your program there, and run `tiltlab test` on it. Only this machine can "
                  "connect, no web page can "
                  "send anything, and no file is overwritten."),
    .example = "tiltlab receive contests",
    .options = OPTIONS,
    .options_size = sizeof(receive_options),
    .most_files = 1,
    .run = run,
};
