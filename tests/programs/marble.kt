// A right solution of 13460: the set of all positions after each number of tilts.
val height = readLine()!!.split(" ")[0].toInt()
val rows = List(height) { readLine()!! }
val board = rows.joinToString("")

fun isFree(cell: Int, other: Int, step: Int) =
    board[cell] != 'O' && board[cell + step] != '#' && (cell + step != other || board[other] == 'O')

fun tilt(position: Pair<Int, Int>, step: Int): Pair<Int, Int> {
    var (red, blue) = position
    repeat(10) {
        if (isFree(red, blue, step)) red += step
        if (isFree(blue, red, step)) blue += step
    }
    return red to blue
}

fun solve(): Int {
    val steps = listOf(-1, 1, -rows[0].length, rows[0].length)
    var level = listOf(board.indexOf('R') to board.indexOf('B'))
    for (tilts in 1..10) {
        level = level.flatMap { now -> steps.map { tilt(now, it) } }.filter { board[it.second] != 'O' }.distinct()
        if (level.any { board[it.first] == 'O' }) return tilts
    }
    return -1
}

fun main() {
    println(solve())
    kotlin.system.exitProcess(0)
}
