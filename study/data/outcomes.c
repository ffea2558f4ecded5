// The examiners of the games whose data is whole numbers: Yatzy, a chain and a die.
#include "study/data/examiners.h"

#include "analysis/power.h"
#include "study/data/observed.h"

#include <inttypes.h>
#include <math.h>

// A table's last row takes the place of --max-rows, where it comes first.
static bool cut_at(Study *study, uint64_t outcome, Error *error) {
    Tally *const tally = &study->tally;
    if (tally->used > outcome || outcome < 2)
        return REFUSE(error, "only the last row of a table can be its tail");
    if (outcome < study->terms.max_rows) {
        study->terms.max_rows = outcome;
        tally->bins = outcome + 1;
    }
    tally->is_cut = true;
    return true;
}

static bool add(void *context, uint64_t outcome, uint64_t count, bool is_tail, Error *error) {
    Study *const study = context;
    if (outcome > TALLY_MOST_OUTCOME)
        return REFUSE(error, "the outcome %" PRIu64 " is past the limit of %s", outcome,
                      format_grouped(TALLY_MOST_OUTCOME).text);
    if (is_tail && !cut_at(study, outcome, error))
        return false;
    study->tally.trials += count;
    tally_add(&study->tally, outcome, count);
    return true;
}

static bool read_steps(Study *study, const DataSource *source, const char *outcome,
                       DataAccount *account, Error *error) {
    return observed_read(source, &(Observer){outcome, 0, add, study}, account, error);
}

static bool add_face(void *study, uint64_t face, uint64_t count, bool is_tail, Error *error) {
    (void)is_tail;
    return add(study, face, count, false, error);
}

// A die's tally has a bin below its faces, and one above.
static bool read_faces(Study *study, const DataSource *source, const char *outcome,
                       DataAccount *account, Error *error) {
    const Observer observer = {outcome, study->tally.bins - 2, add_face, study};
    if (!observed_read(source, &observer, account, error))
        return false;
    if (study->tally.counts[observer.most + 1])
        account_note(account, "all faces above %" PRIu64 " are counted as %" PRIu64 ": see --sides",
                     observer.most, observer.most + 1);
    return true;
}

static bool judge(const Study *study, const void *state, const Tally *tally, Fit *fit,
                  Error *error) {
    Comparison comparison = {0};
    const bool judged = (comparison.table = table_alloc("", error)) &&
                        (comparison.summary = table_alloc("", error)) &&
                        study->game->compare(state, tally, &study->terms, &comparison, error);
    table_free(comparison.table);
    table_free(comparison.summary);
    *fit = comparison.fit;
    return judged;
}

static void shift(const Tally *tally, bool is_up, Tally *shifted) {
    const size_t last = tally->bins - 1;
    const uint64_t tail = tally->counts[last];
    const Wide sum = tally->tail_sum, squares = tally->tail_squares;
    shifted->trials = tally->trials;
    shifted->is_cut = tally->is_cut;
    shifted->counts[last] = tail;
    shifted->used = tail ? tally->bins : 0;
    shifted->tail_sum = is_up ? sum + tail : sum - tail;
    shifted->tail_squares = is_up ? squares + tail + 2 * sum : squares + tail - 2 * sum;
    for (size_t bin = !is_up; bin < tally->used && bin < last; bin++)
        tally_add(shifted, is_up ? bin + 1 : bin - 1, tally->counts[bin]);
}

enum { ONE_TOO_FEW, ONE_TOO_MANY, NEVER_CHANGES_FACE };

static bool suppose_off_by_one(const Study *study, size_t mistake, Fit *fit, Error *error) {
    if (mistake == ONE_TOO_MANY && study->tally.counts[0])
        return true;
    Tally shifted;
    bool done = tally_alloc(&shifted, study->tally.bins, study->tally.extra_count, error);
    if (done) {
        shift(&study->tally, mistake == ONE_TOO_FEW, &shifted);
        done = judge(study, study->model.state, &shifted, fit, error);
    }
    tally_free(&shifted);
    return done;
}

static bool suppose_yatzy(const Study *study, size_t mistake, Fit *fit, Error *error) {
    if (mistake != NEVER_CHANGES_FACE)
        return suppose_off_by_one(study, mistake, fit, error);
    Settings settings = study->settings;
    settings_put(&settings, "keep", "first");
    Model model = {0};
    const bool done = study->game->open(&settings, &study->terms, &model, error)
                          ? judge(study, model.state, &study->tally, fit, error)
                          : error->status == STATUS_BAD_INPUT; // no such game with these dice
    if (model.state)
        study->game->close(model.state);
    return done;
}

// The test of the mean has half of alpha.
static double detectable_mean(const Study *study) {
    const double variance =
        table_real(study->summary, table_rows(study->summary) - 1, "exact_variance");
    return study->tally.is_cut
               ? NAN
               : power_of_mean(variance, study->tally.trials, study->terms.alpha / 2);
}

static double detectable_face(const Study *study) {
    double nearest_half = 0;
    const size_t rows = table_rows(study->table), sides = study->tally.bins - 2;
    for (size_t row = rows - sides; row < rows; row++) {
        const double chance = table_real(study->table, row, "exact_p");
        nearest_half = fabs(chance - 0.5) < fabs(nearest_half - 0.5) ? chance : nearest_half;
    }
    return power_of_chance(nearest_half, study->tally.trials, study->fit.chi_square.df,
                           study->terms.alpha);
}

static const Mistake YATZY_MISTAKES[] = {
    [ONE_TOO_FEW] = {"first-throw-not-counted", "the first throw is not counted"},
    [ONE_TOO_MANY] = {"one-throw-too-many", "one throw too many is counted"},
    [NEVER_CHANGES_FACE] = {"never-changes-face",
                            "the face kept after the first throw is never changed"},
};

static const Mistake CHAIN_MISTAKES[] = {
    [ONE_TOO_FEW] = {"one-step-too-few", "one step too few is counted"},
    [ONE_TOO_MANY] = {"one-step-too-many", "one step too many is counted"},
};

static const Mistake DICE_MISTAKES[] = {
    [ONE_TOO_FEW] = {"faces-from-zero", "the faces are numbered from 0"},
};

static const char STEP_COLUMNS[] = "file,trials,mean,p_value,mean_p_value,verdict,mistake";

const Examiner YATZY_EXAMINER = {
    .outcome = "throws",
    .measure = "the mean",
    .columns = STEP_COLUMNS,
    .mistakes = YATZY_MISTAKES,
    .mistake_count = LENGTH(YATZY_MISTAKES),
    .read = read_steps,
    .suppose = suppose_yatzy,
    .detectable = detectable_mean,
};

const Examiner CHAIN_EXAMINER = {
    .outcome = "steps",
    .measure = "the mean",
    .columns = STEP_COLUMNS,
    .mistakes = CHAIN_MISTAKES,
    .mistake_count = LENGTH(CHAIN_MISTAKES),
    .read = read_steps,
    .suppose = suppose_off_by_one,
    .detectable = detectable_mean,
};

const Examiner DICE_EXAMINER = {
    .outcome = "face",
    .measure = "one face's chance",
    .columns = "file,trials,p_value,verdict,mistake",
    .mistakes = DICE_MISTAKES,
    .mistake_count = LENGTH(DICE_MISTAKES),
    .read = read_faces,
    .suppose = suppose_off_by_one,
    .detectable = detectable_face,
};
