/* More terminals for a generated board. */
#pragma once

#include "core/board.h"

#define SSG_ALL_TERMINALS G_MAXUINT32

/* The power station and three houses. */
#define SSG_FEW_TERMINALS 4u

/* Fails, saying why, unless so many vertices and these @rules allow @n_terminals. */
gboolean ssg_houses_check (guint32 n_terminals, guint32 n_vertices, SsgRules rules, GError **error);

/* @board with @n_terminals, of which the first two are its own; 0 stands for two. The others are
 * spread out if the board has coordinates, and are otherwise its first vertices. */
SsgBoard *ssg_board_add_houses (SsgBoard *board, guint32 n_terminals, GError **error);
