#include "ui/board/moments.h"

#define MOVE_MILLISECONDS 220
#define ENDING_MILLISECONDS 1000
#define SIGN_MILLISECONDS 550
#define FEAT_MILLISECONDS 1800

static void
redraw (double value, gpointer widget)
{
  gtk_widget_queue_draw (widget);
}

/* Where the desktop has switched animations off, libadwaita skips to the end. */
static void
play (AdwAnimation *animation, guint milliseconds, AdwEasing easing)
{
  g_object_set (animation, "duration", milliseconds, "easing", easing, NULL);
  adw_animation_play (animation);
}

static AdwAnimation *
make_animation (GtkWidget *widget)
{
  return adw_timed_animation_new (widget, 0, 1, 0,
                                  adw_callback_animation_target_new (redraw, widget, NULL));
}

static double
get_progress (AdwAnimation *animation)
{
  gboolean is_playing = adw_animation_get_state (animation) == ADW_ANIMATION_PLAYING;

  return is_playing ? adw_animation_get_value (animation) : 1;
}

void
ssg_moments_init (SsgMoments *self, GtkWidget *widget)
{
  *self = (SsgMoments){ .move_animation = make_animation (widget),
                        .sign_animation = make_animation (widget) };
}

void
ssg_moments_clear (SsgMoments *self)
{
  g_clear_object (&self->move_animation);
  g_clear_object (&self->sign_animation);
}

static SsgSide
get_owner (const SsgPosition *position, SsgEdge edge)
{
  return edge != SSG_NONE ? position->owners[edge] : position->winner;
}

/* No clock takes a sign down. It stands while its move does, and outlasts the reply. A mistake's
 * stands throughout the refutation. */
static gboolean
is_stale (const SsgMoments *self, const SsgPresentation *shown, const SsgPosition *position)
{
  return shown->mode != self->mode || get_owner (position, self->edge) != self->owner
         || (self->n_moves > 1 && shown->mode != SSG_MODE_REFUTATION);
}

void
ssg_moments_follow (SsgMoments *self, const SsgPresentation *shown, const SsgPosition *position,
                    SsgNews news)
{
  static const SsgSign signs[] = { [SSG_MOMENT_RIGHT] = SSG_SIGN_RIGHT,
                                   [SSG_MOMENT_WRONG] = SSG_SIGN_WRONG,
                                   [SSG_MOMENT_FEAT] = SSG_SIGN_FEAT };

  if (news & SSG_NEWS_MOVE && ssg_position_is_over (position))
    play (self->move_animation, ENDING_MILLISECONDS, ADW_EASE_IN_OUT_SINE);
  else if (news & SSG_NEWS_MOVE)
    play (self->move_animation, MOVE_MILLISECONDS, ADW_EASE_OUT_CUBIC);
  else if (news & SSG_NEWS_POSITION)
    adw_animation_reset (self->move_animation);

  if (news & SSG_NEWS_MOVE)
    self->n_moves++;
  if (news & SSG_NEWS_BOARD || (self->sign != SSG_SIGN_NONE && is_stale (self, shown, position)))
    self->sign = SSG_SIGN_NONE;
  if (signs[shown->moment] == SSG_SIGN_NONE
      || (shown->moment == SSG_MOMENT_WRONG && shown->moment_edge == SSG_NONE))
    return;

  self->sign = signs[shown->moment];
  self->edge = shown->moment_edge;
  self->owner = get_owner (position, self->edge);
  self->mode = shown->mode;
  self->n_moves = 0;
  play (self->sign_animation, self->sign == SSG_SIGN_FEAT ? FEAT_MILLISECONDS : SIGN_MILLISECONDS,
        ADW_LINEAR);
}

double
ssg_moments_show (const SsgMoments *self, SsgHighlights *highlights)
{
  highlights->sign = self->sign;
  highlights->signed_edge = self->edge;
  highlights->sign_progress = get_progress (self->sign_animation);
  return get_progress (self->move_animation);
}
