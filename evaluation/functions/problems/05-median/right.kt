class Solution {
    fun findMedian(a: IntArray, b: IntArray): Double {
        val all = PriorityQueue<Int>(a.toList() + b.toList())
        val sorted = List(all.size) { all.poll() }
        return (sorted[(sorted.size - 1) / 2] + sorted[sorted.size / 2]) / 2.0
    }
}
