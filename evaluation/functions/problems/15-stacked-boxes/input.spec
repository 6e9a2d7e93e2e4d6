1 <= |floors| <= 4
0 <= |floors_i| <= 4
0 <= |floors_{i,j}| <= 4
-9 <= floors_{i,j,k} <= 9
