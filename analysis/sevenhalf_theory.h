// The exact chances of Seven & Half, by backward induction over both players' hands.
#pragma once

#include "rules/sevenhalf.h"

// The bettor's chances with one hand, playing best from there on.
typedef struct {
    SevenhalfHand hand;
    bool possible; // the pack has the cards for it
    double stand, hit;
} SevenhalfChoice;

typedef struct {
    double wins[SEVENHALF_TETOS]; // the chance of a win at each teto
    double optimal;
    SevenhalfPolicy policy;
    SevenhalfChoice choices[SEVENHALF_HANDS]; // in the order of sevenhalf_list_hands
} SevenhalfTheory;

// Takes a few milliseconds under any rules. A bank that loses is taken to stop at 7.5. Optimal play
// is for the bettor's own wins, also where the mistake is to count the bank's.
void sevenhalf_solve(const SevenhalfRules *rules, SevenhalfTheory *theory);
