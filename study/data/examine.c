#include "study/data/examine.h"

#include <math.h>

// Mean and shape must both agree.
static double fit_plausibility(const Fit *fit) {
    return fit->p_value * (isnan(fit->mean_p_value) ? 1 : fit->mean_p_value);
}

// Under some rules, such as --keep first, a mistake is none.
static bool changes_nothing(const Fit *mistaken, const Fit *right) {
    return mistaken->verdict == right->verdict &&
           fabs(mistaken->chi_square.chi2 - right->chi_square.chi2) < 1e-7;
}

static bool try_mistakes(const Examiner *examiner, const Study *study, Findings *findings,
                         Error *error) {
    double best = 0;
    for (size_t at = 0; at < examiner->mistake_count; at++) {
        Fit fit = {.verdict = VERDICT_REJECTED};
        if (!examiner->suppose(study, at, &fit, error))
            return false;
        if (fit.verdict != VERDICT_FITS || changes_nothing(&fit, &study->fit))
            continue;
        findings->possible[findings->possible_count++] = &examiner->mistakes[at];
        if (study->fit.verdict == VERDICT_REJECTED && fit_plausibility(&fit) > best) {
            best = fit_plausibility(&fit);
            findings->mistake = &examiner->mistakes[at];
        }
    }
    return true;
}

// A summary's rows start with the file and the mistake.
static bool begin(Study *study, Error *error) {
    if (table_rows(study->summary) == 0) {
        table_free(study->summary);
        study->summary = table_alloc("file,mistake", error);
    }
    study->tally.bins = study->model.bins;
    return study->summary && study_visit(study, 0, error);
}

static bool put_findings(Table *summary, const char *path, const Findings *findings,
                         const char *problem, Error *error) {
    table_put_text(summary, "file", path);
    table_put_text(summary, "mistake", findings->mistake ? findings->mistake->name : NULL);
    table_put_real(summary, "detectable_error", findings->detectable);
    table_put_text(summary, "note", problem ? problem : findings->account.notes);
    return table_check(summary, error);
}

static bool compare_as(Study *study, const char *path, Error *error) {
    Table *const label = table_alloc("", error);
    if (label)
        table_put_text(label, "file", path);
    const bool compared = label && study_compare(study, label, error);
    table_free(label);
    return compared;
}

bool examine_file(const Examiner *examiner, Study *study, const DataSource *source,
                  bool is_one_of_many, Findings *findings, Error *error) {
    *findings = (Findings){.detectable = NAN};
    if (!begin(study, error))
        return false;
    DataSource ruled = *source;
    ruled.rules = study->stamp;
    if (!examiner->read(study, &ruled, examiner->outcome, &findings->account, error) ||
        !(is_one_of_many ? compare_as(study, source->path, error)
                         : study_compare(study, NULL, error)) ||
        !try_mistakes(examiner, study, findings, error))
        return false;
    if (study->fit.verdict == VERDICT_FITS)
        findings->detectable = examiner->detectable(study);
    return put_findings(study->summary, source->path, findings, NULL, error);
}

// It is the row of the theory alone, so that the columns stand as they do for any other file.
bool examine_put_unreadable(Study *study, const char *path, const char *problem, Error *error) {
    if (!begin(study, error))
        return false;
    study->terms.counts = COUNTS_NONE;
    study->is_summary_only = true;
    const bool done = study_compare(study, NULL, error);
    study->is_summary_only = false;
    if (done)
        table_put_text(study->summary, "verdict", "unreadable");
    return done &&
           put_findings(study->summary, path, &(Findings){.detectable = NAN}, problem, error);
}
