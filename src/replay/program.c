#include "replay/program.h"

#include "base/json_write.h"
#include "base/vector.h"

#include <inttypes.h>

static const char OPENING[] =
    "/* Step %" PRId64 " of a recording. Compile it with libshove, and give it the save's path.\n"
    " * It fails unless each body ends where `ends` says, which is where the recording has it.\n"
    " * Write there where it should end, and this is a test of your bug. */\n"
    "#include <shove/shove.h>\n\n#include <math.h>\n#include <stdio.h>\n\n"
    "int main(int argc, char **argv) {\n"
    "    static unsigned char save[%zu];\n"
    "    FILE *file = argc == 2 ? fopen(argv[1], \"rb\") : NULL;\n"
    "    const size_t size = file ? fread(save, 1, sizeof save, file) : 0;\n"
    "    shv_world *world = shv_world_create(NULL);\n"
    "    if (!file || fclose(file) != 0 || shv_world_load(world, save, size) != SHV_OK) {\n"
    "        puts(\"Give the path of this step's save.\");\n"
    "        return 2;\n"
    "    }\n\n";

static const char JUDGING[] =
    "    for (size_t i = 0; i < sizeof ends / sizeof *ends; i++) {\n"
    "        shv_body body = {0};\n"
    "        shv_body_get(world, ends[i].body, &body);\n"
    "        const double miss = hypot(body.position.x - ends[i].at.x,\n"
    "                                  body.position.y - ends[i].at.y);\n"
    "        if (miss > 1e-6 * shv_shape_width(&body.shape)) {\n"
    "            printf(\"Body %u ends at (%.17g, %.17g).\\n\", (unsigned)ends[i].body.index,\n"
    "                   body.position.x, body.position.y);\n"
    "            faults++;\n"
    "        }\n"
    "    }\n";

static void print_vector(FILE *out, const char *before, shv_vec2 vector) {
    fprintf(out, "%s{%s, %s}", before, number_text(vector.x).chars, number_text(vector.y).chars);
}

static void print_id(FILE *out, const char *before, shv_body_id id) {
    fprintf(out, "%s{%" PRIu32 ", %" PRIu32 "}", before, id.index, id.generation);
}

static void print_builder(FILE *out, const ShapeSpec *spec) {
    const NumberText radius = number_text(spec->radius);
    if (spec->kind == SHV_SHAPE_POLYGON) {
        for (int i = 0; i < spec->point_count; i++) {
            print_vector(out, i ? ", " : "shv_polygon_create((shv_vec2[]){", spec->points[i]);
        }
        fprintf(out, "}, %d, NULL).shape", spec->point_count);
    } else if (spec->kind == SHV_SHAPE_CAPSULE) {
        print_vector(out, "shv_capsule((shv_vec2)", spec->points[0]);
        print_vector(out, ", (shv_vec2)", spec->points[1]);
        fprintf(out, ", %s)", radius.chars);
    } else if (spec->kind == SHV_SHAPE_SECTOR) {
        fprintf(out, "shv_sector(%s, %s)", radius.chars, number_text(spec->spread).chars);
    } else if (spec->kind == SHV_SHAPE_CIRCLE) {
        fprintf(out, "shv_circle(%s)", radius.chars);
    } else {
        fprintf(out, "shv_%s(%s, %s)", spec->kind == SHV_SHAPE_BOX ? "box" : "ellipse",
                number_text(spec->size.x).chars, number_text(spec->size.y).chars);
    }
}

static void print_shape(FILE *out, const ShapeSpec *spec, uint32_t body) {
    fprintf(out, "    const shv_shape shape_%" PRIu32 " = %s", body,
            spec->rounding > 0 ? "shv_rounded(" : "");
    print_builder(out, spec);
    if (spec->rounding > 0) {
        fprintf(out, ", %s)", number_text(spec->rounding).chars);
    }
    fputs(";\n", out);
}

static void print_wish(FILE *out, const shv_wish *wish) {
    print_id(out, "        {.body = ", wish->body);
    if (!vector_is_zero(wish->by)) {
        print_vector(out, ", .by = ", wish->by);
    }
    if (wish->fall != 0) {
        fprintf(out, ", .fall = %s", number_text(wish->fall).chars);
    }
    if (wish->turn != 0) {
        fprintf(out, ", .turn = %s", number_text(wish->turn).chars);
    }
    if (wish->shape) {
        fprintf(out, ", .shape = &shape_%" PRIu32, wish->body.index);
    }
    if (wish->holds.generation != 0) {
        print_id(out, ", .holds = ", wish->holds);
    }
    fprintf(out, "%s%s%s%s},\n", wish->crushes ? ", .crushes = true" : "",
            wish->no_slip ? ", .no_slip = true" : "",
            wish->stops_at_hit ? ", .stops_at_hit = true" : "",
            wish->drops ? ", .drops = true" : "");
}

static void print_call(FILE *out, const Moment *after, const RecordedCall *call) {
    for (size_t i = 0; i < call->count; i++) {
        if (call->wishes[i].shape) {
            print_shape(out, &call->shapes[i], call->wishes[i].body.index);
        }
    }
    fputs("    const shv_wish wishes[] = {\n", out);
    for (size_t i = 0; i < call->count; i++) {
        print_wish(out, &call->wishes[i]);
    }
    fputs("    };\n    const struct {\n        shv_body_id body;\n        shv_vec2 at;\n    } "
          "ends[] = {\n",
          out);
    for (uint32_t i = 0; i < after->body_count; i++) {
        const ReplayBody *body = moment_body(after, i);
        if (body &&
            (body->moved_in == call->place || moment_wish_call(after, body) == call->place)) {
            print_id(out, "        {", (shv_body_id){i, body->generation});
            print_vector(out, ", ", body->fields.position);
            fputs("},\n", out);
        }
    }
    fputs("    };\n", out);
    if (call->is_move) {
        fprintf(
            out,
            "    const shv_move move = {wishes->by, wishes->turn, wishes->shape, .naive = %s};\n"
            "    shv_world_move(world, wishes->body, &move);\n\n",
            call->is_naive ? "true" : "false");
    } else {
        fputs("    shv_world_step(world, wishes, sizeof wishes / sizeof *wishes);\n\n", out);
    }
}

char *program_text(const Moment *after, const RecordedCall *call, int64_t step, size_t save_size,
                   size_t *size) {
    OsMemoryStream stream;
    if (!os_memory_open(&stream)) {
        return NULL;
    }
    fprintf(stream.out, OPENING, step, save_size);
    if (call->count > 0) {
        print_call(stream.out, after, call);
    } else {
        fputs("    shv_world_step(world, NULL, 0);\n\n", stream.out);
    }
    fprintf(stream.out,
            "    int faults = 0;\n%s    shv_world_destroy(world);\n    return faults > 0;\n}\n",
            call->count > 0 ? JUDGING : "");
    char *text = os_memory_close(&stream);
    *size = stream.size;
    return text;
}
