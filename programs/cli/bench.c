#include "listing.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { LABEL_COLUMNS = 18, BAR_COLUMNS = 24, MOST_MEASURED = 32 };

static bool is_measured(const cldev_field *field)
{
    return cldev_field_need(field) & CLDEV_NEED_MEASUREMENTS;
}

static void print_bar(const cldev_device *device, const cldev_field *field, double longest, bool first)
{
    cldev_value value = cldev_device_field(device, field), peak = cldev_device_get(device, "peak_flops");
    size_t length = (size_t)(BAR_COLUMNS * value.real / longest + 0.5);
    char *text = need(cldev_format_value(value, CLDEV_STYLE_HUMAN));
    printf("%-*s %2zu %s", LABEL_COLUMNS, first ? field->label : "", cldev_device_index(device),
           paint(GREEN));
    for (size_t i = 0; i < BAR_COLUMNS; i++)
        fputs(i < length || !i ? "\u2588" : " ", stdout);
    printf("%s %13s", paint(PLAIN), text);
    if (value.unsettled)
        fputs("  did not settle", stdout);
    else if (strcmp(field->name, "fp32_flops") == 0 && peak.state == CLDEV_STATE_KNOWN)
        printf("  %.0f%% of est. peak", 100 * value.real / peak.real);
    putchar('\n');
    free(text);
}

static void print_bars(const cldev_list *devices)
{
    for (size_t i = 0; i < devices->count; i++)
        printf("%s%zu  %s%s (%s)\n", paint(BOLD), cldev_device_index(devices->devices[i]),
               cldev_device_name(devices->devices[i]), paint(PLAIN),
               cldev_device_get(devices->devices[i], "runtime").text
                   ? cldev_device_get(devices->devices[i], "runtime").text
                   : "unknown driver");
    putchar('\n');
    for (size_t f = 0; f < cldev_field_count(); f++) {
        const cldev_field *field = cldev_field_at(f);
        double longest = 0;
        for (size_t i = 0; is_measured(field) && i < devices->count; i++)
            if (cldev_device_field(devices->devices[i], field).real > longest)
                longest = cldev_device_field(devices->devices[i], field).real;
        for (size_t i = 0, shown = 0; longest > 0 && i < devices->count; i++)
            if (cldev_device_field(devices->devices[i], field).real > 0)
                print_bar(devices->devices[i], field, longest, !shown++);
    }
}

static int compare_on_terminal(const invocation *call, const cldev_request *request)
{
    int status = check_request(request);
    cldev_machine *machine = status ? NULL : obtain_machine(call, NULL, true, stderr);
    if (!machine)
        return EXIT_USAGE;
    cldev_list *devices = select_matches(call, &machine, request, CLDEV_NEED_MEASUREMENTS, &status, stderr);
    if (devices && devices->count)
        print_bars(devices);
    cldev_list_free(devices);
    cldev_machine_free(machine);
    return status;
}

int command_bench(const invocation *call)
{
    cldev_request request = {
        .selector = call->selector, .by = call->given[OPTION_BY], .ignore_environment = true};
    bool wants_table = call->given[OPTION_OUTPUT] || call->given[OPTION_JSON] || call->given[OPTION_CSV] ||
                       call->given[OPTION_NO_HEADER];
    if (isatty(STDOUT_FILENO) && !wants_table && !call->from.count)
        return compare_on_terminal(call, &request);
    const char *columns[MOST_MEASURED] = {"index", "name"};
    for (size_t f = 0, count = 2; f < cldev_field_count(); f++)
        if (is_measured(cldev_field_at(f)))
            columns[count++] = cldev_field_at(f)->name;
    return listing_run(call, &(listing){request, columns, select_matches});
}
