#include "formats/assemble.h"

#include "formats/cells.h"

#include <glib/gi18n.h>
#include <math.h>

/* XML can name characters that no text file may hold. */
static char *
clean (const char *text)
{
  char *name = g_strdup (text);

  for (char *c = name; *c != '\0'; c++)
    if (g_ascii_iscntrl (*c) && *c != '\n' && *c != '\t')
      *c = ' ';
  return name;
}

gboolean
ssg_check_name_length (const char *name, GError **error)
{
  return name == NULL || g_utf8_strlen (name, -1) <= SSG_MAX_NAME_LENGTH
         || ssg_fail_on (error, _ ("the name “%s” is too long; the limit is 2,000 characters"),
                         name);
}

static const char *
get_label (const SsgNode *node)
{
  return node->label != NULL ? node->label : node->id;
}

/* A vertex goes by its label. If others share that, its id follows. A name that is taken even so
 * gives back the earlier vertex, and is lengthened until it is new. */
static gboolean
add_vertices (const SsgNetwork *self, SsgBuilder *builder, GError **error)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) shared = g_hash_table_new (g_str_hash, g_str_equal);

  for (SsgVertex v = 0; v < self->nodes->len; v++)
    if (!g_hash_table_add (seen, (char *) get_label (ssg_network_get_node (self, v))))
      g_hash_table_add (shared, (char *) get_label (ssg_network_get_node (self, v)));

  for (SsgVertex v = 0; v < self->nodes->len; v++)
    {
      const SsgNode *node = ssg_network_get_node (self, v);
      const char *label = get_label (node);
      gboolean needs_id = g_hash_table_contains (shared, label) && !g_str_equal (label, node->id);
      g_autofree char *longer = needs_id ? g_strdup_printf ("%s (%s)", label, node->id) : NULL;
      g_autofree char *name = clean (needs_id ? longer : label);

      self->source->line = node->line;
      if (!ssg_check_name_length (name, error))
        return FALSE;
      while (ssg_builder_add_vertex (builder, name, NULL) != v)
        {
          g_autofree char *taken = name;

          name = g_strdup_printf ("%s #%u", taken, v + 1);
        }
    }
  self->source->line = 0;
  return TRUE;
}

static gboolean
is_known (SsgPoint point)
{
  return isfinite (point.x) && isfinite (point.y);
}

/* Longitude and latitude come first, and are drawn true to scale at the middle latitude. */
static void
place_vertices (const SsgNetwork *self, SsgBuilder *builder)
{
  guint n_points = 0, n_places = 0;
  double latitudes = 0, narrowing;

  for (SsgVertex v = 0; v < self->nodes->len; v++)
    {
      const SsgNode *node = ssg_network_get_node (self, v);

      if (is_known (node->point))
        n_points++;
      if (is_known (node->place))
        {
          n_places++;
          latitudes += CLAMP (node->place.y, -80, 80);
        }
    }
  narrowing = cos (latitudes / MAX (n_places, 1) * G_PI / 180);

  for (SsgVertex v = 0; v < self->nodes->len; v++)
    {
      const SsgNode *node = ssg_network_get_node (self, v);

      if (n_places >= n_points && is_known (node->place))
        ssg_builder_set_point (builder, v, node->place.x * narrowing, 0 - node->place.y);
      else if (n_places < n_points && is_known (node->point))
        ssg_builder_set_point (builder, v, node->point.x,
                               self->y_points_up ? 0 - node->point.y : node->point.y);
    }
}

/* Leaves @value as it is for a @word of NULL. */
static gboolean
read_keyword (const char *attribute, const char *const *keywords, const char *word, int *value,
              GError **error)
{
  *value = word != NULL ? ssg_keyword_parse (keywords, word, error) : *value;
  if (*value < 0)
    g_prefix_error (error, "“%s”: ", attribute);
  return *value >= 0;
}

