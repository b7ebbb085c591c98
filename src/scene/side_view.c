#include "scene/side_view.h"

#include "base/json_write.h"
#include "base/limits.h"

bool side_view_is_on(const SideView *side) { return side->gravity > 0; }

double side_view_jump(const SideView *side) {
    return side->has_own_jump ? side->own_jump : SIDE_VIEW_DEFAULT_JUMP;
}

double side_view_max_slope(const SideView *side) {
    return side->has_own_slope ? side->own_slope : SIDE_VIEW_DEFAULT_SLOPE;
}

bool side_view_is_default(const SideView *side) {
    return !side_view_is_on(side) && side->step_up == 0 &&
           side_view_jump(side) == SIDE_VIEW_DEFAULT_JUMP &&
           side_view_max_slope(side) == SIDE_VIEW_DEFAULT_SLOPE;
}

bool side_view_read(const Node *root, SideView *side) {
    const Node gravity = node_member(root, "gravity");
    const Node player = node_member(root, "player");
    const Node jump = node_member(&player, "jump");
    const Node step_up = node_member(&player, "step_up");
    const Node slope = node_member(&player, "max_slope");
    side->has_own_jump = jump.json != NULL;
    side->has_own_slope = slope.json != NULL;
    return (!gravity.json || node_number(&gravity, &side->gravity)) &&
           (!jump.json || node_number(&jump, &side->own_jump)) &&
           (!step_up.json || node_number(&step_up, &side->step_up)) &&
           (!slope.json || node_number(&slope, &side->own_slope));
}

static bool check_slope(double degrees, Problem *problem) {
    return (degrees > 0 && degrees < 90) ||
           problem_fail(problem, "player.max_slope",
                        WORDS(TEXT_BAD_SLOPE, number_text(degrees).chars));
}

bool side_view_check(const SideView *side, Problem *problem) {
    return problem_check_range(problem, "gravity", side->gravity, 0, LIMIT_GRAVITY) &&
           problem_check_range(problem, "player.jump", side_view_jump(side), 0,
                               LIMIT_SCENE_COORDINATE) &&
           problem_check_range(problem, "player.step_up", side->step_up, 0,
                               LIMIT_SCENE_COORDINATE) &&
           check_slope(side_view_max_slope(side), problem);
}

void side_view_write_player(const SideView *side, FILE *out) {
    json_write_unless(out, "jump", side_view_jump(side), SIDE_VIEW_DEFAULT_JUMP);
    json_write_unless(out, "step_up", side->step_up, 0);
    json_write_unless(out, "max_slope", side_view_max_slope(side), SIDE_VIEW_DEFAULT_SLOPE);
}
