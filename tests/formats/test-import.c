/* Every imported format but DOT, which needs Graphviz. */
#include "formats/imports.h"
#include "support/check-main.h"
#include "support/samples.h"

static const char *const triangles[] = {
  "source,target,weight\ns,a,1.5\na,t,2\ns,t,4\n",
  "Roads, 2026;;\n;;\n Weight ; FROM ;To\n1,5; s ;a\n\n2;a;t\n\"4\";s;t\n;;",
  "sep=|\nid|Node 1|Node 2|length_m\n7|s|a|1.5\n8|a|t|2\n9|s|t|4",
  "from\tto\tkm\ns\ta\t1,5\na\tt\t2\nfrom\tto\tkm\ns\tt\t4",
  "# a comment\ns a 1,5\na\tt   2 # another\ns t 4",
  "s a {'weight': 1.5, 'colour': 'red'}\na t {'weight': 2}\ns t {'weight': 4}",
  "s,a,{'weight': np.float64(1.5), 'colour': 'red'}\na,t,{'weight': 2}\ns,t,{'weight': 4}",
  "s -> a 1.5\n// a note\na -- t 2\ns - t 4",
  "node1,node2,start,end,cost\n# roads, north, 1, 2, 3\ns,a,1,2,1.5\na,t,3,4,2\ns,t,5,6,4",
  "```csv\ns,a,1.5\na,t,2\ns,t,4\n```",
  ("Creator \"x\"\ngraph\n[\n stats [ nodes 9 ]\n edge [ source 7 target 8 value 1.5 ] edge [ "
   "target 9 source 8 value 2 ]\n"
   " edge [ source 7 target 9 value 4e0 ] node [ id 7 label \"s\" ] node [ id 8 label \"&#97;\" ] "
   "node [ ID 9 label \"t\" ] ]"),
  ("<?xml version='1.0'?>\n<g:graphml><g:key id='k' "
   "attr.name='dist'><g:default>2</g:default></g:key>\n<g:graph>"
   "<g:edge source='s' target='n'><g:data key='k'> 1.5\n</g:data></g:edge><g:edge source='n' "
   "target='t'/>\n<g:node id='s'/>"
   "<g:node id='t'><g:graph><g:node id='n'><g:data "
   "key='y'><y:NodeLabel>a<y:Model/></y:NodeLabel></g:data></g:node></g:graph></g:node>"
   "<g:edge source='s' target='t'><g:data "
   "key='k'><![CDATA[4]]></g:data></g:edge></g:graph></g:graphml>"),
};

START_TEST (one_graph_reads_alike_however_it_is_saved)
{
  ssg_assert_reads_as_triangle (triangles[_i]);
}
END_TEST

#define GML_TWINS(keys)                                                                            \
  "graph [ " keys                                                                                  \
  " node [ id s ] node [ id t ] edge [ source s target t ] edge [ source t target s ] ]"

