// Writes into a shard's table what study/merge.h needs. docs/many-machines.md has the format.
#pragma once

#include "study/study.h"

// Raise this with any change that an older merge would misread.
enum { SHARD_FORMAT = 1 };

// A column run_NAME holds each setting of the run as it was given.
#define SHARD_SETTING_PREFIX "run_"

// In place of study_compare.
bool shard_compare(Study *study, Error *error);

// After the last point. A shard that was interrupted lacks the seal, and is refused.
bool shard_seal(Study *study, Error *error);
