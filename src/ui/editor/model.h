/* What the editor's files share. */
#ifndef UI_EDITOR_MODEL_H
#define UI_EDITOR_MODEL_H

#include "edit/handle.h"
#include "edit/property.h"
#include "ui/editor/editor.h"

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

/* Buttons and keys both give these. The comments say what `value` holds. */
typedef enum Verb {
    VERB_NONE,
    VERB_TOOL,  /* Tool */
    VERB_SHAPE, /* Tool */
    VERB_MODE,  /* shv_mode */
    VERB_NEXT_MODE,
    VERB_LESS, /* Property */
    VERB_MORE, /* Property */
    VERB_TYPE, /* Property */
    VERB_DUPLICATE,
    VERB_DELETE,
    VERB_UNDO,
    VERB_REDO,
    VERB_SNAP,
    VERB_GRID, /* 1 for coarser, -1 for finer */
    VERB_FIT,
    VERB_SAVE,
    VERB_NEW,
    VERB_OPEN, /* an index into `recent` */
    VERB_PLAY
} Verb;

typedef struct Command {
    Verb verb;
    int value;
} Command;

typedef enum DragKind { DRAG_NONE, DRAG_VIEW, DRAG_HANDLE } DragKind;

typedef struct Drag {
    DragKind kind;
    MouseButton button;
    shv_vec2 from; /* on the screen */
    bool started;  /* it has gone far enough to be no click */
    Handle handle;
    Piece start;     /* owned: the piece as it was when the button went down */
    Piece wished;    /* what the mouse asks for, with its points in `scratch` */
    Scratch scratch; /* so that a refused polygon can still be shown */
    Refusal refusal;
} Drag;

/* A number being typed into the panel. */
typedef struct Entry {
    bool active;
    Property property;
    char digits[16];
} Entry;

enum { MOST_RECENT = 5 };

typedef struct Editor {
    Screen screen;
    App *app;
    Document *document;
    Camera camera;
    Tool tool;
    Item selected;
    shv_mode new_mode; /* the mode last chosen, which new objects take */
    Drag drag;
    Entry entry;
    Path recent[MOST_RECENT];
    int recent_count;
    size_t played_revision;
    double seconds_since_backup;
    bool warned_of_loss;
} Editor;

static inline Piece editor_selection(const Editor *editor) {
    return draft_piece(editor->document->draft, editor->selected);
}

/* commands.c */
void editor_run(Editor *editor, Command command);
void editor_list_recent(Editor *editor);
Snap editor_snap(const Editor *editor);
TextId editor_refusal_text(Refusal refusal);
/* Says why, if it is a refusal. True if it is none. */
bool editor_report(Editor *editor, Refusal refusal);
void editor_change(Editor *editor, Piece piece);

/* pointer.c */
void pointer_event(Editor *editor, const Event *event);
void pointer_end_drag(Editor *editor, bool keep);
void pointer_handles(const Editor *editor, Handles *handles);
const Handle *pointer_handle_at(const Editor *editor, const Handles *handles, shv_vec2 at);
Item pointer_item_at(const Editor *editor, shv_vec2 at);
/* What the tool would add at a point of the screen, unbuilt. */
Piece pointer_new_piece(const Editor *editor, shv_vec2 at, Scratch *scratch);

/* stage.c */
void stage_draw(const Editor *editor, Canvas *canvas);

#endif
