// brackets: a global stack.
#include <stdio.h>

char text[101], stack[100];
int top;

int balanced(void) {
    top = 0;
    for (int i = 0; text[i]; i++) {
        if (text[i] == '(' || text[i] == '[') {
            stack[top++] = text[i];
            continue;
        }
        if (top == 0)
            return 0;
        top--;
        if (stack[top] != (text[i] == ')' ? '(' : '['))
            return 0;
    }
    return top == 0;
}

int main(void) {
    int t;
    scanf("%d", &t); // NOLINT(cert-err34-c)
    while (t--) {
        scanf("%s", text);
        puts(balanced() ? "YES" : "NO");
    }
    return 0;
}
