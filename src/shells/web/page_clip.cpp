#include "shells/web/page_clip.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <utility>

#include "app/session/attempt.hpp"
#include "app/ui/figures.hpp"
#include "audio/score_player.hpp"
#include "io/text/text.hpp"
#include "video/clip_frames.hpp"

namespace talus::web {
namespace {

constexpr const char* kClipNotMade = "The clip was not exported";
constexpr int kMostClipMinutes = 5;  // the whole file lies in memory
constexpr int kClipSampleRate = 48000;
constexpr std::chrono::milliseconds kClipSlice(5);
constexpr Size kGlimpseRoom{460, 256};  // in the page's pixels
constexpr std::array kClipEndings{"gif", "mp4", "webm"};

const char* ending_of(const ClipOrder& order) { return kClipEndings.at(static_cast<std::size_t>(*order.format)); }

}  // namespace

struct PageClip::Making {
  Making(const History& history, const ClipOrder& order, std::string file)
      : name(std::move(file)), order(order), replay(history.early_replay(order.from, order.to)) {}

  Data plan() {
    start = replay.frame();
    frames.emplace(name, *order.format, replay.world(), order.to - start, order.options);
    return Data::object({{"format", ending_of(order)},
                         {"width", frames->area().width()},
                         {"height", frames->area().height()},
                         {"rate", frames->frames_per_second()},
                         {"sampleRate", order.options.sound ? Data(kClipSampleRate) : Data()}});
  }

  // The plan comes first, then the frames, and then the sound.
  Data next_piece() {
    const auto deadline = std::chrono::steady_clock::now() + kClipSlice;
    const auto has_time = [&] { return std::chrono::steady_clock::now() < deadline; };
    while (replay.catch_up()) {
      if (!has_time()) return Data::object({});
    }
    if (!frames) return Data::object({{"plan", plan()}});

    const std::optional<std::int64_t> tick = frames->next_tick();
    while (replay.frame() < (tick ? start + *tick : order.to)) {
      replay.advance_to(replay.frame() + 1);
      frames->hear(replay.world());
      if (!has_time()) return Data::object({});
    }
    if (tick) return Data::object({{"picture", Data::picture(frames->take(replay.world()))}});

    if (!score) score = frames->score();
    if (score && !player) player.emplace(*score, frames->seconds(), kClipSampleRate);
    if (!player || player->done()) return Data::object({{"last", true}});
    samples.clear();
    while (!player->done() && (samples.empty() || has_time())) {
      const std::span<const float> block = player->next_block();
      samples.insert(samples.end(), block.begin(), block.end());
    }
    sounded += static_cast<double>(samples.size()) / 2 / kClipSampleRate;
    return Data::object({{"samples", Data::bytes(samples.data(), samples.size() * sizeof(float))}});
  }

  [[nodiscard]] int percent() const {
    if (!frames) return 0;
    const double shown = static_cast<double>(frames->taken()) / static_cast<double>(frames->count());
    return static_cast<int>(95 * shown + (player ? 4 * sounded / frames->seconds() : 0));
  }

  std::string name;
  ClipOrder order;
  Replay replay;
  Frame start = 0;
  std::optional<ClipFrames> frames;
  std::optional<Score> score;
  std::optional<ScorePlayer> player;
  std::vector<float> samples;
  double sounded = 0;  // seconds
};

PageClip::PageClip(Session& session) : form(session.controller(), kMostClipMinutes), session_(session) {
  offer(Arguments(std::nullopt));
}

PageClip::~PageClip() = default;

void PageClip::offer(const Arguments& encoders) {
  const auto video = [&](ClipFormat format, const char* name) {
    const Arguments codecs = encoders.object(kClipEndings.at(static_cast<std::size_t>(format)));
    const std::string obstacle = std::string("This browser cannot write ") + name + " here. Choose another format.";
    return ClipOffer{format, codecs.has("video") ? "" : obstacle, codecs.has("audio")};
  };
  form.offer({{ClipFormat::kGif}, video(ClipFormat::kMp4, "MP4"), video(ClipFormat::kWebm, "WebM"), {std::nullopt}});
}

Data PageClip::glimpse(float density) {
  const auto side = [&](int length) {
    return static_cast<int>(static_cast<float>(length) * std::clamp(density, 1.0F, 2.0F));
  };
  const std::optional<Picture> picture = form.glimpse({side(kGlimpseRoom.width), side(kGlimpseRoom.height)});
  if (!picture) return {};
  glimpse_ = Plane<Pixel>({0, 0, picture->width, picture->height});
  Pixel* pixel = glimpse_.at(0, 0);
  for (std::size_t at = 0; at < picture->rgb.size(); at += 3)
    *pixel++ = {picture->rgb[at], picture->rgb[at + 1], picture->rgb[at + 2], 255};
  return Data::picture(glimpse_);
}

Data PageClip::begin(const ClipOrder& order) {
  const bool begun = attempt(session_.controller(), kClipNotMade, [&] {
    std::filesystem::path name = session_.request(FilePurpose::kExportGif).name;
    making_ = std::make_unique<Making>(session_.controller().history(), order,
                                       name.replace_extension(ending_of(order)).string());
    return true;
  });
  if (!begun) return {};
  return Data::object({{"number", ++number_}, {"name", making_->name}});
}

Data PageClip::next_piece(int number) { return making_ && number == number_ ? making_->next_piece() : Data(); }

void PageClip::end(const Arguments& outcome) {
  if (!making_ || outcome.integer("number") != number_) return;
  const std::string name = printable(std::exchange(making_, nullptr)->name);
  if (outcome.has("failure")) {
    session_.controller().notify({kClipNotMade, {{Severity::kRejectFile, "", "", outcome.text("failure")}}});
  } else if (outcome.flag("waits")) {
    ready_ = name + ", " + as_memory(static_cast<std::uint64_t>(outcome.number("size")));
  } else {
    session_.controller().notify({"Downloaded " + name});
  }
}

const char* PageClip::list_card(Form& cards) {
  using ui::Icon;
  const char* wish = nullptr;
  if (making_) {
    bool cancelled = false;
    cards.group({.label = "Export progress", .style = "clip-card"}, [&] {
      cards.figure({.label = "Writing " + printable(making_->name), .id = "progress"},
                   std::to_string(making_->percent()) + "%");
      cancelled = cards.button({"Cancel export", "Nothing is written.", "bare", Icon::kClose});
    });
    if (cancelled) {
      making_.reset();
      session_.controller().notify({"The export was cancelled"});
    }
  } else if (!ready_.empty()) {
    cards.group({.label = "Your clip", .style = "clip-card ready"}, [&] {
      cards.note({.label = ready_, .icon = Icon::kFilm, .id = "name"});
      if (cards.button({.label = "Close the clip", .style = "bare", .icon = Icon::kClose})) wish = "drop";
      if (cards.button({.label = "Download", .style = "plain"})) wish = "download";
      if (cards.button({.label = "Share", .style = "primary"})) wish = "share";
    });
    if (wish != nullptr && std::string_view(wish) == "drop") ready_.clear();
  }
  return wish;
}

}  // namespace talus::web
