#include "ui/shared/session.h"

#include "base/os/os.h"
#include "base/vector.h"
#include "edit/scene_folder.h"
#include "ui/shared/contacts.h"

#include <stdlib.h>
#include <string.h>

/* After a stall the game slows down rather than race to catch up. */
static const double MOST_TICKS_A_FRAME = 3;

enum { REST_AT_RESTART = TICKS_PER_SECOND / 2 };

static shv_rect bounds_with_headroom(const Scene *scene) {
    shv_rect bounds = scene_bounds(scene);
    if (side_view_is_on(&scene->side)) {
        const double top = shape_spec_bounds(&scene->player).min.y - side_view_jump(&scene->side);
        bounds.min.y = fmin(bounds.min.y, top);
    }
    return bounds;
}

/* Changes nothing if it fails. A NULL path keeps the old one. */
static bool start_game(Session *session, const Scene *scene, const char *path, Problem *problem) {
    char *own_path = path ? strdup(path) : NULL;
    if (path && !own_path) {
        return problem_out_of_memory(problem);
    }
    Game *game = game_create(scene, problem);
    if (!game) {
        free(own_path);
        return false;
    }
    if (own_path) {
        os_use_slashes(own_path);
        free(session->path);
        session->path = own_path;
    }
    session->scene_bounds = bounds_with_headroom(scene);
    game_destroy(session->game);
    session->game = game;
    recording_free(&session->recording);
    session->past_player = NULL;
    session->win_reported = false;
    session_resume(session);
    return true;
}

bool session_start(Session *session, const Scene *scene, const char *source, Problem *problem) {
    const Builtin *builtin = source ? builtin_find(source) : NULL;
    const char *path = builtin ? NULL : source;
    if (!start_game(session, scene, path, problem)) {
        return false;
    }
    if (!path) {
        free(session->path);
        session->path = NULL;
    }
    session->builtin = builtin;
    session->edited = false;
    session->wants_hint = false;
    return true;
}

bool session_start_edited(Session *session, const Scene *scene, const char *path,
                          Problem *problem) {
    if (!start_game(session, scene, path, problem)) {
        return false;
    }
    session->edited = true;
    return true;
}

void session_free(Session *session) {
    recording_free(&session->recording);
    game_destroy(session->game);
    free(session->past.all.items);
    free(session->path);
}

static const ShapeSpec *player_spec(const Session *session) {
    return game_body(session->game, game_player(session->game)).spec;
}

static void remember_contact(Session *session) {
    const GameContact *contact = contacts_featured(session->game);
    const long tick = game_status(session->game).tick;
    if (contact) {
        const GameContacts contacts = game_contacts(session->game);
        ContactList all = session->past.all;
        all.count = 0;
        while (all.count < contacts.count && contact_list_add(&all, contacts.items[all.count])) {
        }
        session->past = (PastContact){*contact, all, tick};
        session->past_player = player_spec(session);
    } else if (tick <= session->past.tick) {
        session->past_player = NULL; /* a rewind or a restart has undone it */
    }
}

const PastContact *session_past_contact(const Session *session) {
    const bool holds = session->past_player == player_spec(session) &&
                       session->past.tick < game_status(session->game).tick;
    return holds && game_contacts(session->game).count == 0 ? &session->past : NULL;
}

KeySet session_arrows_toward(shv_vec2 stick, double tilt) {
    return (stick.x < -tilt ? KEY_BIT(KEY_LEFT) : 0) | (stick.x > tilt ? KEY_BIT(KEY_RIGHT) : 0) |
           (stick.y < -tilt ? KEY_BIT(KEY_UP) : 0) | (stick.y > tilt ? KEY_BIT(KEY_DOWN) : 0);
}

/* From the keys and the stick as they are now. */
static void play_tick(Session *session, KeySet keys) {
    Input input = input_from_keys(keys);
    if (session->recording.is_on) {
        /* KEYS cannot say how far a stick is tilted. */
        keys |= session_arrows_toward(session->stick, 0.4);
        input = input_from_keys(keys);
        if (!game_status(session->game).has_won) {
            recording_note_tick(&session->recording, keys);
        }
    } else if (vector_is_zero(input.steer)) {
        input.steer = session->stick;
    } else if (input.steer.x == 0 && side_view_is_on(&game_scene(session->game)->side)) {
        input.steer.x = session->stick.x; /* a button jumps while the stick walks */
    }
    game_tick(session->game, input);
}

