/* The formats that are plain rows of names and numbers, and the choice among them. */
#include "formats/imports.h"
#include "support/check-main.h"

#define PATH "1-2 1, 2-3 1"
#define HEAVY "s-a 3, a-t 4"
#define BOTH_WAYS                                                                                  \
  "f: most edges are listed both ways, and keeping both changes the game ? merge ? keep"
#define DIAMOND "s-a 1, s-b 1, a-t 1, b-t 1"

static const struct
{
  const char *text, *expected, *format, *ends;
} cases[] = {
  /* Counted lists. */
  { .text = "3 2 1 3\n1 2\n2 3", PATH },
  { .text = "2\n1 2\n2 3", PATH },
  { .text = "4 2\n1 3\n1 2 5\n2 3 6", "1-2 5, 2-3 6" },
  { .text = "3 2\n1,2,5\n2,3,6", "1-2 5, 2-3 6" },
  { .text = "3 2\ns a\na t", "s-a 1, a-t 1" },
  { .text = "Graph 1, order 4.\n4 3\n0 1  0 2  2 3", "0-1 1, 0-2 1, 2-3 1" },
  { .text = "3 2\n1 2\n2 3", "f:1: the text reads two ways ? table ? counted" },
  { .text = "Roads of the valley\n3,1\n2,3", "f:1: the text reads two ways ? table ? counted" },
  { .text = "3 2\n1 3\n1 2\n2 3",
    "f:1: there is one pair more than this line counts, so the first or the last names the "
    "terminals ? 1 3 ? 2 3",
    "counted" },
  { .text = "3 3\n1 2\n2 3", "f:1: this line counts 3 edges, but the file has 2", "counted" },
  { .text = "3 1\n1 2\n2 3\n1 3",
    "f:1: the file has more edges than the 1 that this line counts",
    "counted" },
  { .text = "3 2\n1 2\n2 9",
    "f:3: with “9” there are more vertices than the count allows",
    "counted" },
  { .text = "3000000 1\n1 2", "f:1: too many vertices; the limit is 2000000", "counted" },

  /* Adjacency lists. */
  { .text = "s: a, b\na: s, t\nb: t\nt:", DIAMOND },
  { .text = "s -> a, b\na -> t\nb -> t", DIAMOND },
  { .text = "s a b\na t\nb t\nt", DIAMOND },
  { .text = "graph = {\n 's': ['a', 'b'],\n 'a': ['t'],\n 'b': ['t'],\n}", DIAMOND },
  { .text = "{'s': ['a', 'b'], 'a': ['t'], 'b': ['t']}", DIAMOND },
  { .text = "s a b c\na t\nb t",
    "f:1: these lines may be edges, or vertices with their neighbours; in an edge, put quotes "
    "around a name that has a blank ? adjacency" },
  { .text = "1 -> 2 -> NULL\n2 -> 1 -> 3\n3 -> 2", PATH },
  { .text = "Graph 1, order 3.\n  1 : 2;\n  2 : 1 3;\n  3 : 2;", PATH },
  { .text = "New York: Boston, Albany\nBoston: New York", "New York-Boston 1, New York-Albany 1" },
  { .text = "| Vertex | Neighbours |\n|---|---|\n| **s** | a, b |\n| a | s, t |\n| b | t |",
    DIAMOND },
  { .text = "from,to\ns,a b\na,t\nb,t", "f:1: the text reads two ways ? table ? adjacency" },
  { .text = "s: a and b\na: t\nb: t\nt: (none)", DIAMOND },
  { .text = "s: a(2), b(3)\na: t(4)\nb: t(5)",
    "f:1: “a(2)” seems to hold a weight, and an adjacency list has none; list the edges instead" },
  { .text = "Pupil,Friend\ns,a,b\na,t\nb,t", "Pupil-Friend 1, " DIAMOND, "adjacency" },
  { .text = "s: t t s\nt: s s s", "s-t 1, s-t 1, s-s 1, t-s 1" },
  { .text = "s: a 3\na: t 1",
    "f:1: “3” seems to hold a weight, and an adjacency list has none; list the edges instead" },

  /* Matrices. */
  { .text = "3\n0 1 0\n1 0 1\n0 1 0", PATH },
  { .text = "[[0, 1, 0], [1, 0, 1], [0, 1, 0]]", PATH },
  { .text = "[[0. 1. 0.]\n [1. 0. 1.]\n [0. 1. 0.]]", PATH },
  { .text = "010\n101\n010", PATH },
  { .text = "  s a t\ns 0 3 inf\na 3.0 0 4\nt inf 4 0", HEAVY },
  { .text = "Distances,,,\nfrom/to,t,a,s\ns,,3,\na,4,,3\nt,,4,", HEAVY },
  { .text = "s,a,t\n0,3,0\n3,0,4\n0,4,0", HEAVY },
  { .text = ",2,,\n,,3,\n,,,4\n,,,", "1-2 2, 2-3 3, 3-4 4" },
  { .text = ",s,a,t\ns,0,3,0\na,3,0,#DIV/0!\nt,0,4,0",
    "f:3: the matrix’s cell “#DIV/0!” is not a number" },
  { .text = "  s a t\ns - 3 -\na 3 - 4\nt - 4 -", HEAVY },
  { .text = ",s,a,t\ns,,x,\na,x,,x\nt,,x,", "f:2: the matrix’s cell “x” is not a number" },
  { .text = "2 5\n6 0", BOTH_WAYS, "matrix" },
  { .text = "0 1 0\n1 0 1",
    "f:1: expected a square of numbers, with a row and a column for each vertex",
    "matrix" },

  /* Pairs. */
  { .text = "1. s - a\n2. s - b\n3. a - t\n4. b - t", DIAMOND },
  { .text = "Edges\n- s – a (3)\n- a – t (4)", HEAVY },
  { .text = "| Edge | Weight |\n|---|---|\n| s-a | 3 |\n| a-t | 4 |", HEAVY },
  { .text = "V = {1, 2, 3}\nE = {{1,2}, {2,3}}", PATH },
  { .text = "s-a, s-b, a-t, b-t.", DIAMOND },
  { .text = "Vertices: s, a, b, t\nEdges: s-a, s-b, a-t, b-t", DIAMOND },
  { .text = "s-a 3\na-t 4,0", HEAVY },
  { .text = "s->a: 3\na->t (4)", HEAVY },
  { .text = "s-a,3\na-t,4", HEAVY },
  { .text = "[('s', 'a', {'weight': 3}), ('a', 't', 4)]", HEAVY },
  { .text = "(s, a) 3\n# a note\n(a, t) 4", HEAVY },
  { .text = "s-a, s-b, a-t,b-t", DIAMOND },
  { .text = "s--a s--b a--t b--t", DIAMOND },
  { .text = "E = {{1,2},{2,3}}", PATH },
  { .text = "[((0, 0), (0, 1))]", "(0, 0)-(0, 1) 1" },
  { .text = "New York - Boston 3\nBoston - Albany 4", "New York-Boston 3, Boston-Albany 4" },
  { .text = "Gate 1 - Gate 2\nGate 2 - Gate 3", "Gate 1-Gate 2 1, Gate 2-Gate 3 1" },
  { .text = "x-1,x-2\nx-2,x-3", "x-1-x-2 1, x-2-x-3 1" },
  { .text = "s-a\na-b-t",
    "f:2: expected a pair such as a-b, a->b 3 or (1, 2), not “a-b-t”",
    "pairs" },

  /* Lists of edges that hold another format's marks. */
  { .text = "s a {'weight': 3}\na t {'weight': 4}", HEAVY },
  { .text = "s -> a {'weight': 3}\na -> t {'weight': 4}", HEAVY },
  { .text = "r:1 r:2\nr:2 r:3", "r:1-r:2 1, r:2-r:3 1" },
  { .text = "s a 3 # road: north\na t 4 # road: north", HEAVY },
  { .text = "sum,NA,3\nNA,Total,4", "sum-NA 3, NA-Total 4" },

  /* Spreadsheets. */
  { .text = "from,to,length\n,,km\ns,a,3\na,t,4\nTotal,NA,7", HEAVY },
  { .text = "from,to,length\nname,name,km\ns,a,3\na,t,4", HEAVY },
  { .text = "from,to,km\ns,a,3\na,t,4\n,,7", HEAVY },
  { .text = "from,to,km\ns,a,3\na,,4\na,t,4", "f:3: an edge lacks its source or its target" },
  { .text = "from to km\ns a 3\na t 4\nTotal 7", HEAVY },
  { .text = "s a 3 km\na t 4 km", HEAVY },
  { .text = "from;to;cost\ns;a;3,0 €\na;t;4€\nSumme;;7 €", HEAVY },
  { .text = "from,to,cost\ns,a,$3\na,t,$4.00", HEAVY },
  { .text = "from,to,dist\ns,a,3 km\na,t,400 m",
    "s-a 1, a-t 1 | f:2: “3 km” has a unit that the other weights do not share; the weights were "
    "left out" },
  { .text = "s,a,NaN\na,t,4", "s-a 1, a-t 4 | f: 1 edge has no weight, and was given 1" },
  { .text = "| A | B | km |\n|:--|--:|---|\n| s | a | 3 |\n| a | t | 4 |", HEAVY },
  { .text = "+---+---+\n| 1 | 2 |\n+---+---+\n| 2 | 3 |\n+---+---+", PATH },
  { .text = "from to\ns #1\n# a note\n#1 t", "s-#1 1, #1-t 1" },
  { .text = "from,to,taken\ns,t,shrot\ns,t,none",
    "f:2: “taken”: unknown word “shrot”; expected one of: short, cut" },
  { .text = "id,V1,V2,weight\n1,s,a,3\n2,a,t,4", HEAVY, .ends = "v1,V2" },
  { .text = "id,V1,V2,weight\n1,s,a,3\n2,a,t,4", HEAVY, .ends = "2,3" },
  { .text = "x,1,2\ny,2,3", PATH, .ends = "2,3" },
  { .text = "from,to,weight\n,,-\ns,a,3\na,t,4", HEAVY },
  { .text = "| from | to | km |\n|-|-|-|\n| `s` | a | 3 |\n| a | t | 4 |\n| **Total** | | **7** |",
    HEAVY },
  { .text = "New York s 9\ns a 3\na t 4",
    "f:1: this line may be a title or an edge; put a “# ” before it, or quotes around a name that "
    "has a blank" },
  { .text = "3 5\n1 2\n2 3\n1 3",
    "f:1: this line may be an edge, or a count that does not fit the lines below ? table" },
  { .text = "1 2\n2 3\ntarget: 3", "f:3: expected the name of a vertex, not “target:”" },
  { .text = "Here it is:\n\n```text\ns a 3\na t 4\n```\nHave fun!",
    HEAVY " | f: only the text between the two lines of ``` was read" },
  { .text = "node1\tnode2\tweight\n1\t-1\t2", "1--1 2" },
  { .text = "My graph for week 3\n1 3\n5 1", "1-3 1, 5-1 1" },
  { .text = "Links in our lab\nr1:a s 2\nr1:a t 3", "r1:a-s 2, r1:a-t 3" },

  /* What is skipped could not be an edge. */
  { .text = "from,to,km\ns,a,3\na,t,4\nTotal,,8", "f:4: an edge lacks its source or its target" },
  { .text = "s a 3\na t 4\na 5", "f:3: an edge lacks its source or its target" },
  { .text = "s a\na,b\nb t\ns b", "f:2: this line has only the name “a,b”, and an edge needs two" },
  { .text = "s,a # the upper way\na,t",
    "f:1: expected the name of a vertex, not “a # the upper way”" },
  { .text = "1 2\n2 3\n3 4\nTotal 3",
    "f:4: “Total” may be a vertex or a label; if it is a label, put a “# ” before it ? table" },
  { .text = "s 1\n1 2\n2 3\nt 3", "s-1 1, 1-2 1, 2-3 1, t-3 1" },
  { .text = "#s a\ns a 3\na t 4",
    "f:1: this line may be a comment or an edge; put a blank after its first sign, or quotes "
    "around the name “#s”" },
  { .text = "# s a\ns a 3\na t 4", HEAVY },
  { .text = "Stadt,Ziel,km\ns,a,3\na,t,4", HEAVY },
  { .text = "s\u00a0a\u00a03\na\t\tt 4", HEAVY },
  { .text = "1,2\n2.0,3",
    "f:2: “2” and “2.0” differ only in case or in small marks; if they are one vertex, spell it "
    "one way ? table" },
  { .text = "s a 3e-0\na t 40e-1", HEAVY },
  { .text = "s a-b\nt a-b", "f:1: the text reads two ways ? table ? pairs" },
  { .text = "Roads of the valley\n1 2\n2 1 3\n3 2", PATH },
  { .text = "Vertex: Neighbours\nSt. Louis: El Paso\nEl Paso: St. Louis", "St. Louis-El Paso 1" },
  { .text = "\tn-1\tn-2\nn-1\t0\t5\nn-2\t5\t0", "n-1-n-2 5" },
  { .text = "u,v\ns,u\nu,t", "f:1: this line may be a header or an edge ? table ? u,v" },
  { .text = "s: 1, 2\n1: 2\n2:", "s-1 1, s-2 1, 1-2 1" },
  { .text = "[(1, 2), (2, 3)]", PATH },
  { .text = "[(1, 2), (2, 3)", "f:1: the list’s brackets do not match", "pairs" },
  { .text = "s - a (3 km)\na - t (4 km)", HEAVY },
  { .text = "s, a: 3\na, t: 4", "f:1: expected the name of a vertex, not “a: 3”" },
  { .text = "edge(1,2).\nedge(2,3).", "f:1: expected the name of a vertex, not “edge(1”" },
  { .text = "s,a,3\na,t,4\nTotal,all,7",
    "f:3: “Total” may be a vertex or a label; if it is a label, put a “# ” before it ? table" },
  { .text = ",source,target,weight\n0,s,a,3\n1,a,t,4", HEAVY },
  { .text = "from to\n1 s a\n2 a t",
    "f:2: the header has no cell for the rows’ numbers; put one such as “id” before it" },
  { .text = ",s,a,t\n1,0,3,0\n2,3,0,4\n3,0,4,0", HEAVY },
  { .text = "0,1,2,3\n0,1,0,0\n1,0,1,0\n0,1,0,0\n0,0,0,0", "0-1 1, 1-2 1" },
  { .text = "99 3 99 99\n3 99 4 99\n99 4 99 1\n99 99 1 99",
    "f:1: the matrix’s cell “99” may be a weight or no edge; write 0 for no edge" },
  { .text = "s t\n# one\n# two", "s-t 1" },
  { .text = "s,a\nA,t", "s-a 1, A-t 1", "table" },
  { .text = "s - Gate 2\nGate 2 - t",
    "f:1: “Gate 2” may be a name, or a name and a weight; put quotes around the name" },
  { .text = "s -> a -> t\na -> b -> t",
    "f:1: these lines may be edges, or vertices with their neighbours; in an edge, put quotes "
    "around a name that has a blank ? adjacency" },
  { .text = ",s,a,t,All\ns,0,3,0,3\na,3,0,4,7\nt,0,4,0,4", HEAVY },
  { .text = ",s,a,t\ns,0,3,0\na,3,0,4\nt,0,4,0\nAll,3,7,5",
    "f:5: the matrix’s row “All” has no column of its own" },
  { .text = ",s,a,t\ns,0,3,-1\na,3,0,4\nt,-1,4,0",
    "f:2: the matrix’s cell “-1” may be a weight or no edge; write 0 for no edge" },
  { .text = "1,2\n2,3", "f: no row has a column 3", .ends = "1,3" },
  { .text = "a,b\n2,3", "f: none of the first 20 rows has the headers “a,c”", .ends = "a,c" },
};

