#include "ui/fonts.h"

#include <algorithm>
#include <string_view>

#include <fontconfig/fontconfig.h>
#include <imgui_internal.h>

#include "onoma/base/files.h"
#include "ui/font_loader.h"
#include "ui/stand_ins.h"

namespace onoma::assets {
std::string_view regular_font();
std::string_view strong_font();
std::string_view code_font();
std::string_view symbol_font();
}  // namespace onoma::assets

namespace onoma::ui {
namespace {

/// Adds a font, or more glyphs to `into`. The bytes must outlive the atlas's last use.
ImFont* add_font(std::string_view bytes, ImFont* into = nullptr, int index = 0, float relative_size = 1) {
  ImFontConfig config;
  config.FontData = const_cast<char*>(bytes.data());
  config.FontDataSize = static_cast<int>(bytes.size());
  config.FontDataOwnedByAtlas = false;
  config.FontNo = static_cast<ImU32>(index);
  config.SizePixels = kBodySize * relative_size;
  config.MergeMode = into != nullptr;
  config.DstFont = into;
  config.FontLoader = font_loader();
  return ImGui::GetIO().Fonts->AddFont(&config);
}

template <auto Destroy>
struct Deleter {
  void operator()(auto* object) const { Destroy(object); }
};
using Pattern = std::unique_ptr<FcPattern, Deleter<FcPatternDestroy>>;

}  // namespace

UseFont::UseFont(float size, Weight weight) {
  ImGui::PushFont(ImGui::GetIO().Fonts->Fonts[static_cast<int>(weight)], size);
}

Fonts::Fonts(Scheduler& scheduler) : search_(scheduler) {
  for (const auto bytes : {assets::regular_font(), assets::strong_font(), assets::code_font()})
    add_font(assets::symbol_font(), add_font(bytes));
  add_font(assets::symbol_font());  // on its own, so that all of the IPA is in one design
}

std::vector<Fonts::Face> Fonts::find_faces(std::vector<char32_t> characters, const std::vector<Face>& known) {
  const std::unique_ptr<FcConfig, Deleter<FcConfigDestroy>> config(FcInitLoadConfigAndFonts());
  const Pattern wanted(
      FcNameParse(reinterpret_cast<const FcChar8*>("sans-serif:outline=true:color=false:variable=false")));
  FcConfigSubstitute(config.get(), wanted.get(), FcMatchPattern);
  FcDefaultSubstitute(wanted.get());
  FcResult result = FcResultMatch;
  const std::unique_ptr<FcFontSet, Deleter<FcFontSetDestroy>> fonts(
      FcFontSort(config.get(), wanted.get(), FcTrue, nullptr, &result));

  std::vector<Face> faces;
  for (int font = 0; fonts && font < fonts->nfont && !characters.empty(); ++font) {
    FcCharSet* covered = nullptr;
    FcChar8* path = nullptr;
    Face face;
    if (FcPatternGetCharSet(fonts->fonts[font], FC_CHARSET, 0, &covered) != FcResultMatch ||
        FcPatternGetString(fonts->fonts[font], FC_FILE, 0, &path) != FcResultMatch) {
      continue;
    }
    FcPatternGetInteger(fonts->fonts[font], FC_INDEX, 0, &face.index);
    face.index %= 0x10000;  // the upper bits choose an instance of a variable font
    face.path = reinterpret_cast<const char*>(path);
    const auto is_same = [&](const Face& other) { return other.path == face.path && other.index == face.index; };
    if (std::ranges::any_of(known, is_same)) continue;
    if (std::erase_if(characters, [&](char32_t code) { return FcCharSetHasChar(covered, code) != 0; }) == 0) continue;
    face.bytes = std::make_shared<std::string>(read_file(to_path(face.path)));
    faces.push_back(std::move(face));
  }
  return faces;
}

void Fonts::cover_missing_characters() {
  ImFontAtlas* atlas = ImGui::GetIO().Fonts;
  if (recycle_stand_ins()) {
    for (ImFont* font : atlas->Fonts) ImFontAtlasFontDiscardBakes(atlas, font, 0);
  }
  if (asking_.empty()) {
    constexpr ImU16 kLookedForInVain = 0xFFFE;  // ImGui's own mark, which no header names
    for (int size = 0; atlas->Builder != nullptr && size < atlas->Builder->BakedPool.Size; ++size) {
      const ImVector<ImU16>& glyph_of = atlas->Builder->BakedPool[size].IndexLookup;
      for (int code = 0x80; code < glyph_of.Size; ++code) {
        if (glyph_of[code] != kLookedForInVain) continue;
        const char32_t character = real_character(code);
        if (asked_.insert(character).second) asking_.push_back(character);
      }
    }
    if (asking_.empty()) return;
  }
  const auto* found = search_.request(
      asking_, [known = faces_](const auto& characters, const Task&) { return find_faces(characters, known); });
  if (search_.phase() == JobStatus::Phase::Working) return;
  asking_.clear();
  if (!search_.fresh() || found->empty()) return;

  // These fonts leave more room above and below their letters than the bundled ones, and so come out smaller.
  constexpr float kEnlargement = 1.2F;
  faces_.insert(faces_.end(), found->begin(), found->end());
  for (ImFont* font : atlas->Fonts) {
    for (const Face& face : *found) add_font(*face.bytes, font, face.index, kEnlargement);
    ImFontAtlasFontDiscardBakes(atlas, font, 0);
  }
}

}  // namespace onoma::ui
