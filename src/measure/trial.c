/* Sizing a test, and repeating it until its figure can be trusted. */
#include "measure/bench.h"

#include "os/system.h"

#include <cldev/measure.h>

#include <stdlib.h>
#include <string.h>

enum { WINDOW = 5, FEWEST_RUNS = 3 };
static const double ramp_seconds = 0.06, settle_seconds = 0.15, unsettled_spread = 0.1;

bool trial_grow(bench *on, trial *test, uint64_t largest)
{
    cldev_range sizes;
    double work, seconds;
    /* The first launch pays for compiling and for moving buffers. */
    if (!test->run(on, test, &work, &seconds))
        return false;
    cldev_shift_range(test->size, larger(test->size, largest) + 1, 1, &sizes, NULL);
    for (size_t i = 0; i < sizes.count; i++) {
        test->size = sizes.values[i];
        /* It must be long twice, so that one interruption does not end the growth. */
        for (int attempt = 0; attempt < 2 && (!attempt || seconds >= on->launch_seconds); attempt++)
            if (!test->run(on, test, &work, &seconds))
                return false;
        if (seconds >= on->launch_seconds)
            break;
    }
    return true;
}

static bool ramp_up_clocks(bench *on, trial *test)
{
    double work, seconds;
    for (double start = clock_now(); !on->warm && clock_now() - start < ramp_seconds;)
        if (!test->run(on, test, &work, &seconds))
            return false;
    on->warm = true;
    return true;
}

bool trial_sweep(bench *on, trial *test, size_t largest_group)
{
    cldev_range sizes;
    double best_rate = 0;
    size_t best = test->group_size;
    cldev_shift_range(64, larger(largest_group, 64), -1, &sizes, NULL);
    for (size_t i = 0; i < 2 * sizes.count; i++) {
        double work, seconds;
        test->group_size = (size_t)sizes.values[i / 2];
        if (!ramp_up_clocks(on, test) || !test->run(on, test, &work, &seconds))
            return false;
        if (work / seconds > best_rate) {
            best_rate = work / seconds;
            best = test->group_size;
        }
    }
    test->group_size = best;
    return true;
}

static int rising(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* The median of the runs, and how far the others lie apart, less the slowest: that one may have been
 * interrupted. */
static journal_figure summarise(const double *window, size_t count)
{
    double sorted[WINDOW];
    memcpy(sorted, window, count * sizeof *sorted);
    qsort(sorted, count, sizeof *sorted, rising);
    return (journal_figure){sorted[count / 2], .spread = 1 - sorted[1] / sorted[count - 1]};
}

bool trial_settle(bench *on, trial *test, journal_figure *rate)
{
    double window[WINDOW], settled_spread = on->cpu || on->emulated ? 0.02 : 0.005;
    if (!ramp_up_clocks(on, test))
        return false;
    *rate = (journal_figure){0};
    double start = clock_now();
    for (size_t runs = 1;; runs++) {
        double work, seconds;
        if (!test->run(on, test, &work, &seconds))
            return false;
        window[(runs - 1) % WINDOW] = work / seconds;
        bool out_of_time = clock_now() - start > settle_seconds;
        if (runs < (out_of_time ? FEWEST_RUNS : WINDOW))
            continue;
        journal_figure latest = summarise(window, runs < WINDOW ? runs : WINDOW);
        /* Runs that agree, but below what was seen before, have only been disturbed alike. */
        bool settled = latest.spread <= settled_spread && latest.value >= (1 - settled_spread) * rate->value;
        if (settled || latest.value > rate->value)
            *rate = latest;
        if (settled || out_of_time) {
            rate->unsettled = rate->spread > unsettled_spread;
            return true;
        }
    }
}
