function solution(text) {
    while (text.includes("()")) text = text.replace("()", "");
    return text === "";
}
