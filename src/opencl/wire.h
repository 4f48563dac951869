/* Answers to and from the bytes that a driver gives. */
#ifndef OPENCL_WIRE_H
#define OPENCL_WIRE_H

#include "base/buffer.h"
#include "model/answer.h"

/* Handles and pointers must have been resolved: into text, terminated texts, or positions. */
answer wire_decode(arena *pool, property_id id, span bytes);
/* The inverse, for a known answer with no handle or pointer in it. */
void wire_encode(buffer *out, property_id id, const answer *said);

#endif
