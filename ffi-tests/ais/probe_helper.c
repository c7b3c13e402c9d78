/* A library that the probe can depend on. */
#include <tumi.h>

TUMI_EXPORT int helper(void) { return 40; }
