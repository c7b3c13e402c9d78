/* Checks for the C hosts. The first that fails ends the program and names its line. */
#ifndef EXPECT_H
#define EXPECT_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <tumi.h>

static char error[TUMI_ERROR_SIZE];

/* The last two arguments of most functions. */
#define ERROR error, sizeof error

static inline void expect_at(int holds, const char *what, const char *file, int line) {
    if (holds) return;
    fprintf(stderr, "%s:%d: %s\nlast message: %s\n", file, line, what, error);
    exit(1);
}

#define EXPECT(condition) expect_at(!!(condition), #condition, __FILE__, __LINE__)
#define OK(call) expect_at((call) == TUMI_OK, #call, __FILE__, __LINE__)
/* The call returns `status`, and its message holds `words`. */
#define FAILS(call, status, words) \
    expect_at((call) == (status) && strstr(error, words), #call, __FILE__, __LINE__)
#define INVALID(call, words) FAILS(call, TUMI_ERROR_INVALID_ARGUMENT, words)

#endif
