#include "cli.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void print_environment(const cldev_environment *environment)
{
    for (const cldev_variable *one = environment->variables;
         one < environment->variables + environment->count; one++) {
        if (!one->value) {
            printf("unset %s\n", one->name);
            continue;
        }
        char *safe = need(cldev_format_text(one->value));
        printf("export %s='", one->name);
        for (const char *c = safe; *c; c++)
            printf(*c == '\'' ? "'\\'%c" : "%c", *c);
        puts("'");
        free(safe);
    }
}

static int become(char **program, const cldev_environment *environment)
{
    for (const cldev_variable *one = environment->variables;
         one < environment->variables + environment->count; one++)
        need((one->value ? setenv(one->name, one->value, true) : unsetenv(one->name)) == 0 ? program : NULL);
    execvp(program[0], program);
    int problem = errno;
    say(stderr, "cannot run %s: %s", program[0], strerror(problem));
    return problem == ENOENT ? EXIT_NOT_FOUND : EXIT_CANNOT_RUN;
}

static cldev_environment *environment_for(const invocation *call, const cldev_machine *machine,
                                          const cldev_request *request, size_t rank, cldev_error *error)
{
    const char *users = getenv("CLDEV_DEVICE");
    bool whole = call->from.count && request->every_match && !call->operands.count && !(users && *users);
    if (call->given[OPTION_AS_RECORDED])
        return cldev_launch_environment(machine, NULL, true, &call->library, error);
    if (call->given[OPTION_PER_RANK]) {
        const cldev_device *share = cldev_pick_for_rank(machine, request, rank, error);
        return share
                   ? cldev_launch_environment(machine, &(cldev_list){1, &share}, false, &call->library, error)
                   : NULL;
    }
    cldev_list *chosen = cldev_choose(machine, request, error);
    cldev_environment *environment =
        chosen || (whole && error->status == CLDEV_ERROR_NO_MATCH)
            ? cldev_launch_environment(machine, chosen, whole, &call->library, error)
            : NULL;
    cldev_list_free(chosen);
    return environment;
}

static const char *misuse(const invocation *call)
{
    if (!call->program && !call->given[OPTION_DRY_RUN])
        return "name the program after two dashes: cldev run [SELECTOR] -- PROGRAM...";
    if (call->from.count > 1)
        return "run replays one machine, so it takes one --from";
    if (call->given[OPTION_AS_RECORDED] && (!call->from.count || call->operands.count))
        return "--as-recorded takes --from, and no selector";
    return NULL;
}

int command_run(const invocation *call)
{
    cldev_error error;
    size_t rank = 0;
    const cldev_request request = {.selector = call->selector,
                                   .count = call->count,
                                   .by = call->given[OPTION_BY],
                                   .every_match = call->given[OPTION_EVERY],
                                   .every_distinct = call->given[OPTION_PER_RANK] && !call->count};
    if (misuse(call))
        say(stderr, "%s", misuse(call));
    if (misuse(call) || check_request(&request) ||
        (call->given[OPTION_PER_RANK] && !cldev_local_rank(&rank, &error) && say_error(stderr, &error)))
        return EXIT_RUN_FAILED;

    cldev_machine *machine = obtain_machine(call, call->from.count ? call->from.all[0] : NULL, true, stderr);
    cldev_environment *environment = NULL;
    if (machine && !prepare_pick(call, &machine, &request, 0, stderr) &&
        !(environment = environment_for(call, machine, &request, rank, &error)))
        say_error(stderr, &error);
    cldev_selector *selector = need(cldev_selector_parse(request.selector, NULL));
    if (environment && cldev_selector_hint(selector, machine, &error))
        say_error(stderr, &error);
    cldev_selector_free(selector);
    cldev_machine_free(machine);

    int status = environment ? EXIT_DONE : EXIT_RUN_FAILED;
    if (environment && call->given[OPTION_DRY_RUN])
        print_environment(environment);
    else if (environment)
        status = become(call->program, environment);
    cldev_environment_free(environment);
    return status;
}
