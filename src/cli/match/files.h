/* The games and logs that a match saves. None ever replaces a file that is there. */
#pragma once

#include "arena/score.h"
#include "cli/match/plan.h"

/* One of a player's worst games, or its log. */
typedef struct
{
  guint player;
  SsgSide side; /* SSG_SIDE_NONE for its log */
  SsgBlunder blunder;
  char *path;
} SsgSavedFile;

GArray *ssg_saved_files_new (void);

/* Fails if a folder that the plan names cannot be written to. */
gboolean ssg_match_check_folders (const SsgMatchPlan *plan, GError **error);

/* Saves a whole game in the plan's folder. */
gboolean ssg_match_save_game (const SsgMatchPlan *plan, const SsgMatchGame *game, GError **error);

/* Saves the outside programs' logs and the worst @games, each at its mistake, in a
 * folder that no other match has used, and lists them in @saved_files. */
gboolean ssg_match_save_worst (const SsgMatchPlan *plan, const GArray *games, GArray *saved_files,
                               GError **error);
