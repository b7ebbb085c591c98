/* The editor's tools, in the order of the toolbar: select, one for each kind of shape, and goal. */
#ifndef UI_EDITOR_TOOLS_H
#define UI_EDITOR_TOOLS_H

#include "edit/piece.h"

enum { TOOL_SELECT };

typedef struct Tool {
    TextId name;
    Role role;           /* of the piece that it places; ROLE_NONE for TOOL_SELECT */
    shv_shape_kind kind; /* of that piece's shape */
} Tool;

int tool_count(void);
Tool tool_at(int index);

#endif
