title: "Knapsack"
timeLimitMs: 1000
memoryLimitMb: 256