START_TEST (each_case_gives_its_graph_or_names_its_cause)
{
  const SsgImportChoices choices = { .format = cases[_i].format,
                                     .ends = cases[_i].ends,
                                     .is_lenient = TRUE };
  g_autofree char *found = ssg_describe_import ("f", cases[_i].text, choices);

  ck_assert_str_eq (found, cases[_i].expected);
}
END_TEST

START_TEST (only_a_table_has_a_limit_on_columns)
{
  g_autoptr (GString) text = g_string_new ("s,t");
  g_autofree char *as_table = NULL;
  g_autofree char *as_lists = NULL;

  for (guint i = 0; i < 1000; i++)
    g_string_append_printf (text, ",v%u", i);
  as_table = ssg_describe_import ("f", text->str, (SsgImportChoices){ .format = "table" });
  as_lists = ssg_describe_import ("f.adjlist", text->str, (SsgImportChoices){ 0 });
  ssg_assert_contains (as_table, "f:1: this line has too many cells; the limit is 1,000 columns");
  ssg_assert_contains (as_lists, "s-v999 1");
}
END_TEST

#define MAX_VERTICES 8

/* A connected simple graph. Its weights are small, so that they look like vertices. */
typedef struct
{
  guint n, m, first;
  gboolean has_letters, has_weights;
  guint weights[MAX_VERTICES][MAX_VERTICES]; /* 0 for no edge */
  const char *gap;
} Graph;

