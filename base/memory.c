#include "base/memory.h"

#include <string.h>

static void *checked(void *memory, Error *error) {
    if (!memory)
        FAIL(error, "out of memory");
    return memory;
}

void *allocate(size_t count, size_t size, Error *error) {
    return checked(calloc(count ? count : 1, size), error);
}

char *copy_text(const char *text, Error *error) {
    return checked(strdup(text), error);
}

bool reserve(void *array, size_t *capacity, size_t count, size_t size, Error *error) {
    if (count <= *capacity)
        return true;
    const size_t grown = count > 2 * *capacity ? count : 2 * *capacity;
    char *items;
    memcpy(&items, array, sizeof items);
    items = checked(reallocarray(items, grown, size), error);
    if (!items)
        return false;
    memset(items + *capacity * size, 0, (grown - *capacity) * size);
    memcpy(array, &items, sizeof items);
    *capacity = grown;
    return true;
}
