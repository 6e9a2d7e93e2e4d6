# The marble puzzles: 13459, 13460, 15644 and 15653.
N M
S_1
:
S_N

3 <= N, M <= 10
|S_i| = M
S_i in ".#RBO"
S has 1 "R"
S has 1 "B"
S has 1 "O"
border of S is "#"
