#include "cli.h"

#include <stdlib.h>
#include <string.h>

/* Headings start in the first or third column. */
static void print_report(char *text, cldev_style style)
{
    bool colour = *paint(BOLD);
    for (const char *line = need(text), *end; colour && (end = strchr(line, '\n')); line = end + 1) {
        bool heading = strspn(line, " ") <= (style == CLDEV_STYLE_HUMAN ? 2 : 0);
        printf("%s%.*s%s\n", heading ? BOLD : "", (int)(end - line), line, heading ? PLAIN : "");
    }
    fputs(colour ? "" : text, stdout);
    free(text);
}

static void print_machine(const cldev_machine *machine, const cldev_list *devices, cldev_style style,
                          bool whole)
{
    size_t platform_count = cldev_machine_platform_count(machine);
    for (size_t i = 0; i < devices->count; i++) {
        fputs(i ? "\n" : "", stdout);
        print_report(cldev_format_device(devices->devices[i], style), style);
    }
    for (size_t p = 0; p < platform_count; p++) {
        const cldev_platform *platform = cldev_machine_platform(machine, p);
        bool wanted = whole;
        for (size_t i = 0; i < devices->count && !wanted; i++)
            wanted = cldev_device_platform(devices->devices[i]) == platform;
        if (wanted) {
            fputs(p || devices->count ? "\n" : "", stdout);
            print_report(cldev_format_platform(platform, style), style);
        }
    }
}

static int show_machine(const invocation *call, cldev_machine **machine, const cldev_request *request,
                        const char *separator)
{
    int status = examine_matches(call, machine, request,
                                 call->given[OPTION_MEASURE] ? CLDEV_NEED_MEASUREMENTS : 0, stderr);
    cldev_list *devices = status ? NULL : filter_devices(*machine, request, &status, stderr);
    if (!devices)
        return status;
    if (devices->count)
        say_hint(request->selector, *machine);

    /* After selecting, so that a selector may name a true UUID. */
    cldev_machine *redacted = call->given[OPTION_REDACT] ? need(cldev_machine_redact(*machine, NULL)) : NULL;
    for (size_t i = 0; redacted && i < devices->count; i++)
        devices->devices[i] = cldev_machine_counterpart(redacted, devices->devices[i]);
    const cldev_machine *shown = redacted ? redacted : *machine;
    fputs(separator, stdout);
    if (call->given[OPTION_JSON])
        print_owned(cldev_snapshot_of(shown, devices->devices, devices->count, NULL));
    else
        print_machine(shown, devices, call->given[OPTION_RAW] ? CLDEV_STYLE_RAW : CLDEV_STYLE_HUMAN,
                      !call->operands.count);
    cldev_machine_free(redacted);
    cldev_list_free(devices);
    return status;
}

int command_show(const invocation *call)
{
    const cldev_request request = {.selector = call->selector, .ignore_environment = true};
    if (check_request(&request))
        return EXIT_USAGE;
    words files = {0};
    bool unreadable = !expand_paths(&call->from, &files), any = false,
         array = files.count > 1 && call->given[OPTION_JSON];
    fputs(array ? "[\n" : "", stdout);
    for (size_t i = 0, shown = 0; i < (call->from.count ? files.count : 1); i++) {
        cldev_machine *machine = obtain_machine(call, call->from.count ? files.all[i] : NULL, false, stderr);
        int status = !machine ? EXIT_USAGE
                              : show_machine(call, &machine, &request,
                                             !shown++ ? ""
                                             : array  ? ",\n"
                                                      : "\n");
        unreadable |= status == EXIT_USAGE;
        any |= status == EXIT_DONE;
        cldev_machine_free(machine);
    }
    fputs(array ? "]\n" : "", stdout);
    words_free(&files);
    return unreadable ? EXIT_USAGE : any ? EXIT_DONE : EXIT_NOTHING;
}