static Graph
draw_graph (GRand *random)
{
  Graph self = { g_rand_int_range (random, 3, MAX_VERTICES + 1),
                 0,
                 g_rand_int_range (random, 0, 2),
                 g_rand_boolean (random),
                 g_rand_boolean (random),
                 .gap = (const char *[]){ " ", ",", "\t", "; " }[g_rand_int_range (random, 0, 4)] };
  double density = g_rand_double (random) * 0.6;

  for (guint v = 1; v < self.n; v++)
    for (guint u = 0, parent = g_rand_int_range (random, 0, (int) v); u < v; u++)
      if (u == parent || g_rand_double (random) < density)
        {
          self.weights[u][v] = self.weights[v][u] =
              self.has_weights ? g_rand_int_range (random, 1, 10) : 1;
          self.m++;
        }
  return self;
}

static void
append_name (GString *out, const Graph *graph, const char *before, guint v)
{
  g_string_append_printf (out, "%s%c", before,
                          graph->has_letters ? 'c' + v : '0' + graph->first + v);
}

static void
write_edges (GString *out, const Graph *graph, const char *opener, const char *joint,
             const char *before_weight, const char *closer)
{
  for (guint u = 0; u < graph->n; u++)
    for (guint v = u + 1; v < graph->n; v++)
      if (graph->weights[u][v] > 0)
        {
          append_name (out, graph, opener, u);
          append_name (out, graph, joint, v);
          if (graph->has_weights)
            g_string_append_printf (out, "%s%u", before_weight, graph->weights[u][v]);
          g_string_append (out, closer);
        }
}