static const struct
{
  const char *name, *text;
  SsgImportChoices choices;
  const char *expected;
} cases[] = {
  { "-", "c x\np max 3 2\nn 3 s\nn 1 t\na 1 2 5\na 2 3 6", { .weight = NULL }, "1-2 5, 2-3 6" },
  { "-",
    "p edge 3 3\ne 1 2\ne 2 3",
    { .weight = NULL },
    "-:1: this line counts 3 edges, but the file has 2" },
  { "-", "p edge 2 1\ne 1 3", { .weight = NULL }, "-:2: “3” is not one of the vertices" },
  { "-", "####\n#S.#\n#.T#", { .weight = NULL }, "s-r2c3 1, s-r3c2 1, r3c2-t 1, r2c3-t 1" },
  { "-", "S.S\n..T", { .weight = NULL }, "-:1: “S” would be the maze’s second start" },
  /* The examples of McKay's description of the two formats. */
  { "-", "DQc", { .terminals = { "0", "4" } }, "0-2 1, 1-3 1, 0-4 1, 3-4 1" },
  { "-", ">>sparse6<<:Fa@x^", { .terminals = { "0", "6" } }, "0-1 1, 0-2 1, 1-2 1, 5-6 1" },
  { "f.g6", "@\nA_", { .terminals = { "0", "1" }, .index = 2 }, "0-1 1" },
  { "f.g6", "@\nA_", { .index = 3 }, "there is no graph 3; the file holds 2 graphs" },
  { "f.g6", "@\nA_", { .is_lenient = TRUE }, "0-1 1" },
  { "-", "a b\nb c", { .weight = NULL }, "--source and --target" },
  { "-", "a b\nb c", { .terminals = { "a", "x" } }, "no vertex has the id or label “x”" },
  { "-",
    "graph [ node [ id 1 label x ] node [ id 2 label x ] edge [ source 1 target 2 ] ]",
    { .terminals = { "x", "2" } },
    "several vertices have the label" },
  { "-",
    "graph [ node [ id 1 label x ] node [ id 2 label x ] edge [ source 1 target 2 ] ]",
    { .terminals = { "1", "2" } },
    "x (1)-x (2) 1" },
  { "-", "s t 3\nt s 2\ns s 1", { .weight = NULL }, "-: most edges are listed both ways" },
  { "-", "s t 3\nt s 2\ns s 1", { .keeps_parallel = TRUE }, "s-t 3, t-s 2, s-s 1" },
  { "-", "s t\ns t", { .weight = NULL }, "s-t 1, s-t 1 | -: 1 edge repeats" },
  { "-", "source,target,weight\ns,t,3\nt,s,2\ns,S,1\n", { .weight = NULL }, "s-t 3, t-s 2, s-S 1" },
  { "-", GML_TWINS (""), { .weight = NULL }, "s-t 1, t-s 1" },
  { "-", GML_TWINS ("directed 1"), { .weight = NULL }, "both ways" },
  { "-", "from,to,cost,km\ns,t,1,7", { .rules = "weighted" }, "? cost ? km ? none" },
  { "-", "from,to,weight,km\ns,t,1,7", { .rules = "weighted" }, "s-t 1" },
  { "-", "id,from,to,km\n5,s,t,7", { .rules = "weighted" }, "s-t 7" },
  { "-", "from,to,label\ns,t,7", { .rules = "weighted" }, "? label ? none" },
  { "-", "No.,from,to\n1,s,a\n2,a,t", { .rules = "weighted" }, "? No. ? none" },
  { "-", "s,a,2,5\na,t,1,5", { .rules = "weighted", .ends = "1,2" }, "? 3 ? 4 ? none" },
  { "-", "s t 2\ns t", { .rules = "weighted" }, "-:2: edge 2 has no weight" },
  { "-", "s t 1e-7", { .rules = "weighted" }, "-:1: this weight would become 0" },
  { "-", "edge s t 1e-7", { .rules = "weighted" }, "-:1: this weight would become 0" },
  { "-", "s;t;1.250\ns;t;2.5", { .rules = "weighted" }, "s-t 1.25, s-t 2.5" },
  { "-", "from,to,cost\ns,t,-1", { .weight = "cost" }, "negative ? none" },
  { "-", "edge s t", { .merges = TRUE }, "--merge-parallel does not apply" },
  { "-", "edge s t", { .terminals = { "x" } }, "no vertex is named “x”" },
  { "-",
    "edge s t\nedge t a\nmove short 2",
    { .terminals = { "a" } },
    "cannot change the terminals" },
  { "-",
    "graph [ node [ id s ] node [ id t ] node [ id a terminal sorce ] ]",
    { .weight = NULL },
    "“sorce” cannot be obeyed" },
  { "-",
    "p max 3 1\nn 1 s\nn 2 s\nn 3 t\na 1 3 1",
    { .weight = NULL },
    "“source” cannot be obeyed" },
  { "-", "s t 3\nt s 2\ns s 1", { .merges = TRUE }, "s-t 2, s-s 1" },
  { "-", "from,to,cost,km\ns,t,1,7", { .weight = "KM" }, "s-t 7" },
  { "-", "from,to,cost,km\ns,t,1,7", { .weight = "miles" }, "“miles” ? cost ? km ? none" },
  { "-",
    "from,to,cost\ns,t,-1",
    { .rules = "weighted" },
    "-:2: “-1”: a weight cannot be negative" },
  { "-", "from,to,cost\ns,t,-1", { .weight = "none" }, "s-t 1" },
  { "-", "from,to,cost\ns,t,-1", { .is_lenient = TRUE }, "s-t 1 | -:2: “-1”" },
  { "f.csv",
    "from,to,cost\ns,t,1,5",
    { .weight = NULL },
    "f.csv:2: this line has more cells than the header" },
  { "f.csv", "s;a;1,5\na;t;1.250", { .weight = NULL }, "f.csv:2: “1.250” reads two ways" },
  { "f.csv", "s;t;1,000", { .weight = NULL }, "reads two ways" },
  { "f.csv",
    "s,a,many\na,b,1\nb,t,2\ns,t,3",
    { .weight = NULL },
    "f.csv:1: “many”: this is not a number" },
  { "f.txt",
    "7 9\n1 2 5\n2 3 5",
    { .weight = NULL },
    "f.txt:1: this line counts 9 edges, but the file has 2 ? table" },
  { "f.csv",
    "from,to\ns,Bonn\nbonn,t",
    { .weight = NULL },
    "f.csv:3: “Bonn” and “bonn” differ only in case" },
  { "f.csv",
    "from,to\ns,K\xf6ln\nK\xf6ln,t",
    { .weight = NULL },
    "f.csv:2: this line is not text in UTF-8" },
  { "f.csv", "from,to\ns,\"t", { .weight = NULL }, "f.csv:2: a quote is not closed" },
  { "-",
    "graph [ node [ id 1 ]\nedge [ source 1 target 2 ] ]",
    { .weight = NULL },
    "-:2: an edge ends at “2”, but no node has that id" },
  { "-", "graph [ node [ id 1 ] node [ id 1 ] ]", { .weight = NULL }, "a second node has the id" },
  { "-", "<graphml><graph><node id='s'/><node id='t'/>", { .weight = NULL }, "-:1: " },
  { "-", "{\"nodes\": []}", { .weight = NULL }, "this is node-link JSON" },
  { "-", "%%MatrixMarket matrix\n3 3 1\n1 2 1", { .weight = NULL }, "this is Matrix Market" },
  { "-",
    "Dear reader, this is a letter, and, as you see, no graph.\nIt has, in all, two lines, of "
    "prose.",
    { .weight = NULL },
    "not a known format" },
  { "-",
    "source,target\nsource,a\nsource,target",
    { .weight = NULL },
    "-:1: this line may be a header or an edge" },
  { "-", "s,t\nu,v\ns,a\na,t", { .weight = NULL }, "s-t 1, u-v 1, s-a 1, a-t 1" },
  { "f.csv",
    "s,a,road\nu,v,road\ns,t,rail\na,u,road",
    { .weight = NULL },
    "s-a 1, u-v 1, s-t 1, a-u 1" },
  { "-", "Roads, north\nfrom,to\ns,t", { .weight = NULL }, "s-t 1" },
  { "-", "s,a\n#2,t\na,t", { .weight = NULL }, "-:2: this line may be a comment or an edge" },
  { "-", "s\tGate 1\nt\tGate 2", { .weight = NULL }, "s-Gate 1 1, t-Gate 2 1" },
  { "f.csv", ",0,1\n0,s,a\n1,a,t", { .weight = NULL }, "which columns hold the ends ? 2,3" },
  { "-", "1 s\n2 t\n#\n1 2", { .weight = NULL }, "this is TGF" },
  { "-", "s pp a\na pp t", { .weight = NULL }, "this is SIF" },
  { "-", "#####\n#A B#\n#####", { .weight = NULL }, "s-r2c3 1, r2c3-t 1" },
  { "-", "S.G", { .weight = NULL }, "s-r1c2 1, r1c2-t 1" },
  { "-",
    "s Cafe\u0301\nCaf\u00e9 t",
    { .terminals = { "s", "Caf\u00e9" } },
    "s-Cafe\u0301 1, Cafe\u0301-t 1" },
  { "-",
    "graph [ rules wieghted first \"Shrot\" node [ id s ] node [ id t ] ]",
    { .weight = NULL },
    "“wieghted”; expected one of: classic, weighted, weighted-full" },
  { "-",
    "<graphml><key id='k' for='node' attr.name='name'><default>x</default></key><graph><node "
    "id='s'/><node id='t'><data key='k'>y</data></node><edge source='s' "
    "target='t'/></graph></graphml>",
    { .weight = NULL },
    "x-y 1" },
  { "-",
    "<graphml><graph><node id='s'><data key='g'><y:Realizers "
    "active='1'><y:GroupNode><y:NodeLabel>open</y:NodeLabel></"
    "y:GroupNode><y:GroupNode><y:NodeLabel>shut</y:NodeLabel><y:NodeLabel>more</y:NodeLabel></"
    "y:GroupNode></y:Realizers></data></node><node id='t'/><edge source='s' "
    "target='t'/></graph></graphml>",
    { .weight = NULL },
    "shut-t 1" },
  { "-", "#####\n#S T#\n#####", { .weight = NULL }, "s-r2c3 1, r2c3-t 1" },
  { "-", "#####\n#S.X#\n#####", { .weight = NULL }, "-:2: a maze has only" },
  { "-",
    "graph [ node [ id 0 label 1 ] node [ id 1 label 2 ] node [ id 2 label 3 ] ]",
    { .terminals = { "0", "2" } },
    "“2” is the id of one vertex and the label of another ? id:2 ? label:2" },
  { "-",
    "graph [ node [ id 0 label 1 ] node [ id 1 label 2 ] ]",
    { .terminals = { "id:1", "label:2" } },
    "must be different vertices" },
  { "-", "p edge 1000000000 0", { .weight = NULL }, "too many vertices" },
  { "-", ":~~?~~~~~", { .weight = NULL }, "too many vertices" },
};

