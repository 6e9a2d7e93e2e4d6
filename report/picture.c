// Every look has a shape of its own in report.html, so that nothing depends on telling colours
// apart.
#include "report/picture.h"

#include "base/characters.h"
#include "base/numbers.h"

#include <math.h>
#include <stdlib.h>

// In units that are never smaller than a pixel, so that labels stay legible.
enum { CELL = 24, GRAPH_COLUMN = 21, GRAPH_ROW = 56, VERTEX = 17, TOP_LABELS = 16 };

static const char *const LOOK_NAMES[LOOK_COUNT] = {[LOOK_WALL] = "wall",
                                                   [LOOK_FIRE] = "fire",
                                                   [LOOK_REACHED] = "reached",
                                                   [LOOK_GOAL] = "goal",
                                                   [LOOK_HOLE] = "hole",
                                                   [LOOK_BREACH] = "breach",
                                                   [LOOK_EDGE] = "edge",
                                                   [LOOK_UNDRIVEN] = "undriven",
                                                   [LOOK_WAY] = "way",
                                                   [LOOK_LEAP] = "leap",
                                                   [LOOK_DESTINATION] = "destination",
                                                   [LOOK_WAITING] = "waiting",
                                                   [LOOK_PASSENGER] = "passenger",
                                                   [LOOK_TAXI] = "taxi",
                                                   [LOOK_RED] = "red",
                                                   [LOOK_BLUE] = "blue",
                                                   [LOOK_WALKER] = "walker",
                                                   [LOOK_UNSEEN] = "unseen",
                                                   [LOOK_SEEN] = "seen",
                                                   [LOOK_NEWEST] = "newest",
                                                   [LOOK_ANSWER] = "answer",
                                                   [LOOK_MORE] = "more"};

typedef struct {
    int x, y;
} point;

// The picture's top left cell has its corner at the origin, which the areas' patterns rely on.
static point centre_of(const picture *view, spot at) {
    int row = at.row - view->corner.row, column = at.column - view->corner.column;
    return view->is_graph ? (point){(column + 1) * GRAPH_COLUMN, row * GRAPH_ROW + GRAPH_ROW / 2}
                          : (point){column * CELL + CELL / 2, row * CELL + CELL / 2};
}

static bool is_same_spot(spot first, spot second) {
    return first.row == second.row && first.column == second.column;
}

static void draw_area(tl_text *svg, const picture *view, mark_look look) {
    const picture_mark *end = view->marks + view->mark_count;
    for (const picture_mark *mark = view->marks; mark < end; mark++) {
        if (mark->look != look)
            continue;
        point centre = centre_of(view, mark->at);
        int width = CELL;
        for (; mark + 1 < end && mark[1].look == look &&
               is_same_spot(mark[1].at, (spot){mark->at.row, mark->at.column + 1});
             mark++)
            width += CELL;
        tl_text_format(svg, "M%d %dh%dv%dh-%dz", centre.x - CELL / 2, centre.y - CELL / 2, width,
                       CELL, width);
    }
}

// Leaps are bent, and so is an edge that would run through the vertices between its ends.
static void draw_lines(tl_text *svg, const picture *view, mark_look look) {
    for (const picture_mark *mark = view->marks; mark < view->marks + view->mark_count; mark++) {
        if (mark->look != look)
            continue;
        point from = centre_of(view, mark->at), to = centre_of(view, mark->to), bend = {0, 0};
        if (look == LOOK_LEAP)
            bend = (point){(to.y - from.y) / 4, (from.x - to.x) / 4};
        else if (view->is_graph && from.y == to.y && abs(from.x - to.x) > 2 * GRAPH_COLUMN)
            bend.y = GRAPH_ROW - 8 + abs(from.x - to.x) / 40;
        tl_text_format(svg, "M%d %d", from.x, from.y);
        if (bend.x || bend.y)
            tl_text_format(svg, "Q%d %d ", (from.x + to.x) / 2 + bend.x,
                           (from.y + to.y) / 2 + bend.y);
        else
            tl_text_add(svg, "L");
        tl_text_format(svg, "%d %d", to.x, to.y);
    }
}

// Where a line of the way starts.
static void draw_footprints(tl_text *svg, const picture *view) {
    for (const picture_mark *mark = view->marks; mark < view->marks + view->mark_count; mark++)
        if (mark->look == LOOK_WAY || mark->look == LOOK_LEAP)
            tl_text_format(svg, "M%d %dh0", centre_of(view, mark->at).x,
                           centre_of(view, mark->at).y);
}

// Frees the path.
static void add_path(tl_text *svg, const char *name, tl_text *path) {
    if (path->length)
        tl_text_format(svg, "<path class=\"%s\" d=\"%s\"/>", name, path->data);
    tl_text_free(path);
}