/* Changes @graph where the format cannot hold it. */
static void
write_graph (GString *out, Graph *graph, const char *format, gboolean is_variant)
{
  gboolean is_matrix = g_str_equal (format, "matrix");

  if (g_str_equal (format, "counted"))
    g_string_append_printf (out, "%u%s%u\n", graph->n, is_variant ? "\n" : graph->gap, graph->m);
  if (g_str_equal (format, "counted") || g_str_equal (format, "table"))
    write_edges (out, graph, "", graph->gap, graph->gap, "\n");
  else if (g_str_equal (format, "pairs"))
    write_edges (out, graph, is_variant ? "(" : "", is_variant ? ", " : "-",
                 is_variant ? ", " : " ", is_variant ? ")\n" : "\n");
  if (!is_matrix && !g_str_equal (format, "adjacency"))
    return;

  if (is_matrix && !is_variant)
    graph->has_letters = FALSE, graph->first = 1;
  for (guint v = 0; is_matrix && is_variant && v < graph->n; v++)
    append_name (out, graph, graph->gap, v);
  for (guint u = 0; u < graph->n; u++)
    {
      g_string_append (out, out->len > 0 ? "\n" : "");
      if (!is_matrix || is_variant)
        append_name (out, graph, "", u);
      g_string_append (out, !is_matrix && is_variant ? ":" : "");
      for (guint v = 0, n_listed = 0; v < graph->n; v++)
        if (is_matrix)
          g_string_append_printf (out, "%s%u", v > 0 || is_variant ? graph->gap : "",
                                  graph->weights[u][v]);
        else if (graph->weights[u][v] > 0)
          {
            graph->weights[u][v] = 1;
            if (v > u || graph->has_weights)
              append_name (out, graph, is_variant && n_listed++ == 0 ? " " : graph->gap, v);
          }
    }
}

