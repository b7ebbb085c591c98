/* A scene as its file describes it. docs/scenes.md gives the format. */
#ifndef SCENE_SCENE_H
#define SCENE_SCENE_H

#include "scene/keys.h"
#include "scene/shape_spec.h"
#include "shove/world.h"

enum { SCENE_VERSION = 1, SCENE_DEFAULT_SPEED = 240 };

/* A name or a hint. Each string is from malloc, or NULL. */
typedef struct Phrase {
    char *in[LANGUAGE_COUNT];
} Phrase;

typedef struct SceneObject {
    Phrase name;
    ShapeSpec spec;
    shv_mode mode;
    double weight;
} SceneObject;

/* Owns all that it points to, from malloc. All zero is safe to free. */
typedef struct Scene {
    Phrase name, hint;
    char *solution; /* KEYS, or NULL */
    KeySet banned;  /* the play-changing keys that `allow` leaves out */
    ShapeSpec player;
    double speed;
    SceneObject *objects;
    size_t object_count;
    ShapeSpec *goals;
    size_t goal_count;
} Scene;

/* Falls back on another language, and then on "". */
const char *phrase_in(const Phrase *phrase, Language language);

/* `to` starts empty. False if memory runs out, when it may hold some of the strings. */
bool phrase_copy(Phrase *to, const Phrase *from);

/* "solid", "pushable", "ghost" or "wall". */
const char *mode_name(shv_mode mode);
extern const char *const mode_names[]; /* by mode, and then NULL */

/* These fill `scene` without freeing it first, and leave nothing to free after a failure. */
bool scene_parse(Scene *scene, const char *text, size_t size, Problem *problem);
bool scene_load(Scene *scene, const char *path_or_builtin, Problem *problem);
bool scene_copy(Scene *to, const Scene *from);

void scene_object_free(SceneObject *object);
void scene_free(Scene *scene);

/* Checks what loading checks beyond each shape's own build: limits, and that all but walls have
 * some width. A scene that passes can be played, and saved and loaded again. */
bool scene_check(const Scene *scene, Problem *problem);

/* Round the player, the objects and the goals, as written. */
shv_rect scene_bounds(const Scene *scene);

/* Tidy JSON that loads to the same scene. The caller frees it. NULL if memory runs out. */
char *scene_text(const Scene *scene);

/* Atomic. Refuses a scene that fails scene_check. */
bool scene_save(const Scene *scene, const char *path, Problem *problem);

#endif
