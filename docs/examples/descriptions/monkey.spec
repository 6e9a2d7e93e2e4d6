# The monkey that jumps like a knight: 1600.
K
W H
G_{1,1} ... G_{1,W}
:
G_{H,1} ... G_{H,W}

0 <= K <= 30
1 <= W, H <= 200
G_{i,j} in {0, 1}
G_{1,1} = 0
G_{H,W} = 0
