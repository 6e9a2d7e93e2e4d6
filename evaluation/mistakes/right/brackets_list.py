"""brackets: a list as the stack."""
pair = {")": "(", "]": "["}
for _ in range(int(input())):
    stack = []
    ok = True
    for ch in input():
        if ch in "([":
            stack.append(ch)
        elif not stack or stack.pop() != pair[ch]:
            ok = False
    print("YES" if ok and not stack else "NO")
