"""A right solution of 1600: for each number of jumps, the cells reached, as one big integer."""
jumps = int(input())
width, height = map(int, input().split())
stride = width + 2
free = int("".join("".join(input().split()) + "11" for _ in range(height))[::-1], 2)
free ^= (1 << stride * height) - 1
goal = 1 << (height - 1) * stride + width - 1
STEPS = (1, stride)
JUMPS = (stride - 2, stride + 2, 2 * stride - 1, 2 * stride + 1)


def moved(cells, shifts):
    result = 0
    for shift in shifts:
        result |= cells << shift | cells >> shift
    return result & free


reached, before, moves = [1] + [0] * jumps, None, 0
while reached != before and not any(cells & goal for cells in reached):
    before, moves = reached, moves + 1
    reached = [cells | moved(cells, STEPS) | (moved(before[used - 1], JUMPS) if used else 0)
               for used, cells in enumerate(before)]
print(-1 if reached == before else moves)
