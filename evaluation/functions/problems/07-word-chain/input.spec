1 <= |words| <= 30
1 <= |words_i| <= 4
words_i in "가나다"
