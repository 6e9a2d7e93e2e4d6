function solution(absolutes, signs) {
    return absolutes.reduce((sum, size, i) => sum + (signs[i] ? size : -size), 0);
}
