class Solution {
    fun solution(words: Array<String>): String {
        val used = mutableSetOf(words[0])
        for (i in 1 until words.size)
            if (words[i].first() != words[i - 1].last() || !used.add(words[i])) return words[i]
        return "없음"
    }
}
