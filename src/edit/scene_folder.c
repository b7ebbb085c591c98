#include "edit/scene_folder.h"

#include "scene/scene_write.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

/* Creating the file exclusively keeps two running games from choosing the same name. */
static bool claim_name(const char *folder, const char *stem, Path *path) {
    for (int number = 1;; number++) {
        if (snprintf(path->chars, PATH_MAX, "%s%s-%d.json", folder, stem, number) >= PATH_MAX) {
            errno = ENAMETOOLONG;
            return false;
        }
        const int file = open(path->chars, O_WRONLY | O_CREAT | O_EXCL, 0666);
        if (file >= 0 || errno != EEXIST) {
            return file >= 0 && close(file) == 0;
        }
    }
}

bool scene_folder_add(const char *folder, const char *stem, const Scene *scene, Path *path,
                      Problem *problem) {
    Path claimed;
    const bool has_name =
        (mkdir(folder, 0777) == 0 || errno == EEXIST) && claim_name(folder, stem, &claimed);
    const bool saved = has_name ? scene_save(scene, claimed.chars, problem)
                                : problem_set(problem, "", "%s", strerror(errno));
    problem->file = folder;
    if (saved) {
        *path = claimed;
    } else if (has_name) {
        unlink(claimed.chars);
    }
    return saved;
}

/* In seconds; negative if the path is not a scene file. */
static double written_at(const char *path) {
    const char *extension = strrchr(path, '.');
    struct stat status;
    if (!extension || strcmp(extension, ".json") != 0 || stat(path, &status) != 0 ||
        !S_ISREG(status.st_mode)) {
        return -1;
    }
    return (double)status.st_mtim.tv_sec + (double)status.st_mtim.tv_nsec * 1e-9;
}

int scene_folder_list(const char *folder, Path *paths, int capacity) {
    DIR *directory = opendir(folder);
    if (!directory) {
        return 0;
    }
    int count = 0;
    for (const struct dirent *entry = readdir(directory); entry; entry = readdir(directory)) {
        Path path;
        const bool fits = snprintf(path.chars, PATH_MAX, "%s%s", folder, entry->d_name) < PATH_MAX;
        const double time = fits ? written_at(path.chars) : -1;
        int place = count;
        while (place > 0 && written_at(paths[place - 1].chars) < time) {
            place--;
        }
        if (time >= 0 && place < capacity) {
            count += count < capacity;
            memmove(paths + place + 1, paths + place, (size_t)(count - 1 - place) * sizeof *paths);
            paths[place] = path;
        }
    }
    closedir(directory);
    return count;
}
