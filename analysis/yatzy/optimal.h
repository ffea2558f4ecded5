// A step of policy iteration for Yatzy.
#pragma once

#include "analysis/yatzy/ways.h"

// The policy that goes for the fewest throws, given the throws left from each state. Where that is
// a tie, it keeps more dice, and then the higher face.
void yatzy_improve_policy(const YatzyRules *rules, const double *throws_left, YatzyPolicy *policy);
