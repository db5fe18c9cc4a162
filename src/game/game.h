/* A game being played: its tree of moves, and the computer's turns. Use it on the main thread,
 * which it never makes wait. It knows nothing of those who listen to it.
 *
 * Signals:
 *   changed  (SsgNews news): without any, the computer has paused or resumed
 *   notice   (const char *message): news for the user
 *   failed   (const char *message): the engine that was to move has failed, and the game is paused
 */
#pragma once

#include "game/computer.h"
#include "game/move-tree.h"
#include "render/scene.h"

#include <glib-object.h>

#define SSG_TYPE_GAME (ssg_game_get_type ())
G_DECLARE_FINAL_TYPE (SsgGame, ssg_game, SSG, GAME, GObject)

/* What has changed, as a set. */
typedef guint SsgNews;

enum
{
  SSG_NEWS_BOARD = 1 << 0, /* another game was loaded */
  SSG_NEWS_PLAYERS = 1 << 1,
  SSG_NEWS_POSITION = 1 << 2,
  SSG_NEWS_MOVE = 1 << 3,  /* the position was reached by a new move, and not by a jump */
  SSG_NEWS_STUDY = 1 << 4, /* a note, a mark or a variation, by an edit */
  SSG_NEWS_PENCIL = 1 << 5,
};

/* The fields are for reading, and valid until the next change. */
struct _SsgGame
{
  GObject parent_instance;

  SsgMoveTree *tree;
  SsgRecord *record;      /* the kept moves of that, and the present line through them */
  SsgStudy *saved;        /* the moves that the game's file holds, or NULL */
  SsgScene *scene;        /* holds the present position */
  gboolean is_taken_over; /* a person makes the next move, whoever is to move */
  gboolean is_taken_back; /* the moves after the cursor were undone, and not just paged back over */

  /* A refutation is a branch of the tree that the board shows for a while, and that leaves the
   * record as it is. It starts with a mistake, and a person plays the side that made it. */
  guint32 refutation; /* the node that is shown, or SSG_NONE */
  guint mistake;      /* the index of that move */
  SsgRecord *shown;   /* see ssg_game_get_shown() */

  GPtrArray *done, *undone; /* the game before each edit since the last move, and after */
  guint32 typing_at;        /* the node whose note was the last edit, or SSG_NONE */

  SsgComputer *computer;
  GHashTable *engines;
  guint pace;
  gboolean is_paused, is_hidden, carries_marks, has_named_stand_ins;
};

/* Both copy @record. @drawing is one of its board, or of a variant of it. */
SsgGame *ssg_game_new (const SsgRecord *record, SsgDrawing *drawing);
void ssg_game_load (SsgGame *self, const SsgRecord *record, SsgDrawing *drawing);

/* Notes that a file holds the record. No later move or change of lines drops any of its moves. */
void ssg_game_mark_saved (SsgGame *self);

/* Claims or cuts @edge, if a person is to move and may. It replaces the moves that were undone, and
 * those of them that were saved become a variation. Where two people have only paged back, or notes
 * or variations would be lost with those moves, it is the new move that starts one. */
gboolean ssg_game_play (SsgGame *self, SsgEdge edge);
gboolean ssg_game_may_play (SsgGame *self, SsgEdge edge);

gboolean ssg_game_is_persons_turn (SsgGame *self);
gboolean ssg_game_is_computers_turn (SsgGame *self);

/* The side of the only person playing, or SSG_SIDE_NONE if there are two or none. */
SsgSide ssg_game_get_persons_side (SsgGame *self);

gboolean ssg_game_has_two_people (SsgGame *self);

/* In place of a par, the cost under best play from the start, that is not known yet. */
#define SSG_NO_PAR ((SsgWeight) -1)

/* Whether the game on the board has a result, and who is its @victor. A route in a weighted game is
 * measured against the @par, and has no result without one. Short wins below it, and Cut above. To
 * match it is as well as one can play: that is a win for a lone person, and otherwise a draw,
 * whose victor is SSG_SIDE_NONE. */
