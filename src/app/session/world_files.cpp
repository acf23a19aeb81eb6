#include "app/session/world_files.hpp"

#include "app/session/file_request.hpp"
#include "platform/paths.hpp"

namespace talus {

WorldFiles::Seen WorldFiles::seen(const std::filesystem::path& path) { return {plain_path(path), facts_of_file(path)}; }

WorldFiles::Home WorldFiles::home_of(const WorldMark& world) const {
  const auto saved = saved_.find(world.serial);
  const auto opened = opened_.find(world.opened_as);
  if (saved == saved_.end() && opened == opened_.end()) return {};
  const auto& [path, then] = (saved != saved_.end() ? saved : opened)->second;
  if (!FileFilter{"", {".talus"}}.admits(path)) return {};
  const std::optional<FileFacts> now = facts_of_file(path);
  const bool same =
      now && then && now->identity == then->identity && now->size == then->size && now->written == then->written;
  return {path, now && !same};
}

}  // namespace talus
