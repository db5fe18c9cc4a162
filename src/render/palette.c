#include "render/palette.h"

#define RGB(hex)                                                                                   \
  {                                                                                                \
    ((hex) >> 16) / 255.0, ((hex) >> 8 & 0xff) / 255.0, (0xff & (hex)) / 255.0                     \
  }

static const SsgPalette light = {
  .background = RGB (0xffffff),
  .text = RGB (0x3d3846),
  .free_edge = RGB (0xaaa9ad),
  .vertex = RGB (0x77767b),
  .sides = { RGB (0x3584e4), RGB (0xf06a00) },
  .terminals = { RGB (0x1a5fb4), RGB (0x813d9c) },
  .on_terminal = RGB (0xffffff),
  .hint = RGB (0x2ec27e),
  .warning = RGB (0xc01c28),
  .highlight = RGB (0xf5c211),
  .trees = { RGB (0xd81e3a), RGB (0x169c4e) },
  .tints = { RGB (0xf5c211), RGB (0x9a5fe0), RGB (0x1cb8d6), RGB (0x8d6748) },
  .faintness = 0.6,
};

static const SsgPalette dark = {
  .background = RGB (0x1e1e1e),
  .text = RGB (0xdeddda),
  .free_edge = RGB (0x6c6b70),
  .vertex = RGB (0xaaa9ad),
  .sides = { RGB (0x62a0ea), RGB (0xffa348) },
  .terminals = { RGB (0x99c1f1), RGB (0xdc8add) },
  .on_terminal = RGB (0x1e1e1e),
  .hint = RGB (0x57e389),
  .warning = RGB (0xff7b63),
  .highlight = RGB (0xe5b10a),
  .trees = { RGB (0xff5470), RGB (0x45d97c) },
  .tints = { RGB (0xf0cb3a), RGB (0xb584ff), RGB (0x35cdeb), RGB (0xc2a184) },
  .faintness = 0.6,
};

static const SsgPalette light_contrast = {
  .background = RGB (0xffffff),
  .text = RGB (0x000000),
  .free_edge = RGB (0x5e5c64),
  .vertex = RGB (0x000000),
  .sides = { RGB (0x0b4fb0), RGB (0xb83d00) },
  .terminals = { RGB (0x06306e), RGB (0x613583) },
  .on_terminal = RGB (0xffffff),
  .hint = RGB (0x008a45),
  .warning = RGB (0xa00010),
  .highlight = RGB (0xe5a50a),
  .trees = { RGB (0xcc0044), RGB (0x007a36) },
  .tints = { RGB (0xe5a50a), RGB (0x7a35d0), RGB (0x0095b3), RGB (0x6b4423) },
  .faintness = 1,
};

static const SsgPalette dark_contrast = {
  .background = RGB (0x000000),
  .text = RGB (0xffffff),
  .free_edge = RGB (0xb0afb3),
  .vertex = RGB (0xffffff),
  .sides = { RGB (0x78b4ff), RGB (0xffb25e) },
  .terminals = { RGB (0xc4deff), RGB (0xf2b5f3) },
  .on_terminal = RGB (0x000000),
  .hint = RGB (0x6bffa0),
  .warning = RGB (0xff9c8a),
  .highlight = RGB (0xf5c211),
  .trees = { RGB (0xff6b85), RGB (0x55f090) },
  .tints = { RGB (0xffd83d), RGB (0xc39bff), RGB (0x4fe0ff), RGB (0xd6b696) },
  .faintness = 1,
};

static const SsgPalette mono = {
  .background = RGB (0xffffff),
  .text = RGB (0x000000),
  .free_edge = RGB (0x8c8c8c),
  .vertex = RGB (0x000000),
  .sides = { RGB (0x000000), RGB (0x5a5a5a) },
  .terminals = { RGB (0x000000), RGB (0x6b6b6b) },
  .on_terminal = RGB (0xffffff),
  .hint = RGB (0x333333),
  .warning = RGB (0x000000),
  .highlight = RGB (0x999999),
  .trees = { RGB (0x666666), RGB (0x1a1a1a) },
  .tints = { RGB (0xaaaaaa), RGB (0x222222), RGB (0x777777), RGB (0x909090) },
  .faintness = 1,
  .is_mono = TRUE,
};

const SsgPalette *
ssg_palette_get_mono (void)
{
  return &mono;
}

const SsgPalette *
ssg_palette_get (gboolean is_dark, gboolean high_contrast)
{
  if (high_contrast)
    return is_dark ? &dark_contrast : &light_contrast;
  return is_dark ? &dark : &light;
}

void
ssg_colour_use (cairo_t *cr, SsgColour colour, double alpha)
{
  cairo_set_source_rgba (cr, colour.red, colour.green, colour.blue, alpha);
}

SsgColour
ssg_colour_mix (SsgColour base, SsgColour colour, double share)
{
  return (SsgColour){ base.red + share * (colour.red - base.red),
                      base.green + share * (colour.green - base.green),
                      base.blue + share * (colour.blue - base.blue) };
}
