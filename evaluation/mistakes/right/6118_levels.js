// 6118: the last level of the search holds the answer.
const lines = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n");
const [n, m] = lines[0].split(" ").map(Number);
const graph = Array.from({ length: n + 1 }, () => []);
for (let i = 1; i <= m; i++) {
  const [a, b] = lines[i].split(" ").map(Number);
  graph[a].push(b);
  graph[b].push(a);
}
const seen = new Set([1]);
let level = [1];
let depth = 0;
while (true) {
  const next = [];
  for (const v of level) {
    for (const to of graph[v]) {
      if (seen.has(to)) continue;
      seen.add(to);
      next.push(to);
    }
  }
  if (next.length === 0) break;
  level = next;
  depth++;
}
level.sort((x, y) => x - y);
console.log(level[0] + " " + depth + " " + level.length);
