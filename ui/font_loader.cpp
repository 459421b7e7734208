#include "ui/font_loader.h"

#include <cmath>

#include <imgui_internal.h>

// The rasteriser that ImGui itself uses, which it keeps private.
#define STBRP_STATIC
#define STB_RECT_PACK_IMPLEMENTATION
#define STBTT_STATIC
#define STB_TRUETYPE_IMPLEMENTATION
#include <imstb_rectpack.h>
#include <imstb_truetype.h>

#include "ui/stand_ins.h"

namespace onoma::ui {
namespace {

/// Fills in `advance` if that is given, and otherwise `glyph`. False if the source lacks the character.
bool load_glyph(ImFontAtlas* atlas, ImFontConfig* source, ImFontBaked* baked, void* data, ImWchar shown,
                ImFontGlyph* glyph, float* advance) {
  const char32_t real = real_character(shown);
  if (real == shown) {
    return ImFontAtlasGetFontLoaderForStbTruetype()->FontBakedLoadGlyph(atlas, source, baked, data, shown, glyph,
                                                                        advance);
  }
  const auto* bytes = static_cast<const unsigned char*>(source->FontData);
  stbtt_fontinfo face{};
  if (stbtt_InitFont(&face, bytes, stbtt_GetFontOffsetForIndex(bytes, static_cast<int>(source->FontNo))) == 0)
    return false;
  const int index = stbtt_FindGlyphIndex(&face, static_cast<int>(real));
  if (index == 0) return false;

  const float relative_size = source->SizePixels / source->DstFont->Sources[0]->SizePixels;
  const float scale = stbtt_ScaleForPixelHeight(&face, baked->Size * relative_size);
  int units = 0;
  stbtt_GetGlyphHMetrics(&face, index, &units, nullptr);
  if (advance != nullptr) {
    *advance = static_cast<float>(units) * scale;
    return true;
  }
  glyph->Codepoint = shown;
  glyph->AdvanceX = static_cast<float>(units) * scale;

  const float density = baked->RasterizerDensity;
  int width = 0;
  int height = 0;
  int left = 0;
  int top = 0;
  unsigned char* pixels =
      stbtt_GetGlyphBitmap(&face, scale * density, scale * density, index, &width, &height, &left, &top);
  const ImFontAtlasRectId room =
      width * height > 0 ? ImFontAtlasPackAddRect(atlas, width, height) : ImFontAtlasRectId_Invalid;
  if (room != ImFontAtlasRectId_Invalid) {
    glyph->X0 = static_cast<float>(left) / density;
    glyph->Y0 = static_cast<float>(top) / density + std::round(baked->Ascent);
    glyph->X1 = glyph->X0 + static_cast<float>(width) / density;
    glyph->Y1 = glyph->Y0 + static_cast<float>(height) / density;
    glyph->Visible = 1;
    glyph->PackId = room;
    ImFontAtlasBakedSetFontGlyphBitmap(atlas, baked, source, glyph, ImFontAtlasPackGetRect(atlas, room), pixels,
                                       ImTextureFormat_Alpha8, width);
  }
  stbtt_FreeBitmap(pixels, nullptr);
  return true;
}

}  // namespace

const ImFontLoader* font_loader() {
  static const ImFontLoader loader = [] {
    ImFontLoader usual = *ImFontAtlasGetFontLoaderForStbTruetype();
    usual.FontBakedLoadGlyph = load_glyph;
    return usual;
  }();
  return &loader;
}

}  // namespace onoma::ui
