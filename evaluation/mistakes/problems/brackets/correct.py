"""For each of T strings of round and square brackets, say whether it is balanced: YES or NO."""
for _ in range(int(input())):
    text = input()
    while "()" in text or "[]" in text:
        text = text.replace("()", "").replace("[]", "")
    print("NO" if text else "YES")
