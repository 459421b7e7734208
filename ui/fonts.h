#pragma once

#include <memory>
#include <set>
#include <string>
#include <vector>

#include <imgui.h>

#include "ui/job.h"

namespace onoma::ui {

inline constexpr float kSmallSize = 14;
inline constexpr float kBodySize = 16;
inline constexpr float kTitleSize = 24;

enum class Weight : uint8_t { Regular, Strong, Code, Phonetic };

/// Sets the font until the end of the scope.
class UseFont {
 public:
  explicit UseFont(float size, Weight weight = Weight::Regular);
  ~UseFont() { ImGui::PopFont(); }
  UseFont(const UseFont&) = delete;
  UseFont& operator=(const UseFont&) = delete;
};

/// The bundled fonts, joined by the system's as characters turn up that they lack. Must outlive the last frame.
class Fonts {
 public:
  explicit Fonts(Scheduler& scheduler);

  /// Call between frames.
  void cover_missing_characters();

 private:
  struct Face {
    std::string path;
    int index = 0;
    std::shared_ptr<std::string> bytes;
  };

  static std::vector<Face> find_faces(std::vector<char32_t> characters, const std::vector<Face>& known);

  std::set<char32_t> asked_;
  std::vector<char32_t> asking_;
  std::vector<Face> faces_;
  Job<std::vector<char32_t>, std::vector<Face>> search_;
};

}  // namespace onoma::ui
