/* The tools of the editor's toolbar. */
#ifndef UI_EDITOR_TOOLS_H
#define UI_EDITOR_TOOLS_H

#include "base/text.h"
#include "shove/shape.h"

typedef enum Tool {
    TOOL_SELECT,
    TOOL_BOX,
    TOOL_CIRCLE,
    TOOL_CAPSULE,
    TOOL_SECTOR,
    TOOL_POLYGON,
    TOOL_GOAL,
    TOOL_COUNT
} Tool;

typedef struct ToolInfo {
    TextId name;
    shv_shape_kind kind;
} ToolInfo;

extern const ToolInfo TOOLS[TOOL_COUNT];

#endif
