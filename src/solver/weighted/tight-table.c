/* The tags of a bucket lie side by side, so that a miss reads one line of the cache. Each word is
 * read and written atomically, but an entry is not. So it has a checksum, which a mix of two
 * entries fails. */
#include "solver/weighted/tight-table.h"

#include "solver/bits.h"
#include "solver/weighted/estimate.h"

#define BUCKET_SIZE 4
#define FIRST_ORDER 7
#define NODES_PER_ENTRY 3
#define ENTRIES_PER_CHECK 4096
#define N_WORDS 8

/* The low bits of a tag are the logarithm of the nodes. The tag of an empty entry is 0. */
#define WORK_BITS G_GUINT64_CONSTANT (0x3f)
#define SPREAD G_GUINT64_CONSTANT (0x9e3779b97f4a7c15)

typedef union
{
  struct
  {
    guint64 check;
    SsgRange range;
    guint32 exact;
    guint16 crossings[SSG_N_TABLE_CROSSINGS];
  };
  guint64 words[N_WORDS];
} Entry;

G_STATIC_ASSERT (sizeof (Entry) == N_WORDS * sizeof (guint64));

struct SsgTightTable
{
  guint64 *tags;
  Entry *entries;
  guint order; /* there are 2 to this power of buckets */

  SsgWeight unit;
  double per_unit;
  int slack; /* the units by which rounding may change a difference */
};

static void
allocate (SsgTightTable *self, guint order)
{
  self->order = order;
  self->tags = g_new0 (guint64, (gsize) BUCKET_SIZE << order);
  self->entries = g_aligned_alloc ((gsize) BUCKET_SIZE << order, sizeof (Entry), sizeof (Entry));
}

SsgTightTable *
ssg_tight_table_new (const SsgBoard *board)
{
  SsgTightTable *self = g_new0 (SsgTightTable, 1);

  self->unit = ssg_board_find_unit (board);
  if (board->total_weight / self->unit >= G_MAXUINT16)
    {
      self->unit = board->total_weight / (G_MAXUINT16 - 1) + 1;
      self->slack = 2;
    }
  self->per_unit = 1 / (double) self->unit;
  allocate (self, FIRST_ORDER);
  return self;
}

void
ssg_tight_table_free (SsgTightTable *self)
{
  g_free (self->tags);
  g_aligned_free (self->entries);
  g_free (self);
}

static inline guint64
mix (guint64 hash, guint64 value)
{
  hash = (hash ^ value) * SPREAD;
  return hash ^ hash >> 32;
}

/* Two ends at one port have no crossing between them, in any graph of the board. */
void
ssg_tight_table_make_key (const SsgTightTable *self, const SsgTightGraph *graph,
                          const SsgTightEnds *grouped, SsgTightKey *key)
{
  guint64 shape = graph->mover + 1, exact = 0;
  guint count = 0;

  for (const SsgTightEdge *edge = graph->edges; edge < graph->edges + graph->n_edges; edge++)
    shape = mix (shape, (guint64) edge->origin << 16 | edge->ends[0] << 8 | edge->ends[1]);

  memset (key->crossings, 0, sizeof key->crossings);
  key->n_vertices = 0;
  for (guint v = 0; v < graph->n_vertices; v++)
    {
      guint16 ports[SSG_MAX_TIGHT_EDGES + 1];
      guint n_ports = v < 2, first = count;
      gboolean is_sure = v < 2;

      ports[0] = v;
      for (guint i = grouped->first[v]; i < grouped->first[v + 1]; i++)
        {
          guint port = ssg_tight_graph_get_port (graph, grouped->ends[i]), known = 0;

          for (ports[n_ports] = port; ports[known] != port; known++)
            continue;
          is_sure &= known > 0;
          if (known < n_ports)
            continue;

          for (guint k = 0; k < (v < 2 ? 1 : n_ports); k++)
            {
              SsgWeight crossing = ssg_tight_graph_get_crossing (graph, port, ports[k]);

              exact = mix (exact, crossing);
              if (count < SSG_N_TABLE_CROSSINGS)
                key->crossings[count++] =
                    (guint16) (gint32) ((double) crossing * self->per_unit + 0.5);
              else
                {
                  shape = mix (shape, crossing);
                  is_sure = FALSE;
                }
            }
          n_ports++;
        }
      if (count > first)
        {
          key->vertices[key->n_vertices].end = count;
          key->vertices[key->n_vertices++].is_sure = is_sure;
        }
    }
  key->shape = ssg_scatter (shape) & ~WORK_BITS;
  key->exact = (guint32) exact;
  __builtin_prefetch (&self->tags[(key->shape >> (64 - self->order)) * BUCKET_SIZE]);
}

static inline guint64
sum_up (const Entry *entry, guint64 shape)
{
  for (guint i = 1; i < N_WORDS; i++)
    shape = mix (shape, entry->words[i]);
  return shape;
}

/* Whether @slot holds an entry of @shape. */
static inline gboolean
read_entry (const SsgTightTable *self, gsize slot, guint64 shape, Entry *entry)
{
  guint64 tag = __atomic_load_n (&self->tags[slot], __ATOMIC_ACQUIRE);

  if (tag == 0 || (tag & ~WORK_BITS) != shape)
    return FALSE;
  for (guint i = 0; i < N_WORDS; i++)
    entry->words[i] = __atomic_load_n (&self->entries[slot].words[i], __ATOMIC_RELAXED);
  return entry->check == sum_up (entry, shape);
}

