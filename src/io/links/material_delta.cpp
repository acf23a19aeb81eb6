#include "io/links/material_delta.hpp"

#include <algorithm>
#include <unordered_map>
#include <vector>

#include "io/files/embedded.hpp"
#include "io/links/fields.hpp"
#include "io/links/link_text.hpp"
#include "io/worlds/world_file_layout.hpp"

namespace talus::links {
namespace {

constexpr std::string_view kDictionaries = "links/";
constexpr std::size_t kShortestCopy = 48;
constexpr std::size_t kMostPlacesOfALine = 64;

std::string_view line_at(std::string_view text, std::size_t start) {
  return text.substr(start, std::min(text.find('\n', start), text.size() - 1) + 1 - start);
}

// Finds the longest piece of a dictionary that a text starts with, among those that start with the same line.
class LineIndex {
 public:
  explicit LineIndex(std::string_view dictionary) : dictionary_(dictionary) {
    for (std::size_t at = 0; at < dictionary.size(); at += line_at(dictionary, at).size()) {
      std::vector<std::size_t>& places = places_[line_at(dictionary, at)];
      if (places.size() < kMostPlacesOfALine) places.push_back(at);
    }
  }

  [[nodiscard]] std::string_view longest_start_of(std::string_view text) const {
    std::string_view best;
    const auto found = places_.find(line_at(text, 0));
    if (found == places_.end()) return best;
    for (const std::size_t place : found->second) {
      const std::string_view piece = dictionary_.substr(place);
      const std::size_t size = std::mismatch(text.begin(), text.end(), piece.begin(), piece.end()).first - text.begin();
      if (size > best.size()) best = piece.substr(0, size);
    }
    return best;
  }

 private:
  std::string_view dictionary_;
  std::unordered_map<std::string_view, std::vector<std::size_t>> places_;
};

std::string_view dictionary_with(std::uint32_t checksum) {
  for (const EmbeddedFile& file : embedded_files(kDictionaries)) {
    if (checksum_of(file.bytes) == checksum) return file.bytes;
  }
  throw std::invalid_argument("it builds on materials that this Talus does not know; it needs a newer Talus");
}

}  // namespace

std::string material_delta(std::string_view snapshot) {
  const std::string_view dictionary = embedded_files(kDictionaries).back().bytes;
  const LineIndex index(dictionary);
  std::string delta = number_field(checksum_of(dictionary));
  std::string own;
  while (!snapshot.empty()) {
    const std::string_view copy = index.longest_start_of(snapshot);
    if (copy.size() < kShortestCopy) {
      own += line_at(snapshot, 0);
      snapshot.remove_prefix(line_at(snapshot, 0).size());
      continue;
    }
    delta += text_field(own) + number_field(copy.data() - dictionary.data()) + number_field(copy.size());
    own.clear();
    snapshot.remove_prefix(copy.size());
  }
  return delta + text_field(own);
}

std::string snapshot_from(std::string_view delta) {
  FieldReader fields{delta};
  const std::string_view dictionary = dictionary_with(fields.number());
  std::string snapshot(fields.text());
  while (!fields.rest.empty()) {
    const std::size_t start = fields.number();
    const std::size_t size = fields.number();
    if (start > dictionary.size() || size > dictionary.size() - start) {
      throw std::invalid_argument("its materials are damaged");
    }
    snapshot.append(dictionary.substr(start, size)).append(fields.text());
    if (snapshot.size() > world_layout::kMaxMaterialsSize) throw std::invalid_argument("its materials are too large");
  }
  return snapshot;
}

}  // namespace talus::links
