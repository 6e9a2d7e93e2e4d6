#include "cases/draft/learn/patch.h"

enum { SHORT_SAMPLE = 1 << 14 };

static const tl_text *sample_of(const sketch *draft, const field *column, size_t row) {
    for (const group *rows = column->group; rows->parent; rows = rows->parent)
        row = rows->owners[row];
    return &draft->samples->items[row].text;
}

size_t patchable_rows(const sketch *draft, const field *column) {
    if (draft->request->is_for_function || !column->texts)
        return 0;
    size_t count = 0, longest = MAX(sample_of(draft, column, 0)->length, SHORT_SAMPLE);
    while (count < column->count && sample_of(draft, column, count)->length <= longest)
        count++;
    return count;
}

draft_answer ask_with_token(const token_place *place, tl_span token) {
    const tl_text *whole = sample_of(place->draft, place->column, place->row);
    tl_span old = place->column->texts[place->row];
    size_t start = (size_t)(old.data - whole->data), end = start + old.length;
    g_auto(tl_text) text = {0};
    tl_text_append(&text, whole->data, start);
    tl_text_append(&text, token.data, token.length);
    tl_text_append(&text, whole->data + end, whole->length - end);
    return ask_about(place->questions, tl_text_span(&text));
}
