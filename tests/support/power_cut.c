/* Preloaded into a process, this records what would survive a power cut in the folder
 * $POWER_CUT_FOLDER. power_cut.py then puts the folder back to that.
 *
 * Only fsync and fdatasync are watched, so a change is lost unless one of them follows it,
 * however the change was made. The folder $POWER_CUT_RECORD gets:
 *
 *   names        a line "INODE NAME" for each file, as of the folder's last sync
 *   INODE.bytes  a file's contents, as of its last sync
 *   INODE.link   a hard link to the file, so that no new file is given its inode
 */
#define _GNU_SOURCE
#include <dirent.h>
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static void require(int holds, const char *what) {
    if (!holds) {
        fprintf(stderr, "power_cut.c: %s: %s\n", what, strerror(errno));
        abort();
    }
}

/* Returns 0 if the file has been deleted. */
static int hold_inode(int record, const char *path, uintmax_t inode) {
    char name[64];
    snprintf(name, sizeof name, "%ju.link", inode);
    if (linkat(AT_FDCWD, path, record, name, AT_SYMLINK_FOLLOW) == 0 || errno == EEXIST) return 1;
    require(errno == ENOENT, "link");
    return 0;
}

static void write_names(int record, const char *folder, int draft) {
    DIR *entries = opendir(folder);
    require(entries != NULL, "opendir");
    for (struct dirent *entry; (entry = readdir(entries));) {
        char path[PATH_MAX];
        struct stat file;
        snprintf(path, sizeof path, "%s/%s", folder, entry->d_name);
        if (stat(path, &file) == 0 && S_ISREG(file.st_mode) && hold_inode(record, path, file.st_ino))
            require(dprintf(draft, "%ju %s\n", (uintmax_t)file.st_ino, entry->d_name) > 0, "write");
    }
    closedir(entries);
}

/* Reads by the caller's descriptor, since closing one of our own would drop SQLite's locks. */
static void write_bytes(int fd, int draft) {
    char buffer[1 << 16];
    ssize_t count;
    for (off_t at = 0; (count = pread(fd, buffer, sizeof buffer, at)) > 0; at += count)
        require(write(draft, buffer, count) == count, "write");
    require(count == 0, "read");
}

static void record_sync(int fd) {
    const char *folder = getenv("POWER_CUT_FOLDER");
    char descriptor[64], path[PATH_MAX] = "", name[64] = "names";
    snprintf(descriptor, sizeof descriptor, "/proc/self/fd/%d", fd);
    require(readlink(descriptor, path, sizeof path - 1) > 0, "readlink");
    size_t length = strlen(folder);
    if (strncmp(path, folder, length) != 0 || (path[length] && path[length] != '/')) return;

    int record = open(getenv("POWER_CUT_RECORD"), O_RDONLY | O_CLOEXEC);
    require(record >= 0 && flock(record, LOCK_EX) == 0, "lock");
    int draft = openat(record, "draft", O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    require(draft >= 0, "open");
    if (path[length]) {
        struct stat file;
        require(fstat(fd, &file) == 0, "stat");
        snprintf(name, sizeof name, "%ju.bytes", (uintmax_t)file.st_ino);
        if (hold_inode(record, descriptor, file.st_ino)) write_bytes(fd, draft);
    } else {
        write_names(record, folder, draft);
    }
    require(ftruncate(draft, lseek(draft, 0, SEEK_CUR)) == 0, "truncate");
    close(draft);
    /* A process that is killed before this step has synced nothing. Swapping is tried first,
     * because ext4 writes a file out to the real disk when it is renamed over another. */
    if (renameat2(record, "draft", record, name, RENAME_EXCHANGE) != 0)
        require(renameat(record, "draft", record, name) == 0, "rename");
    flock(record, LOCK_UN); /* a child that was forked meanwhile shares the lock */
    close(record);
}

static int sync_and_record(const char *function, int fd) {
    int (*real)(int) = dlsym(RTLD_NEXT, function);
    int result = real(fd);
    if (result == 0) record_sync(fd);
    return result;
}

int fsync(int fd) { return sync_and_record("fsync", fd); }

int fdatasync(int fd) { return sync_and_record("fdatasync", fd); }
