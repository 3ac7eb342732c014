#include <cairo.h>
#include <fontconfig/fontconfig.h>
#include <pango/pangocairo.h>
#include <pango/pangofc-fontmap.h>

#include <ft2build.h>
#include FT_FREETYPE_H
#include <hb.h>
