/* Random boards on which a match can tell players apart. */
#pragma once

#include "core/board.h"

/* Under weighted rules Short can connect on each, and under classic rules the first player wins. No
 * edge joins the terminals. A size of 0 is drawn for each board: 12 to 25 vertices, and by
 * turns 1.5 to 2 and 2.5 to 3 edges a vertex. Classic boards are all of the sparser kind. */
GPtrArray *ssg_match_boards_new (guint n_boards, guint32 n_vertices, guint32 n_edges,
                                 SsgRules rules, guint32 seed, GError **error);