static void draw_piece(tl_text *svg, const picture *view, const picture_mark *piece) {
    // For each of two or three pieces in one cell.
    static const point SHIFTS[2][3] = {{{-5, -5}, {5, 5}}, {{-6, -6}, {6, -6}, {0, 6}}};
    int sharing = 0, before = 0;
    for (const picture_mark *mark = view->marks; mark < view->marks + view->mark_count; mark++) {
        bool shares = mark->look >= FIRST_PIECE_LOOK && is_same_spot(mark->at, piece->at);
        sharing += shares;
        before += shares && mark < piece;
    }
    point centre = centre_of(view, piece->at),
          shift = sharing > 1 ? SHIFTS[sharing > 2][before % 3] : (point){0, 0};
    tl_text_format(svg, "<g class=\"%s\" transform=\"translate(%d,%d)%s\"><use href=\"#%s\"/>",
                   LOOK_NAMES[piece->look], centre.x + shift.x, centre.y + shift.y,
                   sharing > 1 ? "scale(.66)" : "", LOOK_NAMES[piece->look]);
    if (piece->number)
        tl_text_format(svg, "<text%s>%s%d</text>", piece->number > 99 ? " class=\"long\"" : "",
                       piece->look == LOOK_MORE ? "+" : "", piece->number);
    tl_text_add(svg, "</g>");
}

static void draw_marks(tl_text *svg, const picture *view, mark_look first, mark_look end) {
    for (mark_look look = first; look < end; look++) {
        tl_text path = {0};
        if (look == FIRST_PIECE_LOOK) {
            draw_footprints(&path, view);
            add_path(svg, "footprints", &path);
        }
        if (look < FIRST_PIECE_LOOK)
            (look < FIRST_LINE_LOOK ? draw_area : draw_lines)(&path, view, look);
        add_path(svg, LOOK_NAMES[look], &path);
        for (size_t i = 0; i < view->mark_count && look >= FIRST_PIECE_LOOK; i++)
            if (view->marks[i].look == look)
                draw_piece(svg, view, &view->marks[i]);
    }
}

static point size_of(const picture *view) {
    return view->is_graph ? (point){(view->columns + 1) * GRAPH_COLUMN, view->rows * GRAPH_ROW}
                          : (point){view->columns * CELL, view->rows * CELL};
}

static int left_margin(const picture *view) {
    return view->is_graph ? 2 * GRAPH_COLUMN : CELL + 4;
}

static int top_margin(const picture *view) {
    return view->is_graph ? 0 : view->has_rim ? CELL : TOP_LABELS;
}

// What seldom changes from one picture to the next: coordinates, floor and walls.
static void draw_backdrop(tl_text *svg, const picture *view) {
    enum { ENLARGED_EVEN_ON_A_PHONE = 8 * CELL };
    bool is_small =
        !view->is_graph && greater(size_of(view).x, size_of(view).y) <= ENLARGED_EVEN_ON_A_PHONE;
    tl_text_format(svg, "<g class=\"axis\" font-size=\"%d\">", is_small ? 9 : 11);
    for (int row = view->corner.row; row < view->corner.row + view->rows; row++)
        tl_text_format(svg, "<text x=\"%d\" y=\"%d\">%d</text>", -left_margin(view) / 2,
                       centre_of(view, (spot){row, 0}).y, row + !view->is_graph);
    for (int i = 0; i < view->columns && !view->is_graph; i++)
        tl_text_format(svg, "<text x=\"%d\" y=\"%d\">%d</text>", i * CELL + CELL / 2,
                       -TOP_LABELS / 2, view->corner.column + i + 1);
    tl_text_format(svg, "</g><rect class=\"%s\" width=\"%d\" height=\"%d\"/>",
                   view->is_graph ? "layers" : "floor", size_of(view).x, size_of(view).y);
    draw_marks(svg, view, LOOK_WALL, LOOK_WALL + 1);
}

static void add_backdrop(page *out, const picture *view, tl_text *last) {
    g_auto(tl_text) backdrop = {0};
    draw_backdrop(&backdrop, view);
    if (tl_span_equal(tl_text_span(&backdrop), tl_text_span(last)))
        tl_text_format(&out->html, "<use href=\"#n%d\"/>", out->names);
    else
        tl_text_format(&out->html, "<g id=\"n%d\">%s</g>", ++out->names, backdrop.data);
    text_set(last, tl_text_span(&backdrop));
}

