/* Stands in for libFuzzer in other builds: gives the target each file, and some of its beginnings. */
#include "os/file.h"

#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int main(int count, char **arguments)
{
    for (int i = 1; i < count; i++) {
        buffer content = {0};
        if (file_read(arguments[i], 1 << 20, &content) != 0)
            return 1;
        for (size_t step = 0; step <= 50; step++)
            LLVMFuzzerTestOneInput((const uint8_t *)buffer_text(&content), content.length * step / 50);
        buffer_free(&content);
    }
    return count < 2;
}
