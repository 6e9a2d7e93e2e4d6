// The taxi problem and its text form.
#include "base/translation.h"
#include "solver/grid.h"
#include "solver/statement.h"
#include "solver/taxi/parts.h"

static size_t case_size(const void *input) {
    (void)input;
    return sizeof(tl_taxi_case);
}

// Leaves `place` at the start of the point, for errors about it.
static bool read_point(tl_scanner *scanner, const tl_taxi_case *city, const char *what,
                       tl_cell *point, const char **place) {
    int row = 0, column = 0;
    *place = tl_scan_rest(scanner).data;
    if (!tl_scan_number(scanner, N_("a row"), 1, city->side, &row) ||
        !tl_scan_number(scanner, N_("a column"), 1, city->side, &column))
        return false;
    *point = (tl_cell){(uint8_t)(row - 1), (uint8_t)(column - 1)};
    return !city->walls[point->row][point->column] ||
           tl_scan_fail(scanner, *place, "%s, (%d, %d), is a wall", _(what), row, column);
}

static bool read_passenger(tl_scanner *scanner, tl_taxi_case *city, int number,
                           int waiting[][TL_TAXI_SIDE]) {
    tl_passenger *passenger = &city->passengers[number - 1];
    const char *place = NULL;
    if (!tl_scan_line(scanner, "passenger %d of %d", number, city->passenger_count) ||
        !read_point(scanner, city, N_("the passenger's start"), &passenger->start, &place))
        return false;
    int *earlier = &waiting[passenger->start.row][passenger->start.column];
    if (*earlier)
        return tl_scan_fail(scanner, place, "passenger %d has the same start as passenger %d",
                            number, *earlier);
    *earlier = number;
    if (!read_point(scanner, city, N_("the passenger's destination"), &passenger->destination,
                    &place))
        return false;
    if (tl_cell_equal(passenger->start, passenger->destination))
        return tl_scan_fail(scanner, place, "passenger %d's start is their own destination",
                            number);
    return tl_scan_line_end(scanner, N_("the destination"));
}

static bool read_case(tl_scanner *scanner, void *input) {
    tl_taxi_case *city = input;
    if (!tl_scan_line(scanner, "the line N M F") ||
        !tl_scan_number(scanner, N_("the side of the map"), 2, TL_TAXI_SIDE, &city->side) ||
        !tl_scan_number(scanner, N_("the number of passengers"), 1, city->side * city->side,
                        &city->passenger_count) ||
        !tl_scan_number(scanner, N_("the fuel"), 1, TL_TAXI_MOST_FUEL, &city->fuel) ||
        !tl_scan_line_end(scanner, "N M F"))
        return false;
    grid_form form = {.size = {city->side, city->side}};
    for (int row = 0; row < city->side; row++)
        if (!tl_grid_read_bits(scanner, &form, row, city->walls[row]))
            return false;
    const char *place = NULL;
    if (!tl_scan_line(scanner, "the taxi's row and column") ||
        !read_point(scanner, city, N_("the taxi's cell"), &city->taxi, &place) ||
        !tl_scan_line_end(scanner, N_("the taxi's row and column")))
        return false;
    int waiting[TL_TAXI_SIDE][TL_TAXI_SIDE] = {{0}};
    for (int number = 1; number <= city->passenger_count; number++)
        if (!read_passenger(scanner, city, number, waiting))
            return false;
    return true;
}

static void write_point(tl_cell point, char separator, tl_text *out) {
    tl_text_number(out, point.row + 1, ' ');
    tl_text_number(out, point.column + 1, separator);
}

static void write_case(const void *input, tl_text *out) {
    const tl_taxi_case *city = input;
    tl_text_format(out, "%d %d %d\n", city->side, city->passenger_count, city->fuel);
    for (int row = 0; row < city->side; row++)
        tl_grid_write_bits(city->walls[row], city->side, out);
    write_point(city->taxi, '\n', out);
    for (int i = 0; i < city->passenger_count; i++) {
        write_point(city->passengers[i].start, ' ', out);
        write_point(city->passengers[i].destination, '\n', out);
    }
}

const tl_problem tl_taxi = {
    .id = "19238",
    .name = "taxi",
    .title = N_("Taxi"),
    .statement = PARAGRAPHS(
        N_("A taxi moves over a square map in four directions, and every step costs one unit of "
           "fuel. It always fetches the waiting passenger with the least distance, then the least "
           "row, then the least column, and drives straight to their destination. There it gains "
           "twice the fuel of that ride. A trip succeeds if the fuel covers the approach and the "
           "ride together. Waiting passengers do not block the way."),
        N_("The first line holds the side N (2 to 20), the number of passengers M (1 to N times N) "
           "and the fuel (1 to 500000). Then come N rows of N numbers, 0 for open and 1 for wall; "
           "the taxi's row and column, counted from 1; and M lines with the row and column of a "
           "start and of a destination. All points are open cells, the starts are distinct, and no "
           "start is its own destination."),
        N_("Print the fuel that is left at the end, or -1 if some passenger cannot be delivered.")),
    .seconds = 1,
    .megabytes = 512,
    .case_capacity = sizeof(tl_taxi_case),
    .case_size = case_size,
    .read = read_case,
    .write = write_case,
    .explain = tl_taxi_explain,
    .solvers = (const tl_solver *const[]){&tl_taxi_reference, &tl_taxi_bfs, &tl_taxi_flood, NULL},
};
