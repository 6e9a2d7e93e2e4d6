// Draws a case's story as SVG, one scene at a time. Every piece has its letter and its own shape,
// so that nothing depends on telling colours apart.
#include "base/memory.h"
#include "fuzz/catalogue.h"
#include "report/page.h"

#include <string.h>

enum { CELL = 20 };

static void draw_cell(page *out, char symbol, int x, int y) {
    tl_text *html = &out->html;
    if (symbol == '#') {
        tl_text_format(html, "<rect class=\"wall\" x=\"%d\" y=\"%d\" width=\"20\" height=\"20\"/>",
                       x, y);
        return;
    }
    if (symbol == 'B')
        tl_text_format(
            html, "<rect class=\"blue\" x=\"%d\" y=\"%d\" width=\"16\" height=\"16\" rx=\"3\"/>",
            x + 2, y + 2);
    else if (symbol == '*')
        tl_text_format(html, "<path class=\"red\" d=\"M%d %dl8 16h-16z\"/>", x + 10, y + 2);
    else if (strchr("RO@T", symbol))
        tl_text_format(
            html, "<circle class=\"%s\" cx=\"%d\" cy=\"%d\" r=\"8.5\"/>",
            (const char *[]){"blue", "red", "hole"}[(symbol == 'R') + 2 * (symbol == 'O')], x + 10,
            y + 10);
    if (symbol != '.' && symbol != '*') {
        tl_text_format(html, "<text %sx=\"%d\" y=\"%d\">",
                       strchr("RBO@T", symbol) ? "class=\"light\" " : "", x + 10, y + 14);
        page_text(out, (char[]){symbol, '\0'});
        page_markup(out, "</text>");
    }
}

static void draw_scene(page *out, const tl_scene *scene) {
    int width = scene->columns * CELL, height = scene->rows * CELL;
    tl_text_format(&out->html,
                   "<figure class=\"scene\"><svg role=\"img\" aria-label=\"the board\" viewBox=\"0 "
                   "0 %d %d\" width=\"%d\">"
                   "<rect class=\"floor\" width=\"%d\" height=\"%d\"/>",
                   width, height, width * 8 / 5, width, height);
    for (int row = 0; row < scene->rows; row++)
        for (int column = 0; column < scene->columns; column++)
            draw_cell(out, scene->cells[row * scene->columns + column], column * CELL, row * CELL);
    page_markup(out, "</svg>");
    page_element(out, "figcaption", scene->caption);
    page_markup(out, "</figure>\n");
}

void page_case(page *out, const json_object *result, const char *key) {
    const char *text = json_string(result, key);
    if (!*text)
        return;
    page_element(out, "pre", text);
    tl_error error = {0};
    const puzzle *subject = puzzle_find(json_string(result, "problem"), &error);
    void *input = subject ? tl_case_new(subject->problem) : NULL;
    if (subject &&
        tl_case_parse(subject->problem, (tl_span){text, strlen(text)}, key, input, &error)) {
        tl_story story = {0};
        subject->problem->explain(subject->problem, input, NULL, &story);
        page_markup(out, "<p class=\"words\">");
        page_text(out, tl_text_string(&story.words));
        page_markup(out, "</p><div class=\"story\">\n");
        for (size_t i = 0; i < story.scene_count; i++)
            draw_scene(out, &story.scenes[i]);
        page_markup(out, "</div>\n");
        tl_story_free(&story);
    }
    free(input);
}