static void add_scene(page *out, const picture *view, tl_text *backdrop) {
    enum { PLEASANT_SIDE = 420, MARGIN = 3 };
    int rim = view->has_rim * CELL, left = left_margin(view), top = top_margin(view);
    int width = left + size_of(view).x + rim + MARGIN,
        height = top + size_of(view).y + rim + MARGIN;
    double zoom =
        fmax(1, fmin(view->is_graph ? 1.2 : 1.8, (double)PLEASANT_SIDE / greater(width, height)));
    page_markup(out, width > PLEASANT_SIDE * 2 / 3 ? "<figure class=\"scene\" data-large>"
                                                   : "<figure class=\"scene\">");
    page_element(out, "figcaption", tl_text_string(&view->caption));
    tl_text_format(&out->html,
                   "<div data-focus=\"%d\"><svg aria-hidden=\"true\" viewBox=\"%d %d %d %d\" "
                   "width=\"%.0f\" style=\"min-width:%dpx\">",
                   left + centre_of(view, view->focus).x, -left, -top, width, height, width * zoom,
                   width);
    add_backdrop(out, view, backdrop);
    draw_marks(&out->html, view, LOOK_WALL + 1, LOOK_COUNT);
    page_markup(out, "</svg></div></figure>\n");
}

static bool is_used(const tl_album *album, mark_look look) {
    for (const picture *view = album->pictures; view < album->pictures + album->count; view++)
        for (size_t i = 0; i < view->mark_count; i++)
            if (view->marks[i].look == look)
                return true;
    return false;
}

static void add_legend(page *out, const tl_album *album) {
    page_markup(out, "<ul class=\"legend\">");
    for (int turn = 0; turn < LOOK_COUNT; turn++) {
        mark_look look = (mark_look)((turn + FIRST_PIECE_LOOK) % LOOK_COUNT); // The pieces first.
        if (!album->legend[look] || !is_used(album, look))
            continue;
        bool is_line = look >= FIRST_LINE_LOOK && look < FIRST_PIECE_LOOK;
        picture_mark mark = {look, .to = {0, is_line}};
        int margin = look >= LOOK_UNSEEN ? VERTEX + 1 - CELL / 2 : 0;
        tl_text_format(&out->html, "<li><svg aria-hidden=\"true\" viewBox=\"%d %d %d %d\">",
                       is_line * CELL / 3 - margin, -margin, CELL + 2 * margin, CELL + 2 * margin);
        draw_marks(&out->html, &(picture){.marks = &mark, .mark_count = 1}, 0, LOOK_COUNT);
        page_markup(out, "</svg>");
        page_text(out, album->legend[look]);
    }
    page_markup(out, "</ul>\n");
}

static void add_stepper(page *out, size_t count) {
    page_markup(out, "<div class=\"stepper\">");
    page_element(out, "button class=\"back\"", _("Back"));
    page_element(out, "button class=\"next\"", _("Next"));
    tl_text_format(&out->html,
                   "<input type=\"range\" min=\"1\" max=\"%zu\" value=\"1\" autocomplete=\"off\" "
                   "aria-label=\"",
                   count);
    page_text(out, _("Picture"));
    page_markup(out, "\"><output>");
    // Translators: which picture is shown, as in "3 of 11".
    tl_text_format(&out->html, _("%s of %zu"), "<span>1</span>", count);
    page_markup(out, "</output></div>\n");
}

void page_album(page *out, const tl_album *album) {
    if (album->count == 0)
        return;
    g_auto(tl_text) backdrop = {0};
    // Room for the longest caption, so that the picture stays in its place.
    enum { NARROW_LINE = 34, WIDE_LINE = 48 };
    int longest = 0;
    for (size_t i = 0; i < album->count; i++)
        longest = greater(longest, (int)tl_span_width(tl_text_span(&album->pictures[i].caption)));
    tl_text_format(&out->html,
                   "<div class=\"story\" tabindex=\"-1\" style=\"--narrow:%d;--wide:%d\">",
                   longest / NARROW_LINE + 1, longest / WIDE_LINE + 1);
    if (album->count > 1)
        add_stepper(out, album->count);
    for (size_t i = 0; i < album->count; i++)
        add_scene(out, &album->pictures[i], &backdrop);
    add_legend(out, album);
    page_markup(out, "<p class=\"note\">");
    page_element(out, "span",
                 album->pictures->is_graph
                     ? _("The number beside a row is its distance from vertex 1.")
                     : _("A cell is (row, column), from 1."));
    if (album->is_cropped)
        page_element(out, "span", _("The case is large, so a picture shows only a part of it."));
    if (album->is_abridged)
        page_element(out, "span", _("Steps in the middle are left out."));
    if (album->count > 1)
        page_element(out, "span class=\"keys\"", _("The arrow keys step too."));
    page_markup(out, "</p></div>\n");
}
