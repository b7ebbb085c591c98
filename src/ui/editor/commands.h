/* What the editor's buttons and keys do. */
#ifndef UI_EDITOR_COMMANDS_H
#define UI_EDITOR_COMMANDS_H

#include "ui/editor/model.h"

/* Buttons and keys both give these. The comments say what `value` holds. */
typedef enum CommandKind {
    COMMAND_NONE,
    COMMAND_TOOL,  /* a tool's index */
    COMMAND_SHAPE, /* a tool's index */
    COMMAND_MODE,  /* shv_mode */
    COMMAND_NEXT_MODE,
    COMMAND_DECREASE, /* Property */
    COMMAND_INCREASE, /* Property */
    COMMAND_TYPE,     /* Property */
    COMMAND_DUPLICATE,
    COMMAND_DELETE,
    COMMAND_UNDO,
    COMMAND_REDO,
    COMMAND_SNAP,
    COMMAND_GRID, /* 1 for coarser, -1 for finer */
    COMMAND_FIT,
    COMMAND_SAVE,
    COMMAND_NEW,
    COMMAND_OPEN, /* an index into `recent` */
    COMMAND_PLAY
} CommandKind;

typedef struct Command {
    CommandKind kind;
    int value;
} Command;

/* Returns what is left for the app to do. */
Request editor_run(Editor *editor, Command command);

#endif
