/* Tells whether two puzzles are the same game, however they are drawn. */
#pragma once

#include "core/board.h"

/* Equal for boards that are alike once Short's edges are contracted and those on no route are
 * dropped, and that the same side starts. Other boards seldom share one. Records keep it, so it
 * must not change. */
guint64 ssg_puzzle_fingerprint (const SsgBoard *puzzle);
