#include "ui/shared/contacts.h"

#include "base/array.h"
#include "base/vector.h"
#include "ui/gfx/widgets.h"
#include "ui/shared/figures.h"

/* With more contacts than this, all but the featured one get a thin arrow alone. */
enum { FEW_CONTACTS = 24 };

/* In points. A crowd of bodies narrower than this would be hidden by its arrows, so it gets none.
 */
enum { LEAST_ARROWED_WIDTH = 14 };

/* In widths of the player. A vector is not magnified if that would make it longer than this. */
static const double DEEP = 3;

static bool contact_meets_player(const Game *game, const GameContact *contact) {
    return contact->a == game_player(game) || contact->b == game_player(game);
}

bool contact_outranks(const Game *game, const GameContact *contact, const GameContact *other) {
    const int lead = contact_meets_player(game, contact) - contact_meets_player(game, other);
    return lead > 0 ||
           (lead == 0 && vector_length(contact->found.vector) > vector_length(other->found.vector));
}

const GameContact *contacts_featured(const Game *game) {
    const GameContacts contacts = game_contacts(game);
    const GameContact *best = NULL;
    for (size_t i = 0; i < contacts.count; i++) {
        if (!best || contact_outranks(game, &contacts.items[i], best)) {
            best = &contacts.items[i];
        }
    }
    return best;
}

static double player_width(const Game *game) {
    return shv_shape_width(&game_scene(game)->player.shape);
}

int contacts_magnification(const Game *game) {
    static const int factors[] = {100, 50, 20, 10, 5, 2};
    const double travel = game_scene(game)->speed / TICKS_PER_SECOND;
    for (size_t i = 0; i < COUNT_OF(factors); i++) {
        if (factors[i] * travel <= 1.5 * player_width(game)) {
            return factors[i];
        }
    }
    return 1;
}

bool contact_is_magnified(const Game *game, const GameContact *contact) {
    const int factor = contacts_magnification(game);
    return factor > 1 &&
           vector_length(contact->found.vector) * factor < DEEP * player_width(game) &&
           game_body(game, contact->a).mode != SHV_MODE_GHOST;
}

/* A dark rim keeps the arrow readable over any body. */
static void draw_rimmed_arrow(Canvas *canvas, shv_vec2 from, shv_vec2 to, Colour colour,
                              double width) {
    canvas_line(canvas, from, vector_lerp(from, to, 0.8),
                (Paint){.line = colour_fade(COLOUR_BACKDROP, 0.5), .width = width + 2.5});
    canvas_arrow(canvas, from, to, (Paint){.line = colour, .width = width});
}

/* Outlines B where it stood before it was moved out. A ghost moves nothing, so against one this
 * outlines where the vector would put B. */
static void draw_other_place(const Game *game, Canvas *canvas, const Camera *camera,
                             const GameContact *contact) {
    const shv_shape *shape = &game_body(game, contact->b).spec->shape;
    shv_pose pose = contact->found.pose_b;
    Paint paint = CONTACTS_BEFORE;
    const GameBody other = game_body(game, contact->a);
    if (other.mode == SHV_MODE_GHOST) {
        /* The player hides the very part of the ghost that it overlaps. */
        figure_shape(canvas, camera, &other.spec->shape, other.pose,
                     (Paint){.line = colour_fade(COLOUR_GHOST, 0.6), .width = 1});
        pose.position = vector_add(pose.position, contact->found.vector);
        paint = CONTACTS_WAY_OUT;
    }
    figure_shape(canvas, camera, shape, pose, paint);
}

typedef struct Interval {
    double low, high;
} Interval;

/* The stretch along `tangent` of a convex part's face toward `normal`. A corner has no length. */
static Interval face_of(const shv_shape *part, shv_pose pose, shv_vec2 normal, shv_vec2 tangent) {
    const shv_vec2 tilt = vector_scale(tangent, 1e-4);
    return (Interval){vector_dot(shv_shape_support(part, pose, vector_sub(normal, tilt)), tangent),
                      vector_dot(shv_shape_support(part, pose, vector_add(normal, tilt)), tangent)};
}

/* Where two flat faces meet, any point of the stretch they share is the contact, and EPA tends to
 * give one end. The middle is the one that looks right. */
static shv_vec2 middle_of(const Game *game, const GameContact *contact) {
    const shv_contact *found = &contact->found;
    if (found->at_joint) { /* the vector need not end on the two parts' faces */
        return found->point;
    }
    const shv_shape *a = &game_body(game, contact->a).spec->shape;
    const shv_shape *b = &game_body(game, contact->b).spec->shape;
    const shv_shape part_a = shv_shape_part(a, found->part_a);
    const shv_shape part_b = shv_shape_part(b, found->part_b);
    const shv_vec2 normal = vector_unit(found->vector);
    const shv_vec2 tangent = vector_perp(normal);
    const Interval face_a = face_of(&part_a, found->pose_a, normal, tangent);
    const Interval face_b = face_of(&part_b, found->pose_b, vector_scale(normal, -1), tangent);
    const Interval shared = {fmax(face_a.low, face_b.low), fmin(face_a.high, face_b.high)};
    const double slide = (shared.low + shared.high) / 2 - vector_dot(found->point, tangent);
    return shared.low < shared.high ? vector_add(found->point, vector_scale(tangent, slide))
                                    : found->point;
}

typedef struct Arrow {
    shv_vec2 tail, head;
} Arrow;

