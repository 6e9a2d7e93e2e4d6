const solution = (prices) => {
    const answer = prices.map((_, i) => prices.length - 1 - i), stack = [];
    prices.forEach((price, i) => {
        while (stack.length && prices[stack.at(-1)] > price) answer[stack.at(-1)] = i - stack.pop();
        stack.push(i);
    });
    return answer;
}

console.log(solution([1, 2, 3, 2, 3]))
