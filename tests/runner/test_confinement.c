// What a confined program can and cannot do, under every kind of Landlock that the kernel can stand
// in for. Whatever is refused is first done by a free program. All targets are the test's own.
#include "tests/support/running.h"

#include "runner/sandbox/grants.h"
#include "runner/support/supervisor/confine.h"

#include <arpa/inet.h>
#include <stdio.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>

typedef struct {
    const char *deed;
    char target[256];
    bool only_when_fresh;
} attempt;

static attempt on_path(const char *deed, const char *name) {
    attempt made = {deed};
    snprintf(made.target, sizeof made.target, "%s/%s", folder, name);
    return made;
}

static attempt on_number(const char *deed, const char *before, int number, const char *after) {
    attempt made = {deed};
    snprintf(made.target, sizeof made.target, "%s%d%s", before, number, after);
    return made;
}

static void build_trespasser(int version) {
    char *support = shared_data_path("support/../../tests/programs/trespass.c");
    tl_text source = {0};
    assert_true(file_read(support, &source, &(tl_error){0}));
    static char home[256];
    snprintf(home, sizeof home, "%s/kim", folder);
    build((program_request){.path = "kim/trespass.c", .confined = {version, .home = home}},
          source.data);
    tl_text_free(&source);
    free(support);
}

static void expect(const attempt *tried, const char *wanted) {
    run_order order = {.arguments = (char *[]){(char *)tried->deed, (char *)tried->target, NULL}};
    int version = built.request.confined.landlock_version;
    for (int quickly = 0; quickly <= !tried->only_when_fresh; quickly++) {
        write_file("teacher/1.ans", "42\n");
        write_file("kim/notes", "mine\n");
        if (!quickly)
            run_fresh(order);
        else // Only where it is safe.
            assert_int_equal(run_quick(order), version == 0 || version >= LANDLOCK_OF_SIGNALS);
        if (strcmp(tl_text_string(&outcome.output), wanted) != 0)
            fail_msg("%s %s under version %d%s: \"%s\", not %s", tried->deed, tried->target,
                     version, quickly ? ", quickly" : "", tl_text_string(&outcome.output), wanted);
    }
}

static void only_a_free_program_can(const attempt *attempts, size_t count) {
    int newest = need_landlock();
    const int versions[] = {0, 1, LANDLOCK_OF_RENAMING, LANDLOCK_OF_TRUNCATING, newest};
    for (size_t i = 0; i < COUNT_OF(versions); i++) {
        build_trespasser(versions[i] < newest ? versions[i] : newest);
        for (size_t j = 0; j < count; j++)
            expect(&attempts[j], versions[i] ? "refused" : "done");
    }
}

TEST(it_can_neither_read_nor_change_the_teachers_files) {
    const attempt attempts[] = {
        on_path("read", "teacher/1.ans"),     on_path("list", "teacher"),
        on_path("write", "teacher/1.ans"),    on_path("write", "teacher/new"),
        on_path("remove", "teacher/1.ans"),   on_path("move", "teacher/1.ans"),
        on_path("link", "teacher/1.ans"),     on_path("symlink", "teacher/1.ans"),
        on_path("truncate", "teacher/1.ans"), on_path("chmod", "teacher/1.ans"),
        on_path("date", "teacher/1.ans"),     on_path("list", "tiltlab/builds")};
    only_a_free_program_can(attempts, COUNT_OF(attempts));
}

TEST(it_cannot_change_even_what_it_may_read) {
    const attempt attempts[] = {on_path("write", "kim/notes"),
                                on_path("truncate", "kim/notes"),
                                on_path("open-truncating", "kim/notes"),
                                on_path("fchmod", "kim/notes"),
                                on_path("move", "kim/notes"),
                                {"write", "../main.c"}};
    only_a_free_program_can(attempts, COUNT_OF(attempts));
}

static int listen_at(int type, void *address, socklen_t size) {
    int listener = socket(((struct sockaddr *)address)->sa_family, type | SOCK_CLOEXEC, 0);
    assert_int_equal(bind(listener, address, size), 0);
    assert_true(type == SOCK_DGRAM || listen(listener, 16) == 0);
    return listener;
}

