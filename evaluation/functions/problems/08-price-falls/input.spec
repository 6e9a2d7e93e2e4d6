2 <= |prices| <= 1000
1 <= prices_i <= 10000
