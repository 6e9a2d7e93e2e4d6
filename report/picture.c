// Draws a case's story as SVG, one scene at a time. Every piece has its letter and its own shape,
// so that nothing depends on telling colours apart.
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

static const char *row_of(const json_object *rows, size_t number) {
    json_object *row = json_item(rows, number);
    return json_object_is_type(row, json_type_string) ? json_object_get_string(row) : "";
}

static void draw_scene(page *out, const json_object *scene) {
    const json_object *rows = json_member(scene, KEY_ROWS);
    int width = (int)strlen(row_of(rows, 0)) * CELL, height = (int)json_length(rows) * CELL;
    tl_text_format(&out->html,
                   "<figure class=\"scene\"><svg role=\"img\" aria-label=\"the board\" viewBox=\"0 "
                   "0 %d %d\" width=\"%d\">"
                   "<rect class=\"floor\" width=\"%d\" height=\"%d\"/>",
                   width, height, width * 8 / 5, width, height);
    for (int row = 0; row < height / CELL; row++) {
        const char *cells = row_of(rows, (size_t)row);
        for (int column = 0; cells[column]; column++)
            draw_cell(out, cells[column], column * CELL, row * CELL);
    }
    page_markup(out, "</svg>");
    page_element(out, "figcaption", json_string(scene, KEY_CAPTION));
    page_markup(out, "</figure>\n");
}

void page_case(page *out, const char *text, const json_object *story) {
    if (*text)
        page_element(out, "pre", text);
    if (!story)
        return;
    const json_object *scenes = json_member(story, KEY_SCENES);
    page_markup(out, "<p class=\"words\">");
    page_text(out, json_string(story, KEY_WORDS));
    page_markup(out, "</p><div class=\"story\">\n");
    for (size_t i = 0; i < json_length(scenes); i++)
        draw_scene(out, json_item(scenes, i));
    page_markup(out, "</div>\n");
}