START_TEST (each_case_gives_its_board_or_names_its_cause)
{
  g_autofree char *found = ssg_describe_import (cases[_i].name, cases[_i].text, cases[_i].choices);

  ssg_assert_contains (found, cases[_i].expected);
}
END_TEST

START_TEST (nesting_without_end_is_refused)
{
  ssg_assert_refuses_repeats ("graph [", "a [", "", "nests deeper");
  ssg_assert_refuses_repeats ("<graphml>", "<a>", "", "nests deeper");
}
END_TEST

START_TEST (limits_refuse_and_never_cut)
{
  g_autofree char *name = g_strnfill (2000 + _i, 'x');
  g_autofree char *table = g_strconcat ("s t\nt ", name, NULL);
  g_autoptr (GString) graphml = g_string_new ("<graphml>");
  g_autofree char *from_table = ssg_describe_import ("-", table, (SsgImportChoices){ 0 });
  g_autofree char *from_graphml = NULL;

  for (int i = 0; i < 99 + _i; i++)
    g_string_append_printf (graphml, "<key id='k%d' for='node'><default>1</default></key>", i);
  g_string_append (graphml,
                   "<key id='name' for='node'><default>last</default></key><graph><node "
                   "id='s'/><node id='t'/><edge source='s' target='t'/></graph></graphml>");
  from_graphml = ssg_describe_import ("-", graphml->str, (SsgImportChoices){ 0 });
  ssg_assert_contains (from_table, _i == 0 ? name : "the limit is 2,000 characters");
  ssg_assert_contains (from_graphml, _i == 0 ? "last (s)-last (t)" : "the limit is 100");
}
END_TEST

