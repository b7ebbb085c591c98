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
    COMMAND_SWITCH,   /* Property */
    COMMAND_PATH,     /* 1 to add a position, -1 to drop the last */
    COMMAND_ALLOW,    /* Key */
    COMMAND_PAGE,     /* Page */
    COMMAND_SELECT_ALL,
    COMMAND_COPY,
    COMMAND_CUT,
    COMMAND_PASTE, /* 1 to leave to the app a clipboard that holds no scene */
    COMMAND_DUPLICATE,
    COMMAND_DELETE,
    COMMAND_UNDO,
    COMMAND_REDO,
    COMMAND_SNAP,
    COMMAND_GRID, /* 1 for coarser, -1 for finer */
    COMMAND_FIT,
    COMMAND_SAVE,
    COMMAND_SAVE_AS,
    COMMAND_TAKE_NAME, /* 1 to replace the file of that name */
    COMMAND_CANCEL,
    COMMAND_RECORD,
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
