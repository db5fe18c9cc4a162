/* The choices of New Game. */
#pragma once

#include "boards/recipe.h"
#include "core/record.h"

/* The most edges, or vertices, that the window takes. */
#define SSG_WINDOW_MAX_SIZE 50000u

typedef struct
{
  const SsgRecord *template; /* a game to start from, or NULL to follow the recipe */
  SsgRecipe recipe;          /* its rules hold for a template too */
  SsgSide first;
  SsgSeat seats[2];
} SsgSetup;

/* What the first start shows, with a new seed. */
SsgSetup ssg_setup_get_default (void);

/* The rules, the first mover and the players that New Game proposes. */
SsgSetup ssg_setup_recall (GSettings *settings);
void ssg_setup_remember (GSettings *settings, const SsgRecord *record);

/* The names that two people have given, or empty ones. They are kept apart from the
 * players, so that they outlast games against the computer. */
char *ssg_setup_recall_name (GSettings *settings, SsgSide side);
void ssg_setup_remember_name (GSettings *settings, SsgSide side, SsgSeat seat);

/* Who starts unless they say otherwise, where a lone @person plays. On a fair board the second
 * player loses, so that is the person. But a Cut who starts would leave no route, and no price to
 * play for. */
static inline SsgSide
ssg_setup_choose_first (SsgRules rules, SsgSide person)
{
  return ssg_rules_are_weighted (rules) ? SSG_SIDE_SHORT : person;
}

/* The person's side in the game that is recalled. */
static inline SsgSide
ssg_setup_recall_side (GSettings *settings)
{
  return ssg_setup_recall (settings).seats[SSG_SIDE_SHORT].who == SSG_WHO_PERSON ? SSG_SIDE_SHORT
                                                                                 : SSG_SIDE_CUT;
}

/* The largest size of a @kind that the window takes. */
guint32 ssg_setup_get_largest (SsgKind kind);

/* The template's moves are kept, unless the setup changes the rules or who starts. Blocks. */
SsgRecord *ssg_setup_make_record (const SsgSetup *self, GCancellable *cancellable, GError **error);

/* The games in examples/, which are built into the program, as SsgRecord. */
GPtrArray *ssg_setup_list_examples (void);
