/* Which attribute holds the weights, and what they are. */
#include "formats/assemble.h"
#include "formats/cells.h"

#include <glib/gi18n.h>

#define MAX_CHOICES 50

static const SsgCell *
get_cell (const SsgColumn *column, guint index)
{
  return &g_array_index (column->cells, SsgCell, index);
}

static gboolean
has_numbers (const SsgColumn *column)
{
  guint count = 0;

  for (guint i = 0; i < column->cells->len; i++)
    if (ssg_looks_like_quantity (get_cell (column, i)->text))
      count++;
  if (column->cells->len > 0)
    return 2 * count >= column->cells->len;
  return column->fallback != NULL && ssg_looks_like_number (column->fallback);
}

/* Such columns often hold numbers, which are hardly weights. */
static gboolean
is_description (const SsgColumn *column)
{
  static const char *const names[] = { "id",    "key",      "label",    "type",   "taken",
                                       "color", "penwidth", "fontsize", "minlen", NULL };

  return ssg_keyword_parse (names, column->name, NULL) >= 0;
}

/* How likely it is to be the weight: 0 for not at all. One of the likely names beats any of them
 * with a unit, as in "length_m", which beats a column that only stands where weights do. Within a
 * class, a later name beats an earlier one. */
static guint
rate (const SsgColumn *column)
{
  static const char *const likely[] = { "kosten", "gewicht", "capacity", "distance", "dist",
                                        "length", "cost",    "value",    "weight" };

  for (guint i = 0; i < G_N_ELEMENTS (likely); i++)
    if (g_ascii_strncasecmp (column->name, likely[i], strlen (likely[i])) == 0)
      {
        const char *rest = column->name + strlen (likely[i]);

        if (*rest == '\0' || g_ascii_strcasecmp (rest, "s") == 0)
          return 20 + i;
        if (!g_ascii_isalpha (*rest) && has_numbers (column))
          return 2 + i;
      }
  if (!column->is_weight || is_description (column))
    return 0;
  return has_numbers (column) ? 1 : 0;
}

static gboolean
offer_no_weights (GError **error)
{
  return ssg_offer (error, (SsgImportChoices){ .weight = "none" },
                    _ ("give every edge the weight 1"));
}

static gboolean
offer_weights (char **names, GError **error)
{
  for (; *names != NULL; names++)
    ssg_offer (error, (SsgImportChoices){ .weight = *names }, _ ("the numbers in “%s”"), *names);
  return offer_no_weights (error);
}

/* Also lists in @report the columns that could be chosen instead. */
static const SsgColumn *
choose_column (const SsgNetwork *self, SsgImportReport *report)
{
  g_autoptr (GStrvBuilder) choices = g_strv_builder_new ();
  const SsgColumn *best = NULL;
  guint best_rating = 0, n_choices = 0;

  for (guint i = 0; i < self->columns->len; i++)
    {
      const SsgColumn *column = self->columns->pdata[i];
      guint rating = rate (column);

      if (has_numbers (column) && n_choices++ < MAX_CHOICES)
        g_strv_builder_add (choices, column->name);
      if (rating > best_rating)
        {
          best_rating = rating;
          best = column;
        }
    }
  report->weight_choices = g_strv_builder_end (choices);
  return best;
}

static gboolean
counts_edges (const SsgColumn *column)
{
  for (guint i = 1; i < column->cells->len; i++)
    if (ssg_quantity_get (get_cell (column, i)->text)
        != ssg_quantity_get (get_cell (column, i - 1)->text) + 1)
      return FALSE;
  return column->cells->len > 1;
}

/* Where the cost decides, nothing is picked: the weights are the column named "weight", or the only
 * one that could hold them and does not just count the edges. @likeliest may hold faulty ones. */
