/* The size of the heap, for hosts that are built with AddressSanitizer. */
#ifndef HEAP_H
#define HEAP_H

#include <stdio.h>

#ifdef __cplusplus
extern "C"
#endif
size_t __sanitizer_get_current_allocated_bytes(void);

/* Runs `round` 10,000 times, and says whether the heap is no larger than after the 100th. */
static inline int keeps_the_heap_flat(void (*round)(int)) {
    size_t early = 0, late;
    for (int number = 0; number < 10000; ++number) {
        if (number == 100) early = __sanitizer_get_current_allocated_bytes();
        round(number);
    }
    late = __sanitizer_get_current_allocated_bytes();
    if (late > early) fprintf(stderr, "the heap grew from %zu to %zu bytes\n", early, late);
    return late <= early;
}

#endif
