// A right solution of 13460: the set of all positions after each number of tilts.
package main

import (
	"bufio"
	"fmt"
	"os"
	"strings"
)

type position struct{ red, blue int }

func tilt(board string, now position, step int) position {
	free := func(cell, other int) bool {
		return board[cell] != 'O' && board[cell+step] != '#' && (cell+step != other || board[other] == 'O')
	}
	for i := 0; i < 10; i++ {
		if free(now.red, now.blue) {
			now.red += step
		}
		if free(now.blue, now.red) {
			now.blue += step
		}
	}
	return now
}

func solve(board string, width int) int {
	level := map[position]bool{{strings.Index(board, "R"), strings.Index(board, "B")}: true}
	for tilts := 1; tilts <= 10; tilts++ {
		next := map[position]bool{}
		for now := range level {
			for _, step := range []int{-1, 1, -width, width} {
				after := tilt(board, now, step)
				if board[after.blue] == 'O' {
					continue
				}
				if board[after.red] == 'O' {
					return tilts
				}
				next[after] = true
			}
		}
		level = next
	}
	return -1
}

func main() {
	input := bufio.NewReader(os.Stdin)
	var height, width int
	fmt.Fscan(input, &height, &width)
	rows := make([]string, height)
	for i := range rows {
		fmt.Fscan(input, &rows[i])
	}
	fmt.Println(solve(strings.Join(rows, ""), width))
}
