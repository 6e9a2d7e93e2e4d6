// Reads a function's arguments from standard input, and writes what it returns, as JSON.
//
// tiltlab has checked the input against the signature, so nothing here reports an error. This
// follows a user's source, and so includes nothing and has only names of its own.
#ifndef TILTLAB_FUNCTION_VALUES_H
#define TILTLAB_FUNCTION_VALUES_H

// After the arguments this may follow, and then the lengths of the lists that are expected.
#define TILTLAB_LENGTHS_MARK "\n#"

#ifdef __cplusplus
extern "C" {
#endif

long long tiltlab_read_whole(void); // Also a boolean, or a character.
double tiltlab_read_real(void);
const char *tiltlab_read_string(unsigned long *length); // Valid for good, with no NUL after it.
unsigned long tiltlab_read_opening(void);               // Returns the length of the list.

void tiltlab_write_text(const char *text);
void tiltlab_write_whole(unsigned long long size, int is_negative);
void tiltlab_write_real(double number);
void tiltlab_write_string(const char *bytes, unsigned long length);

// For C, where a list is a pointer. The kind is 'w'hole, 'u'nsigned, 'r'eal, 'b'oolean, 'c'haracter
// or 's'tring.
typedef struct {
    void *items;
    int *row_lengths; // Never empty.
    int length;
} tiltlab_array;

tiltlab_array tiltlab_read_array(int depth, char kind, int bytes);

// Without a length, which is then -1, or the lengths of the rows, those of the input are used.
void tiltlab_write_stored(const void *place, int depth, char kind, int bytes, int length,
                          const int *row_lengths);

// Sends what was written to the real standard output, and returns the exit status.
int tiltlab_finish(void);

#ifdef __cplusplus
}
#endif

#endif
