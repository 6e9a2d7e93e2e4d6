# The fire: 5427.
T
map_1
:
map_T

map:
    w h
    S_1
    :
    S_h

1 <= T <= 100
1 <= w, h <= 1000
|S_i| = w
S_i in ".#*@"
S has 1 "@"
