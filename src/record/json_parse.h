#ifndef RECORD_JSON_PARSE_H
#define RECORD_JSON_PARSE_H

#include "base/text.h"

#include <jansson.h>

/*
 * The object that a text starts with, and nothing of what follows it. NULL on failure, with `problem` filled
 * in and errno at ENOMEM if memory ran out.
 */
json_t *json_parse_object(span text, json_error_t *problem);

#endif
