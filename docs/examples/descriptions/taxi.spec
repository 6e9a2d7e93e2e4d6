# The taxi: 19238.
N M F
G_{1,1} ... G_{1,N}
:
G_{N,1} ... G_{N,N}
r c
a_1 b_1 x_1 y_1
:
a_M b_M x_M y_M

2 <= N <= 20
1 <= M <= N*N
1 <= F <= 500000
G_{i,j} in {0, 1}
1 <= r, c, a_i, b_i, x_i, y_i <= N
G_{r,c} = 0
G_{a_i,b_i} = 0
G_{x_i,y_i} = 0
(a, b) is distinct
(a_i, b_i) != (x_i, y_i)