/* The SsgSide that has taken each edge. */
static guint8 *
find_owners (const SsgNetwork *self, GError **error)
{
  static const char *const nobody[] = { "free", "no", "false", "0", NULL };
  const SsgColumn *taken = ssg_network_find_column (self, "taken");
  int side = SSG_SIDE_NONE;
  g_autofree guint8 *owners = NULL;

  if (taken != NULL && taken->fallback != NULL
      && ssg_keyword_parse (nobody, taken->fallback, NULL) < 0
      && !ssg_looks_missing (taken->fallback)
      && !read_keyword ("taken", ssg_side_keywords, taken->fallback, &side, error))
    return NULL;
  owners = ssg_bytes_new (self->ends->len, side);
  for (guint i = 0; taken != NULL && i < taken->cells->len; i++)
    {
      const SsgCell *cell = &g_array_index (taken->cells, SsgCell, i);

      self->source->line = cell->line;
      side = SSG_SIDE_NONE;
      if (ssg_keyword_parse (nobody, cell->text, NULL) < 0
          && !read_keyword ("taken", ssg_side_keywords, cell->text, &side, error))
        return NULL;
      owners[cell->edge] = side;
    }
  self->source->line = 0;
  return g_steal_pointer (&owners);
}

/* The edges between two vertices. */
typedef struct
{
  SsgEnds pair;                      /* the lower end first */
  SsgEdge firsts[SSG_SIDE_NONE + 1]; /* with each owner, or SSG_NONE */
  guint32 counts[2];                 /* of those that are listed upward, and downward */
} Bundle;

/* For each edge, the first with the same ends and the same owner: only such edges may merge, since
 * a cut edge's weight says nothing about its free twin's. Counts the repeated ones in @report,
 * and says whether most edges stand @both_ways. */
static SsgEdge *
find_firsts (const SsgNetwork *self, const guint8 *owners, SsgImportReport *report,
             gboolean *both_ways)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (ssg_ends_hash, ssg_ends_equal);
  g_autofree Bundle *bundles = g_new (Bundle, self->ends->len + 1);
  SsgEdge *firsts = ssg_indices_new (self->ends->len);
  guint32 n_bundles = 0, n_paired = 0, n_links = 0;

  for (SsgEdge e = 0; e < self->ends->len; e++)
    {
      SsgEnds ends = g_array_index (self->ends, SsgEnds, e);
      SsgEnds pair = { MIN (ends.u, ends.v), MAX (ends.u, ends.v) };
      Bundle *bundle = g_hash_table_lookup (seen, &pair);

      if (bundle == NULL)
        {
          bundle = &bundles[n_bundles++];
          *bundle = (Bundle){ pair, { SSG_NONE, SSG_NONE, SSG_NONE }, { 0, 0 } };
          g_hash_table_add (seen, bundle);
        }
      firsts[e] = bundle->firsts[owners[e]] = MIN (bundle->firsts[owners[e]], e);
      if (ends.u != ends.v)
        bundle->counts[ends.u < ends.v ? 0 : 1]++;
    }

  report->n_repeated = self->ends->len - n_bundles;
  for (guint32 i = 0; i < n_bundles; i++)
    {
      n_paired += 2 * MIN (bundles[i].counts[0], bundles[i].counts[1]);
      n_links += bundles[i].counts[0] + bundles[i].counts[1];
    }
  *both_ways = 2 * n_paired > n_links;
  return firsts;
}

static gboolean
check_not_doubled (const SsgNetwork *self, const SsgImportChoices *choices,
                   const SsgImportReport *report, GError **error)
{
  if (choices->merges || choices->keeps_parallel || self->is_undirected)
    return TRUE;
  ssg_fail (error, _ ("most edges are listed both ways, and keeping both changes the game"));
  ssg_offer (error, (SsgImportChoices){ .merges = TRUE }, _ ("each pair is one edge (edges: %u)"),
             self->ends->len - report->n_repeated);
  return ssg_offer (error, (SsgImportChoices){ .keeps_parallel = TRUE },
                    _ ("they are parallel edges (edges: %u)"), self->ends->len);
}

