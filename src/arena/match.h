/* Plays a match, and blocks until it is over. */
#pragma once

#include "arena/match-terms.h"

SsgMatchResult ssg_match_play (const SsgMatch *self);
void ssg_match_result_clear (SsgMatchResult *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SsgMatchResult, ssg_match_result_clear)
