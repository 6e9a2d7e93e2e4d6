# Hide and seek: 6118.
N M
u_1 v_1
:
u_M v_M

2 <= N <= 20000
1 <= M <= 50000
(u, v) is a connected graph on N
u_i != v_i
