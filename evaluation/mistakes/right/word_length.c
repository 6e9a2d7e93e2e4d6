// word: the length of the line.
#include <stdio.h>
#include <string.h>

int main(void) {
    char s[20] = "";
    scanf("%s", s);
    int n = (int)strlen(s);
    printf("%d\n", n);
    return 0;
}
