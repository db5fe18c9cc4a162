/* The dual of the drawing, on which Cut plays Short's game. */
#include "analysis/view.h"

#include "render/dual-board.h"

/* Both are NULL until the dual has been looked for. */
typedef struct
{
  SsgDual *dual;
  char *why_none;
} Kept;

static void
clear_kept (gpointer data)
{
  Kept *kept = data;

  g_clear_pointer (&kept->dual, ssg_dual_unref);
  g_free (kept->why_none);
}

static void
draw_dual (const SsgCanvas *canvas, gconstpointer dual)
{
  ssg_dual_draw (canvas, dual, NULL);
}

/* Neither marks an edge of the board, so their lines are for the legend. */
static const SsgSymbol open_symbol = { .line = ssg_dual_stroke_open,
                                       .over_edges = draw_dual,
                                       .free_data = (GDestroyNotify) ssg_dual_unref };
static const SsgSymbol taken_symbol = { .line = ssg_dual_stroke_taken };

static void
analyse (const SsgViewContext *context)
{
  Kept *kept = context->kept;
  g_autoptr (GError) error = NULL;

  if (kept->dual == NULL && kept->why_none == NULL)
    kept->dual = ssg_dual_new (context->drawing, context->cancellable, &error);
  if (error != NULL && error->domain == SSG_ERROR)
    kept->why_none = g_strdup_printf (_ ("This drawing has no dual: %s."), error->message);
  if (kept->dual == NULL)
    {
      context->caption->finding = g_strdup (kept->why_none);
      context->caption->is_warning = TRUE;
      return;
    }

  context->caption->finding = g_strdup (_ ("Cut’s goal is to join the two outer rails."));
  ssg_view_add (context, &open_symbol, _ ("Open to Cut"))->data = ssg_dual_ref (kept->dual);
  ssg_view_add (context, &taken_symbol, _ ("Cut’s own"));
  ssg_view_offer_lines (context, kept->dual);
}

const SsgViewClass ssg_dual_view = {
  .keyword = "dual",
  .name = N_ ("Dual"),
  .description = N_ ("Cut’s own board has a square in each region, and a line across each edge. "
                     "Cutting an edge claims its line, so a cut is a route here."),
  .analyse = analyse,
  .lasts = SSG_LASTS_ALWAYS,
  .padding = SSG_DUAL_REACH - 0.05,
  .kept_size = sizeof (Kept),
  .clear_kept = clear_kept,
};
