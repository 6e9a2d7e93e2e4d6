// Feeds files to a libFuzzer target without libFuzzer. With no files it fails.
#include "fuzz/targets/target.h"
#include "system/files.h"

int main(int count, char **arguments) {
    LLVMFuzzerInitialize(&count, &arguments);
    tl_text contents = {0};
    tl_error error = {0};
    int done = 0;
    for (; done + 1 < count && file_read(arguments[done + 1], &contents, &error); done++)
        LLVMFuzzerTestOneInput((const uint8_t *)tl_text_string(&contents), contents.length);
    tl_text_free(&contents);
    printf("replayed %d %s\n", done, error.message);
    return done == 0 || error.kind != TL_NO_ERROR;
}
