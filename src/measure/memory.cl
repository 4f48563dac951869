/*
 * Global memory. The host defines VECTOR, LANES, SHARE (vectors for each work-item), STREAMS,
 * FACTOR and LANE_NUMBERS. Word w holds w * FACTOR + seed, so any sum of words can be predicted.
 */
VECTOR pattern(uint position, uint seed)
{
    return ((VECTOR)(position * LANES) + (VECTOR)(LANE_NUMBERS)) * FACTOR + seed;
}

/* Neighbouring work-items take neighbouring vectors. A CPU's prefetchers may do best with several streams. */
#define RUN (SHARE / STREAMS)
#define EACH_POSITION                                                                 \
    const uint width = get_local_size(0), stream = get_global_size(0) * RUN;          \
    const uint first = get_group_id(0) * width * RUN + get_local_id(0);               \
    for (uint i = 0; i < RUN; i++)                                                    \
        for (uint s = 0, position = first + i * width; s < STREAMS; s++, position += stream)

kernel void write_memory(global uint *results, global VECTOR *data, uint seed, uint streams)
{
    EACH_POSITION
        data[position] = pattern(position, seed);
}

/* Copies the first part to the second. */
kernel void copy_memory(global uint *results, global VECTOR *data, uint seed, uint streams)
{
    global const VECTOR *restrict from = data;
    global VECTOR *restrict to = data + get_global_size(0) * SHARE;
    EACH_POSITION
        to[position] = from[position];
}

/* Each work-item checks its own sum: writing them all out would cost bandwidth. */
kernel void read_memory(global uint *results, global const VECTOR *data, uint seed, uint streams)
{
    VECTOR sum = 0;
    EACH_POSITION
        sum += data[position];
    const uint offsets = STREAMS * width * (RUN * (RUN - 1) / 2) + RUN * stream * (STREAMS * (STREAMS - 1) / 2);
    if (any(sum != pattern(first, seed) * SHARE + offsets * LANES * FACTOR))
        results[1] = 1;
    else if (get_global_id(0) == get_global_size(0) - 1)
        results[0] = seed;
}
