// Where Talus keeps its own files.
#pragma once

#include <filesystem>
#include <string>

namespace talus {

// None need exist yet. With `config` or `state` empty, nothing of that kind is kept.
struct Folders {
  std::filesystem::path config;     // settings
  std::filesystem::path state;      // autosaves
  std::filesystem::path pictures;   // screenshots and clips; empty is the current folder
  std::filesystem::path exports{};  // presets and captures; likewise

  // Within the user's own.
  [[nodiscard]] static Folders from_environment();
};

// `stem` and `ending` in `folder`, with a number between them if that name is taken.
[[nodiscard]] std::filesystem::path unused_path(const std::filesystem::path& folder, const std::string& stem,
                                                const std::string& ending);

// A title as the start of a file's name: "Ember Falls" gives "ember-falls", and "Dam.talus" gives "dam".
[[nodiscard]] std::string stem_for(const std::string& title);

}  // namespace talus
