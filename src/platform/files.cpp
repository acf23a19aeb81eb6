#include "platform/files.hpp"

namespace talus {

void replace_file(const std::filesystem::path& path, const std::function<void(const ByteSink&)>& produce) {
  FileBatch batch;
  batch.add(path, produce);
  batch.commit();
}

}  // namespace talus
