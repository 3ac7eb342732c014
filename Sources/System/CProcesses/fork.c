#define _GNU_SOURCE
#include "processes.h"

#include <string.h>
#include <unistd.h>

#ifdef __linux__
#include <link.h>

/// Swift's runtime keeps the thread's id in thread-local storage, and gives it to the kernel as the owner of the lock
/// around a `static let`. With the parent's id there, a second thread that waits for that lock is never woken. There is
/// no call to reset it, but zero stands for "not asked yet".
static int forget_thread_id(struct dl_phdr_info *library, size_t size, void *parent) {
    (void)size;
    if (library->dlpi_tls_data == NULL || strstr(library->dlpi_name, "libswift") == NULL) return 0;
    for (int index = 0; index < library->dlpi_phnum; index++) {
        if (library->dlpi_phdr[index].p_type != PT_TLS) continue;
        pid_t *words = library->dlpi_tls_data;
        for (size_t word = 0; word < library->dlpi_phdr[index].p_memsz / sizeof(pid_t); word++) {
            if (words[word] == *(pid_t *)parent) words[word] = 0;
        }
    }
    return 0;
}
#endif

pid_t brick_fork(void) {
#ifdef __linux__
    pid_t parent = getpid();
    pid_t child = fork();
    if (child == 0) dl_iterate_phdr(forget_thread_id, &parent);
    return child;
#else
    return -1;
#endif
}
