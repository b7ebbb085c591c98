#include "ui/replay/picture.h"

#include "base/vector.h"
#include "replay/wording.h"
#include "ui/shared/figures.h"
#include "ui/shared/one_way.h"

/* In points. */
enum { LEAST_LABELLED = 22, LEAST_ARROW = 44, ARROW_GAP = 4, TAG_REACH = 44 };

/* A longer chain has only its ends named. */
enum { MOST_TAGGED_LINKS = 4, MOST_TAGS = 16 };

static const Area TAG_ROOM = {-44, -13, 88, 26};

typedef struct Picture {
    Viewer *viewer;
    Canvas *canvas;
    const Camera *camera;
    const Moment *moment;
    Language language;
    shv_vec2 tags[MOST_TAGS];
    int tag_count;
} Picture;

static ShapeSpec spec_at(const Picture *picture, uint32_t index) {
    return replay_spec(picture->viewer->replay, &picture->moment->bodies[index]);
}

static shv_vec2 middle_of(const Picture *picture, uint32_t index) {
    const ShapeSpec spec = spec_at(picture, index);
    return camera_to_screen(
        picture->camera, shv_pose_apply(shape_spec_pose(&spec), shv_shape_centroid(&spec.shape)));
}

static void outline(const Picture *picture, uint32_t index, Colour colour, double width) {
    const ShapeSpec spec = spec_at(picture, index);
    figure_shape(picture->canvas, picture->camera, &spec.shape, shape_spec_pose(&spec),
                 (Paint){.fill = colour_fade(colour, colour == COLOUR_PLAYER ? 0.45 : 0.2),
                         .line = colour,
                         .width = width});
}

static void draw_body(const Picture *picture, uint32_t index) {
    const ReplayBody *body = &picture->moment->bodies[index];
    const ShapeSpec spec = spec_at(picture, index);
    const shv_pose pose = shape_spec_pose(&spec);
    const bool has_room = shv_shape_width(&spec.shape) * picture->camera->zoom >= LEAST_LABELLED;
    figure_object(picture->canvas, picture->camera, &spec.shape, pose,
                  (ObjectLook){body->fields.mode, .weight = has_room ? body->fields.weight : 0,
                               .word = figure_mode_name(picture->language, body->fields.mode),
                               .rank = has_room ? body->fields.rank : 0,
                               .crushes = moment_wish_call(picture->moment, body) &&
                                          (body->wish.asked.flags & WISH_CRUSHES)});
    if (body->fields.one_way && body_is_fixed(body)) {
        one_way_draw(picture->canvas, picture->camera, &spec.shape, pose);
    }
    if (body->marks) {
        outline(picture, index, COLOUR_ERROR, 2);
    }
}

static void draw_bodies(const Picture *picture) {
    static const shv_mode bottom_up[] = {SHV_MODE_WALL, SHV_MODE_SOLID, SHV_MODE_PUSHABLE,
                                         SHV_MODE_GHOST};
    const Indices seen = replay_bodies_in(picture->viewer->replay, camera_visible(picture->camera));
    for (size_t layer = 0; layer < sizeof bottom_up / sizeof *bottom_up; layer++) {
        for (size_t i = 0; i < seen.count; i++) {
            if (picture->moment->bodies[seen.items[i]].fields.mode == bottom_up[layer]) {
                draw_body(picture, seen.items[i]);
            }
        }
    }
}

/* Moves away from the body until it covers no other tag. */
static void place_tag(Picture *picture, shv_vec2 at, double downward, const char *text,
                      Colour colour) {
    for (int i = 0; i < picture->tag_count; i++) {
        if (area_holds(area_scaled(TAG_ROOM, 1.8), vector_sub(at, picture->tags[i]))) {
            at.y += copysign(TAG_ROOM.h, downward);
            i = -1;
        }
    }
    if (picture->tag_count < MOST_TAGS) {
        picture->tags[picture->tag_count++] = at;
        widget_tag(picture->canvas, at, text, colour);
    }
}

