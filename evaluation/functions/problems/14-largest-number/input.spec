1 <= |numbers| <= 6
0 <= numbers_i <= 1000
