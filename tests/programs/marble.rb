# A right solution of 13460: the set of all positions after each number of tilts.
ROWS = $stdin.read.split.drop(2)
BOARD = ROWS.join

def free?(cell, other, step)
  BOARD[cell] != "O" && BOARD[cell + step] != "#" && (cell + step != other || BOARD[other] == "O")
end

def tilt(red, blue, step)
  10.times do
    red += step if free?(red, blue, step)
    blue += step if free?(blue, red, step)
  end
  [red, blue]
end

def solve
  steps = [-1, 1, -ROWS[0].size, ROWS[0].size]
  level = [[BOARD.index("R"), BOARD.index("B")]]
  (1..10).each do |tilts|
    level = level.product(steps).map { |now, step| tilt(*now, step) }.reject { |_, blue| BOARD[blue] == "O" }.uniq
    return tilts if level.any? { |red, _| BOARD[red] == "O" }
  end
  -1
end

puts solve
