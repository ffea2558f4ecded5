// The search, first half: what is known of a position before any move is tried, and in which order
// to try them. It is written once and compiled for each kind of position. The file that includes
// search_walk.h first defines MOST_PEGS, MOST_CELLS, OPEN_LINE, Position and its functions:
//
//     position_prepare, _load, _play, _undo    as in Searcher and on the board
//     position_beads, _cells, _key, _landing, _peg  plain facts
//     position_ready, position_ready_peg       how many threats a colour can play at once, and one
//     position_is_stuck                        true only if no move is safe
//     position_moves                           lists the cells of the safe moves, those not under
//     an
//                                              enemy threat, and ranks their pegs by promise
//     position_judge                           the evaluation
//     position_ceiling, position_floor         bounds on the true value that need no search
#pragma once

#include "sim/cube/search.h"
#define K(n) search->knobs[n]

enum {
    NO_SCORE = -CUBE_WIN - 1,
    HISTORY_LIMIT = 1 << 13,
    PEG_BITS = 8,
    NO_MOVE = 0,
    RANK_ZERO = 1 << 20
};

typedef enum { TRY_REDUCED, TRY_NARROW, TRY_WIDE } Attempt;

// One position on the path from the root.
typedef struct {
    int depth, alpha, beta, first_alpha;
    int best, best_peg;
    int judged;              // the evaluation, or NO_SCORE if it was not needed
    int first_peg;           // tried before the others are even listed, or -1
    int peg;                 // being tried
    int tried;               // moves so far
    uint32_t move, top_move; // the latest and the first taken from `moves`
    uint8_t tried_pegs[MOST_PEGS];
    Attempt attempt;
    bool is_forced;
    uint8_t symmetries; // a bit for each that maps the position to itself, the identity aside
    uint64_t key;
    uint32_t moves[MOST_PEGS]; // by peg: a rank above PEG_BITS of peg, or NO_MOVE
} Frame;

typedef struct {
    Position position;
    Frame frames[MOST_CELLS + 1];
    int16_t history[2][MOST_CELLS]; // how often a move has been best of late
    uint8_t fixing[MOST_PEGS];      // the symmetries that leave a peg where it is
    uint8_t lowering[MOST_PEGS];    // those that map it to a lower number
} Room;

static inline int least_of(int a, int b) {
    return a < b ? a : b;
}

static inline int most_of(int a, int b) {
    return a > b ? a : b;
}

static inline bool settle(Frame *frame, int score) {
    frame->best = score;
    return true;
}

// A win or a loss holds at any depth, but a full search may use only what it would find itself.
static inline bool answers(const MemoEntry *entry, SearchMode mode, const Frame *frame) {
    const bool at_least = entry->flags & MEMO_AT_LEAST, at_most = entry->flags & MEMO_AT_MOST;
    const bool is_high = at_least && entry->score >= frame->beta;
    const bool is_low = at_most && entry->score <= frame->alpha;
    const bool decides = is_high || is_low || (at_least && at_most);
    if (mode == SEARCH_FULL)
        return decides && entry->depth == frame->depth;
    if (entry->flags & MEMO_PROVED || (mode == SEARCH_SELECTIVE && entry->depth >= frame->depth))
        return decides;
    return (is_high && entry->score >= CUBE_LEAST_WIN) ||
           (is_low && entry->score <= -CUBE_LEAST_WIN);
}

// For a position in which neither side can win at once.
static inline bool settle_quiet(Room *room, Search *search, Frame *frame) {
    Position *const position = &room->position;
    const int beads = position_beads(position);
    const bool is_root = frame == room->frames, is_selective = search->mode == SEARCH_SELECTIVE;
    if (frame->depth > 0) {
        frame->key = position_key(position);
        if (frame->depth >= K(13))
            __builtin_prefetch(memo_bucket(&search->memo, frame->key));
    }
    int ceiling = CUBE_WIN - beads - 3, floor = -(CUBE_WIN - beads - 2);
    if (search->mode != SEARCH_FULL && !is_root) {
        ceiling = least_of(ceiling, position_ceiling(position));
        floor = most_of(floor, position_floor(position));
    }
    if (frame->depth <= 0)
        return settle(frame, ceiling < 0
                                 ? ceiling
                                 : most_of(floor, least_of(ceiling, position_judge(position))));
    if (!is_root && (ceiling <= frame->alpha || floor >= frame->beta))
        return settle(frame, ceiling <= frame->alpha ? ceiling : floor);

    if (is_root)
        return false;
    // Far enough ahead, so near the horizon, some move will very likely keep the lead.
    if (is_selective && frame->beta == frame->alpha + 1 && frame->beta > -CUBE_LEAST_WIN &&
        ceiling > 0) {
        frame->judged = position_judge(position);
        if (frame->judged - K(0) - K(1) * frame->depth >= frame->beta)
            return settle(frame, frame->judged - K(0));
        if (frame->judged + K(10) + K(11) * frame->depth * frame->depth <= frame->alpha &&
            frame->alpha < CUBE_LEAST_WIN)
            return settle(frame, frame->judged + K(10));
    }
    if (frame->depth < K(13))
        return false;
    const MemoEntry *const entry = memo_find(&search->memo, frame->key);
    if (entry && answers(entry, search->mode, frame))
        return settle(frame, entry->score);
    if (entry && entry->peg != MEMO_NO_PEG)
        frame->first_peg = entry->peg;
    if (!entry && is_selective && frame->depth >= K(12))
        frame->depth--;
    return false;
}