/* A wall may be far longer than the screen, so its name goes where it is nearest to another. */
static void name_body(Picture *picture, uint32_t index, uint32_t near, Text name, Colour colour) {
    const ShapeSpec spec = spec_at(picture, index);
    const ShapeSpec other = spec_at(picture, near);
    const shv_distance_result gap = shv_distance(&other.shape, shape_spec_pose(&other), &spec.shape,
                                                 shape_spec_pose(&spec), NULL);
    const shv_vec2 anchor = camera_to_screen(picture->camera, gap.point_b);
    const shv_vec2 away = camera_direction(picture->camera, gap.normal);
    const double downward = away.y > 0.5 ? 1 : -1;
    const Area view = picture->camera->viewport;
    const Area room = area_inset(view, TAG_ROOM.w / 2 + ARROW_GAP, TAG_ROOM.h);
    const shv_vec2 at = {clamp(anchor.x + away.x * TAG_REACH, room.x, room.x + room.w),
                         clamp(anchor.y + downward * TAG_REACH, room.y, room.y + room.h)};
    if (area_holds(view, anchor)) {
        canvas_line(picture->canvas, anchor, at, (Paint){.line = colour, .width = 1});
        place_tag(picture, at, downward, name.chars, colour);
    }
}

/* Returns the body that comes before the chain's end. */
static uint32_t draw_chain(Picture *picture, const Reasons *reasons) {
    const Chain *chain = &reasons->chain;
    uint32_t last = reasons->body;
    for (size_t i = 0; i < chain->length && i < MOST_LINKS; last = chain->links[i++]) {
        outline(picture, chain->links[i], COLOUR_VECTOR, 2.5);
    }
    for (size_t i = 0; i < chain->length && i < MOST_LINKS; i++) {
        if (i == 0 || chain->length <= MOST_TAGGED_LINKS) {
            name_body(picture, chain->links[i], i ? chain->links[i - 1] : reasons->body,
                      wording_link(picture->moment, picture->language, chain->links[i]),
                      COLOUR_VECTOR);
        }
    }
    return last;
}

static bool is_blamed_before(const Reasons *reasons, size_t place) {
    for (size_t i = 0; i < place; i++) {
        if (reason_blames_other(&reasons->items[i]) &&
            reason_culprit(reasons, i) == reason_culprit(reasons, place)) {
            return true;
        }
    }
    return false;
}

static void draw_reasons(Picture *picture, const Reasons *reasons) {
    const uint32_t last = draw_chain(picture, reasons);
    for (size_t i = 0; i < reasons->count; i++) {
        const uint32_t culprit = reason_culprit(reasons, i);
        if (reason_blames_other(&reasons->items[i]) && !is_blamed_before(reasons, i) &&
            culprit != reasons->body && moment_body(picture->moment, culprit)) {
            outline(picture, culprit, COLOUR_ERROR, 2.5);
            name_body(picture, culprit, culprit == reasons->chain.end ? last : reasons->body,
                      wording_name(picture->moment, picture->language, culprit), COLOUR_ERROR);
        }
    }
}

static void draw_hits(const Picture *picture, const ReplayBody *body) {
    for (size_t i = 0; i < picture->moment->event_count; i++) {
        const shv_event *hit = &picture->moment->events[i];
        if (hit->kind == SHV_EVENT_HIT && (moment_find(picture->moment, hit->a) == body ||
                                           moment_find(picture->moment, hit->b) == body)) {
            const shv_vec2 at = camera_to_screen(picture->camera, hit->point);
            canvas_circle(picture->canvas, at, 3,
                          (Paint){.fill = COLOUR_TEXT, .line = COLOUR_BACKDROP});
        }
    }
}

