/* What the Learn page shows, as plain values. All texts are plain and translated. */
#pragma once

#include "activity/exercise.h"
#include "progress/standing.h"

/* Something to do, which the page shows as a card or a row. */
typedef struct
{
  char *title, *detail;
  char *action; /* a detailed name, such as "win.lesson(uint32 1)" */

  /* It may have one of these. */
  const char *icon;
  guint number;        /* of a level */
  SsgExercise picture; /* whose board it shows */

  const char *ticks[2]; /* a word for each thing that is achieved, or NULL */
  const char *praise;   /* the same for the ear; NULL if there is none */
  gboolean is_done, is_weakest;
} SsgHomeItem;

/* The title, the praise and the detail, for a screen reader. */
char *ssg_home_item_speak (const SsgHomeItem *self);
void ssg_home_item_free (SsgHomeItem *self);

typedef enum
{
  SSG_SHELF_NEXT, /* never empty, and nothing on it is done. The most pressing is first */
  SSG_SHELF_LESSONS,
  SSG_SHELF_PUZZLES,
  SSG_SHELF_THEMES,
  SSG_SHELF_LEVELS,
  SSG_N_SHELVES
} SsgShelf;

/* A figure that goes with a chart. */
typedef struct
{
  char *figure, *detail;
  char *speech; /* stands for the chart */
} SsgGauge;

#define SSG_CALENDAR_DAYS 28

typedef struct
{
  GPtrArray *shelves[SSG_N_SHELVES]; /* of SsgHomeItem */
  gboolean is_course_done;
  char *course; /* how far it has come */

  SsgGauge rating, streak;
  GArray *ratings; /* as the standing has them */

  /* Whole weeks from a Monday on, the last of which has today. */
  guint32 first_day, today;
  gboolean is_found[SSG_CALENDAR_DAYS];
} SsgHome;

/* The levels are offered for the person to play as @side. */
SsgHome *ssg_home_new (const SsgStanding *standing, GSettings *settings, SsgSide side,
                       guint32 today);
void ssg_home_free (SsgHome *self);

/* Blocks, since only the game's file has its title and, if it was set aside, its winner. */
SsgHomeItem *ssg_home_item_new_past_game (const SsgPastGame *game);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SsgHomeItem, ssg_home_item_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SsgHome, ssg_home_free)