static gboolean
choose_only_column (const SsgNetwork *self, const SsgColumn *likeliest, char **numeric,
                    const SsgColumn **chosen, GError **error)
{
  guint n_candidates = 0;

  *chosen = ssg_network_find_column (self, "weight");
  if (*chosen != NULL)
    return TRUE;
  *chosen = likeliest;
  for (char **name = numeric; *name != NULL; name++)
    {
      const SsgColumn *column = ssg_network_find_column (self, *name);

      if (column != likeliest && !is_description (column))
        {
          *chosen = column;
          n_candidates += counts_edges (column) ? 2 : 1;
        }
    }
  for (guint i = 0; *chosen == NULL && *numeric == NULL && i < self->columns->len; i++)
    if (((SsgColumn *) self->columns->pdata[i])->is_weight
        && !is_description (self->columns->pdata[i]))
      *chosen = self->columns->pdata[i];
  if (n_candidates + (likeliest != NULL ? 1 : 0) == 1 || *numeric == NULL)
    return TRUE;

  ssg_fail (error, _ ("the file does not say which numbers are the weights"));
  return offer_weights (numeric, error);
}

/* "1.250", which is 1250 to those who write decimal commas. */
static gboolean
may_be_thousands (const char *text)
{
  const char *point = strchr (text, '.');

  return point != NULL && point > text && point - text <= 3 && *text != '0' && strlen (point) == 4;
}

/* @text with "#" for its number, or NULL if it has none. */
static char *
get_unit (const char *text)
{
  gsize length;
  const char *number = ssg_quantity_find_number (text, &length);

  if (number == NULL)
    return NULL;
  return g_strdup_printf ("%.*s#%s", number > text ? g_utf8_skip[(guchar) *text] : 0, text,
                          ssg_text_skip_blanks (number + length));
}

/* A unit can go only if all cells have it: "3 km" and "500 m" are not 3 and 500. */
static void
drop_shared_unit (SsgNetwork *self, const SsgColumn *column)
{
  g_autofree char *unit = column->cells->len > 0 ? get_unit (get_cell (column, 0)->text) : NULL;

  if (unit == NULL || g_str_equal (unit, "#"))
    return;
  for (guint i = 1; i < column->cells->len; i++)
    {
      g_autofree char *other = get_unit (get_cell (column, i)->text);

      if (g_strcmp0 (other, unit) != 0)
        return;
    }
  for (guint i = 0; i < column->cells->len; i++)
    {
      SsgCell *cell = &g_array_index (column->cells, SsgCell, i);
      gsize length;
      const char *number = ssg_quantity_find_number (cell->text, &length);

      cell->text = g_string_chunk_insert_len (self->texts, number, (gssize) length);
    }
}

static gboolean
check_total (const SsgWeight *weights, guint32 n_edges, GError **error)
{
  SsgWeight total = 0;

  for (SsgEdge e = 0; e < n_edges && total <= SSG_WEIGHT_MAX_TOTAL; e++)
    total += weights[e];
  return total <= SSG_WEIGHT_MAX_TOTAL
         || ssg_fail (error, _ ("the weights total more than the limit of 10¹²"));
}

/* Whether a point in @column may part thousands: commas are about, and no point is surely decimal.
 */
static gboolean
has_doubtful_points (const SsgNetwork *self, const SsgColumn *column)
{
  gboolean has_decimal_point = FALSE;

  for (guint i = 0; i < column->cells->len; i++)
    {
      const char *text = get_cell (column, i)->text;

      if (strchr (text, ',') != NULL)
        return TRUE;
      has_decimal_point |= strchr (text, '.') != NULL && !may_be_thousands (text);
    }
  return self->may_group_thousands && !has_decimal_point;
}

static gboolean
read_weight (const char *text, gboolean is_strict, SsgWeight *weight, gboolean *was_rounded,
             GError **error)
{
  gboolean is_rounded;

  if (ssg_looks_like_quantity (text) && !ssg_looks_like_number (text))
    return ssg_fail_on (error, _ ("“%s” has a unit that the other weights do not share"), text);
  if (!ssg_weight_parse (text, weight, &is_rounded, error))
    return FALSE;
  *was_rounded |= is_rounded;
  return !is_strict || !is_rounded || *weight > 0
         || ssg_fail (error, _ ("this weight would become 0, since weights are kept as whole "
                                "millionths; use a smaller unit"));
}

