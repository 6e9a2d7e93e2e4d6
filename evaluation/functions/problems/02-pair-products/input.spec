1 <= |numbers| <= 1000
-10^6 <= numbers_i <= 10^6
