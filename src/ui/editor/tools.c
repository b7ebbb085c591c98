#include "ui/editor/tools.h"

#include "scene/shape_kind.h"

int tool_count(void) { return shape_kind_count + 2; }

Tool tool_at(int index) {
    if (index == TOOL_SELECT) {
        return (Tool){TEXT_EDIT_SELECT, ROLE_NONE, SHV_SHAPE_INVALID};
    }
    if (index <= shape_kind_count) {
        return (Tool){shape_kinds[index - 1].label, ROLE_OBJECT, shape_kinds[index - 1].id};
    }
    return (Tool){TEXT_EDIT_GOAL, ROLE_GOAL, SHV_SHAPE_BOX};
}
