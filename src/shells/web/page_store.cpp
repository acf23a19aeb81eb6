#include "shells/web/page_store.hpp"

#include <algorithm>
#include <exception>
#include <utility>

#include "io/materials/material_file.hpp"
#include "io/text/text.hpp"
#include "render/cpu/png.hpp"

namespace talus::web {

Work work_from(const Arguments& listed) {
  constexpr double kLatestSecond = 0x7fffffff;  // that the module's clock can name
  const double seconds = std::clamp(listed.number("time") / 1000, 0.0, kLatestSecond);
  Work work = read_label(listed.text("id"), static_cast<std::time_t>(seconds), listed.text("label"));
  work.in_use = listed.flag("inUse");
  return work;
}

std::vector<Work> PageStore::list() {
  std::vector<Work> works;
  for (const auto& [id, work] : listed_) {
    if (!changes_.contains(id)) works.push_back(work);
  }
  for (const auto& [id, change] : changes_) {
    if (!change.erased) works.push_back(change.work);
  }
  return works;
}

void PageStore::keep(WorkCopy copy) {
  const Work work = copy.work;
  changes_[work.id] = {work, std::move(copy)};
}

void PageStore::relabel(const Work& work) { changes_[work.id].work = work; }

void PageStore::erase(const Work& work) { changes_[work.id] = {work, std::nullopt, true}; }

// A failure leaves it to be packed in one piece, when the page can tell of it.
void PageStore::Change::pack_on() {
  try {
    if (!writer) {
      packed = std::make_shared<std::string>();
      writer =
          std::make_shared<WorldWriter>(*copy->state, [bytes = packed](std::string_view piece) { *bytes += piece; });
    }
    if (writer->write_on()) return;
    copy->write_world = [bytes = packed](const ByteSink& sink) { sink(*bytes); };
  } catch (const std::exception&) {
    packed.reset();
  }
  writer.reset();
  copy->state.reset();
}

bool PageStore::packing() const {
  return std::any_of(changes_.begin(), changes_.end(), [](const auto& entry) { return entry.second.packing(); });
}

std::optional<PageStore::Clock::duration> PageStore::pack_until(Clock::time_point deadline) {
  if (!packing()) return std::nullopt;
  const Clock::time_point start = Clock::now();
  for (auto& [id, change] : changes_) {
    while (change.packing() && Clock::now() < deadline) change.pack_on();
  }
  packing_time_ += Clock::now() - start;
  return packing() ? std::nullopt : std::optional(std::exchange(packing_time_, {}));
}

// A work that there is no memory to pack stays for the next time. A label must not be stored ahead of a world: it may
// put the version before in the bin.
Data PageStore::take_change(bool hurry) {
  if (hurry) pack_until(Clock::time_point::max());
  if (changes_.empty() || packing()) return {};
  const auto& [work, copy, erased, packed, writer] = changes_.begin()->second;
  // Another tab may have changed the rest of the label since it was listed.
  const Work* base = !copy && listed_.contains(work.id) ? &listed_[work.id] : nullptr;
  Data change = Data::object({{"id", work.id},
                              {"time", 1000 * static_cast<double>(work.written)},
                              {"label", write_label(work, base)},
                              {"erased", erased},
                              {"copy", copy ? describe(*copy) : Data()}});
  listed_[work.id] = work;
  if (erased) listed_.erase(work.id);
  changes_.erase(changes_.begin());
  return change;
}

Data PageStore::describe(const WorkCopy& copy) {
  world_.clear();
  copy.write_world([&](std::string_view piece) { world_ += piece; });
  picture_ = encode_png(copy.picture);
  capture_ = copy.capture;
  const auto bytes = [](const std::string& text) { return Data::bytes(text.data(), text.size()); };
  const std::filesystem::path& overlay = copy.work.overlay;
  return Data::object({{"world", bytes(world_)},
                       {"picture", bytes(picture_)},
                       {"capture", bytes(capture_)},
                       {"overlayText", overlay.empty() ? "" : to_utf8(read_file(overlay, kMaxMaterialFileBytes))}});
}

}  // namespace talus::web
