// The mean and variance of Yatzy's throws as exact fractions.
#pragma once

#include "analysis/yatzy/ways.h"

// Past these sizes the fractions run to thousands of digits, and are left out.
enum { YATZY_FRACTION_DICE = 24, YATZY_FRACTION_STATES = 48, YATZY_FRACTION_WEIGHT = 1000000 };

// Both are NULL past those sizes. Free them with free(), even after a failure.
bool yatzy_moment_fractions(const YatzyRules *rules, const YatzyWays *ways, char **mean,
                            char **variance, Error *error);
