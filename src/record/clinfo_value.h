/* Values as any form of clinfo report spells them. */
#ifndef RECORD_CLINFO_VALUE_H
#define RECORD_CLINFO_VALUE_H

#include "model/answer.h"

/* False if the text is no value of this property. The answer stays unknown where the text says nothing. */
bool clinfo_value(arena *pool, property_id id, const char *text, answer *result);
/* "<printDeviceInfo:76: get CL_DEVICE_SVM_CAPABILITIES : error -30>" */
bool clinfo_error(const char *text, answer *result);
bool take_truth(const char **cursor, uint64_t *truth);
bool take_constant(const char **cursor, const cldev_constant *table, uint64_t *value);
/* Where `words` end at the start of `text`, in any case and spacing; NULL if they are not there. */
const char *after_words(const char *text, const char *words);
/* clinfo prints the global names for the local floating-point atomics too. A name that goes back is local. */
uint64_t placed_flag(property_id id, uint64_t flag, uint64_t previous);

#endif
