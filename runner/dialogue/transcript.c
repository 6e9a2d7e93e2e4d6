#include "runner/dialogue/transcript.h"

#include "base/characters.h"
#include "system/strings.h"

#include <string.h>

enum { KEPT_BYTES = 32 << 10, LONGEST_LINE = 4 << 10 }; // The first is for each end.

static size_t next_line_start(const tl_text *text, size_t from) {
    const char *end = memchr(text->data + from, '\n', text->length - from);
    return (size_t)(end + 1 - text->data);
}

static void leave_out_the_middle(transcript *self) {
    tl_text *text = &self->text;
    if (self->gap == 0)
        self->gap = next_line_start(text, KEPT_BYTES);
    size_t end = next_line_start(text, text->length - KEPT_BYTES);
    for (size_t i = self->gap; i < end; i++)
        self->left_out += text->data[i] == '\n';
    memmove(text->data + self->gap, text->data + end, text->length - end);
    tl_text_truncate(text, text->length - (end - self->gap));
}

static void end_line(transcript *self) {
    if (!self->open_mark)
        return;
    tl_text_add(&self->text, self->open_bytes > LONGEST_LINE ? "...\n" : "\n");
    self->open_mark = 0;
    self->open_bytes = 0;
    if (self->text.length > 4 * (size_t)KEPT_BYTES)
        leave_out_the_middle(self);
}

void transcript_add(transcript *self, char mark, tl_span said) {
    while (said.length) {
        if (self->open_mark != mark) {
            end_line(self);
            tl_text_append(&self->text, &mark, 1);
            self->open_mark = mark;
        }
        size_t before = said.length;
        tl_span line = tl_span_line(&said);
        if (self->open_bytes < LONGEST_LINE)
            tl_text_append(&self->text, line.data,
                           tl_span_clip(line, LONGEST_LINE - self->open_bytes).length);
        self->open_bytes += line.length;
        if (line.length < before)
            end_line(self);
    }
}

void transcript_finish(transcript *self, tl_text *out) {
    end_line(self);
    tl_span whole = tl_text_span(&self->text);
    text_set(out, (tl_span){whole.data, self->gap});
    if (self->left_out) // Not translated: it is part of a file's format.
        tl_text_format(out, "... %zu lines ...\n", self->left_out);
    tl_text_append(out, whole.data + self->gap, whole.length - self->gap);
    tl_text_free(&self->text);
}
