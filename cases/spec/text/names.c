#include "cases/spec/text/names.h"

#include "cases/spec/model/arithmetic.h"
#include "cases/spec/model/evaluate.h"

void spec_write_name(const char *name, const spec_list *list, spec_place *place, tl_text *out) {
    const spec_list *block = list;
    while (block->kind != LIST_BLOCK && block->kind != LIST_ALTERNATIVE)
        block = block->parent;
    int count = list->depth - block->depth;
    tl_text_add(out, name);
    for (int i = 1; i <= count; i++) {
        spec_expression index = {.operation = EXPR_INDEX, .list = place->lists[block->depth + i]};
        spec_number number = 0;
        spec_evaluate(&index, place, &number);
        tl_text_add(out, i > 1 ? "," : count > 1 ? "_{" : "_");
        spec_text_number(out, number, 0);
    }
    if (count > 1)
        tl_text_add(out, "}");
}
