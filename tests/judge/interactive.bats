#!/usr/bin/env bats
# Interactive problems: the two conventions, and the ways in which a dialogue ends.
load ../support/support

# A number from 1 to n is to be found with five questions.
guessing() {
    mkdir -p guess
    cat >guess/interactor.py <<'END'
import sys
def end(status, why):
    print(why, file=sys.stderr)
    sys.exit(status)
n, secret = map(int, open(sys.argv[1]).read().split())
print(n, flush=True)
for asked in range(6):
    words = sys.stdin.readline().split()
    if len(words) != 2:
        end(1, "no question")
    if words[0] == "!":
        end(int(words[1] != str(secret)), "the secret is another")
    print("<" if secret < int(words[1]) else ">" if secret > int(words[1]) else "=", flush=True)
end(1, "too many questions")
END
    echo 'import random; n = random.randint(1, 20); print(n, random.randint(1, n))' >guess/gen.py
    echo '20 13' >guess/1.in
    cat >right.py <<'END'
import sys
low, high = 1, int(sys.stdin.readline())
while low < high:
    middle = (low + high) // 2
    print("?", middle, flush=True)
    if sys.stdin.readline().strip() == ">":
        low = middle + 1
    else:
        high = middle
print("!", low)
END
}

# judged STATUS PROGRAM...: on the one stored case.
judged() { expect "$1" judge guess "${@:2}" --suite guess --jobs 1 --json; }
stressed() { expect "$1" stress guess "${@:2}" --jobs 1 --seed 1 --count 30 --json; }

# ends NAME VERDICT DETAIL: of the programs that were judged.
ends() {
    holds --arg name "$1" --arg verdict "$2" --arg detail "$3" \
        '.programs[] | select(.path == $name) | .verdict == $verdict and (.detail // "" | contains($detail))'
}

@test "a right program passes with no reference, on the quick path" {
    guessing
    stressed 0 right.py
    holds '.verdict == "passed" and .cases == 30 and .quick_cases > 20'
    nothing_is_left
}

@test "what a program said first decides, whatever becomes of it" {
    guessing
    printf 'while True:\n    print("? 1", flush=True)\n    input()\n' >asks.py
    printf 'print("what", flush=True)\nwhile True: pass\n' >spins.py
    printf 'print("what", flush=True)\n1 / 0\n' >late.py
    printf 'while True: print("what")\n' >floods.py
    echo '1 / 0' >crashes.py
    echo 'import os, time; os.close(1); time.sleep(0.1); 1 / 0' >closes.py
    echo 'pass' >leaves.py
    { cat right.py && echo 'input()'; } >stays.py
    { cat right.py && echo 'print("x" * 3000000)'; } >chats.py
    judged 1 asks.py spins.py late.py floods.py crashes.py closes.py leaves.py stays.py chats.py
    ends asks.py wrong-answer "says: too many questions"
    ends spins.py wrong-answer "says: no question"
    ends late.py wrong-answer "says: no question"
    ends floods.py wrong-answer "says: no question"
    ends crashes.py runtime-error ZeroDivisionError
    ends closes.py runtime-error ZeroDivisionError
    ends leaves.py wrong-answer "it ended while the interactor was still reading"
    ends stays.py runtime-error "the interactor had accepted what it said"
    ends chats.py passed ""
}

@test "both sides waiting is seen at once, and a flush is named only when it is proven" {
    guessing
    sed 's/, flush=True//' right.py >buffered.py
    sed 's/flush=True/flush=True, end=""/' right.py >unended.py
    echo 'input(); input()' >greedy.py
    cat >synced.cpp <<'END'
#include <iostream>
int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    char reply[9];
    std::cin >> reply;
    std::cout << "? 1\n";
    std::cin >> reply;
}
END
    judged 1 buffered.py unended.py greedy.py synced.cpp --time-limit 1000
    ends buffered.py time-limit 'does not flush its output, so both sides wait: "? 10" stays'
    ends synced.cpp time-limit 'does not flush its output, so both sides wait: "? 1" stays'
    ends unended.py time-limit "has not ended its last line"
    ends greedy.py time-limit "both sides wait to read"
    stressed 1 buffered.py --time-limit 1000
    holds '.verdict == "time-limit" and .input == "2 1\n"'
}

@test "a writer that a Java program makes is proven to be unflushed too" {
    needs javac
    guessing
    cat >Main.java <<'END'
import java.io.*;
public class Main {
    public static void main(String[] words) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        PrintWriter out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)));
        in.readLine();
        out.println("? 13");
        in.readLine();
    }
}
END
    judged 1 Main.java --time-limit 1000
    ends Main.java time-limit '"? 13" stays in its buffer'
}

