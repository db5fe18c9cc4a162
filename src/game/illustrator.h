/* Chooses the diagram that lies on the board, and has it made. The first of these that applies:
 *
 * - the line of the move that is pointed at in a weighted game's Moves view
 * - the hint's reason, once that is asked for
 * - the moves of a refutation
 *
 * Signal: changed. */
#pragma once

#include "game/analyst.h"
#include "render/diagram.h"
#include "solver/explain/reason.h"

#define SSG_TYPE_ILLUSTRATOR (ssg_illustrator_get_type ())
G_DECLARE_FINAL_TYPE (SsgIllustrator, ssg_illustrator, SSG, ILLUSTRATOR, GObject)

SsgIllustrator *ssg_illustrator_new (SsgAnalyst *analyst);

/* NULL for none. */
const SsgDiagram *ssg_illustrator_get_diagram (SsgIllustrator *self);

/* The sentence that goes with it, as plain text; or NULL. */
char *ssg_illustrator_describe (SsgIllustrator *self);

/* NULL unless the diagram shows a reason of the classic game. */
const SsgReason *ssg_illustrator_get_reason (SsgIllustrator *self);

/* The moves from the start of the game to the end of the refutation, or of the line that the
 * diagram numbers; NULL if there is neither. */
GArray *ssg_illustrator_list_moves (SsgIllustrator *self);

gboolean ssg_illustrator_is_working (SsgIllustrator *self);
