// Uses libtiltlab alone: solves one board.
#include <tiltlab/tiltlab.h>

#include <stdio.h>

int main(void) {
    static const char text[] = "3 5\n#####\n#BOR#\n#####\n";
    tl_board board;
    tl_error error = {0};
    if (!tl_case_parse(&tl_marble, (tl_span){text, sizeof text - 1}, "text", &board, &error))
        return 1;
    tl_answer answer;
    tl_solve_once(&tl_marble, &board, &answer);
    printf("%d\n", answer.values[0]);
    return 0;
}
