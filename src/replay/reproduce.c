/* A step depends on what the one before left, which a recording holds only now and then. So the
 * steps since are played again, each from its recorded bodies. */
#include "replay/reproduce.h"

#include "base/file.h"
#include "base/vector.h"
#include "replay/program.h"
#include "replay/saving.h"
#include "shove/save.h"

#include <stdlib.h>

typedef struct Rerun {
    Replay *replay;
    Problem *problem;
    shv_world *world;
    Remembered remembered;
    Bytes before, after; /* saves of the world round the latest call */
    RecordedCall call;
} Rerun;

static bool keep(Bytes *bytes, RecordBytes record) {
    if (!bytes_resize(bytes, record.size)) {
        return false;
    }
    if (record.bytes) {
        memcpy(bytes->data, record.bytes, record.size);
    }
    return true;
}

static bool load_bodies(Rerun *rerun) {
    if (!saving_write(rerun->replay, &rerun->remembered, &rerun->before)) {
        return problem_out_of_memory(rerun->problem);
    }
    const shv_status status = shv_world_load(rerun->world, rerun->before.data, rerun->before.size);
    return status == SHV_OK || problem_fail(rerun->problem, "", words_of_status(status));
}

static bool gather_wishes(Rerun *rerun, const Chunk *chunk) {
    Moment *moment = &rerun->replay->moment;
    const Indices active = moment_active_bodies(moment);
    RecordedCall *call = &rerun->call;
    free(call->wishes);
    free(call->shapes);
    *call = (RecordedCall){calloc(active.count + 1, sizeof *call->wishes),
                           calloc(active.count + 1, sizeof *call->shapes), .place = chunk->place,
                           .is_move = chunk->kind == CHUNK_MOVE};
    for (size_t i = 0; call->wishes && call->shapes && i < active.count; i++) {
        const ReplayBody *body = &moment->bodies[active.items[i]];
        const RecordedWish *asked = &body->wish.asked;
        if (moment_wish_call(moment, body) != chunk->place) {
            continue;
        }
        ShapeSpec *shape = asked->flags & WISH_SHAPE ? &call->shapes[call->count] : NULL;
        if (shape) {
            *shape = replay_wished_spec(rerun->replay, body);
        }
        call->is_naive = asked->flags & WISH_NAIVE;
        call->wishes[call->count++] = (shv_wish){{active.items[i], body->generation},
                                                 asked->by,
                                                 asked->fall,
                                                 asked->turn,
                                                 shape ? &shape->shape : NULL,
                                                 asked->holds,
                                                 asked->flags & WISH_CRUSHES,
                                                 asked->flags & WISH_NO_SLIP,
                                                 asked->flags & WISH_STOPS_AT_HIT,
                                                 asked->flags & WISH_DROPS};
    }
    return (call->wishes && call->shapes) || problem_out_of_memory(rerun->problem);
}

static bool make_call(Rerun *rerun) {
    const RecordedCall *call = &rerun->call;
    const shv_wish *wish = call->wishes;
    if (call->is_move) {
        (void)shv_world_move(rerun->world, wish->body,
                             &(shv_move){wish->by, wish->turn, wish->shape, call->is_naive});
        return true;
    }
    (void)shv_world_step(rerun->world, call->wishes, call->count);
    const size_t size = shv_world_save(rerun->world, NULL, 0).size;
    return (bytes_resize(&rerun->after, size) &&
            shv_world_save(rerun->world, rerun->after.data, size).status == SHV_OK &&
            saving_remember(&rerun->after, &rerun->remembered)) ||
           problem_out_of_memory(rerun->problem);
}