/* 1, 2, 5, 10 and so on. */
static double magnification_for(double points) {
    double factor = 1;
    for (int i = 0; factor * points < LEAST_ARROW && i < 18; i++) {
        factor *= i % 3 == 1 ? 2.5 : 2;
    }
    return factor;
}

/* The two arrows start side by side, and have one scale. */
static void draw_wish(Picture *picture, const ReplayBody *body, uint32_t index) {
    const uint64_t call = moment_wish_call(picture->moment, body);
    const Camera *camera = picture->camera;
    const shv_vec2 ways[] = {
        vector_scale(camera_direction(camera, why_wished_move(body)), camera->zoom),
        vector_scale(camera_direction(camera, replay_body_made(body, call)), camera->zoom)};
    const double longest = fmax(vector_length(ways[0]), vector_length(ways[1]));
    if (!call || longest == 0) {
        return;
    }
    const double factor = magnification_for(longest);
    const shv_vec2 aside = vector_scale(vector_perp(vector_unit(ways[0])), ARROW_GAP);
    for (int i = 0; i < 2; i++) {
        const shv_vec2 from = vector_add(middle_of(picture, index), vector_scale(aside, 2 * i - 1));
        const shv_vec2 to = vector_add(from, vector_scale(ways[i], factor));
        const Colour colour = i ? COLOUR_MADE : COLOUR_WISH;
        canvas_line(picture->canvas, from, to,
                    (Paint){.line = colour_fade(COLOUR_BACKDROP, 0.6), .width = 5});
        canvas_circle(picture->canvas, from, 3, (Paint){.fill = colour});
        if (vector_length(ways[i]) * factor > 2) {
            canvas_arrow(picture->canvas, from, to, (Paint){.line = colour, .width = 2.5});
        }
    }
    const Area view = camera->viewport;
    shv_vec2 at = {view.x + COMPACT_MARGIN, view.y + view.h - 14};
    const Context *context = picture->viewer->context;
    const Text words[] = {text_printf("→ %s", context_text(context, TEXT_REPLAY_WISH)),
                          text_printf("→ %s", context_text(context, TEXT_REPLAY_MADE)),
                          text_printf("×%.0f", factor)};
    const Colour colours[] = {COLOUR_WISH, COLOUR_MADE, COLOUR_MUTED};
    for (int i = 0; i < 3; i++) {
        at.x += COMPACT_MARGIN + label_at(picture->canvas, at, words[i].chars,
                                          (TextStyle){SIZE_SMALL, true, .colour = colours[i]});
    }
}

static void draw_refused_shape(const Picture *picture, const ReplayBody *body) {
    const unsigned flags = moment_wish_call(picture->moment, body) ? body->wish.asked.flags : 0;
    if ((flags & WISH_SHAPE) && !(flags & WISH_RESHAPED)) {
        const ShapeSpec wished = replay_wished_spec(picture->viewer->replay, body);
        figure_shape(picture->canvas, picture->camera, &wished.shape, replay_body_pose(body),
                     (Paint){.line = COLOUR_WISH, .dash = 4});
    }
}

void picture_draw(Viewer *viewer, Canvas *canvas) {
    Picture picture = {viewer, canvas, &viewer->camera, &viewer->replay->moment,
                       .language = viewer->context->language};
    const Area old_clip = canvas_clip(canvas, viewer->camera.viewport);
    figure_backdrop(canvas, picture.camera);
    draw_bodies(&picture);
    const ReplayBody *body = viewer_chosen(viewer);
    if (body) {
        const RecordedPair *pair = viewer_pair(viewer);
        if (pair && viewer->partner.generation) {
            outline(&picture, pair->other, COLOUR_TEXT, 1.5);
        }
        outline(&picture, viewer->chosen.index, COLOUR_PLAYER, 3);
        draw_refused_shape(&picture, body);
        draw_reasons(&picture, &viewer->findings.reasons);
        draw_hits(&picture, body);
        draw_wish(&picture, body, viewer->chosen.index);
    }
    canvas_clip(canvas, old_clip);
}
