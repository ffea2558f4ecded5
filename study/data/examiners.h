// The games that take a user's data.
#pragma once

#include "study/data/examine.h"

extern const Examiner YATZY_EXAMINER, CHAIN_EXAMINER, DICE_EXAMINER, SEVENHALF_EXAMINER;