/* If they merge, only the first of like edges is added, with their least weight. */
static gboolean
add_edges (const SsgNetwork *self, SsgBuilder *builder, SsgWeight *weights,
           const SsgImportChoices *choices, SsgImportReport *report, GError **error)
{
  gboolean merges = choices->merges, stand_both_ways = FALSE;
  g_autofree guint8 *owners = find_owners (self, error);
  g_autofree SsgEdge *firsts =
      owners != NULL ? find_firsts (self, owners, report, &stand_both_ways) : NULL;

  if (firsts == NULL || (stand_both_ways && !check_not_doubled (self, choices, report, error)))
    return FALSE;
  for (SsgEdge e = 0; merges && e < self->ends->len; e++)
    weights[firsts[e]] = MIN (weights[firsts[e]], weights[e]);
  for (SsgEdge e = 0; e < self->ends->len; e++)
    {
      SsgEnds ends = g_array_index (self->ends, SsgEnds, e);
      SsgEdge added;

      if (merges && firsts[e] != e)
        continue;
      added = ssg_builder_add_edge (builder, ends.u, ends.v, weights[e], error);
      if (added == SSG_NONE)
        return FALSE;
      ssg_builder_set_owner (builder, added, owners[e], NULL);
    }
  return TRUE;
}

static void
warn (const SsgNetwork *self, const SsgImportChoices *choices, const SsgImportReport *report)
{
  if (report->n_repeated > 0 && !choices->merges && !choices->keeps_parallel
      && !self->is_undirected)
    ssg_source_warn (self->source,
                     ngettext ("%u edge repeats a pair of vertices; if the file lists edges in "
                               "both directions, --merge-parallel merges them",
                               "%u edges repeat a pair of vertices; if the file lists edges in "
                               "both directions, --merge-parallel merges them",
                               report->n_repeated),
                     report->n_repeated);
  if (self->n_graphs > 1 && choices->index == 0)
    ssg_source_warn (self->source, _ ("this is the first of %u graphs; --index chooses another"),
                     self->n_graphs);
}

SsgBoard *
ssg_network_assemble (SsgNetwork *self, const SsgImportChoices *choices, SsgImportReport *report,
                      GError **error)
{
  g_autoptr (SsgBuilder) builder = ssg_builder_new ();
  g_autofree char *title = self->title != NULL ? g_strstrip (clean (self->title)) : NULL;
  g_autofree SsgWeight *weights = NULL;
  g_autoptr (GArray) terminals = NULL;
  int rules = SSG_RULES_CLASSIC, first = SSG_SIDE_SHORT, played;

  if (!read_keyword ("rules", ssg_rules_keywords, self->rules, &rules, error)
      || !read_keyword ("first", ssg_side_keywords, self->first, &first, error)
      || !ssg_check_name_length (title, error))
    return NULL;
  played =
      choices->rules != NULL ? ssg_keyword_parse (ssg_rules_keywords, choices->rules, NULL) : rules;
  weights = ssg_network_find_weights (self, choices, played, report, error);
  if (weights == NULL || !add_vertices (self, builder, error)
      || !add_edges (self, builder, weights, choices, report, error))
    return NULL;
  terminals = ssg_network_find_terminals (self, choices, report, error);
  if (terminals == NULL)
    return NULL;

  ssg_builder_set_title (builder, title);
  /* The window applies its rules itself, once it has put in any terminals that were picked. */
  ssg_builder_set_rules (builder, choices->is_lenient ? rules : played);
  ssg_builder_set_first (builder, first);
  place_vertices (self, builder);
  if (!choices->is_lenient)
    warn (self, choices, report);
  return ssg_builder_finish_with (builder, (SsgVertex *) (gpointer) terminals->data, terminals->len,
                                  error);
}

void
ssg_import_report_clear (SsgImportReport *self)
{
  g_free (self->weight);
  g_strfreev (self->weight_choices);
  *self = (SsgImportReport){ 0 };
}
