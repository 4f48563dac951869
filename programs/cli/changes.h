/* A diff, for people and as JSON. */
#ifndef CLI_CHANGES_H
#define CLI_CHANGES_H

#include "cli.h"

void changes_print(const cldev_diff *diff, const char *indent);
/* An array. */
void changes_print_json(const cldev_diff *diff, const char *indent);

#endif
