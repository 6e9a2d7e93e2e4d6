1 <= k <= |values| <= 200
-100 <= values_i <= 100
values_i has 2 decimals
