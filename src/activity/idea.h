/* What a puzzle was about, for when it is solved: a name, and a picture with its sentence. */
#pragma once

#include "core/record.h"
#include "puzzles/themes.h"
#include "render/diagram.h"

typedef struct
{
  const char *name; /* or NULL */
  SsgDiagram *diagram;
} SsgIdea;

/* For the moves of @record up to its cursor, with which its first player has solved it. */
SsgIdea *ssg_idea_new (const SsgRecord *record);
void ssg_idea_free (SsgIdea *self);

/* As a heading, translated. */
const char *ssg_theme_get_title (SsgTheme theme);
