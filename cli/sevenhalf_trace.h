// Shows a game of Seven & Half card by card. It serves as the `see` of a SevenhalfWatcher.
#pragma once

#include "sim/sevenhalf/plain.h"

void sevenhalf_trace_game(void *unused, SevenhalfStrategy strategy, const SevenhalfGame *game);