gboolean ssg_game_find_victor (SsgGame *self, SsgWeight par, SsgSide *victor);

/* Against the computer, these go from one of the person's turns to the next. */
gboolean ssg_game_can_undo (SsgGame *self);
gboolean ssg_game_can_redo (SsgGame *self);
void ssg_game_undo (SsgGame *self);
void ssg_game_redo (SsgGame *self);

/* Shows the position after @n_moves. The computer pauses rather than replace the moves after it. */
void ssg_game_go_to (SsgGame *self, guint n_moves);

/* The same for a @node of the study, in any of its lines. */
void ssg_game_go_to_node (SsgGame *self, guint32 node);

/* Takes the changed copy @tree for the game's, and goes to its @node. That can be undone until the
 * next move, and edits in a row of which each @is_typing there are undone together. */
void ssg_game_edit (SsgGame *self, const SsgMoveTree *tree, guint32 node, gboolean is_typing);
gboolean ssg_game_can_undo_edit (SsgGame *self);
gboolean ssg_game_can_redo_edit (SsgGame *self);
void ssg_game_undo_edit (SsgGame *self);
void ssg_game_redo_edit (SsgGame *self);

/* The pencil's marks, which may be NULL. They stay through all moves, edits and their undoing. */
void ssg_game_set_pencil (SsgGame *self, GArray *marks);
void ssg_game_paint (SsgGame *self, SsgTool tool, SsgSpot spot);

/* Whether a move takes the marks of its position along to the next, if that has none. */
void ssg_game_set_carrying (SsgGame *self, gboolean carries_marks);

/* Like ssg_game_go_to(), but the person makes the next move there even if it is the computer's. */
void ssg_game_take_over_at (SsgGame *self, guint n_moves);

/* Goes to the end of one of the replaced lines, and lists the present line in its place. */
void ssg_game_take_up_line (SsgGame *self, guint index);

/* Shows the moves of @line up to its cursor. Further moves are loose, until a jump or an undo
 * leaves the refutation. */
void ssg_game_begin_refutation (SsgGame *self, const SsgRecord *line, guint mistake);

/* Makes a legal move there, for whoever is to move. */
void ssg_game_extend_refutation (SsgGame *self, SsgEdge edge);
void ssg_game_leave_refutation (SsgGame *self);

static inline gboolean
ssg_game_is_refuting (SsgGame *self)
{
  return self->refutation != SSG_NONE;
}

/* The moves that lead to the scene. Unless a refutation is shown, that is the record. */
static inline const SsgRecord *
ssg_game_get_shown (SsgGame *self)
{
  return ssg_game_is_refuting (self) ? self->shown : self->record;
}

/* The commands of the engines that the user has configured, by name. No other program is run. */
void ssg_game_set_engines (SsgGame *self, GHashTable *commands);

/* Who really plays @side: an engine that is not configured is stood in for by the master. */
SsgSeat ssg_game_get_seat (SsgGame *self, SsgSide side);
void ssg_game_set_seat (SsgGame *self, SsgSide side, SsgSeat seat);

/* The level that a lone person plays against, or else SSG_LEVEL_NONE. */
SsgLevel ssg_game_get_opponent (SsgGame *self);

/* Thinking lasts until the computer has moved. Searching lasts only while a solver runs. */
gboolean ssg_game_get_thinking (SsgGame *self);
gboolean ssg_game_is_searching (SsgGame *self);

void ssg_game_set_paused (SsgGame *self, gboolean is_paused);

/* The computer also waits while nobody can see the game. */
void ssg_game_set_hidden (SsgGame *self, gboolean is_hidden);

/* Has the computer make one move, and pause. */
void ssg_game_step (SsgGame *self);

/* The least time that the computer takes over a move, so that people can follow. */
void ssg_game_set_pace (SsgGame *self, guint milliseconds);
