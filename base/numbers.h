// Small arithmetic that C lacks.
#ifndef BASE_NUMBERS_H
#define BASE_NUMBERS_H

static inline int lesser(int first, int second) {
    return first < second ? first : second;
}

static inline int greater(int first, int second) {
    return first > second ? first : second;
}

static inline int clamped(int value, int least, int most) {
    return lesser(greater(value, least), most);
}

#endif
