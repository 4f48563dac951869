#include "changes.h"

#include <stdlib.h>
#include <string.h>

/* Machines that do not differ. Only the first is kept. */
typedef struct group {
    cldev_machine *first;
    words hosts;
    size_t position;
} group;

static cldev_diff *compare(const invocation *call, const cldev_machine *before, const cldev_machine *after,
                           bool fleet)
{
    return need(
        cldev_diff_machines(before, after, &(cldev_diff_options){fleet, call->tolerance / 100}, NULL));
}

static int diff_pair(const invocation *call, const words *files)
{
    cldev_machine *before = obtain_machine(call, files->all[0], true, stderr);
    cldev_machine *after =
        before ? obtain_machine(call, files->count > 1 ? files->all[1] : NULL, true, stderr) : NULL;
    int status = EXIT_USAGE;
    if (after) {
        cldev_diff *diff = compare(call, before, after, false);
        status = diff->count ? EXIT_NOTHING : EXIT_DONE;
        if (call->given[OPTION_JSON]) {
            fputs("{\"changes\": ", stdout);
            changes_print_json(diff, "");
            puts("}");
        } else if (diff->count) {
            changes_print(diff, "");
        } else {
            say(stderr, "the machines do not differ");
        }
        cldev_diff_free(diff);
    }
    cldev_machine_free(before);
    cldev_machine_free(after);
    return status;
}

static size_t join_group(const invocation *call, group *groups, size_t count, cldev_machine *machine)
{
    size_t at = 0;
    for (bool differs = true; at < count && differs; at += differs) {
        if (cldev_machine_device_count(groups[at].first) != cldev_machine_device_count(machine))
            continue;
        cldev_diff *diff = compare(call, groups[at].first, machine, true);
        differs = diff->count;
        cldev_diff_free(diff);
    }
    words_add(&groups[at].hosts, need(strdup(cldev_machine_host(machine))));
    if (at < count) {
        cldev_machine_free(machine);
        return count;
    }
    groups[at].first = machine;
    groups[at].position = at;
    return count + 1;
}

static int largest_first(const void *first, const void *second)
{
    const group *a = first, *b = second;
    if (a->hosts.count != b->hosts.count)
        return a->hosts.count < b->hosts.count ? 1 : -1;
    return (a->position > b->position) - (a->position < b->position);
}

static void print_group(const group *one, const cldev_diff *diff, bool usual)
{
    enum { USUAL_HOSTS_NAMED = 4 };
    size_t count = one->hosts.count, named = usual && count > USUAL_HOSTS_NAMED ? USUAL_HOSTS_NAMED : count;
    size_t devices = cldev_machine_device_count(one->first);
    printf("%s%s%zu machine%s", usual ? "" : "\n", paint(BOLD), count, count == 1 ? "" : "s");
    if (usual)
        printf(" with %zu device%s", devices, devices == 1 ? "" : "s");
    printf("%s:%s", usual ? "" : count == 1 ? " differs" : " differ", paint(PLAIN));
    for (size_t i = 0; i < named; i++) {
        fputs(i ? ", " : " ", stdout);
        print_owned(cldev_format_text(one->hosts.all[i]));
    }
    puts(named < count ? ", ..." : "");
    changes_print(diff, "  ");
}

static void print_group_json(const group *one, const cldev_diff *diff, bool first)
{
    printf("%s\n  {\"hosts\": [", first ? "" : ",");
    for (size_t i = 0; i < one->hosts.count; i++) {
        fputs(i ? ", " : "", stdout);
        print_json_text(one->hosts.all[i]);
    }
    fputs("], \"changes\": ", stdout);
    changes_print_json(diff, "  ");
    putchar('}');
}

static int diff_fleet(const invocation *call, const words *files, bool first_is_reference)
{
    group *groups = need(calloc(files->count + 1, sizeof *groups));
    size_t count = 0;
    bool unreadable = false, json = call->given[OPTION_JSON];
    for (size_t i = 0; i < files->count; i++) {
        cldev_machine *machine = obtain_machine(call, files->all[i], true, stderr);
        unreadable |= !machine;
        count = machine ? join_group(call, groups, count, machine) : count;
    }
    size_t fixed = first_is_reference && count;
    qsort(groups + fixed, count - fixed, sizeof *groups, largest_first);
    fputs(json ? "{\"groups\": [" : "", stdout);
    for (size_t i = 0; i < count; i++) {
        cldev_diff *diff = compare(call, groups[0].first, groups[i].first, true);
        (json ? print_group_json : print_group)(&groups[i], diff, i == 0);
        cldev_diff_free(diff);
    }
    fputs(json ? "\n]}\n" : "", stdout);
    for (size_t i = 0; i < count; i++) {
        cldev_machine_free(groups[i].first);
        words_free(&groups[i].hosts);
    }
    free(groups);
    return unreadable ? EXIT_USAGE : count > 1 ? EXIT_NOTHING : EXIT_DONE;
}

int command_diff(const invocation *call)
{
    words files = {0};
    size_t named = call->operands.count + call->from.count;
    if (!named) {
        say(stderr, "diff needs a snapshot, a clinfo report or a folder of them: cldev diff A [B]");
        return EXIT_USAGE;
    }
    bool expanded = expand_paths(&call->operands, &files);
    expanded = expand_paths(&call->from, &files) && expanded;
    const char *first = call->operands.count ? call->operands.all[0] : call->from.all[0];
    bool first_is_file = files.count && strcmp(files.all[0], first) == 0;
    int status = !expanded ? EXIT_USAGE
                 : first_is_file && files.count == named && named <= 2
                     ? diff_pair(call, &files)
                     : diff_fleet(call, &files, first_is_file && named == 2);
    words_free(&files);
    return status;
}
