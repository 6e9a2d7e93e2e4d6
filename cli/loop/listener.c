#include "cli/loop/listener.h"

#include "base/memory.h"
#include "base/translation.h"
#include "system/strings.h"

#include <arpa/inet.h>
#include <dlfcn.h>
#include <errno.h>
#include <microhttpd.h>
#include <string.h>
#include <unistd.h>

enum {
    MOST_MEGABYTES = 16,
    MOST_BYTES = MOST_MEGABYTES << 20,
    MOST_CONNECTIONS = 16,
    IDLE_SECONDS = 10
};

// The library is loaded here, since linking it, with its TLS library, slows every command's start.
#define FUNCTIONS(X)                                                                               \
    X(start_daemon)                                                                                \
    X(lookup_connection_value) X(create_response_from_buffer) X(queue_response) X(destroy_response)
#define DECLARE(name) __typeof__(MHD_##name) *(name);
static struct { FUNCTIONS(DECLARE) } http;

static bool load_library(tl_error *error) {
    void *library = dlopen("libmicrohttpd.so.12", RTLD_NOW);
    if (!library)
        return TL_FAIL(
            error, TL_FAILURE,
            "libmicrohttpd is not installed; on Debian, install the package libmicrohttpd12");
#define FIND(name) *(void **)&http.name = dlsym(library, "MHD_" #name);
    FUNCTIONS(FIND)
    return true;
}

static enum MHD_Result respond(struct MHD_Connection *connection, unsigned status) {
    struct MHD_Response *response = http.create_response_from_buffer(0, "", MHD_RESPMEM_PERSISTENT);
    enum MHD_Result queued = http.queue_response(connection, status, response);
    http.destroy_response(response);
    return queued;
}

static bool header_matches(struct MHD_Connection *connection, const char *name,
                           const char *pattern) {
    const char *value = http.lookup_connection_value(connection, MHD_HEADER_KIND, name);
    return g_regex_match_simple(pattern, value ? value : "", G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

// A browser names the page behind every POST. A page whose own name has been pointed at loopback
// shows in the host, and one cannot send JSON as such without asking first, which nothing answers.
static bool may_be_from_a_page(struct MHD_Connection *connection) {
    return !header_matches(connection, "Origin", "^$|^(chrome|moz|safari-web)-extension://") ||
           !header_matches(connection, "Host", "^(localhost|127\\.0\\.0\\.1)(:\\d+)?$");
}

static void refuse_size(const listener *self) {
    g_autofree char *reason = string_format(_("it has more than %d MB"), MOST_MEGABYTES);
    self->on_refusal(self->own, reason);
}

// Zero if its body is to be read.
static unsigned status_of_refusal(const listener *self, struct MHD_Connection *connection,
                                  const char *method) {
    const char *length =
        http.lookup_connection_value(connection, MHD_HEADER_KIND, "Content-Length");
    if (may_be_from_a_page(connection)) {
        self->on_refusal(self->own, _("it comes from a web page, and not from the extension"));
        return MHD_HTTP_FORBIDDEN;
    }
    if (strcmp(method, "POST") != 0)
        return MHD_HTTP_METHOD_NOT_ALLOWED;
    if (!header_matches(connection, "Content-Type", "^application/json *(;|$)")) {
        self->on_refusal(self->own, _("it is not sent as application/json"));
        return MHD_HTTP_UNSUPPORTED_MEDIA_TYPE;
    }
    if (!length || strtoull(length, NULL, 10) <= MOST_BYTES)
        return 0;
    refuse_size(self);
    return MHD_HTTP_CONTENT_TOO_LARGE;
}

// It is called for the headers, for each piece of the body, and at the end.
static enum MHD_Result serve(void *shared, struct MHD_Connection *connection,
                             G_GNUC_UNUSED const char *url, const char *method,
                             G_GNUC_UNUSED const char *version, const char *piece,
                             size_t *piece_length, void **state) {
    const listener *self = shared;
    tl_text *body = *state;
    if (!body) {
        unsigned status = status_of_refusal(self, connection, method);
        *state = tl_allocate(1, sizeof *body);
        return status ? respond(connection, status) : MHD_YES;
    }
    if (body->length + *piece_length > MOST_BYTES) { // It came in chunks, with no length.
        refuse_size(self);
        return MHD_NO;
    }
    if (*piece_length) {
        tl_text_append(body, piece, *piece_length);
        *piece_length = 0;
        return MHD_YES;
    }
    tl_error error = {0};
    self->take(self->own, tl_text_span(body), &error);
    if (error.kind == TL_NO_ERROR)
        return respond(connection, MHD_HTTP_OK);
    self->on_refusal(self->own, error.message);
    return respond(connection, error.kind == TL_BAD_INPUT ? MHD_HTTP_BAD_REQUEST
                                                          : MHD_HTTP_INTERNAL_SERVER_ERROR);
}

static void forget(G_GNUC_UNUSED void *shared, G_GNUC_UNUSED struct MHD_Connection *connection,
                   void **state, G_GNUC_UNUSED enum MHD_RequestTerminationCode ending) {
    if (*state)
        tl_text_free(*state);
    g_clear_pointer(state, free);
}

// With a socket of the library's own, the cause of a failure would be lost, and another program
// might share the port.
static int listen_on(int port, tl_error *error) {
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons((uint16_t)port),
                                  .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    int descriptor = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    setsockopt(descriptor, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int));
    if (descriptor >= 0 && bind(descriptor, (struct sockaddr *)&address, sizeof address) == 0 &&
        listen(descriptor, SOMAXCONN) == 0)
        return descriptor;
    if (errno == EADDRINUSE)
        tl_error_set(error, TL_FAILURE,
                     "port %d is in use, perhaps by cph or another `tiltlab receive`. Choose "
                     "another with --port: the extension also sends to 1327, 4244, 6174 and 10045",
                     port);
    else
        tl_error_set(error, TL_FAILURE, "cannot listen on port %d: %s", port, tl_cause(errno));
    close(descriptor);
    return -1;
}

bool listener_start(listener *self, tl_error *error) {
    int descriptor = load_library(error) ? listen_on(self->port, error) : -1;
    return descriptor >= 0 &&
           (http.start_daemon(MHD_USE_AUTO_INTERNAL_THREAD, 0, NULL, NULL, serve, self,
                              MHD_OPTION_LISTEN_SOCKET, descriptor, MHD_OPTION_NOTIFY_COMPLETED,
                              forget, NULL, MHD_OPTION_CONNECTION_LIMIT, MOST_CONNECTIONS,
                              MHD_OPTION_CONNECTION_TIMEOUT, IDLE_SECONDS, MHD_OPTION_END) ||
            TL_FAIL(error, TL_FAILURE, "cannot listen on port %d: %s", self->port,
                    tl_cause(errno)));
}
