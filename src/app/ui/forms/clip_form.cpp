#include "app/ui/forms/clip_form.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "app/ui/captions.hpp"
#include "app/ui/figures.hpp"
#include "audio/sound_desk.hpp"
#include "video/shot_painter.hpp"

namespace talus {
namespace {

constexpr Frame kUsualClip = 10 * kTicksPerSecond;
constexpr std::array kClipSpeeds{0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0, 32.0};
constexpr std::array kClipAspects{Size{16, 9}, Size{1, 1}, Size{9, 16}};

const char* name_of_kind(std::optional<ClipFormat> format) {
  constexpr std::array kNames{"GIF", "MP4", "WebM"};
  return format ? kNames.at(static_cast<std::size_t>(*format)) : "PNG";
}

}  // namespace

void ClipForm::open() {
  if (is_open()) return;
  const History& history = controller_.history();
  before_ = {history.position(), controller_.paused()};
  controller_.set_paused(true);
  // What lies ahead of a player who has gone back, or else what has just happened.
  from_ = controller_.in_past() ? history.position() : std::max(history.first(), history.last() - kUsualClip);
  to_ = std::min(history.last(), from_ + kUsualClip);
  const Rectangle seen = controller_.camera().visible_cells();
  cropped_ = !controller_.camera().fitted() && !seen.empty() && seen != controller_.world().bounds();
  view_ = cropped_ ? std::optional(seen) : std::nullopt;
  sound_ = !controller_.sound().muted();
  glimpsed_ = {};
}

void ClipForm::close() {
  const std::optional<Moment> before = std::exchange(before_, std::nullopt);
  if (!before) return;
  if (controller_.history().position() != before->position) controller_.scrub_to(before->position);
  controller_.set_paused(before->paused);
}

void ClipForm::list(Form& form, bool busy) {
  list_time(form);
  std::vector<std::string> kinds;
  kinds.reserve(offers_.size());
  for (const ClipOffer& kind : offers_) kinds.emplace_back(name_of_kind(kind.format));
  form.choice({.label = "Format", .style = "open"}, kinds, format_);
  form.choice({.label = "Size", .style = "open"}, {"Small", "Medium", "Large", "Full HD"}, size_);
  list_shot(form);
  form.group({.style = "pairs", .id = "Switches"}, [&] {
    form.toggle({.label = "Crop to the view",
                 .help = "Only what you have zoomed in on, and not the whole world.",
                 .enabled = view_.has_value()},
                cropped_);
    bool heard = sound_ && chosen().has_sound;
    if (form.toggle({.label = "With sound", .enabled = chosen().has_sound}, heard)) sound_ = heard;
  });
  const std::string why_not = obstacle(busy);
  form.note({.label = why_not.empty() ? summary() : why_not,
             .style = why_not.empty() ? "" : "warning",
             .id = "summary",
             .name = "Summary"});
}

void ClipForm::list_time(Form& form) {
  const History& history = controller_.history();
  if (chosen().format) {
    if (const auto moved = form.stretch({"Stretch"}, history, from_, to_)) controller_.scrub_to(*moved);
  } else if (Frame moment = history.position(); frame_slider(form, "Moment", history, moment)) {
    controller_.scrub_to(moment);
  }
}

void ClipForm::list_shot(Form& form) {
  std::vector<std::string> shapes{"As it is"};
  for (const Size& aspect : kClipAspects)
    shapes.push_back(std::to_string(aspect.width) + ':' + std::to_string(aspect.height));
  form.choice({.label = "Shape", .style = "open"}, shapes, shape_);

  const Rectangle world = controller_.world().bounds();
  const Rectangle all = Shot{shot().crop}.cells_of(world);
  const Rectangle part = shot().cells_of(world);
  const bool across = part.width() < all.width();
  const char* side = position_ < 0.5F ? (across ? "Left" : "Top") : (across ? "Right" : "Bottom");
  form.group({.style = "pairs", .id = "Sliders"}, [&] {
    const Control control{
        .label = "Position", .help = "Where the shape lies, if it leaves something out.", .enabled = part != all};
    if (form.slider(control, position_, position_ == 0.5F ? "Middle" : side) && std::abs(position_ - 0.5F) < 0.015F)
      position_ = 0.5F;
    list_speed(form);
  });
}

void ClipForm::list_speed(Form& form) {
  constexpr auto kLast = static_cast<float>(kClipSpeeds.size() - 1);
  const double speed = kClipSpeeds.at(speed_);
  float share = static_cast<float>(speed_) / kLast;
  const Control control{.label = "Speed",
                        .help = "Below 1× it is slow motion, and above it a time-lapse.",
                        .enabled = chosen().format.has_value()};
  if (form.slider(control, share, as_times(speed))) speed_ = static_cast<std::size_t>(std::lround(share * kLast));
}

ClipForm::Answer ClipForm::list_buttons(Form& form, bool busy) const {
  const bool cancelled = form.button({.label = "Cancel", .style = "plain"});
  if (form.button({.label = "Export", .style = "primary", .enabled = obstacle(busy).empty()})) return Answer::kExport;
  return cancelled ? Answer::kCancel : Answer::kNone;
}

Shot ClipForm::shot() const {
  return {cropped_ ? view_ : std::nullopt, shape_ > 0 ? std::optional(kClipAspects.at(shape_ - 1)) : std::nullopt,
          position_};
}

double ClipForm::seconds() const { return static_cast<double>(to_ - from_) / kTicksPerSecond / kClipSpeeds.at(speed_); }

std::string ClipForm::obstacle(bool busy) const {
  if (!chosen().format) return "";
  if (busy) return "Another clip is still being written.";
  if (from_ == to_) return "The stretch is empty. Let the world run, or drag its ends apart.";
  if (most_minutes_ && seconds() > 60.0 * *most_minutes_) {
    return "A clip lasts at most " + std::to_string(*most_minutes_) + (*most_minutes_ == 1 ? " minute" : " minutes") +
           " here. Shorten it, or raise its speed.";
  }
  return chosen().obstacle;
}

std::string ClipForm::summary() const {
  const Size size = *order().options.size;
  const std::string pixels = as_size(size.width, size.height) + " pixels";
  if (!chosen().format) return "A picture of " + pixels + ".";
  const double speed = kClipSpeeds.at(speed_);
  const char* manner = speed < 1 ? " of slow motion" : speed > 1 ? " of time-lapse" : "";
  return with_decimals(seconds(), 1) + " seconds" + manner + ", " + pixels + ", " +
         std::to_string(usual_rate_of(*chosen().format)) + " frames a second.";
}

ClipOrder ClipForm::order() const {
  const std::optional<ClipFormat> format = chosen().format;
  ClipOptions options;
  options.shot = shot();
  options.size = size_of_clip(static_cast<ClipSize>(size_), controller_.world().bounds(), options.shot);
  options.speed = kClipSpeeds.at(speed_);
  options.picture = picture_options_of(controller_);
  if (format) options.picture.dithered_air = false;  // grain that no one sees would fill the file
  options.picture.legend = true;
  options.sound = sound_ && chosen().has_sound;
  options.sandbox_sound = controller_.sound().preferences().sandbox_sound;
  return {format, from_, format ? to_ : controller_.history().position(), options};
}

std::optional<Picture> ClipForm::glimpse(Size room) {
  const World& world = controller_.world();
  ClipOptions options = order().options;
  const Size full = *options.size;
  const double scale = std::min(1.0 * room.width / full.width, 1.0 * room.height / full.height);
  const auto side = [&](int pixels) { return std::max(1, static_cast<int>(std::lround(pixels * scale))); };
  options.size = {side(full.width), side(full.height)};
  options.picture.legend = false;
  const Glimpsed now{world.revision(), options.shot.cells_of(world.bounds()), *options.size};
  if (std::exchange(glimpsed_, now) == now) return std::nullopt;
  return picture_of(ShotPainter(now.size, world.bounds(), options).paint(world));
}

}  // namespace talus
