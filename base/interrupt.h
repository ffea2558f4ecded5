// The one mutable global: whether the user has pressed Ctrl-C. Long work polls it.
#pragma once

#include <stdbool.h>

// Safe to call from a signal handler.
void interrupt_request(void);

bool interrupt_requested(void);
