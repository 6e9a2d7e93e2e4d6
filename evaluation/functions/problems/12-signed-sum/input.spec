1 <= |absolutes| <= 1000
|signs| = |absolutes|
1 <= absolutes_i <= 1000
