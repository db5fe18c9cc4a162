/* The ear gets what the eye would notice: the move, and each sentence of the presentation that was
 * not in the one before. So whatever a mode shows is also spoken. */
#include "activity/speech.h"

#include "activity/reading.h"

#include <glib/gi18n.h>

typedef struct
{
  const SsgPresentation *shown;
  SsgParts *parts;
  SsgNews news;
  GHashTable *before, *now; /* the sentences that stand */
  GString *text;
} Speech;

/* Notes that @sentence stands, and returns whether it is new. It may be NULL. */
static gboolean
note (Speech *self, const char *sentence)
{
  return sentence != NULL && g_hash_table_add (self->now, g_strdup (sentence))
         && !g_hash_table_contains (self->before, sentence);
}

static void
tell (Speech *self, const char *sentence)
{
  if (note (self, sentence))
    ssg_reading_add (self->text, sentence);
}

/* These two take ownership of @sentence. The second says it even if it is not new. */

static void
tell_made (Speech *self, char *sentence)
{
  tell (self, sentence);
  g_free (sentence);
}

static void
say (Speech *self, char *sentence)
{
  note (self, sentence);
  ssg_reading_add (self->text, sentence);
  g_free (sentence);
}

static gboolean
shows_refutation (Speech *self)
{
  return self->shown->diagram != NULL
         && self->parts->illustrator.subject.kind == SSG_SUBJECT_REFUTATION;
}

/* A puzzle's idea comes with the position. */
static gboolean
has_new_diagram (Speech *self)
{
  const SsgIdea *idea = self->parts->idea;
  gboolean is_idea = idea != NULL && self->shown->diagram == idea->diagram;

  return self->shown->diagram != NULL
         && self->news & (is_idea ? SSG_NEWS_POSITION : SSG_NEWS_DIAGRAM);
}

static void
say_move (Speech *self)
{
  const SsgPosition *position = self->parts->game->scene->position;
  const SsgRecord *line = ssg_game_get_shown (self->parts->game);
  const SsgDiagram *diagram = self->shown->diagram;
  gboolean played = (self->news & SSG_NEWS_MOVE) != 0;
  g_autofree char *move = NULL;

  if (self->shown->moment == SSG_MOMENT_WRONG)
    ssg_reading_add (self->text, _ ("Wrong"));
  else if (self->news & SSG_NEWS_RIGHT)
    ssg_reading_add (self->text, _ ("Right"));

  /* A mistake and its answer come together, and later moves one by one. */
  if (shows_refutation (self))
    {
      say (self,
           ssg_read_diagram (diagram, position,
                             played && diagram->moves->len > 2 ? diagram->moves->len - 1 : 0));
      return;
    }
  if (line->cursor == 0)
    {
      ssg_reading_add (self->text, self->news & SSG_NEWS_BOARD ? NULL : _ ("Back at the start"));
      return;
    }
  move = ssg_read_move (line->board, ssg_record_get_mover (line, line->cursor - 1),
                        ssg_edges_get (line->moves, line->cursor - 1));
  say (self, played ? g_steal_pointer (&move)
                    : g_strdup_printf (_ ("After move %u: %s"), line->cursor, move));
}

static char *
describe_rating (const SsgPresentation *shown)
{
  if (shown->rating_change == 0)
    return g_strdup_printf (_ ("Your rating is %d"), shown->rating);
  return g_strdup_printf (shown->rating_change > 0 ? _ ("Your rating rises by %d, to %d")
                                                   : _ ("Your rating falls by %d, to %d"),
                          ABS (shown->rating_change), shown->rating);
}

