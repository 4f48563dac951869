#include "measure/measure.h"

#include "fields/registry.h"
#include "measure/bench.h"

#include <stdio.h>

/* In the order in which they run: arithmetic first, since it brings the clocks up. */
static const struct {
    demand which;
    bool (*run)(bench *on, demand which, journal_figure *result);
} tests[] = {
    {DEMAND_SELF_TEST, run_self_test},
    {DEMAND_FP32, measure_arithmetic},
    {DEMAND_FP64, measure_arithmetic},
    {DEMAND_FP16, measure_arithmetic},
    {DEMAND_INT32, measure_arithmetic},
    {DEMAND_LOCAL, measure_local_memory},
    {DEMAND_WRITE, measure_memory},
    {DEMAND_READ, measure_memory},
    {DEMAND_COPY, measure_memory},
    {DEMAND_UPLOAD, measure_transfer},
    {DEMAND_DOWNLOAD, measure_transfer},
    {DEMAND_PINNED_UPLOAD, measure_transfer},
    {DEMAND_PINNED_DOWNLOAD, measure_transfer},
    {DEMAND_LATENCY, measure_latency},
};

void measure_device(journal *log, const live_platform *platform, const cldev_device *device, uint32_t needs)
{
    bench on;
    journal_add_text(log, ENTRY_STAGE, 0, "creating a context");
    if (!bench_open(&on, platform, device)) {
        journal_add_text(log, ENTRY_FAILURE, 0, on.problem);
        return;
    }
    for (size_t i = 0; i < COUNT_OF(tests); i++) {
        demand which = tests[i].which;
        if (!(needs & 1U << which))
            continue;
        char stage[64] = "running the self-test";
        if (which != DEMAND_SELF_TEST)
            snprintf(stage, sizeof stage, "measuring %s", field_on_demand(which)->name);
        journal_add_text(log, ENTRY_STAGE, 0, stage);
        journal_add(log, (entry){ENTRY_QUESTION, .subject = which});
        journal_figure result = {0};
        on.problem[0] = '\0';
        if (tests[i].run(&on, which, &result))
            journal_add(log, (entry){ENTRY_FIGURE, which, .bytes = {(const char *)&result, sizeof result}});
        else
            journal_add_text(log, ENTRY_NOTE, which, on.problem);
    }
}
