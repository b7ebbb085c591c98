/* The folder of scenes that the editor has written. */
#ifndef EDIT_SCENE_FOLDER_H
#define EDIT_SCENE_FOLDER_H

#include "base/path.h"
#include "scene/scene.h"

/* What the names of files start with if the scene gives no other. */
#define SCENE_PLAIN_STEM "scene"
/* What follows the stem in the name of a copy of unsaved work. */
#define SCENE_BACKUP_SUFFIX "-unsaved"

/* Where "-unsaved-2.json" or the like ends the name, or else NULL. */
const char *scene_backup_ending(const char *name);

/* Saves as STEM-N.json, with the first N that is free, making the folder if need be. The folder's
 * name ends in '/'. It never replaces a file. `path` is set on success. */
bool scene_folder_add(const char *folder, const char *stem, const Scene *scene, Path *path,
                      Problem *problem);

/* Finds the folder's scene files, the newest first, and returns how many it stored. */
int scene_folder_list(const char *folder, Path *paths, int capacity);

/* The user's folder of scenes, within the preferences folder, or the working folder for NULL. */
Path scene_folder_in(const char *preferences);

/* The file that a typed name stands for. It lies in the folder and is valid on any system, whatever
 * the name holds. False if nothing is left of the name, or the path is too long. */
bool scene_folder_path(const char *folder, const char *name, Path *path);

/* Makes the folder if need be, and an empty file that holds the name. If not, errno says why. */
bool scene_folder_claim(const char *folder, const Path *path);

/* The file's name without ".json". */
Text scene_file_title(const char *path);

/* The title of the scene in a file. One that has none, or cannot be read, goes by the file's. */
Words scene_title_in(const char *path);

#endif
