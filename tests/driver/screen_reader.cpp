#include "tests/driver/screen_reader.h"

#include <cmath>
#include <map>

#include <imgui_internal.h>

#include "ui/stand_ins.h"

namespace onoma::testing {

std::vector<Phrase> read_screen() {
  struct Glyph {
    ImFontGlyph shape;
    float size;
  };
  std::map<std::pair<float, float>, Glyph> glyph_at;
  auto& baked = ImGui::GetIO().Fonts->Builder->BakedPool;
  for (int font = 0; font < baked.Size; ++font) {
    for (const ImFontGlyph& glyph : baked[font].Glyphs) {
      if (glyph.Visible != 0) glyph_at[{glyph.U0, glyph.V0}] = {glyph, baked[font].Size};
    }
  }

  std::vector<Phrase> phrases;
  for (const ImDrawList* list : ImGui::GetDrawData()->CmdLists) {
    for (const ImDrawCmd& command : list->CmdBuffer) {
      // A glyph is two triangles that both start at its top left corner.
      for (unsigned index = 0; index < command.ElemCount; index += 3) {
        const ImDrawVert& corner = list->VtxBuffer[static_cast<int>(
            command.VtxOffset + list->IdxBuffer[static_cast<int>(command.IdxOffset + index)])];
        const auto found = glyph_at.find({corner.uv.x, corner.uv.y});
        if (found == glyph_at.end()) continue;
        index += 3;
        const auto& [shape, size] = found->second;
        const ImVec2 pen = corner.pos - ImVec2(shape.X0, shape.Y0);
        const ImVec2 end = pen + ImVec2(shape.AdvanceX, size);
        if (!ImRect(command.ClipRect).Contains((pen + end) / 2)) continue;
        const bool goes_on = !phrases.empty() && std::abs(phrases.back().min.y - pen.y) < 1 &&
                             std::abs(pen.x - phrases.back().max.x) < size * 0.45F;
        if (!goes_on) phrases.push_back({"", pen, end});
        char bytes[5];
        phrases.back().text += ui::without_stand_ins(std::string_view(bytes, ImTextCharToUtf8(bytes, shape.Codepoint)));
        phrases.back().max = end;
      }
    }
  }
  return phrases;
}

}  // namespace onoma::testing
