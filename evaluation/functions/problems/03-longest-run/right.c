int longestUnique(char* s) {
    int after[128] = {0}, start = 0, best = 0;
    for (int i = 0; i < strlen(s); i++) {
        if (after[s[i]] > start) start = after[s[i]];
        after[s[i]] = i + 1;
        best = fmax(best, i - start + 1);
    }
    return best;
}
