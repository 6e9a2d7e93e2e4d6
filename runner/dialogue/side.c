#include "runner/dialogue/side.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

enum { PIPE_BYTES = 64 << 10 };

static bool open_pipe(int *reading_end, int *writing_end) {
    int ends[2] = {-1, -1};
    bool is_open = pipe2(ends, O_CLOEXEC) == 0;
    *reading_end = ends[0];
    *writing_end = ends[1];
    return is_open;
}

static bool open_terminal(int *reading_end, int *writing_end) {
    const int flags = O_RDWR | O_NOCTTY | O_CLOEXEC;
    struct termios settings;
    if ((*reading_end = posix_openpt(flags)) < 0 || unlockpt(*reading_end) != 0 ||
        (*writing_end = ioctl(*reading_end, TIOCGPTPEER, flags)) < 0 ||
        tcgetattr(*writing_end, &settings) != 0)
        return false;
    cfmakeraw(&settings);
    return tcsetattr(*writing_end, TCSANOW, &settings) == 0;
}

bool side_open(dialogue_side *self, bool writes_to_terminal) {
    *self = (dialogue_side){.own_input = -1, .own_output = -1, .hears = -1, .says = -1};
    return open_pipe(&self->own_input, &self->hears) &&
           (writes_to_terminal ? open_terminal : open_pipe)(&self->says, &self->own_output) &&
           fcntl(self->hears, F_SETFL, O_NONBLOCK) == 0 &&
           fcntl(self->says, F_SETFL, O_NONBLOCK) == 0 &&
           fstat(self->own_input, &self->observed.input) == 0 &&
           fstat(self->own_output, &self->observed.output) == 0;
}

void side_close(dialogue_side *self) {
    descriptors_close((int[]){self->own_input, self->own_output, self->hears, self->says}, 4);
    tl_text_free(&self->unsent);
}

static void close_end(int *end) {
    descriptors_close(end, 1);
    *end = -1;
}

void side_start(dialogue_side *self, session *process) {
    self->process = process;
    self->observed.supervisor = process->supervisor;
    close_end(&self->own_output);
}

tl_span side_take_words(dialogue_side *self) {
    tl_text *all = &self->process->streams.output.taken;
    char bytes[PIPE_BYTES];
    ssize_t count = self->says < 0 ? 0 : read(self->says, bytes, sizeof bytes);
    if (count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR))
        close_end(&self->says);
    if (count <= 0)
        return string_span("");
    tl_text_append(all, bytes, (size_t)count);
    return (tl_span){all->data + all->length - count, (size_t)count};
}

void side_send(dialogue_side *self, tl_span words) {
    tl_text *unsent = &self->unsent;
    if (self->hears < 0)
        return;
    tl_text_append(unsent, words.data, words.length);
    size_t left = side_unsent_bytes(self);
    ssize_t count = left ? write(self->hears, unsent->data + self->sent, left) : 0;
    if (count <= 0)
        return;
    self->sent += (size_t)count;
    self->sent_in_all += (size_t)count;
    left -= (size_t)count;
    if (self->sent >= left) {
        memmove(unsent->data, unsent->data + self->sent, left);
        tl_text_truncate(unsent, left);
        self->sent = 0;
    }
}

void side_end_input(dialogue_side *self) {
    close_end(&self->hears);
    tl_text_truncate(&self->unsent, self->sent = 0);
}

bool side_has_read(const dialogue_side *self) {
    int unread = 0;
    return ioctl(self->own_input, FIONREAD, &unread) != 0 || (uint64_t)unread < self->sent_in_all;
}