/* A view is read whole when it comes on, and in a lesson. Otherwise its finding will do. */
static void
tell_view (Speech *self, SsgView view)
{
  const SsgPresentation *shown = self->shown;
  const SsgPosition *position = self->parts->game->scene->position;
  const char *name = _ (ssg_view_classes[view]->name);
  gboolean was_on = g_hash_table_contains (self->before, name);
  const char *finding = NULL;

  if (!ssg_views_have (shown->views, view))
    {
      if (was_on)
        say (self, g_strdup_printf (_ ("%s is off"), name));
      return;
    }

  if (shown->overlay != NULL && self->parts->analyst.stale_timer == 0
      && !ssg_game_get_thinking (self->parts->game)
      && (!was_on || ssg_views_drop_ended (1u << view, position) != 0))
    finding = shown->overlay->captions[view].finding;
  if (was_on || finding != NULL)
    note (self, name);
  if (finding != NULL && (note (self, finding) || !was_on))
    say (self, was_on && shown->mode != SSG_MODE_LESSON ? g_strdup (finding)
                                                        : ssg_read_view (shown, position, view));
}

static void
speak (Speech *self)
{
  const SsgPresentation *shown = self->shown;
  const SsgReviewer *reviewer = &self->parts->reviewer;
  SsgGame *game = self->parts->game;
  const SsgPosition *position = game->scene->position;

  tell (self, shown->subheading);
  tell (self, shown->heading);
  if (ssg_reviewer_is_on (reviewer) && !ssg_reviewer_is_working (reviewer))
    tell_made (self, g_strdup_printf (_ ("Mistakes found: %u by Short, and %u by Cut"),
                                      ssg_reviewer_count_mistakes_by (reviewer, SSG_SIDE_SHORT),
                                      ssg_reviewer_count_mistakes_by (reviewer, SSG_SIDE_CUT)));
  if (self->news & SSG_NEWS_POSITION)
    say_move (self);
  if (self->news & SSG_NEWS_HINT && shown->witness != NULL)
    say (self, ssg_read_witness (shown->witness, position->board));
  else if (self->news & SSG_NEWS_HINT)
    {
      g_autofree char *move =
          ssg_read_move (position->board, shown->hint->mover, shown->hint->edge);

      say (self, g_strdup_printf (_ ("Hint: %s"), move));
    }

  /* The computer's move would have to wait for the news that it is thinking. */
  if (!ssg_game_get_thinking (game))
    {
      if (self->news & SSG_NEWS_POSITION && shown->status != NULL)
        g_hash_table_remove (self->before, shown->status);
      tell (self, shown->status);
      tell (self, shown->route);
    }
  tell (self, shown->text);
  if (self->news & SSG_NEWS_CHECK && shown->detail != NULL)
    g_hash_table_remove (self->before, shown->detail);
  tell (self, shown->detail);
  tell_made (self, ssg_read_pieces (shown->sketch));
  if ((has_new_diagram (self) || (self->news & SSG_NEWS_BOARD && shown->diagram != NULL))
      && !shows_refutation (self))
    say (self, ssg_read_diagram (shown->diagram, position, 0));
  if (shown->rating != 0)
    tell_made (self, describe_rating (shown));

  if (self->news & SSG_NEWS_BOARD)
    say (self, ssg_read_summary (position));
  if (self->news & SSG_NEWS_POSITION)
    ssg_reading_add (self->text, shown->note);
  for (SsgView view = 0; view < SSG_N_VIEWS; view++)
    tell_view (self, view);

  if (shown->enter_goes_on)
    tell (self, _ ("Enter goes on"));
  if (shown->mode == SSG_MODE_REFUTATION)
    tell (self, _ ("Escape goes back"));
}

gboolean
ssg_speech_update (SsgPresentation *shown, SsgParts *parts, SsgNews news)
{
  g_autoptr (GHashTable) before = parts->said;
  g_autoptr (GString) text = g_string_new (NULL);

  parts->said = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  if (before == NULL)
    before = g_hash_table_new (g_str_hash, g_str_equal);
  if (news & SSG_NEWS_BOARD)
    g_hash_table_remove_all (before);
  speak (&(Speech){ shown, parts, news, before, parts->said, text });
  if (text->len == 0)
    return FALSE;

  g_free (shown->speech);
  shown->speech = g_strdup (text->str);
  return TRUE;
}
