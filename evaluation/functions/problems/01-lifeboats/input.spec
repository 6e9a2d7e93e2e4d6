1 <= |people| <= 8
1 <= people_i <= limit <= 240
