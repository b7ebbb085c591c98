#include "scene/loading.h"

#include "scene/scene_read.h"

#include <string.h>

Scene scene_from(const char *source) {
    Scene scene;
    Problem problem = {0};
    if (!(strchr(source, '{') ? scene_parse(&scene, source, strlen(source), &problem)
                              : scene_load(&scene, source, &problem))) {
        fail_with(&problem);
    }
    assert_string_equal(problem_warnings(&problem).in[LANGUAGE_ENGLISH].chars, "");
    return scene;
}
