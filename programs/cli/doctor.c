#include "cli.h"

#include <string.h>
#include <unistd.h>

static const char *const severities[] = {"error", "warning", "note"}, *const colours[] = {RED, YELLOW, DIM};

static void print_json(const cldev_diagnosis *diagnosis)
{
    fputs("{\"findings\": [", stdout);
    for (size_t i = 0; i < diagnosis->count; i++) {
        const cldev_finding *one = &diagnosis->findings[i];
        const char *members[][2] = {{"severity", severities[one->severity]},
                                    {"code", one->code},
                                    {"subject", one->subject},
                                    {"cause", one->cause},
                                    {"fix", one->fix}};
        for (size_t m = 0; m < COUNT_OF(members); m++) {
            printf("%s\"%s\": ", m ? ", " : i ? ",\n  {" : "\n  {", members[m][0]);
            print_json_text(members[m][1]);
        }
        putchar('}');
    }
    puts("\n]}");
}

/* Wrapped only on a terminal, so that a search of the output finds whole sentences. */
static void print_paragraph(const char *text, size_t column)
{
    size_t width = isatty(STDOUT_FILENO) ? terminal_width() : SIZE_MAX;
    for (size_t length; *(text += strspn(text, " ")); text += length) {
        length = strcspn(text, " ");
        bool fits = column + 1 + length < width;
        printf("%s%.*s", fits ? " " : "\n  ", (int)length, text);
        column = (fits ? column + 1 : 2) + length;
    }
    putchar('\n');
}

static void print_finding(const cldev_finding *one)
{
    bool brief = one->severity == CLDEV_SEVERITY_NOTE;
    printf("%s%s:%s %s", paint(colours[one->severity]), severities[one->severity], paint(PLAIN),
           one->subject);
    if (brief)
        putchar(':');
    else
        printf(" %s[%s]%s\n ", paint(DIM), one->code, paint(PLAIN));
    print_paragraph(one->cause, brief ? strlen("note: :") + strlen(one->subject) : 1);
    if (*one->fix && !brief)
        printf("  %sfix:%s %s\n", paint(BOLD), paint(PLAIN), one->fix);
    fputs(brief ? "" : "\n", stdout);
}

static void print_text(const cldev_diagnosis *diagnosis, const size_t counts[3])
{
    enum { MOST_NAMED = 8 };
    size_t working = 0;
    for (size_t i = 0; i < diagnosis->count; i++)
        print_finding(&diagnosis->findings[i]);
    for (size_t i = 0; i < cldev_machine_device_count(diagnosis->machine); i++) {
        const cldev_device *device = cldev_machine_device(diagnosis->machine, i);
        if (cldev_device_get(device, "self_test").number && ++working <= MOST_NAMED)
            printf("%sok:%s device %zu, %s, builds and runs a kernel\n", paint(GREEN), paint(PLAIN), i,
                   cldev_device_name(device));
    }
    printf("\n%zu working device%s, %zu error%s, %zu warning%s\n", working, working == 1 ? "" : "s",
           counts[0], counts[0] == 1 ? "" : "s", counts[1], counts[1] == 1 ? "" : "s");
}

int command_doctor(const invocation *call)
{
    cldev_error error;
    cldev_diagnosis *diagnosis = cldev_diagnose(call->given[OPTION_SYSROOT], &call->library, &error);
    if (!diagnosis)
        return say_error(stderr, &error);
    size_t counts[3] = {0};
    for (size_t i = 0; i < diagnosis->count; i++)
        counts[diagnosis->findings[i].severity]++;
    if (call->given[OPTION_JSON])
        print_json(diagnosis);
    else
        print_text(diagnosis, counts);
    cldev_diagnosis_free(diagnosis);
    return counts[CLDEV_SEVERITY_ERROR] ? EXIT_NOTHING : EXIT_DONE;
}
