/* A scene as its file describes it. docs/scenes.md gives the format. */
#ifndef SCENE_SCENE_H
#define SCENE_SCENE_H

#include "scene/keys.h"
#include "scene/motion.h"
#include "scene/shape_spec.h"
#include "scene/side_view.h"
#include "shove/world.h"

enum { SCENE_NEWEST_VERSION = 2, SCENE_DEFAULT_SPEED = 240 };

/* A name or a hint. Each string is from malloc, or NULL. */
typedef struct Phrase {
    char *in[LANGUAGE_COUNT];
} Phrase;

typedef struct SceneObject {
    Phrase name;
    ShapeSpec spec;
    shv_mode mode;
    int rank;
    double weight, slip;
    Motion motion;
} SceneObject;

/* Owns all that it points to, from malloc. All zero is safe to free. */
typedef struct Scene {
    Phrase name, hint;
    char *solution; /* KEYS, or NULL */
    KeySet banned;  /* the play-changing keys that `allow` leaves out */
    ShapeSpec player;
    double speed, weight, slip; /* the player's, as is the rank */
    int rank;
    SideView side;
    SceneObject *objects;
    size_t object_count;
    ShapeSpec *goals;
    size_t goal_count;
} Scene;

/* Falls back on another language, and then on "". */
const char *phrase_in(const Phrase *phrase, Language language);

/* `to` starts empty. False if memory runs out, when it may hold some of the strings. */
bool phrase_copy(Phrase *to, const Phrase *from);
void phrase_free(Phrase *phrase);

/* "solid", "pushable", "ghost" or "wall". */
const char *mode_name(shv_mode mode);
extern const char *const mode_names[]; /* by mode, and then NULL */

/* `to` is overwritten, not freed. False if memory runs out, which leaves nothing to free. */
bool scene_copy(Scene *to, const Scene *from);

/* The lowest version of the format that holds the scene. */
int scene_version(const Scene *scene);

void scene_object_free(SceneObject *object);
void scene_free(Scene *scene);

/* Checks the limits, and that the player and every object but a wall have some width. The shapes
 * must be built. A scene that passes can be played, and saved and loaded again. */
bool scene_check(const Scene *scene, Problem *problem);

/* The bounds of the player, the objects all along their paths, and the goals. */
shv_rect scene_bounds(const Scene *scene);

#endif
