#include "sim/engine/isa.h"

#include <stdlib.h>
#include <string.h>

bool isa_has_avx2(void) {
    const char *const forced = getenv("AZAR_ISA");
    if (forced && strcmp(forced, "portable") == 0)
        return false;
#ifdef __x86_64__
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") &&
           __builtin_cpu_supports("popcnt");
#else
    return false;
#endif
}