/* The magnified arrow lies over the player, or else is centred on the contact. Either way it hides
 * no object's number. */
static Arrow magnify(const Game *game, const GameContact *contact, Arrow arrow, int factor) {
    const double behind = contact->b == game_player(game)   ? 0
                          : contact->a == game_player(game) ? 1
                                                            : 0.5;
    return (Arrow){vector_lerp(arrow.tail, arrow.head, -behind * (factor - 1)),
                   vector_lerp(arrow.tail, arrow.head, factor - behind * (factor - 1))};
}

/* Writes the factor beyond both the arrow's `outer` end and the player, who is `width` points wide.
 */
static void draw_factor(Canvas *canvas, shv_vec2 inner, shv_vec2 outer, double width, int factor) {
    char text[16];
    (void)snprintf(text, sizeof text, "×%d", factor);
    const shv_vec2 span = vector_sub(outer, inner);
    const shv_vec2 along = vector_unit(span);
    const double reach = fmax(vector_length(span), width * (fabs(along.x) + fabs(along.y)));
    widget_tag(canvas,
               (shv_vec2){inner.x + along.x * (reach + 28), inner.y + along.y * (reach + 20)}, text,
               COLOUR_VECTOR);
}

typedef enum Emphasis { EMPHASIS_CROWD, EMPHASIS_PLAIN, EMPHASIS_FEATURED } Emphasis;

static void draw_vector(const Game *game, Canvas *canvas, const Camera *camera,
                        const GameContact *contact, Emphasis emphasis) {
    const shv_vec2 vector = contact->found.vector;
    const shv_vec2 point =
        emphasis == EMPHASIS_CROWD ? contact->found.point : middle_of(game, contact);
    const Arrow exact = {camera_to_screen(camera, vector_sub(point, vector)),
                         camera_to_screen(camera, point)};
    const int factor = contacts_magnification(game);
    const bool magnified = contact_is_magnified(game, contact);
    const Arrow large = magnified ? magnify(game, contact, exact, factor) : exact;
    if (emphasis == EMPHASIS_CROWD) {
        canvas_arrow(canvas, large.tail, large.head,
                     (Paint){.line = magnified ? COLOUR_VECTOR : COLOUR_TEXT, .width = 1});
        return;
    }
    const double width = emphasis == EMPHASIS_FEATURED ? 3 : 2;
    if (magnified) {
        draw_rimmed_arrow(canvas, large.tail, large.head, COLOUR_VECTOR, width);
    }
    draw_rimmed_arrow(canvas, exact.tail, exact.head, COLOUR_TEXT, width);
    if (magnified && emphasis == EMPHASIS_FEATURED) {
        const bool pushes = contact->a == game_player(game);
        draw_factor(canvas, pushes ? large.head : large.tail, pushes ? large.tail : large.head,
                    player_width(game) * camera->zoom, factor);
    }
}

static bool has_room_in_crowd(const Game *game, const Camera *camera, const GameContact *contact) {
    const double width = shv_shape_width(&game_body(game, contact->b).spec->shape);
    return contact_meets_player(game, contact) || width * camera->zoom >= LEAST_ARROWED_WIDTH;
}

void contacts_draw(const Game *game, Canvas *canvas, const Camera *camera) {
    const GameContacts contacts = game_contacts(game);
    const GameContact *featured = contacts_featured(game);
    if (!featured) {
        return;
    }
    const bool few = contacts.count <= FEW_CONTACTS;
    for (size_t i = 0; i < contacts.count; i++) {
        if (few || &contacts.items[i] == featured) {
            draw_other_place(game, canvas, camera, &contacts.items[i]);
        }
    }
    const shv_rect view = camera_visible(camera);
    for (size_t i = 0; i < contacts.count; i++) {
        if (&contacts.items[i] != featured &&
            (few || (rect_holds(view, contacts.items[i].found.point) &&
                     has_room_in_crowd(game, camera, &contacts.items[i])))) {
            draw_vector(game, canvas, camera, &contacts.items[i],
                        few ? EMPHASIS_PLAIN : EMPHASIS_CROWD);
        }
    }
    draw_vector(game, canvas, camera, featured, EMPHASIS_FEATURED);
}

void contacts_draw_leftovers(const Game *game, Canvas *canvas, const Camera *camera,
                             GameContacts leftovers) {
    const Paint red = {.fill = colour_fade(COLOUR_ERROR, 0.22), .line = COLOUR_ERROR, .width = 2};
    for (size_t i = 0; i < leftovers.count; i++) {
        const size_t pair[] = {leftovers.items[i].a, leftovers.items[i].b};
        for (int side = 0; side < 2; side++) {
            const GameBody body = game_body(game, pair[side]);
            if (body.mode == SHV_MODE_PUSHABLE) {
                figure_shape(canvas, camera, &body.spec->shape, body.pose, red);
            }
        }
    }
    for (size_t i = 0; i < leftovers.count; i++) {
        const shv_contact *found = &leftovers.items[i].found;
        const shv_vec2 middle =
            vector_sub(middle_of(game, &leftovers.items[i]), vector_scale(found->vector, 0.5));
        const shv_vec2 at = camera_to_screen(camera, middle);
        canvas_circle(canvas, at, 7, (Paint){.fill = COLOUR_ERROR, .line = COLOUR_BACKDROP});
        label_at(canvas, at, "!",
                 (TextStyle){
                     .size = 11, .bold = true, .colour = COLOUR_BACKDROP, .align = ALIGN_CENTRE});
    }
}
