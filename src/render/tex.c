#include "render/tex.h"

#include "core/types.h"

#include <string.h>

/* pdfLaTeX stops at a character that the document has not set up, which is one without a command
 * u8:CHARACTER. XeLaTeX and LuaLaTeX, which have \Umathchar, take any. */
const char ssg_tex_macros[] =
    "  % A character, or its number if the document cannot print it.\n"
    "  \\def\\ssgchar#1#2{\\ifdefined\\Umathchar#1\\else\n"
    "    \\ifcsname u8:\\detokenize{#1}\\endcsname#1\\else[U+#2]\\fi\\fi}\n";

/* LaTeX knows these, but its default encoding lacks them. */
#define ONLY_IN_T1 "ĄąĘęĮįŲųǪǫÞþÐðĐđŊŋ«»‹›„‚˛"

static const struct
{
  const char *character, *command;
} commands[] = {
  { "\\", "\\textbackslash{}" },
  { "^", "\\textasciicircum{}" },
  { "~", "\\textasciitilde{}" },
  { "<", "\\textless{}" },
  { ">", "\\textgreater{}" },
  { "|", "\\textbar{}" },
  { "\"", "\\texttt{\\char34}" },
  { "`", "\\textasciigrave{}" },
  { "$", "{\\char36}" },
  { "…", "\\dots{}" },
  { "–", "\\textendash{}" },
  { "’", "{'}" },
  { "¶", "$\\P$" },
  { "−", "$-$" },
  { "∞", "$\\infty$" },
  { "≤", "$\\leq$" },
  { "≥", "$\\geq$" },
  { "≠", "$\\neq$" },
  { "≈", "$\\approx$" },
  { "∈", "$\\in$" },
  { "∪", "$\\cup$" },
  { "∩", "$\\cap$" },
  { "′", "$'$" },
  { "Γ", "$\\Gamma$" },
  { "Δ", "$\\Delta$" },
  { "Θ", "$\\Theta$" },
  { "Λ", "$\\Lambda$" },
  { "Ξ", "$\\Xi$" },
  { "Π", "$\\Pi$" },
  { "Σ", "$\\Sigma$" },
  { "Φ", "$\\Phi$" },
  { "Ψ", "$\\Psi$" },
  { "Ω", "$\\Omega$" },
  { "ο", "$o$" },
};

#define ALPHA 0x3b1
#define OMEGA 0x3c9

/* From α to ω. Omicron has no command. */
static const char *const greek[] = {
  "alpha", "beta",   "gamma",   "delta",  "varepsilon", "zeta", "eta",   "theta", "iota",
  "kappa", "lambda", "mu",      "nu",     "xi",         NULL,   "pi",    "rho",   "varsigma",
  "sigma", "tau",    "upsilon", "varphi", "chi",        "psi",  "omega",
};

static const char *
find_command (gunichar c)
{
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_utf8_get_char (commands[i].character) == c)
      return commands[i].command;
  return NULL;
}

static void
append_character (GString *out, gunichar c)
{
  const char *command = find_command (c);
  char bytes[7] = { 0 };

  g_unichar_to_utf8 (c, bytes);
  if (command != NULL)
    g_string_append (out, command);
  else if (g_unichar_iscntrl (c) || g_unichar_isspace (c))
    g_string_append_c (out, ' ');
  else if (strstr ("{}&#%_", bytes) != NULL)
    g_string_append_printf (out, "\\%s", bytes);
  else if (c < 0x80)
    g_string_append (out, bytes);
  else if (c >= ALPHA && c <= OMEGA)
    g_string_append_printf (out, "$\\%s$", greek[c - ALPHA]);
  else if (strstr (ONLY_IN_T1, bytes) != NULL)
    g_string_append_printf (
        out, "{\\ifdefined\\Umathchar\\else\\fontencoding{T1}\\selectfont\\fi %s}", bytes);
  else
    g_string_append_printf (out, "\\ssgchar{%s}{%04X}", bytes, c);
}

void
ssg_tex_append (GString *out, const char *text)
{
  g_autofree char *plain = ssg_strip_isolates (text);
  g_autofree char *composed = g_utf8_normalize (plain, -1, G_NORMALIZE_NFC);

  for (const char *at = composed; *at != '\0'; at = g_utf8_next_char (at))
    {
      append_character (out, g_utf8_get_char (at));

      /* TeX would join two of these into another sign. */
      if (strchr ("-',", *at) != NULL && at[1] == *at)
        g_string_append (out, "{}");
    }
}
