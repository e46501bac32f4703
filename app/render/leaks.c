#include "render/leaks.h"

#include <dlfcn.h>
#include <link.h>
#include <string.h>

static int keep_if_driver(struct dl_phdr_info *library, size_t size __attribute__((unused)),
                          void *context __attribute__((unused))) {
    if (strstr(library->dlpi_name, "_dri.so") || strstr(library->dlpi_name, "libgallium"))
        dlopen(library->dlpi_name, RTLD_LAZY | RTLD_NOLOAD | RTLD_NODELETE);
    return 0;
}

void keep_driver_for_leak_check(void) {
    if (dlsym(RTLD_DEFAULT, "__asan_init")) dl_iterate_phdr(keep_if_driver, NULL);
}
