#include "scenes/catalog.hpp"

#include <filesystem>
#include <utility>

#include "formats/embedded.hpp"
#include "formats/text.hpp"

namespace talus {
namespace {

constexpr std::string_view kFolder = "scenarios/";

std::string name_of(const EmbeddedFile& file) { return std::filesystem::path(file.name).stem().string(); }

}  // namespace

std::vector<Scenario> scenarios() {
  std::vector<Scenario> all;
  for (const EmbeddedFile& file : embedded_files(kFolder)) {
    Scene scene = read_scene(file.bytes, std::string(file.name), {}).scene;
    all.push_back({name_of(file), std::move(scene.title), std::move(scene.description)});
  }
  return all;
}

LoadedScene load_scenario(std::string_view name, const MaterialSet& materials) {
  const std::vector<EmbeddedFile> files = embedded_files(kFolder);
  std::vector<std::string> names;
  names.reserve(files.size());
  for (const EmbeddedFile& file : files) names.push_back(name_of(file));
  const auto index = find_name(name, names);
  if (!index) {
    const std::string nearest = did_you_mean(name, names);
    throw Refused("--scenario", "",
                  "unknown scenario " + quote(name) + (nearest.empty() ? R"(; "talus list" names them)" : nearest));
  }
  return read_scene(files[*index].bytes, std::string(files[*index].name), materials);
}

}  // namespace talus
