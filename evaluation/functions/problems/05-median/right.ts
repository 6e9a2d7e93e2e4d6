function findMedian(a: number[], b: number[]): number {
    const all: number[] = [...a, ...b].sort((x, y) => x - y);
    return (all[(all.length - 1) >> 1] + all[all.length >> 1]) / 2;
};