static gboolean
is_graph (const SsgRecord *record, const Graph *graph)
{
  const SsgBoard *board = record != NULL ? record->board : NULL;
  Graph left = *graph;

  if (board == NULL || board->n_vertices != graph->n || board->n_edges != graph->m)
    return FALSE;
  for (SsgEdge e = 0; e < board->n_edges; e++)
    {
      guint zero = graph->has_letters ? 'c' : '0' + graph->first;
      guint u = *board->names[board->ends[e].u] - zero, v = *board->names[board->ends[e].v] - zero;

      if (u >= graph->n || v >= graph->n
          || board->weights[e] != left.weights[u][v] * SSG_WEIGHT_ONE)
        return FALSE;
      left.weights[u][v] = left.weights[v][u] = 0;
    }
  return TRUE;
}

/* With its format named, every graph comes back. Without, it either does, or the question offers
 * that format. */
START_TEST (no_graph_changes_in_silence)
{
  const char *format = (const char *[]){ "table", "counted", "adjacency", "matrix", "pairs" }[_i];
  g_autofree char *option = g_strconcat (" ? ", format, NULL);
  g_autoptr (GRand) random = g_rand_new_with_seed (_i);
  guint n_unaided = 0;

  for (guint i = 0; i < 600; i++)
    {
      Graph graph = draw_graph (random);
      g_autoptr (GString) text = g_string_new (NULL);
      g_autoptr (GBytes) bytes = NULL;
      const char *name = g_rand_boolean (random) ? "f.csv" : "f.txt";

      write_graph (text, &graph, format, g_rand_boolean (random));
      bytes = g_bytes_new (text->str, text->len);
      for (guint is_named = 0; is_named < 2; is_named++)
        {
          g_auto (SsgLoad)
              load = { .name = name, .choices = { is_named ? format : NULL, .is_lenient = TRUE } };
          g_autoptr (SsgRecord) record = ssg_load_bytes (bytes, &load, NULL, NULL);
          g_autofree char *said = is_graph (record, &graph)
                                      ? NULL
                                      : ssg_describe_import (name, text->str, load.choices);

          n_unaided += said == NULL && !is_named ? 1 : 0;
          ssg_require (said == NULL
                           || (!is_named && record == NULL && strstr (said, option) != NULL),
                       "%s, named %u:\n%s\ngave %s", name, is_named, text->str, said);
        }
    }
  ck_assert_uint_gt (n_unaided, _i == 0 ? 590 : 450);
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, each_case_gives_its_graph_or_names_its_cause, 0,
                       G_N_ELEMENTS (cases));
  tcase_add_test (tests, only_a_table_has_a_limit_on_columns);
  tcase_add_loop_test (tests, no_graph_changes_in_silence, 0, 5);
}
