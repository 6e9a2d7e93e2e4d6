3 <= |nums| <= 25
-20 <= nums_i <= 20