static inline gboolean
is_same (const Entry *entry, const SsgTightKey *key)
{
  return entry->exact == key->exact
         && memcmp (entry->crossings, key->crossings, sizeof key->crossings) == 0;
}

/* The bounds of @entry, moved by how the crossings of @key differ from its own. */
static SsgRange
carry_over (const SsgTightTable *self, const Entry *entry, const SsgTightKey *key)
{
  SsgWeight least = 0, most = 0;

  for (guint v = 0, i = 0; v < key->n_vertices; v++)
    {
      int low = key->vertices[v].is_sure ? G_MAXINT : 0, high = -low;

      for (; i < key->vertices[v].end; i++)
        {
          low = MIN (low, key->crossings[i] - entry->crossings[i]);
          high = MAX (high, key->crossings[i] - entry->crossings[i]);
        }
      least += low - self->slack;
      most += high + self->slack;
    }

  /* Such a sum could overflow, and would say nothing. */
  if (MAX (-least, most) > G_MAXUINT16 || MAX (least, -most) > G_MAXUINT16)
    return (SsgRange){ 0, SSG_WEIGHT_INFINITE };
  return (SsgRange){ entry->range.lower + least * self->unit,
                     entry->range.upper == SSG_WEIGHT_INFINITE
                         ? SSG_WEIGHT_INFINITE
                         : entry->range.upper + most * self->unit };
}

SsgRange
ssg_tight_table_lookup (const SsgTightTable *self, const SsgTightKey *key, guint64 *n_likes)
{
  gsize bucket = (key->shape >> (64 - self->order)) * BUCKET_SIZE;
  SsgRange known = { 0, SSG_WEIGHT_INFINITE };
  Entry entry;

  for (gsize slot = bucket; slot < bucket + BUCKET_SIZE; slot++)
    if (read_entry (self, slot, key->shape, &entry) && (n_likes != NULL || is_same (&entry, key)))
      {
        SsgRange range = entry.range;

        if (n_likes != NULL && !is_same (&entry, key))
          {
            range = carry_over (self, &entry, key);
            (*n_likes)++;
          }
        known = (SsgRange){ MAX (known.lower, range.lower), MIN (known.upper, range.upper) };
      }
  return known;
}

/* The slot of @tag's bucket whose entry took least work. */
static gsize
find_weakest (const SsgTightTable *self, guint64 tag)
{
  gsize bucket = (tag >> (64 - self->order)) * BUCKET_SIZE, weakest = bucket;

  for (gsize slot = bucket + 1; slot < bucket + BUCKET_SIZE; slot++)
    if ((__atomic_load_n (&self->tags[slot], __ATOMIC_RELAXED) & WORK_BITS)
        < (__atomic_load_n (&self->tags[weakest], __ATOMIC_RELAXED) & WORK_BITS))
      weakest = slot;
  return weakest;
}

void
ssg_tight_table_store (SsgTightTable *self, const SsgTightKey *key, SsgRange range, gint64 nodes)
{
  gsize slot = find_weakest (self, key->shape), bucket = slot - slot % BUCKET_SIZE;
  guint64 work = g_bit_storage (nodes);
  Entry entry;

  for (gsize other = bucket; other < bucket + BUCKET_SIZE; other++)
    if (read_entry (self, other, key->shape, &entry) && is_same (&entry, key))
      {
        guint64 before = __atomic_load_n (&self->tags[other], __ATOMIC_RELAXED) & WORK_BITS;

        slot = other;
        work = MAX (work, before);
      }

  entry.range = range;
  entry.exact = key->exact;
  memcpy (entry.crossings, key->crossings, sizeof key->crossings);
  entry.check = sum_up (&entry, key->shape);
  for (guint i = 0; i < N_WORDS; i++)
    __atomic_store_n (&self->entries[slot].words[i], entry.words[i], __ATOMIC_RELAXED);
  __atomic_store_n (&self->tags[slot], key->shape | work, __ATOMIC_RELEASE);
}

void
ssg_tight_table_grow (SsgTightTable *self, gint64 nodes, gsize memory, SsgBudget *budget)
{
  gsize size = (gsize) BUCKET_SIZE << self->order;
  g_autofree guint64 *tags = NULL;
  Entry *entries = self->entries;
  guint order = self->order;

  while ((gint64) BUCKET_SIZE << order < nodes / NODES_PER_ENTRY
         && (BUCKET_SIZE * (sizeof (Entry) + sizeof *tags)) << (order + 1) <= memory)
    order++;
  if (order == self->order)
    return;

  tags = self->tags;
  allocate (self, order);
  for (gsize i = 0; i < size && (i % ENTRIES_PER_CHECK != 0 || ssg_budget_spend (budget, 0)); i++)
    if (tags[i] != 0)
      {
        gsize slot = find_weakest (self, tags[i]);

        self->tags[slot] = tags[i];
        self->entries[slot] = entries[i];
      }
  g_aligned_free (entries);
}
