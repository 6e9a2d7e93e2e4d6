1 <= |board| <= 30
1 <= |board_i| <= 30
|board_i| = |board_1|
0 <= board_{i,j} <= 99
