#include "activity/idea.h"

#include "puzzles/play-out.h"

#include <glib/gi18n.h>

static const struct
{
  const char *title, *name, *sentence;
} themes[SSG_N_THEMES] = {
  [SSG_THEME_DOUBLE_THREAT] = { N_ ("Double Threat"), N_ ("a double threat"),
                                N_ ("Move 1 made two threats, and only one could be stopped.") },
  [SSG_THEME_FORCED_LINE] = { N_ ("Forced Line"), N_ ("one threat after another"),
                              N_ ("Move 1 is a threat, and more of them lead to a double one.") },
  [SSG_THEME_SAFE_GROUP] = { N_ ("Safe Group"), N_ ("a safe group"),
                             N_ ("The shaded group was safe, and needed no move.") },
  [SSG_THEME_PAIRS] = { N_ ("Pairs"), N_ ("pairs that win"),
                        N_ ("Move 1 left enough pairs to win. Those that are still open have "
                            "letters.") },
};

const char *
ssg_theme_get_title (SsgTheme theme)
{
  return _ (themes[theme].title);
}

static char *
describe_cost (SsgIdea *self, const SsgPosition *end, SsgSide side)
{
  SsgWeight cost = ssg_find_plain_cost (end, side, self->diagram->pairs);
  SsgNumberText price = ssg_weight_to_local_text (cost);

  if (ssg_position_is_over (end))
    return g_strdup_printf (_ ("The route costs %s, as with best play."), price.text);
  if (side == SSG_SIDE_CUT)
    return g_strdup_printf (_ ("No route that is left costs less than %s."), price.text);
  if (cost == SSG_WEIGHT_INFINITE)
    return g_strdup (_ ("The best cost is still within reach."));
  return g_strdup_printf (_ ("Either edge A completes a route for %s at most."), price.text);
}

/* Where no theme says more, the idea is what the moves have led to. */
static const char *
describe_win (SsgIdea *self, const SsgPosition *end)
{
  guint n_pairs = self->diagram->pairs->len / 2;

  if (ssg_position_is_over (end))
    return NULL;
  if (n_pairs == 0)
    return _ ("You have kept the win through every move.");

  self->name = _ ("build up to a double threat");
  return n_pairs == 1 ? _ ("Now either edge A wins.")
                      : _ ("Now one edge of each lettered pair wins.");
}

static void
show_classic (SsgIdea *self, const SsgRecord *record, const SsgPosition *end)
{
  SsgEdge answer = ssg_edges_get (record->moves, 0);
  g_autoptr (SsgPosition) start = ssg_position_new (record->board);
  g_autoptr (SsgPosition) after = ssg_position_new_child (start, answer);
  SsgTheme theme = ssg_theme_find (start, answer);
  gboolean is_about_pairs = theme == SSG_THEME_DOUBLE_THREAT || theme == SSG_THEME_PAIRS;
  const SsgPosition *paired = is_about_pairs ? after : end;
  g_autoptr (GArray) pairs =
      ssg_position_is_over (paired) ? NULL : ssg_theme_find_pairs (paired, start->to_move);

  self->diagram->is_safe = theme == SSG_THEME_SAFE_GROUP;
  if (self->diagram->is_safe)
    self->diagram->groups = ssg_theme_find_group (start, answer);
  else if (pairs != NULL)
    g_array_append_vals (self->diagram->pairs, pairs->data, pairs->len);
  if (is_about_pairs || theme == SSG_THEME_SAFE_GROUP)
    g_array_set_size (self->diagram->moves, 1);
  if (theme != SSG_THEME_NONE)
    self->name = _ (themes[theme].name);
  self->diagram->sentence =
      g_strdup (theme != SSG_THEME_NONE ? _ (themes[theme].sentence) : describe_win (self, end));
}

SsgIdea *
ssg_idea_new (const SsgRecord *record)
{
  SsgIdea *self = g_new0 (SsgIdea, 1);
  g_autoptr (SsgPosition) end = ssg_record_get_position (record, record->cursor);
  SsgSide side = record->board->first;

  self->diagram = ssg_diagram_new (side);
  self->diagram->holder = side;
  g_array_append_vals (self->diagram->moves, record->moves->data, record->cursor);
  if (ssg_rules_are_weighted (record->board->rules) && end->winner != SSG_SIDE_CUT)
    self->diagram->sentence = describe_cost (self, end, side);
  else
    show_classic (self, record, end);
  return self;
}

void
ssg_idea_free (SsgIdea *self)
{
  ssg_diagram_free (self->diagram);
  g_free (self);
}
