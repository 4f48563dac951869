/* Eight threads read one machine and fight over the current device. Meant for ThreadSanitizer. */
#include "support.h"

#include <pthread.h>

static void *work(void *shared)
{
    bool right = true;
    for (int round = 0; round < 300; round++) {
        right &= strcmp(cldev_device_name(cldev_pick(shared, "gpu and memory > 1GB", NULL)),
                        "Discrete 4 GiB") == 0;
        right &= (round % 2 ? cldev_current_select(0, NULL) : cldev_current_pick("gpu", NULL)) != NULL;
        const cldev_device *current = cldev_current_device();
        right &= !current || strcmp(cldev_device_cuda_view(current).name, "Test GPU") == 0;
        if (round % 7 == 0)
            cldev_current_deselect();
        if (round % 100 == 0)
            right &= cldev_current_refresh(NULL) != NULL;
    }
    return right ? shared : NULL;
}

TEST(eight_threads_pick_and_change_the_current_device)
{
    cldev_machine *machine = load_fixture("snapshots/v1/laptop-hybrid.json");
    pthread_t threads[8];
    for (size_t i = 0; i < 8; i++)
        assert_int_equal(pthread_create(&threads[i], NULL, work, machine), 0);
    for (size_t i = 0; i < 8; i++) {
        void *result;
        pthread_join(threads[i], &result);
        assert_non_null(result);
    }
    cldev_machine_free(machine);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(eight_threads_pick_and_change_the_current_device)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
