#include "scene/scene_write.h"

#include "base/file.h"
#include "base/json_write.h"
#include "base/os/os.h"
#include "scene/shape_json.h"

#include <stdlib.h>
#include <string.h>

/* Writes the member and then `after`, or nothing for an empty phrase. */
static void write_phrase(FILE *out, const char *key, const Phrase *phrase, const char *after) {
    int count = 0;
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        count += phrase->in[language] != NULL;
    }
    if (count == 0) {
        return;
    }
    fprintf(out, "\"%s\": ", key);
    if (count == 1 && phrase->in[LANGUAGE_ENGLISH]) {
        json_write_string(out, phrase->in[LANGUAGE_ENGLISH]);
    } else {
        const char *before = "{";
        for (Language language = 0; language < LANGUAGE_COUNT; language++) {
            if (phrase->in[language]) {
                fprintf(out, "%s\"%s\": ", before, language_code(language));
                json_write_string(out, phrase->in[language]);
                before = ", ";
            }
        }
        fputc('}', out);
    }
    fputs(after, out);
}

static void write_allow(FILE *out, KeySet allowed) {
    const char *before = "";
    fputs("\"allow\": [", out);
    for (Key key = 0; key < KEY_COUNT; key++) {
        if (allowed & KEY_BIT(key)) {
            fprintf(out, "%s\"%s\"", before, key_name(key));
            before = ", ";
        }
    }
    fputs("],\n  ", out);
}

static void write_object(FILE *out, const SceneObject *object) {
    write_phrase(out, "name", &object->name, ", ");
    if (object->mode != SHV_MODE_SOLID) {
        fprintf(out, "\"mode\": \"%s\", ", mode_name(object->mode));
    }
    if (object->weight != 0) {
        fputs("\"weight\": ", out);
        json_write_number(out, object->weight);
        fputs(", ", out);
    }
    shape_write(&object->spec, out);
    json_write_unless(out, "rank", object->rank, 0);
    json_write_unless(out, "slip", object->slip, 0);
    motion_write(&object->motion, out);
}

static void write_scene(FILE *out, const Scene *scene) {
    fprintf(out, "{\n  \"version\": %d,\n  ", scene_version(scene));
    write_phrase(out, "name", &scene->name, ",\n  ");
    write_phrase(out, "hint", &scene->hint, ",\n  ");
    if (scene->solution) {
        fputs("\"solution\": ", out);
        json_write_string(out, scene->solution);
        fputs(",\n  ", out);
    }
    if (scene->banned) {
        write_allow(out, KEYS_PLAY_CHANGING & ~scene->banned);
    }
    if (side_view_is_on(&scene->side)) {
        fprintf(out, "\"gravity\": %s,\n  ", number_text(scene->side.gravity).chars);
    }
    fputs("\"player\": {", out);
    shape_write(&scene->player, out);
    json_write_unless(out, "speed", scene->speed, SCENE_DEFAULT_SPEED);
    json_write_unless(out, "weight", scene->weight, 0);
    json_write_unless(out, "rank", scene->rank, 0);
    json_write_unless(out, "slip", scene->slip, 0);
    side_view_write_player(&scene->side, out);
    fputc('}', out);
    for (size_t i = 0; i < scene->object_count; i++) {
        fputs(i ? ",\n    {" : ",\n  \"objects\": [\n    {", out);
        write_object(out, &scene->objects[i]);
        fputs(i + 1 < scene->object_count ? "}" : "}\n  ]", out);
    }
    for (size_t i = 0; i < scene->goal_count; i++) {
        fputs(i ? ",\n    {" : ",\n  \"goals\": [\n    {", out);
        shape_write(&scene->goals[i], out);
        fputs(i + 1 < scene->goal_count ? "}" : "}\n  ]", out);
    }
    fputs("\n}\n", out);
}

char *scene_text(const Scene *scene) {
    OsMemoryStream text;
    if (!os_memory_open(&text)) {
        return NULL;
    }
    write_scene(text.out, scene);
    return os_memory_close(&text);
}

bool scene_save(const Scene *scene, const char *path, Problem *problem) {
    problem->file = path;
    if (!scene_check(scene, problem)) {
        return false;
    }
    char *text = scene_text(scene);
    const bool saved =
        text ? file_save(path, text, strlen(text), problem) : problem_out_of_memory(problem);
    free(text);
    return saved;
}