// Starts on a frame whose depth and window are set. True if its score is known without a move.
// A threat that must be blocked is followed even past the horizon.
static inline bool open_frame(Room *room, Search *search, Frame *frame) {
    const Position *const position = &room->position;
    const int beads = position_beads(position), color = beads & 1;
    search->nodes++;
    if (position_ready(position, color))
        return settle(frame, CUBE_WIN - beads - 1);
    const int threats = position_ready(position, !color);
    if (beads + 1 >= position_cells(position))
        return settle(frame, 0);
    if (threats > 1 || (!threats && position_is_stuck(position)))
        return settle(frame, -(CUBE_WIN - beads - 2));

    frame->first_alpha = frame->alpha;
    frame->best = frame->judged = NO_SCORE;
    frame->best_peg = MEMO_NO_PEG;
    frame->tried = 0;
    frame->is_forced = threats;

    if (!threats)
        return settle_quiet(room, search, frame);
    frame->first_peg = position_ready_peg(position, !color);
    return false;
}

// Of moves that mirror each other, only the lowest peg is listed.
static inline void list_moves(Room *room, Search *search, Frame *frame) {
    Position *const position = &room->position;
    const int16_t *const history = room->history[position_beads(position) & 1];
    int cells[MOST_PEGS], ranks[MOST_PEGS];
    const int count = position_moves(position, cells, ranks);
    for (int peg = 0; peg < MOST_PEGS; peg++)
        frame->moves[peg] = NO_MOVE;
    for (int at = 0; at < count; at++) {
        const int peg = position_peg(position, cells[at]);
        const int rank = RANK_ZERO + ranks[peg] + history[cells[at]] * K(2) / 2048;
        frame->moves[peg] = (uint32_t)(rank << PEG_BITS | peg);
    }
    for (int peg = 0; frame->symmetries && peg < MOST_PEGS; peg++)
        if (frame->symmetries & room->lowering[peg])
            frame->moves[peg] = NO_MOVE;
    if (frame->first_peg >= 0)
        frame->moves[frame->first_peg] = NO_MOVE;
}

// The most promising move not yet tried, or -1.
static inline int next_move(Room *room, Search *search, Frame *frame) {
    if (frame->tried == 0 && frame->first_peg >= 0)
        return frame->first_peg;
    if (frame->is_forced)
        return -1;
    const bool is_first = frame->tried == (frame->first_peg >= 0);
    if (is_first)
        list_moves(room, search, frame);
    // The next move is the one least far below the last. For those above, the gap wraps around.
    const uint32_t limit = is_first ? INT32_MAX : frame->move - 1;
    uint32_t least_gap = limit;
#pragma GCC unroll 1
    for (int peg = 0; peg < MOST_PEGS; peg++) {
        const uint32_t gap = limit - frame->moves[peg];
        least_gap = gap < least_gap ? gap : least_gap;
    }
    frame->move = limit - least_gap;
    frame->top_move = is_first ? frame->move : frame->top_move;
    return frame->move == NO_MOVE ? -1 : (int)(frame->move % (1 << PEG_BITS));
}

static inline void nudge_history(Room *room, int peg, int change) {
    const Position *const position = &room->position;
    int16_t *const history =
        &room->history[position_beads(position) & 1][position_landing(position, peg)];
    *history = (int16_t)(*history + change - *history * __builtin_abs(change) / HISTORY_LIMIT);
}

// The move being tried has refuted the one before: prefer it to those that failed to.
static inline void reward_move(Room *room, const Frame *frame) {
    const int change = least_of(32 * frame->depth * frame->depth, HISTORY_LIMIT / 8);
    nudge_history(room, frame->peg, change);
    for (int at = 0; at < frame->tried - 1; at++)
        nudge_history(room, frame->tried_pegs[at], -change);
}
