#include "ui/contacts.h"

#include "game/array.h"
#include "game/vector.h"
#include "ui/figures.h"
#include "ui/widgets.h"

/* With more contacts than this, those away from the player get a plain arrow alone. */
enum { FEW_CONTACTS = 24 };

/* A vector this many ticks' travel long can be seen as it is. */
static const double DEEP = 3;

static bool meets_player(const Game *game, const GameContact *contact) {
    return contact->a == game_player(game) || contact->b == game_player(game);
}

const GameContact *contacts_featured(const Game *game) {
    const GameContacts contacts = game_contacts(game);
    const GameContact *best = NULL;
    for (size_t i = 0; i < contacts.count; i++) {
        const GameContact *contact = &contacts.items[i];
        const int rank = best ? meets_player(game, contact) - meets_player(game, best) : 1;
        if (rank > 0 || (rank == 0 && vector_length(contact->found.vector) >
                                          vector_length(best->found.vector))) {
            best = contact;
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

/* A dark rim keeps the arrow readable over any body. */
static void draw_rimmed_arrow(Canvas *canvas, shv_vec2 from, shv_vec2 to, Colour colour,
                              double width) {
    canvas_line(canvas, from, vector_lerp(from, to, 0.8),
                (Paint){.line = colour_fade(COLOUR_BACKDROP, 0.5), .width = width + 2.5});
    canvas_arrow(canvas, from, to, (Paint){.line = colour, .width = width});
}

/* Against a ghost nothing moves, so show where the vector would lead; otherwise, whence it led. */
static void draw_other_place(const Game *game, Canvas *canvas, const Camera *camera,
                             const GameContact *contact) {
    const shv_shape *shape = &game_body(game, contact->b).spec->shape;
    shv_pose pose = contact->found.pose_b;
    Paint paint = CONTACTS_OUTLINE;
    if (game_body(game, contact->a).mode == SHV_MODE_GHOST) {
        pose.position = vector_add(pose.position, contact->found.vector);
        paint = (Paint){.fill = colour_fade(COLOUR_PLAYER, 0.16), .line = COLOUR_PLAYER, .dash = 4};
    }
    figure_shape(canvas, camera, shape, pose, paint);
}

static void draw_factor(Canvas *canvas, shv_vec2 from, shv_vec2 to, int factor) {
    char text[16];
    (void)snprintf(text, sizeof text, "×%d", factor);
    const shv_vec2 along = vector_unit(vector_sub(to, from));
    widget_tag(canvas, (shv_vec2){to.x + along.x * 26, to.y + along.y * 17}, text, COLOUR_VECTOR);
}

void contacts_draw(const Game *game, Canvas *canvas, const Camera *camera) {
    const GameContacts contacts = game_contacts(game);
    const GameContact *featured = contacts_featured(game);
    const int factor = contacts_magnification(game);
    const bool few = contacts.count <= FEW_CONTACTS;
    for (size_t i = 0; i < contacts.count; i++) {
        if (few || meets_player(game, &contacts.items[i])) {
            draw_other_place(game, canvas, camera, &contacts.items[i]);
        }
    }
    const double deep = DEEP * player_width(game) / factor;
    for (size_t i = 0; i < contacts.count; i++) {
        const GameContact *contact = &contacts.items[i];
        const shv_vec2 vector = vector_scale(contact->found.vector, camera->zoom);
        const shv_vec2 head = camera_to_screen(camera, contact->found.point);
        const shv_vec2 tail = vector_sub(head, vector);
        const shv_vec2 far_head = vector_add(tail, vector_scale(vector, factor));
        const bool magnified = factor > 1 && vector_length(contact->found.vector) < deep &&
                               game_body(game, contact->a).mode != SHV_MODE_GHOST;
        if (!few && contact != featured) {
            canvas_arrow(canvas, tail, magnified ? far_head : head,
                         (Paint){.line = colour_fade(COLOUR_VECTOR, 0.8), .width = 1});
            continue;
        }
        const double width = contact == featured ? 3 : 2;
        if (magnified) {
            draw_rimmed_arrow(canvas, tail, far_head, COLOUR_VECTOR, width);
        }
        draw_rimmed_arrow(canvas, tail, head, COLOUR_TEXT, width);
        /* Over an object the tag would hide its number. The HUD gives the factor too. */
        if (magnified && contact == featured && contact->b == game_player(game)) {
            draw_factor(canvas, tail, far_head, factor);
        }
    }
}

void contacts_draw_leftovers(const Game *game, Canvas *canvas, const Camera *camera,
                             GameContacts leftovers) {
    const Paint red = {.fill = colour_fade(COLOUR_ERROR, 0.22), .line = COLOUR_ERROR, .width = 2};
    for (size_t i = 0; i < leftovers.count; i++) {
        const size_t pair[] = {leftovers.items[i].a, leftovers.items[i].b};
        for (int side = 0; side < 2; side++) {
            const GameBody body = game_body(game, pair[side]);
            if (body.mode == SHV_MODE_PUSHABLE || pair[side] == game_player(game)) {
                figure_shape(canvas, camera, &body.spec->shape, body.pose, red);
            }
        }
    }
    for (size_t i = 0; i < leftovers.count; i++) {
        const shv_contact *found = &leftovers.items[i].found;
        const shv_vec2 middle = vector_sub(found->point, vector_scale(found->vector, 0.5));
        const shv_vec2 at = camera_to_screen(camera, middle);
        canvas_circle(canvas, at, 7, (Paint){.fill = COLOUR_ERROR, .line = COLOUR_BACKDROP});
        label_at(
            canvas, at, "!",
            (Type){.size = 11, .bold = true, .colour = COLOUR_BACKDROP, .align = ALIGN_CENTRE});
    }
}
