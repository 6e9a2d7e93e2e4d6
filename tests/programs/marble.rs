// A right solution of 13460: the set of all positions after each number of tilts.
use std::collections::BTreeSet;
use std::io::Read;

fn tilt(board: &[u8], (mut red, mut blue): (i32, i32), step: i32) -> (i32, i32) {
    let at = |cell: i32| board[cell as usize];
    let free = |cell, other| at(cell) != b'O' && at(cell + step) != b'#' && (cell + step != other || at(other) == b'O');
    for _ in 0..10 {
        if free(red, blue) {
            red += step;
        }
        if free(blue, red) {
            blue += step;
        }
    }
    (red, blue)
}

fn solve(board: &[u8], width: i32) -> i32 {
    let find = |mark| board.iter().position(|&cell| cell == mark).unwrap() as i32;
    let hole = find(b'O');
    let mut level = BTreeSet::from([(find(b'R'), find(b'B'))]);
    for tilts in 1..=10 {
        level = level
            .iter()
            .flat_map(|&now| [-1, 1, -width, width].map(|step| tilt(board, now, step)))
            .filter(|&(_, blue)| blue != hole)
            .collect();
        if level.iter().any(|&(red, _)| red == hole) {
            return tilts;
        }
    }
    -1
}

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let rows: Vec<&str> = text.split_whitespace().skip(2).collect();
    println!("{}", solve(rows.concat().as_bytes(), rows[0].len() as i32));
}
