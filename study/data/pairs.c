#include "study/data/pairs.h"

#include <math.h>

enum { MOST_ROWS = 100, FEWEST_COUNTED = 5, FEWEST_NUMBERED = 50 };

typedef struct {
    double left[MOST_ROWS], right[MOST_ROWS];
    size_t rows;
} Columns;

static void gather(const Sheet *sheet, size_t left, size_t right, Columns *columns) {
    const SheetRow *row;
    columns->rows = 0;
    for (size_t at = 0; at < MOST_ROWS && (row = sheet_peek(sheet, at)); at++)
        columns->rows += sheet_real(sheet_cell(row, left), &columns->left[columns->rows]) &&
                         sheet_real(sheet_cell(row, right), &columns->right[columns->rows]);
}

static bool has_repeat(const double *numbers, size_t count) {
    for (size_t at = 0; at < count; at++)
        for (size_t earlier = 0; earlier < at; earlier++)
            if (numbers[earlier] == numbers[at])
                return true;
    return false;
}

// Whether each step from one number to the next is from `least` to `most`.
static bool steps_within(const double *numbers, size_t count, double least, double most) {
    for (size_t at = 1; at < count; at++)
        if (numbers[at] - numbers[at - 1] < least || numbers[at] - numbers[at - 1] > most)
            return false;
    return true;
}

static size_t count_above(const double *numbers, size_t count, double limit) {
    size_t above = 0;
    for (size_t at = 0; at < count; at++)
        above += numbers[at] > limit;
    return above;
}

// Neighbouring counts of a histogram are alike, and neighbouring games are not. This is the
// correlation of neighbours, in standard errors: about normal for games.
static double smoothness(const double *numbers, size_t count) {
    double mean = 0, squares = 0, products = 0;
    for (size_t at = 0; at < count; at++)
        mean += numbers[at] / (double)count;
    for (size_t at = 0; at < count; at++) {
        squares += (numbers[at] - mean) * (numbers[at] - mean);
        products += at ? (numbers[at] - mean) * (numbers[at - 1] - mean) : 0;
    }
    return squares > 0 ? products / squares * sqrt((double)count) : 0;
}

static Pairs judge_in_step(const double *right, size_t rows, uint64_t most) {
    if (most && rows > most + 1)
        return PAIRS_NUMBERED;
    if (most)
        return 2 * count_above(right, rows, (double)most) > rows ? PAIRS_COUNTED : PAIRS_IN_STEP;
    if (rows < FEWEST_COUNTED || steps_within(right, rows, 0, INFINITY)) // games may be sorted
        return PAIRS_IN_STEP;
    const double smooth = smoothness(right, rows);
    if (smooth > 4 || 4 * count_above(right, rows, 0) < 3 * rows)
        return PAIRS_COUNTED;
    return smooth < 3 && rows >= FEWEST_NUMBERED ? PAIRS_NUMBERED : PAIRS_IN_STEP;
}

Pairs pairs_judge(const Sheet *sheet, size_t left, size_t right, uint64_t most) {
    Columns columns;
    gather(sheet, left, right, &columns);
    const size_t rows = columns.rows;
    if (has_repeat(columns.left, rows))
        return PAIRS_REPEAT;
    if (rows && columns.left[0] <= 1 && steps_within(columns.left, rows, 1, 1))
        return judge_in_step(columns.right, rows, most);
    // Row numbers have gaps too, once some games have been filtered out.
    const bool may_be_games = rows >= FEWEST_NUMBERED && smoothness(columns.right, rows) < 3;
    const bool is_sorted = (steps_within(columns.left, rows, 1, INFINITY) && !may_be_games) ||
                           steps_within(columns.right, rows, -INFINITY, 0);
    return rows >= FEWEST_COUNTED && is_sorted ? PAIRS_COUNTED : PAIRS_UNCLEAR;
}
