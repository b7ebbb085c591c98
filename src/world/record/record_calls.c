/* The records that give what a step or a move was asked, and what it answered. */
#include "world/record/records.h"
#include "world/save/save_format.h"

static unsigned flag_if(bool holds, WishFlag flag) { return holds ? (unsigned)flag : 0; }

static RecordedWish recorded_wish(const shv_wish *wish, const shv_outcome *outcome) {
    const shv_vec2 zero = {0, 0};
    const unsigned flags =
        flag_if(!vec_equal(wish->by, zero), WISH_BY) | flag_if(wish->fall != 0, WISH_FALL) |
        flag_if(wish->turn != 0, WISH_TURN) | flag_if(id_is_named(wish->holds), WISH_HOLDS) |
        flag_if(!vec_equal(outcome->carried, zero), WISH_CARRIED) |
        flag_if(wish->shape != NULL, WISH_SHAPE) | flag_if(wish->crushes, WISH_CRUSHES) |
        flag_if(wish->no_slip, WISH_NO_SLIP) | flag_if(wish->stops_at_hit, WISH_STOPS_AT_HIT) |
        flag_if(wish->drops, WISH_DROPS) | flag_if(outcome->turned, WISH_TURNED) |
        flag_if(outcome->reshaped, WISH_RESHAPED) | flag_if(outcome->landed, WISH_LANDED) |
        flag_if(outcome->bumped, WISH_BUMPED);
    return (RecordedWish){wish->by,   outcome->carried, wish->fall,
                          wish->turn, wish->holds,      (uint16_t)flags};
}

static bool is_same_wish(const RecordedWish *a, const RecordedWish *b) {
    return vec_equal(a->by, b->by) && a->flags == b->flags && vec_equal(a->carried, b->carried) &&
           a->fall == b->fall && a->turn == b->turn && a->holds.index == b->holds.index &&
           a->holds.generation == b->holds.generation;
}

static uint64_t hash_of_shape(Recorder *recorder, const shv_shape *shape) {
    uint8_t bytes[MOST_RECORD_BYTES];
    Writer writer = {bytes};
    write_new_shape(&writer, shape, vector_count_of(shape), shv_outline_of(recorder, shape).hash);
    return checksum_of(bytes, (size_t)(writer.at - bytes));
}

static void record_wish(Recorder *recorder, shv_body_id id, const RecordedWish *wish,
                        const shv_shape *shape) {
    const uint64_t outline =
        shape ? shv_record_outline(recorder, shv_outline_of(recorder, shape)) : 0;
    Writer writer;
    if (record_open(recorder, RECORD_WISH, MOST_RECORD_BYTES, &writer)) {
        write_u32(&writer, id.index);
        write_wish(&writer, wish);
        if (shape) {
            write_new_shape(&writer, shape, vector_count_of(shape), outline);
        }
        record_close(recorder, writer);
    }
}

static void record_lapsed_wishes(Recorder *recorder) {
    for (int i = 0; i < recorder->wishers.count; i++) {
        StandingWish *standing = &recorder->wishes.items[recorder->wishers.items[i]];
        Writer writer;
        if (standing->step != recorder->steps &&
            record_open(recorder, RECORD_NO_WISH, MOST_RECORD_BYTES, &writer)) {
            write_i32(&writer, recorder->wishers.items[i]);
            record_close(recorder, writer);
            standing->step = 0;
        }
    }
}

void shv_record_wishes(Recorder *recorder, const shv_wish *wishes, const shv_outcome *outcomes,
                       size_t count) {
    recorder->steps++;
    for (size_t i = 0; i < count; i++) {
        const RecordedWish wish = recorded_wish(&wishes[i], &outcomes[i]);
        const uint64_t shape = wishes[i].shape ? hash_of_shape(recorder, wishes[i].shape) : 0;
        StandingWish *standing = &recorder->wishes.items[wishes[i].body.index];
        if (standing->step == 0 || !is_same_wish(&wish, &standing->wish) ||
            shape != standing->shape) {
            record_wish(recorder, wishes[i].body, &wish, wishes[i].shape);
        }
        *standing = (StandingWish){wish, shape, recorder->steps};
    }
    record_lapsed_wishes(recorder);
    for (size_t i = 0; i < count; i++) {
        recorder->wishers.items[i] = (int)wishes[i].body.index;
    }
    recorder->wishers.count = (int)count;
}

void shv_record_wish_of_move(Recorder *recorder, shv_body_id id, const shv_move *move,
                             const shv_move_result *result) {
    RecordedWish wish =
        recorded_wish(&(shv_wish){.by = move->by, .turn = move->turn, .shape = move->shape},
                      &(shv_outcome){.turned = result->turned, .reshaped = result->reshaped});
    wish.flags |= (uint16_t)flag_if(move->naive, WISH_NAIVE);
    record_wish(recorder, id, &wish, move->shape);
    recorder->wishes.items[id.index].step = 0;
}

void shv_record_events(Recorder *recorder, const shv_event *events, size_t count) {
    for (const shv_event *event = events; count > 0; event++, count--) {
        const bool is_hit = event->kind == SHV_EVENT_HIT;
        Writer writer;
        if (!record_open(recorder, is_hit ? RECORD_HIT : RECORD_EVENT, MOST_RECORD_BYTES,
                         &writer)) {
            return;
        }
        if (is_hit) {
            write_hit(&writer, event);
        } else {
            write_event(&writer, event);
        }
        record_close(recorder, writer);
    }
}

void shv_record_contacts(Recorder *recorder, const shv_contact *contacts, size_t count) {
    Writer writer;
    for (size_t i = 0;
         i < count && record_open(recorder, RECORD_CONTACT, MOST_RECORD_BYTES, &writer); i++) {
        write_contact(&writer, &contacts[i]);
        record_close(recorder, writer);
    }
}

void shv_record_status(Recorder *recorder, shv_status status) {
    Writer writer;
    if (status != SHV_OK && record_open(recorder, RECORD_STATUS, MOST_RECORD_BYTES, &writer)) {
        write_u8(&writer, (uint8_t)status);
        record_close(recorder, writer);
    }
}

void shv_record_refusal(Recorder *recorder, shv_status status, shv_body_id id, const char *error) {
    const size_t length = strlen(error);
    ASSUME(length <= UINT8_MAX);
    Writer writer;
    if (record_open(recorder, RECORD_REFUSAL, MOST_RECORD_BYTES + length, &writer)) {
        write_u8(&writer, (uint8_t)status);
        write_id(&writer, id);
        write_u8(&writer, (uint8_t)length);
        memcpy(writer.at, error, length);
        writer.at += length;
        record_close(recorder, writer);
    }
}