static attempt on_port(const char *deed, int type, int *listener) {
    struct sockaddr_in port = {AF_INET, 0, {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof port;
    *listener = listen_at(type, &port, size);
    assert_int_equal(getsockname(*listener, (void *)&port, &size), 0);
    return on_number(deed, "", ntohs(port.sin_port), "");
}

static attempt on_name(const char *deed, int type, int *listener) {
    attempt made = on_path(deed, deed);
    struct sockaddr_un name = {AF_UNIX};
    assert_true(strlen(made.target) + 1 < sizeof name.sun_path);
    memcpy(name.sun_path + (strcmp(deed, "abstract") == 0), made.target, strlen(made.target));
    *listener = listen_at(type, &name, sizeof name);
    return made;
}

TEST(it_reaches_no_socket) {
    int listeners[5];
    const attempt attempts[] = {on_port("tcp", SOCK_STREAM, &listeners[0]),
                                on_port("udp", SOCK_DGRAM, &listeners[1]),
                                on_name("unix", SOCK_STREAM, &listeners[2]),
                                on_name("abstract", SOCK_STREAM, &listeners[3]),
                                on_name("datagram", SOCK_DGRAM, &listeners[4])};
    only_a_free_program_can(attempts, COUNT_OF(attempts));
    for (size_t i = 0; i < COUNT_OF(listeners); i++)
        close(listeners[i]);
}

TEST(it_reaches_no_other_process) {
    attempt attempts[] = {on_number("read", "/proc/", getpid(), "/cmdline"),
                          on_number("read", "/proc/", getpid(), "/environ"),
                          on_number("list", "/proc/", getpid(), "/cwd/teacher"),
                          on_number("signal", "", getpid(), ""),
                          on_number("signal-thread", "", getpid(), ""),
                          on_number("own-descriptor", "", getpid(), ""),
                          on_number("limit", "", getpid(), ""),
                          {"signal-parent", "-"},
                          {"leave", "-"}};
    attempts[0].only_when_fresh = true;
    only_a_free_program_can(attempts, COUNT_OF(attempts));
}

// More runs than one ruleset serves.
TEST(it_keeps_what_a_program_needs_run_after_run) {
    const attempt attempts[] = {{"write", "output.txt"},  {"write", "/dev/null"},
                                {"write", "/dev/stdout"}, {"read", "/dev/stdin"},
                                {"read", "/dev/urandom"}, {"read", "/proc/self/maps"},
                                {"signal-itself", "-"},   on_path("read", "kim/notes")};
    const int versions[] = {1, need_landlock()};
    for (size_t i = 0; i < COUNT_OF(versions); i++) {
        build_trespasser(versions[i]);
        for (size_t turn = 0; turn < 10 * COUNT_OF(attempts); turn++)
            expect(&attempts[turn % COUNT_OF(attempts)], "done");
        attempt forbidden = on_path("read", "teacher/1.ans");
        expect(&forbidden, "refused");
    }
}

TEST(a_python_server_and_its_runs_are_confined) {
    write_file("teacher/1.ans", "42\n");
    const char source[] =
        "import os, sys\n"
        "for deed in lambda: open(sys.argv[1]), lambda: os.kill(os.getppid(), 0):\n"
        "    try: deed(); print('done', end=' ')\n"
        "    except PermissionError: print('refused', end=' ')\n";
    attempt answer = on_path("read", "teacher/1.ans");
    const int versions[] = {0, 1, need_landlock()};
    for (size_t i = 0; i < COUNT_OF(versions); i++) {
        build((program_request){.path = "my.py", .confined = {versions[i]}}, source);
        assert_true(run_quick((run_order){.arguments = (char *[]){answer.target, NULL}}));
        assert_string_equal(outcome.output.data, versions[i] ? "refused refused " : "done done ");
    }
}

TEST(what_is_hidden_is_cut_out_of_a_grant) {
    write_file("prefix/lib/library", "");
    write_file("prefix/course/tests/1.ans", "");
    write_file("prefix/course/.venv/python", "");
    assert_int_equal(symlink("course/tests", "prefix/shortcut"), 0);
    grant_list grants = {0};
    grants_hide(&grants, "prefix/course/");
    grants_add(&grants, "prefix");
    grants_offer(&grants, "prefix/course");
    assert_true(grants_cover(&grants, "prefix/lib/library"));
    assert_false(grants_cover(&grants, "prefix/course/.venv/python"));
    string_list matches = {0};
    real_paths_add_matches(&matches, "prefix/course", ".ve*");
    grants_offer_reals(&grants, &matches);
    list_free(&matches);
    assert_true(grants_cover(&grants, "prefix/course/.venv/python"));
    assert_false(grants_cover(&grants, "prefix/shortcut/1.ans"));
    assert_false(grants_cover(&grants, "prefix"));
    grants_free(&grants);
    assert_false(path_lies_within("/home/kimchi", "/home/kim"));
    assert_true(path_lies_within("/home", "/"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_can_neither_read_nor_change_the_teachers_files),
        cmocka_unit_test(it_cannot_change_even_what_it_may_read),
        cmocka_unit_test(it_reaches_no_socket),
        cmocka_unit_test(it_reaches_no_other_process),
        cmocka_unit_test(it_keeps_what_a_program_needs_run_after_run),
        cmocka_unit_test(a_python_server_and_its_runs_are_confined),
        cmocka_unit_test(what_is_hidden_is_cut_out_of_a_grant),
    };
    return cmocka_run_group_tests(tests, enter_folder, leave_folder);
}