START_TEST (a_table_is_not_written_if_it_would_read_as_another_graph)
{
  g_autoptr (SsgRecord) record =
      ssg_sample_record (_i == 0 ? "edge s \"\"\nedge \"\" t" : "edge s \u00e9\nedge e\u0301 t");
  g_autoptr (GError) error = NULL;

  ck_assert_ptr_null (ssg_export (record, SSG_EXPORT_CSV, &error));
  ssg_assert_contains (error->message, "CSV cannot tell");
}
END_TEST

START_TEST (export_and_import_round_trip)
{
  ssg_assert_round_trips (SSG_EXPORT_SSG);
  ssg_assert_round_trips (SSG_EXPORT_GRAPHML);
  ssg_assert_round_trips (SSG_EXPORT_CSV);
}
END_TEST

START_TEST (coordinates_come_out_with_north_at_the_top)
{
  static const char *const texts[] = {
    "graph [ node [ id 0 label \"s\" lon 6 lat 51 ] node [ id 1 label \"t\" Longitude 11 Latitude "
    "48 ] ]",
    "<graphml><graph><node id='s'><data key='g'><y:Geometry x='0' y='0'/></data></node><node "
    "id='t'><data key='g'><y:Geometry x='-5' y='5' width='30'/></data></node></graph></graphml>",
  };

  ssg_assert_first_is_north_west (texts[_i]);
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, one_graph_reads_alike_however_it_is_saved, 0,
                       G_N_ELEMENTS (triangles));
  tcase_add_loop_test (tests, each_case_gives_its_board_or_names_its_cause, 0,
                       G_N_ELEMENTS (cases));
  tcase_add_test (tests, nesting_without_end_is_refused);
  tcase_add_loop_test (tests, limits_refuse_and_never_cut, 0, 2);
  tcase_add_loop_test (tests, a_table_is_not_written_if_it_would_read_as_another_graph, 0, 2);
  tcase_add_test (tests, export_and_import_round_trip);
  tcase_add_loop_test (tests, coordinates_come_out_with_north_at_the_top, 0, 2);
}
