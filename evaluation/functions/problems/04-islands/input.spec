1 <= |grid| <= 20
1 <= |grid_i| <= 20
|grid_i| = |grid_1|
grid_{i,j} in {"0", "1"}
