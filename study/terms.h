// Reads and records the settings that all games of chance share.
#pragma once

#include "study/game.h"

// Each setting holds one value.
bool terms_read(const Settings *settings, Terms *terms, Error *error);

// Puts seed,rng,kernel,stream_version in a row. They are empty when nothing was simulated.
void terms_describe(const Terms *terms, Table *stamp);

// The level of a verdict, as --alpha gives it.
bool read_alpha(const char *text, double *alpha, Error *error);
