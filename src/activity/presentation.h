/* All that is shown and spoken of a game at one moment, as a plain value. The activity makes it
 * anew after each change. Widgets only show it, and tests read it without a display. */
#pragma once

#include "analysis/analysis.h"
#include "analysis/explanation.h"
#include "analysis/tree-check.h"
#include "drawing/sketch.h"
#include "game/game.h"
#include "render/diagram.h"
#include "render/witness.h"

/* What the person is doing. A refutation lies over one of the others, whose task stays. */
typedef enum
{
  SSG_MODE_PLAY,
  SSG_MODE_LESSON,
  SSG_MODE_PUZZLE,
  SSG_MODE_TREES,
  SSG_MODE_RETRY,
  SSG_MODE_REFUTATION,
  SSG_N_MODES
} SsgMode;

/* What is new since the presentation before, besides the game's own news. Anything else may have
 * changed too. */
enum
{
  SSG_NEWS_TASK = 1 << 6, /* an exercise has begun */
  SSG_NEWS_HINT = 1 << 7, /* there is a new or a better one */
  SSG_NEWS_DIAGRAM = 1 << 8,
  SSG_NEWS_CHECK = 1 << 9,     /* the marked trees were checked */
  SSG_NEWS_REVIEW = 1 << 10,   /* whether it is on, or what it has found */
  SSG_NEWS_PROGRESS = 1 << 11, /* the review has been through more positions */
  SSG_NEWS_RIGHT = 1 << 12,    /* the move was checked before it was made */
  SSG_NEWS_SPEECH = 1 << 13
};

/* What a person can ask for, besides a move. Buttons stand in this order. */
typedef enum
{
  SSG_COMMAND_UNDO,
  SSG_COMMAND_REDO,
  SSG_COMMAND_PREVIOUS,
  SSG_COMMAND_NEXT,
  SSG_COMMAND_PREVIOUS_VARIATION,
  SSG_COMMAND_NEXT_VARIATION,
  SSG_COMMAND_MAKE_MAIN_LINE,
  SSG_COMMAND_DELETE_VARIATION,
  SSG_COMMAND_KEEP_LINE,
  SSG_COMMAND_CHECK_TREES,
  SSG_COMMAND_CLEAR_MARKS,
  SSG_COMMAND_CLEAR_PENCIL,
  SSG_COMMAND_PAINT_REST,
  SSG_COMMAND_STOP_PAINTING,
  SSG_COMMAND_CLOSE_TASK,
  SSG_COMMAND_BEST_LINE,
  SSG_COMMAND_GO_BACK,
  SSG_COMMAND_PAUSE,
  SSG_COMMAND_STEP,
  SSG_COMMAND_REVIEW,
  SSG_COMMAND_TRY_AGAIN,
  SSG_COMMAND_EDIT_NOTE, /* this and the next two need the window, so the activity only offers them
                          */
  SSG_COMMAND_REPEAT,
  SSG_COMMAND_GO_ON,
  SSG_COMMAND_HINT,
  SSG_COMMAND_PLAY_AGAIN, /* this and the rest are rematches, which it only offers too */
  SSG_COMMAND_PLAY_UNAIDED,
  SSG_COMMAND_HARDER,
  SSG_COMMAND_EASIER,
  SSG_COMMAND_SWAP_SIDES,
  SSG_N_COMMANDS
} SsgCommand;

/* So many fit one row of a narrow window. */
#define SSG_MAX_BUTTONS 3

/* The names of their actions, ending in NULL. */
extern const char *const ssg_command_keywords[];

/* How the person is doing, for as long as the position stays. */
typedef enum
{
  SSG_TONE_PLAIN,
  SSG_TONE_RIGHT,
  SSG_TONE_WRONG,
  SSG_TONE_LOST,
  SSG_TONE_FEAT,
  SSG_N_TONES
} SsgTone;

/* What has just happened, for the eye and the ear. A later one outweighs an earlier one. */
typedef enum
{
  SSG_MOMENT_NONE,
  SSG_MOMENT_MOVE,
  SSG_MOMENT_RIGHT, /* a checked move was right, and is on the board */
  SSG_MOMENT_WRONG, /* a mistake is on the board, and its refutation begins */
  SSG_MOMENT_LOST,
  SSG_MOMENT_WON, /* also the end of a game between two people or two computers */
  SSG_MOMENT_FEAT /* a first win over a level, or the end of the course */
} SsgMoment;

/* The texts are plain, never markup, and each is NULL where there is nothing to say. It owns the
 * texts that are not const. */
typedef struct
{
  SsgMode mode;

  /* Each is in one presentation only. The edge is that of the move, or of the mistake. */
  SsgMoment moment;
  SsgEdge moment_edge;

  /* Only a lesson or a puzzle has these, and then the screen shows nothing but board and task. */
  char *heading, *subheading;

  /* Under the board, in this order: the verdict or how the game stands; the task; and a remark, or
   * else what the cheapest route costs. */
  SsgTone tone;
  char *status, *text, *detail, *route;

  /* The person's, in a puzzle, or else 0; and what this puzzle has done to it. */
  int rating, rating_change;

  /* The side to move, or none. Only while two people play: their names by side, and the games that
   * each has won, with Short's first. */
  SsgSide turn;
  char *players[2], *score;

  const char *buttons[SSG_N_COMMANDS]; /* the label of each that shows, with a mnemonic */
  gboolean is_enabled[SSG_N_COMMANDS];
  SsgCommand main_button; /* the one thing to do now, or SSG_N_COMMANDS */
  gboolean enter_goes_on; /* by the main button */

  /* On the board. Any pointer may be NULL. */
  const SsgHint *hint;
  SsgEdge advised; /* the hint's move, or SSG_NONE */
  SsgViews views;
  SsgOverlay *overlay;
  const SsgExplanation *explanation;
  const SsgDiagram *diagram;
  const SsgWitness *witness; /* of a hint on painting, whose edge is the advised one */
  const SsgTreeCheck *check;
  GArray *marks;
  const char *note;
  gboolean names_vertices; /* since texts speak of edges by their ends */

  /* The pencil. Its tools show while it is out, and a click moves only with SSG_TOOL_MOVE. */
  SsgSketch *sketch; /* NULL without pencil, and while a view has trees of its own */
  gboolean is_pencil_out, has_tool[SSG_N_TOOLS];
  SsgTool tool;

  char *speech; /* the latest news, for a screen reader */
} SsgPresentation;
