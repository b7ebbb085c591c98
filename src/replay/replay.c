#include "replay/replay.h"

#include "base/json_write.h"
#include "base/limits.h"
#include "base/vector.h"
#include "replay/records.h"

#include <stdlib.h>

/* A game that makes a new polygon in every tick must not fill the memory. */
enum { SPARE_OUTLINES = 1024 };

/* 0 if there are too few bytes. */
static uint32_t word_at(const ReplaySource *source, uint64_t place) {
    uint8_t bytes[sizeof(uint32_t)];
    return source_copy(source, place, bytes, sizeof bytes) ? read_u32(&(Reader){bytes}) : 0;
}

bool replay_file_is_meant(const char *path) {
    ReplaySource source;
    const uint32_t magic = source_open(&source, path, &(Problem){0}) ? word_at(&source, 0) : 0;
    source_close(&source);
    return magic == RECORDING_MAGIC || magic == SAVE_MAGIC;
}

void replay_rewind(Replay *replay, int64_t step) {
    checkpoints_restore(&replay->checkpoints, step, &replay->moment);
    replay->cursor = checkpoints_cursor_before(&replay->checkpoints, step);
    moment_begin_step(&replay->moment, replay->cursor.place);
}

static Reading read_chunk(Replay *replay, Chunk *chunk) {
    Reading reading = source_chunk(&replay->source, replay->cursor.place, chunk);
    reading = reading == READ_WHOLE ? records_apply(&replay->moment, chunk) : reading;
    replay->cursor.place = reading == READ_WHOLE ? chunk->next : replay->cursor.place;
    return reading;
}

/* Of a move, a step and a tick, each ends a step unless a coarser one is still to come. */
static bool ends_step(const Replay *replay, const Chunk *chunk) {
    bool ends = chunk->kind >= CHUNK_MOVE && chunk->kind <= CHUNK_TICK;
    for (ChunkKind coarser = chunk->kind + 1; coarser <= CHUNK_TICK; coarser++) {
        ends &= replay->last_of[coarser] < chunk->place;
    }
    return ends || replay->cursor.step < 0;
}

/* Notes the steps after `known`, with their troubles and checkpoints. A kind of chunk that is new
 * is taken to go on to the end. If it ends a step, all starts again, which happens at most twice.
 */
static Reading scan(Replay *replay, int64_t known, uint64_t *last_of) {
    replay_rewind(replay, known + 1);
    for (Chunk chunk = {0}; chunk.kind != CHUNK_END;) {
        const Reading reading = read_chunk(replay, &chunk);
        if (reading != READ_WHOLE) {
            return reading;
        }
        const bool is_new = replay->last_of[chunk.kind] == 0;
        replay->last_of[chunk.kind] = is_new ? UINT64_MAX : replay->last_of[chunk.kind];
        last_of[chunk.kind] = chunk.place;
        if (!ends_step(replay, &chunk)) {
            continue;
        }
        if (is_new && replay->cursor.step > 0) {
            checkpoints_clear(&replay->checkpoints);
            memset(&replay->troubles, 0, sizeof replay->troubles);
            replay_rewind(replay, 0);
            known = -1;
        } else if (++replay->cursor.step > known) {
            troubles_note(&replay->troubles, &replay->moment, replay->cursor.step);
            checkpoints_offer(&replay->checkpoints, &replay->moment, replay->cursor,
                              replay->source.size);
        }
        moment_begin_step(&replay->moment, replay->cursor.place);
    }
    return READ_WHOLE;
}

/* Only at the end is it known which calls no coarser one follows. Those are then read again. */
static Reading survey(Replay *replay) {
    uint64_t last_of[CHUNK_END + 1] = {0};
    (void)scan(replay, -1, last_of);
    memcpy(replay->last_of, last_of, sizeof last_of);
    return scan(replay, replay->cursor.step, last_of);
}

static bool open_recording(Replay *replay, Problem *problem) {
    static const TextId notices[] = {[READ_CUT_SHORT] = TEXT_REPLAY_CUT_SHORT,
                                     [READ_DAMAGED] = TEXT_REPLAY_DAMAGED,
                                     [READ_TOO_LARGE] = TEXT_REPLAY_TOO_MANY_BODIES,
                                     [READ_NO_MEMORY] = TEXT_REPLAY_NO_MEMORY};
    const Reading reading = survey(replay);
    replay->step_count = replay->cursor.step > 0 ? replay->cursor.step : 0;
    replay->end = replay->cursor.place;
    const NumberText steps = number_text((double)replay->step_count);
    const NumberText end = number_text((double)replay->end);
    if (reading != READ_WHOLE) {
        replay->notice = WORDS(notices[reading], steps.chars, end.chars,
                               number_text(LIMIT_RECORDED_BODIES).chars);
    } else if (replay->end < replay->source.size) {
        replay->notice = WORDS(TEXT_REPLAY_TRAILING_BYTES, steps.chars, end.chars);
    }
    replay_rewind(replay, 0);
    return replay_seek(replay, 0, problem);
}

