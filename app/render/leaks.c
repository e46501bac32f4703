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

/* D-Bus, which SDL starts for a window, and Fontconfig, which cairo starts for text, each lose a
 * few blocks. LeakSanitizer calls this. */
const char *__lsan_default_suppressions(void);
const char *__lsan_default_suppressions(void) {
    return "leak:libdbus-1.so\nleak:libfontconfig.so";
}

/* Before GCC 14, the runtime takes any dlopened library's thread storage that starts 16 bytes into
 * a page for an old glibc's, and crashes on its supposed header. */
const char *__lsan_default_options(void);
const char *__lsan_default_options(void) {
    return "print_suppressions=0:intercept_tls_get_addr=0";
}
