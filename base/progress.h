// How long work tells its caller what share of it is done.
#pragma once

typedef struct {
    void (*report)(void *context, double share); // may be NULL; called by one thread at a time
    void *context;
} Progress;

static inline void progress_report(const Progress *progress, double share) {
    if (progress && progress->report)
        progress->report(progress->context, share);
}