/* If it @is_strict, no weight is made up or lost. */
static gboolean
read_weights (SsgNetwork *self, const SsgColumn *column, gboolean is_strict, SsgWeight *weights,
              GError **error)
{
  SsgWeight fallback = SSG_WEIGHT_ONE;
  gboolean was_rounded = FALSE, is_doubtful;
  guint n_missing = 0;

  if (column->fallback != NULL
      && !read_weight (column->fallback, is_strict, &fallback, &was_rounded, error))
    return FALSE;
  for (SsgEdge e = 0; e < self->ends->len; e++)
    weights[e] = -1;
  drop_shared_unit (self, column);
  is_doubtful = has_doubtful_points (self, column);
  for (guint i = 0; i < column->cells->len; i++)
    {
      const SsgCell *cell = get_cell (column, i);

      self->source->line = cell->line;
      if (is_doubtful && may_be_thousands (cell->text))
        return ssg_fail_on (
            error, _ ("“%s” reads two ways; leave the point out, or write a decimal comma"),
            cell->text);
      if (!read_weight (cell->text, is_strict, &weights[cell->edge], &was_rounded, error))
        return FALSE;
    }

  for (SsgEdge e = 0; e < self->ends->len; e++)
    {
      self->source->line = e < self->lines->len ? g_array_index (self->lines, guint, e) : 0;
      if (weights[e] < 0 && column->fallback == NULL && is_strict)
        return ssg_fail (error, _ ("edge %u has no weight, and these rules need one"), e + 1);
      n_missing += weights[e] < 0 && column->fallback == NULL ? 1 : 0;
      weights[e] = weights[e] < 0 ? fallback : weights[e];
    }

  self->source->line = 0;
  if (!check_total (weights, self->ends->len, error))
    return FALSE;
  if (was_rounded)
    ssg_source_warn (self->source, _ ("weights finer than a millionth were rounded"));
  if (n_missing > 0)
    ssg_source_warn (self->source,
                     ngettext ("%u edge has no weight, and was given 1",
                               "%u edges have no weight, and were given 1", n_missing),
                     n_missing);
  return TRUE;
}

SsgWeight *
ssg_network_find_weights (SsgNetwork *self, const SsgImportChoices *choices, SsgRules rules,
                          SsgImportReport *report, GError **error)
{
  const SsgColumn *column = choose_column (self, report);
  g_autofree SsgWeight *weights = g_new (SsgWeight, self->ends->len + 1);
  gboolean is_strict = ssg_rules_are_weighted (rules);
  g_autoptr (GError) fault = NULL;

  if (choices->weight != NULL && g_ascii_strcasecmp (choices->weight, "none") == 0)
    column = NULL;
  else if (choices->weight != NULL)
    {
      column = ssg_network_find_column (self, choices->weight);
      if (column == NULL)
        {
          ssg_fail_on (error, _ ("no edge has the attribute “%s”"), choices->weight);
          offer_weights (report->weight_choices, error);
          return NULL;
        }
    }
  else if (is_strict && !choose_only_column (self, column, report->weight_choices, &column, error))
    return NULL;

  if (column != NULL && read_weights (self, column, is_strict, weights, &fault))
    {
      report->weight = g_strdup (column->name);
      return g_steal_pointer (&weights);
    }
  if (fault != NULL && (is_strict || choices->weight != NULL))
    {
      g_propagate_error (error, g_steal_pointer (&fault));
      offer_no_weights (error);
      return NULL;
    }
  report->has_faulty_weights = fault != NULL;
  if (fault != NULL)
    ssg_source_warn (self->source, _ ("%s; the weights were left out"), fault->message);

  self->source->line = 0;
  for (SsgEdge e = 0; e < self->ends->len; e++)
    weights[e] = SSG_WEIGHT_ONE;
  return g_steal_pointer (&weights);
}
