// Allocation that reports its failure. Free the results with free().
#pragma once

#include "base/error.h"

#include <stdlib.h>

// Zeroed room for `count` items, or NULL.
void *allocate(size_t count, size_t size, Error *error);

char *copy_text(const char *text, Error *error);

// Makes room for `count` items in an array that grows by doubling; `array` is the address of its
// pointer. New room is zeroed, and on failure the array is as it was.
bool reserve(void *array, size_t *capacity, size_t count, size_t size, Error *error);
