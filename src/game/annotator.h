/* Edits the game's study: its notes, marks and variations, all at the present position. It keeps
 * the edits since the last move, so that they can be undone. */
#pragma once

#include "game/game.h"

#define SSG_TYPE_ANNOTATOR (ssg_annotator_get_type ())
G_DECLARE_FINAL_TYPE (SsgAnnotator, ssg_annotator, SSG, ANNOTATOR, GObject)

SsgAnnotator *ssg_annotator_new (SsgGame *game);

/* A refutation is no part of the study, so these do nothing during one. */
void ssg_annotator_set_note (SsgAnnotator *self, const char *note);
void ssg_annotator_toggle_mark (SsgAnnotator *self, SsgMark mark);
void ssg_annotator_clear_marks (SsgAnnotator *self);

/* Whether the position lies in a variation. */
gboolean ssg_annotator_is_in_variation (SsgAnnotator *self);
void ssg_annotator_make_main_line (SsgAnnotator *self);

/* Deletes the variation that the position lies in. */
void ssg_annotator_delete (SsgAnnotator *self);

/* Adds the @moves from the start of the game, and goes to the position after @n_moves of them. */
void ssg_annotator_keep_line (SsgAnnotator *self, const GArray *moves, guint n_moves);

/* Goes to the other move @offset places on, in the nearest position before that has several. */
void ssg_annotator_switch_variation (SsgAnnotator *self, int offset);

gboolean ssg_annotator_can_undo (SsgAnnotator *self);
gboolean ssg_annotator_can_redo (SsgAnnotator *self);
void ssg_annotator_undo (SsgAnnotator *self);
void ssg_annotator_redo (SsgAnnotator *self);
