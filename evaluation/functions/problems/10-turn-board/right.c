#include <stdlib.h>

int** solution(int** board, size_t board_rows, size_t board_cols) {
    int** answer = (int**)malloc(board_cols * sizeof(int*));
    for (int c = 0; c < board_cols; c++) {
        answer[c] = (int*)malloc(board_rows * sizeof(int));
        for (int r = 0; r < board_rows; r++) answer[c][r] = board[board_rows - 1 - r][c];
    }
    return answer;
}