/* A held Z rests on both sides of a restart, which gives the player time to let go there. */
static void take_back(Session *session) {
    if (session->rest_ticks > 0 && !(session->tapped & KEY_BIT(KEY_Z))) {
        session->rest_ticks--;
        return;
    }
    const GameStatus before = game_status(session->game);
    game_take_back(session->game);
    const GameStatus after = game_status(session->game);
    session->rest_ticks = before.can_undo_restart || after.can_undo_restart ? REST_AT_RESTART : 0;
    if (before.can_undo_restart) {
        recording_undo_restart(&session->recording);
        session->past_player = NULL;
        return;
    }
    /* KEYS counts every tick. At tick 0 it takes one z to undo the keys pressed there. */
    long tick = before.tick;
    do {
        recording_note_tick(&session->recording, KEY_BIT(KEY_Z));
    } while (--tick > after.tick);
}

static void run_tick(Session *session) {
    const KeySet keys = session->held | session->tapped;
    session->rewinding = keys & KEY_BIT(KEY_Z);
    if (session->rewinding && !session->follows_script) {
        take_back(session);
    } else {
        play_tick(session, keys);
    }
    session->tapped = 0;
    remember_contact(session);
}

void session_interrupt(Session *session) {
    session->awaits_arrow |= !session->paused;
    session->paused = true;
}

void session_resume(Session *session) { session->paused = session->awaits_arrow = false; }

void session_tap(Session *session, Key key) {
    if (session->awaits_arrow && key <= KEY_DOWN) {
        session_resume(session);
    }
    session->tapped |= session->paused && key != KEY_Z ? 0 : KEY_BIT(key);
}

bool session_press(Session *session, Key key) {
    if (game_scene(session->game)->banned & KEY_BIT(key)) {
        return false;
    }
    if (KEY_BIT(key) & KEYS_HELD) {
        session->held |= KEY_BIT(key);
        session_tap(session, key);
    } else if (key == KEY_P) {
        session->paused = !session->paused;
        session->awaits_arrow = false;
    } else if (key == KEY_PERIOD) {
        session->paused = true;
        session->awaits_arrow = false;
        session->ticks_ahead = 0;
        run_tick(session);
    } else if (game_press(session->game, key)) {
        recording_note_press(&session->recording, key);
    }
    return true;
}

void session_release(Session *session, Key key) { session->held &= ~KEY_BIT(key); }

void session_let_go(Session *session) {
    session->held = session->tapped = 0;
    session->stick = (shv_vec2){0, 0};
}

/* A lost game stands still, so that Z need not undo the time spent looking at it. Rewinding works
 * in a pause too, which is how one finds a tick to inspect. */
static bool is_running(const Session *session) {
    const bool stands_still = session->paused || game_status(session->game).lost;
    return !stands_still || ((session->held | session->tapped) & KEY_BIT(KEY_Z));
}

void session_advance(Session *session, double seconds) {
    if (session->awaits_arrow && !vector_is_zero(session->stick)) {
        session_resume(session);
    }
    session->ticks_ahead -= fmin(seconds * TICKS_PER_SECOND, MOST_TICKS_A_FRAME);
    while (session->ticks_ahead < 0 && is_running(session)) {
        run_tick(session);
        session->ticks_ahead++;
    }
    if (!is_running(session)) {
        session_hold(session);
    }
}

void session_hold(Session *session) {
    session->ticks_ahead = 0;
    session->rewinding = false;
}

bool session_take_win(Session *session) {
    const bool is_new = !session->win_reported && game_status(session->game).has_won;
    session->win_reported |= is_new;
    return is_new;
}

const Builtin *session_level(const Session *session) {
    const Builtin *builtin = session->builtin;
    return builtin && builtin->is_level && !session->edited ? builtin : NULL;
}

const char *session_scene_name(const Session *session, Language language) {
    const char *name = phrase_in(&game_scene(session->game)->name, language);
    if (*name) {
        return name;
    }
    return session->path ? path_name(session->path) : text_get(language, TEXT_UNTITLED);
}

shv_pose session_shown_pose(const Session *session, const GameBody *body) {
    if (session->ticks_ahead == 0 || session->rewinding) {
        return body->pose;
    }
    const shv_vec2 at = vector_lerp(body->position, body->previous_position, session->ticks_ahead);
    if (body->angle == body->previous_angle) {
        return (shv_pose){at, body->pose.axis};
    }
    return shv_pose_at(at.x, at.y,
                       body->angle + (body->previous_angle - body->angle) * session->ticks_ahead);
}
