#include "support/replace.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

static bool refuse(const replacement *self, problem *why) {
    return problem_set(why, "%s: cannot write: %s", self->path, strerror(errno));
}

/* Unlike realpath, it also follows a link to a file that is not there yet. */
static char *behind_links(const char *path) {
    char *target = g_strdup(path);
    for (char *link; (link = g_file_read_link(target, NULL)); g_free(link)) {
        g_autofree char *folder = g_path_get_dirname(target);
        g_free(target);
        target = g_path_is_absolute(link) ? g_strdup(link) : g_build_filename(folder, link, NULL);
    }
    return target;
}

bool replacement_begin(replacement *self, const char *path, problem *why) {
    *self = (replacement){.path = path, .descriptor = -1};
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode))
        return problem_set(why, "%s: cannot write: it is a folder or a device, not a file", path);
    if (exists ? access(path, W_OK) != 0 : errno != ENOENT) return refuse(self, why);

    self->target = behind_links(path);
    g_autofree char *folder = g_path_get_dirname(self->target);
    self->draft = g_build_filename(folder, ".jib-XXXXXX.part", NULL);
    self->descriptor = g_mkstemp_full(self->draft, O_RDWR | O_CLOEXEC, 0666);
    if (self->descriptor < 0) return refuse(self, why);
    if (!exists) return true;
    /* Only root may give a file away, and some file systems have neither owners nor modes. */
    G_GNUC_UNUSED bool owned = fchown(self->descriptor, old.st_uid, old.st_gid) == 0;
    fchmod(self->descriptor, old.st_mode & ALLPERMS);
    return true;
}

bool replacement_commit(replacement *self, problem *why) {
    if (fsync(self->descriptor) != 0 || rename(self->draft, self->target) != 0)
        return refuse(self, why);
    close(self->descriptor);
    self->descriptor = -1;
    return true;
}

void replacement_end(replacement *self) {
    if (self->descriptor >= 0) {
        close(self->descriptor);
        remove(self->draft);
    }
    g_free(self->draft);
    g_free(self->target);
}

static bool fill(const replacement *self, const char *bytes, size_t size, problem *why) {
    for (size_t done = 0; done < size;) {
        ssize_t written = write(self->descriptor, bytes + done, size - done);
        if (written < 0) return refuse(self, why);
        done += (size_t)written;
    }
    return true;
}

bool file_replace(const char *path, const void *bytes, size_t size, problem *why) {
    replacement file;
    bool replaced = replacement_begin(&file, path, why) && fill(&file, bytes, size, why) &&
                    replacement_commit(&file, why);
    replacement_end(&file);
    return replaced;
}
