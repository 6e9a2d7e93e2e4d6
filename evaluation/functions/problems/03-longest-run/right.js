/**
 * @param {string} s
 * @return {number}
 */
var longestUnique = function(s) {
    const last = new Map();
    let start = 0, best = 0;
    [...s].forEach((letter, i) => {
        if (last.has(letter)) start = Math.max(start, last.get(letter) + 1);
        last.set(letter, i);
        best = Math.max(best, i - start + 1);
    });
    return best;
};