/* Reads the next chunk, and makes its call if that is a step or the one that is wanted. */
static bool follow_chunk(Rerun *rerun, uint64_t wanted) {
    Replay *replay = rerun->replay;
    const Moment *moment = &replay->moment;
    Chunk chunk = {0};
    (void)source_chunk(&replay->source, replay->cursor.place, &chunk);
    const bool is_played = chunk.kind == CHUNK_STEP || replay->cursor.place == wanted;
    if ((is_played && !load_bodies(rerun)) || !replay_read_chunk(replay, &chunk, rerun->problem)) {
        return false;
    }
    if (!keep(&rerun->remembered.suspects, moment->suspects) ||
        (moment->carryover.bytes && !keep(&rerun->remembered.carryover, moment->carryover))) {
        return problem_out_of_memory(rerun->problem);
    }
    const bool was_made = chunk.kind == CHUNK_MOVE || moment->report.step_call == chunk.place;
    return !is_played || !was_made || (gather_wishes(rerun, &chunk) && make_call(rerun));
}

static bool ends_as_recorded(const Rerun *rerun) {
    const Moment *moment = &rerun->replay->moment;
    for (shv_body_id id = {0}; shv_world_next_body(rerun->world, &id);) {
        shv_body body;
        const ReplayBody *recorded = moment_body(moment, id.index);
        if (shv_body_get(rerun->world, id, &body) != SHV_OK || !recorded ||
            !vector_equal(body.position, recorded->fields.position) ||
            body.angle != recorded->fields.angle) {
            return false;
        }
    }
    return true;
}

static bool run_up_to(Rerun *rerun, uint64_t call) {
    Replay *replay = rerun->replay;
    const int64_t first = replay->cursor.step - CALLS_BETWEEN_PRESSURES - 2;
    if (call == 0) {
        return load_bodies(rerun);
    }
    bool goes_on = replay_seek(replay, first > 0 ? first : 0, rerun->problem);
    while (goes_on && replay->cursor.place <= call) {
        goes_on = follow_chunk(rerun, call);
    }
    return goes_on;
}

bool reproduce_step(Replay *replay, Reproduction *reproduction, Problem *problem) {
    const StepReport *report = &replay->moment.report;
    const int64_t step = replay->cursor.step;
    const uint64_t call = step == 0 ? 0 : report->step_call ? report->step_call : report->last_move;
    *reproduction = (Reproduction){0};
    problem->file = replay->path;
    if (call == 0 && report->refusal != SHV_OK) {
        return problem_fail(problem, "", words_of(TEXT_REPLAY_STEP_REFUSED));
    }
    Rerun rerun = {replay, problem, .world = shv_world_create(NULL)};
    bool is_done = rerun.world ? run_up_to(&rerun, call) : problem_out_of_memory(problem);
    if (is_done) {
        reproduction->is_exact = ends_as_recorded(&rerun);
        reproduction->program = program_text(&replay->moment, &rerun.call, step, rerun.before.size,
                                             &reproduction->program_size);
        is_done = reproduction->program || problem_out_of_memory(problem);
    }
    reproduction->save = rerun.before;
    shv_world_destroy(rerun.world);
    bytes_free(&rerun.remembered.suspects);
    bytes_free(&rerun.remembered.carryover);
    bytes_free(&rerun.after);
    free(rerun.call.wishes);
    free(rerun.call.shapes);
    if (call != 0) {
        replay_rewind(replay, step);
    }
    return replay_seek(replay, step, problem) && is_done;
}

void reproduction_free(Reproduction *reproduction) {
    bytes_free(&reproduction->save);
    free(reproduction->program);
}

static bool save_beside(const char *stem, const char *extension, const void *bytes, size_t size,
                        Problem *problem) {
    Path path;
    const bool is_saved = path_set(&path, stem) && path_append(&path, extension)
                              ? file_save(path.chars, bytes, size, problem)
                              : problem_from_errno(problem, TEXT_FILE_NOT_WRITTEN);
    problem->file = stem;
    return is_saved;
}

bool reproduction_save(const Reproduction *reproduction, const char *stem, Problem *problem) {
    return save_beside(stem, ".save", reproduction->save.data, reproduction->save.size, problem) &&
           save_beside(stem, ".c", reproduction->program, reproduction->program_size, problem);
}