@test "a thread that is going to speak, or a slow interactor, is no fault of the program's" {
    guessing
    cat >timer.py <<'END'
import threading
input()
threading.Timer(0.1, lambda: print("? 13", flush=True)).start()
input()
print("! 13")
END
    judged 0 timer.py
    echo 'import time; time.sleep(1000)' >sleeps.py
    judged 1 sleeps.py --time-limit 0.2
    ends sleeps.py time-limit "it sleeps or waits"
    echo 'import sys, time; sys.stdin.readline() or exit(43); time.sleep(1.6); print(flush=True); exit(42)' >guess/interactor.py
    printf '#!/bin/sh\necho 1\nread -r reply\n' >patient.sh
    chmod +x patient.sh
    judged 0 ./patient.sh --time-limit 0.1
}

@test "Kattis's convention is told from testlib's, and an interactor may close its output" {
    guessing
    cat >guess/interactor.py <<'END'
import os, sys
os.write(1, open(sys.argv[1], "rb").read())
os.close(1)
if sys.stdin.read() == open(sys.argv[2]).read():
    sys.exit(42)
open(sys.argv[3] + "judgemessage.txt", "w").write("first\nanother sum\n")
sys.exit(43)
END
    echo 33 >guess/1.ans
    echo 'print(sum(map(int, open(0).read().split())))' >sum.py
    echo 'print(0)' >zero.py
    judged 1 sum.py zero.py
    ends sum.py passed ""
    ends zero.py wrong-answer "the interactor says: another sum"
    stressed 2 sum.py
    said "reads the answer file, and"
    mkdir more
    echo '1 2' >more/2.in
    echo 3 >more/2.ans
    expect 0 judge guess sum.py --suite more
    printf 'import sys\nsys.exit(len(sys.argv) != 3 or input() != "0")\n' >guess/interactor.py
    judged 0 zero.py
    echo 'import os, sys; status = 43 - (sys.stdin.read().strip() == "0"); sys.exit(status if os.path.isdir(sys.argv[3]) else 1)' >guess/interactor.py
    judged 0 zero.py
}

@test "a checker reads what the interactor wrote, against the reference's" {
    guessing
    echo 'import sys; print(open(sys.argv[1]).read(), end="", flush=True); open(sys.argv[2], "w").write(sys.stdin.readline())' >guess/interactor.py
    echo 'import sys; sys.exit(open(sys.argv[2]).read() != open(sys.argv[3]).read())' >guess/checker.py
    echo 'print(max(map(int, input().split())))' | tee brute.py >most.py
    echo 'print(input().split()[1])' >second.py
    stressed 2 most.py
    said "needs an answer to compare with: give --reference too"
    stressed 0 most.py --reference brute.py
    judged 1 second.py --reference brute.py
    ends second.py wrong-answer "the checker refuses the output"
}

@test "a failing interactor or reference is the problem's fault" {
    guessing
    echo 'print("? x", flush=True); input(); input()' >odd.py
    stressed 2 odd.py
    said "the problem is at fault: the interactor guess/interactor.py failed on"
    said ValueError
    echo 'print("! 0")' | tee zero.py >brute.py
    stressed 2 zero.py --reference brute.py
    said "the reference brute.py failed on"
    sed -i 's/"=", flush=True/"="/' guess/interactor.py
    stressed 2 right.py
    said "the interactor guess/interactor.py does not flush its output"
    echo 'import sys; sys.exit("usage")' >guess/interactor.py
    stressed 2 right.py
    said "before it had read anything"
    echo 'import sys; print(1, flush=True); sys.stdin.readline()' >guess/interactor.py
    stressed 2 right.py
    said "accepts even a program that says nothing"
}

@test "limits hold in a dialogue, and a long one gets through" {
    guessing
    cat >guess/interactor.py <<'END'
import sys
for number in range(20000):
    print(number, flush=True)
    if sys.stdin.readline() != f"{number}\n":
        sys.exit(1)
END
    printf 'for _ in range(20000): print(input(), flush=True)\n' >echoes.py
    echo 'kept = b"x" * (300 << 20)' >hoards.py
    judged 1 echoes.py hoards.py --memory-limit 64 --time-limit 100
    ends echoes.py passed ""
    ends hoards.py memory-limit "more than 64 MB"
    printf 'import sys\nwhile sys.stdin.buffer.read1(1 << 16): print("x" * 99999)\nsys.exit(1)\n' >guess/interactor.py
    printf 'while True: print("x" * 9999)\n' >deaf.py
    judged 1 deaf.py --time-limit 1000
    ends deaf.py time-limit "does not read the interactor's replies"
    printf 'import sys\nwhile sys.stdin.buffer.read1(1 << 16): pass\nsys.exit(1)\n' >guess/interactor.py
    judged 1 deaf.py --time-limit 1000
    ends deaf.py output-limit "printed more than"
}

@test "a confined program cannot read the secret case" {
    needs_landlock
    guessing
    echo 'import sys; print(sys.argv[1], flush=True); sys.exit(input() != "20 13")' >guess/interactor.py
    echo 'print(open(input()).read())' >peeks.py
    echo 'input(); print(20, 13)' >knows.py
    judged 0 peeks.py --no-sandbox
    judged 1 peeks.py knows.py
    ends knows.py passed ""
    ends peeks.py runtime-error PermissionError
}
