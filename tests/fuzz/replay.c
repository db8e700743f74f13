/* Stands in for libFuzzer: runs a target once on each file that is named. */
#include "fuzz.h"

#include "host/host.h"

int main(int argc, char **argv)
{
    REQUIRE(argc > 1);
    for (int i = 1; i < argc; i++) {
        wg_buffer bytes = {0};
        puts(argv[i]);
        MUST(wg_file_read(argv[i], &bytes, &error));
        LLVMFuzzerTestOneInput((const uint8_t *)bytes.data, bytes.size);
        wg_buffer_free(&bytes);
    }
    return 0;
}
