/* A game in a player's words. All of it is plain text, never markup. */
#pragma once

#include "game/game.h"
#include "solver/hint.h"

/* Whose turn it is and what to do, or how the game ended. */
char *ssg_commentary_status (SsgGame *game);

/* The same, with the @par as what a weighted game is played for. */
char *ssg_commentary_status_at_par (SsgGame *game, SsgWeight par);

/* The name of @side, or where two people play, that of its person if they have given one. */
const char *ssg_commentary_name (SsgGame *game, SsgSide side);

/* A first win over @level, as @side. */
char *ssg_commentary_feat (SsgLevel level, SsgSide side);

/* The level or the engine that plays @side. */
char *ssg_commentary_player (SsgGame *game, SsgSide side);

char *ssg_commentary_hint (const SsgHint *hint);

/* How the game has ended, for the @person who played, or for an onlooker with SSG_SIDE_NONE. */
char *ssg_commentary_end (const SsgPosition *position, SsgSide person);

/* The @result against best play, by the hint for the start of a weighted game. */
char *ssg_commentary_par (const SsgHint *par, SsgWeight result);

/* What the cheapest route still open costs. NULL unless a weighted game is going on. */
char *ssg_commentary_route (const SsgScene *scene);

/* "Short claims a–b", for the move at @index, or for @side taking @edge. */
char *ssg_commentary_edge (const SsgBoard *board, SsgSide side, SsgEdge edge);
char *ssg_commentary_move (const SsgRecord *record, guint index);

/* A name, and a line about it. Both are yet to be translated. */
typedef struct
{
  const char *name, *detail;
} SsgChoice;

extern const SsgChoice ssg_person_choice;

/* By SsgLevel, from SSG_LEVEL_BEGINNER, each named with its number; and by SsgRules. */
extern const SsgChoice ssg_level_choices[], ssg_rules_choices[];
