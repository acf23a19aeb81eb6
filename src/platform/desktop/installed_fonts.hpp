#pragma once

#include <filesystem>
#include <memory>

namespace talus {

// The system's fonts, numbered with the best for plain text in the user's language first.
class InstalledFonts {
 public:
  struct Place {
    std::filesystem::path file;  // empty if the font is in none
    int index = 0;               // in a file of several
  };

  InstalledFonts();
  InstalledFonts(const InstalledFonts&) = delete;
  InstalledFonts& operator=(const InstalledFonts&) = delete;
  ~InstalledFonts();

  [[nodiscard]] int count() const;
  [[nodiscard]] bool has(int font, char32_t character) const;
  [[nodiscard]] Place place_of(int font) const;

 private:
  struct List;
  std::unique_ptr<List> list_;
};

}  // namespace talus
