#!/usr/bin/env bats
# Functions in the languages whose compilers are slow.
load ../support/support
load ../support/function_support

@test "C++ with macros, an overload and a main of its own" {
    scale_problem
    cat >my.cpp <<'END'
#include <algorithm>
#include <vector>
#define int long long
#define first 1
int solution(int x) { return x; }
std::vector<int> solution(std::vector<int> &numbers, int k) {
    for (int &x : numbers) x = solution(x) * k;
    std::sort(numbers.begin(), numbers.end());
    return numbers;
}
signed main() { return 1; }
END
    stress_function 0 my.cpp
    holds '.quick_cases > 20 and .notes == []'
    one_case 0 my.cpp '[9223372036854775807, -9223372036854775808]' 1
}

# It has a std::format of its own, which GCC 12 lacks.
@test "the format of an old testlib.h does not go to std::format" {
    cat >testlib.h <<'END'
#include <string>
char __testlib_format_buffer[9];
namespace std { struct pattern { pattern(const char *) {} }; template <class... A> string format(pattern, A...) { return "%d"; } }
std::string format(const char *fmt, ...) { return "7"; }
std::string format(const std::string fmt, ...) { return "7"; }
END
    printf '#include <cstdio>\n#include "testlib.h"\nusing namespace std;\nint main() { puts(format("%%d", 7).c_str()); }\n' >my.cpp
    echo 'print(7)' >brute.py
    one_case 0 my.cpp 1
}

@test "Java with LeetCode's imports, and statics that start afresh" {
    needs javac
    scale_problem
    cat >my.java <<'END'
class Solution {
    static List<Long> all = new ArrayList<>();
    public List<Long> scale(int[] nums, long k) {
        System.out.println("debug");
        for (int x : nums) all.add(x * k * k / k);
        Collections.sort(all);
        return all;
    }
}
END
    stress_function 0 my.java
    holds '.quick_cases > 20 and .notes == []'
    one_case 1 my.java '[1]' 0
    holds '.stderr | endswith("at Solution.scale(my.java:5)\n")'
    hides_the_wrapper
}

@test "SWEA's class Solution is a program" {
    needs javac
    echo 'print("#1", 2 * int(input()))' >brute.py
    cat >Solution.java <<'END'
class Solution {
    static int solution(int n) { return 2 * n; }
    public static void main(String[] args) {
        System.out.println("#1 " + solution(new java.util.Scanner(System.in).nextInt()));
    }
}
END
    one_case 0 Solution.java 4
    holds '.notes == []'
}

@test "Kotlin" {
    needs kotlinc
    scale_problem
    echo 'class Solution { fun solution(a: List<Int>, k: Int) = a.map { it * k }.sorted().toIntArray() }' >my.kt
    stress_function 0 my.kt
    holds '.quick_cases > 20'
}