static bool open_save(Replay *replay, Problem *problem) {
    static const TextId faults[] = {[READ_CUT_SHORT] = TEXT_REPLAY_SAVE_CUT_SHORT,
                                    [READ_DAMAGED] = TEXT_REPLAY_SAVE_DAMAGED,
                                    [READ_TOO_LARGE] = TEXT_REPLAY_SAVE_TOO_LARGE,
                                    [READ_NO_MEMORY] = TEXT_STATUS_OUT_OF_MEMORY};
    const uint64_t size = replay->source.size;
    const uint8_t *save = NULL;
    Reading reading = size < HEADER_BYTES + CHECKSUM_BYTES ? READ_CUT_SHORT
                      : size > LIMIT_CHUNK_BYTES
                          ? READ_TOO_LARGE
                          : source_view(&replay->source, 0, (size_t)size, &save);
    moment_begin_step(&replay->moment, RECORDING_HEADER_BYTES);
    reading = save ? records_apply_save(&replay->moment, save, (size_t)size) : reading;
    for (uint32_t i = 0; i < replay->moment.body_count; i++) {
        if (replay->moment.bodies[i].fields.shape.kind == SHV_SHAPE_CUSTOM) {
            replay->notice = words_of(TEXT_REPLAY_SAVE_HAS_CUSTOM);
        }
    }
    return reading == READ_WHOLE ||
           problem_fail(problem, "",
                        WORDS(faults[reading], number_text(LIMIT_RECORDED_BODIES).chars,
                              number_text(LIMIT_CHUNK_BYTES >> 20).chars));
}

static bool open_by_kind(Replay *replay, Problem *problem) {
    const uint32_t magic = word_at(&replay->source, 0);
    const uint32_t version = word_at(&replay->source, sizeof magic);
    replay->is_save = magic == SAVE_MAGIC;
    if (magic != RECORDING_MAGIC && !replay->is_save) {
        return problem_fail(
            problem, "",
            words_of(replay->source.size == 0 ? TEXT_REPLAY_EMPTY : TEXT_REPLAY_NOT_A_RECORDING));
    }
    if (version > (replay->is_save ? SAVE_VERSION : RECORDING_VERSION)) {
        return problem_fail(problem, "", WORDS(TEXT_REPLAY_NEWER, number_text(version).chars));
    }
    return replay->is_save ? open_save(replay, problem) : open_recording(replay, problem);
}

Replay *replay_open(const char *path, Problem *problem) {
    Replay *replay = calloc(1, sizeof *replay);
    if (!replay) {
        problem_out_of_memory(problem);
        return NULL;
    }
    bool is_open = source_open(&replay->source, path, problem);
    replay->path = strdup(path);
    is_open =
        is_open && (replay->path ? open_by_kind(replay, problem) : problem_out_of_memory(problem));
    problem->file = path;
    if (!is_open) {
        replay_close(replay);
        return NULL;
    }
    return replay;
}

void replay_close(Replay *replay) {
    if (replay) {
        source_close(&replay->source);
        checkpoints_clear(&replay->checkpoints);
        moment_free(&replay->moment);
        shapes_clear(&replay->shapes);
        free(replay->path);
        free(replay);
    }
}

bool replay_read_chunk(Replay *replay, Chunk *chunk, Problem *problem) {
    const Reading reading = read_chunk(replay, chunk);
    if (reading == READ_WHOLE && replay->cursor.place <= replay->end) {
        return true;
    }
    replay_rewind(replay, 0);
    problem->file = replay->path;
    return reading == READ_NO_MEMORY ? problem_out_of_memory(problem)
                                     : problem_fail(problem, "", words_of(TEXT_REPLAY_CHANGED));
}

/* With no steps, step 0 takes in all that the game did. */
static bool read_step(Replay *replay, Problem *problem) {
    moment_begin_step(&replay->moment, replay->cursor.place);
    for (bool has_ended = false; !has_ended;) {
        Chunk chunk;
        if (replay->step_count == 0 && replay->cursor.place >= replay->end) {
            break;
        }
        if (!replay_read_chunk(replay, &chunk, problem)) {
            return false;
        }
        has_ended = replay->step_count > 0 && ends_step(replay, &chunk);
    }
    replay->cursor.step++;
    return true;
}

bool replay_seek(Replay *replay, int64_t step, Problem *problem) {
    if (replay->shapes.count > 2 * replay->moment.body_count + SPARE_OUTLINES) {
        shapes_clear(&replay->shapes);
    }
    if (step < replay->cursor.step ||
        checkpoints_cursor_before(&replay->checkpoints, step).step > replay->cursor.step + 1) {
        replay_rewind(replay, step);
    }
    while (replay->cursor.step < step) {
        if (!read_step(replay, problem)) {
            return false;
        }
    }
    return true;
}

ShapeSpec replay_spec(Replay *replay, const ReplayBody *body) {
    ShapeSpec spec =
        shapes_spec(&replay->shapes, &replay->source, &body->fields.shape, body->outline);
    spec.position = body->fields.position;
    spec.angle = body->fields.angle;
    return spec;
}

ShapeSpec replay_wished_spec(Replay *replay, const ReplayBody *body) {
    const RecordedShape *wished = &body->wish.shape;
    return shapes_spec(&replay->shapes, &replay->source, &wished->plain, wished->outline);
}

/* Most bodies are ruled out by their reach, which holds however they move and turn. */
static bool body_is_in(Replay *replay, ReplayBody *body, shv_rect area) {
    if (body->reach < 0) {
        const ShapeSpec spec = replay_spec(replay, body);
        const shv_rect own = shv_shape_bounds(&spec.shape, shv_pose_at(0, 0, 0));
        body->reach = hypot(fmax(-own.min.x, own.max.x), fmax(-own.min.y, own.max.y));
    }
    if (!rect_holds(rect_grown(area, body->reach), body->fields.position)) {
        return false;
    }
    const ShapeSpec spec = replay_spec(replay, body);
    return rects_meet(area, shape_spec_bounds(&spec));
}

Indices replay_bodies_in(Replay *replay, shv_rect area) {
    Indices *found = &replay->moment.found;
    found->count = 0;
    for (uint32_t i = 0; i < replay->moment.body_count; i++) {
        ReplayBody *body = &replay->moment.bodies[i];
        if (replay_body_lives(body) && body_is_in(replay, body, area)) {
            found->items[found->count++] = i;
        }
    }
    return *found;
}
