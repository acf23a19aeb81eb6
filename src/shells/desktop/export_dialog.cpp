#include "shells/desktop/export_dialog.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "app/ui/figures.hpp"
#include "audio/sound_desk.hpp"
#include "render/cpu/palette.hpp"
#include "render/cpu/particle_look.hpp"
#include "shells/desktop/dialog.hpp"
#include "shells/desktop/panels.hpp"
#include "shells/desktop/timeline.hpp"

namespace talus {
namespace {

using ui::Box;
using ui::px;
using ui::theme;

constexpr Frame kUsualClip = 10 * kTicksPerSecond;

// A cell for each pixel and no glow, which is quick enough to follow a drag in a world of any size. Particles,
// joints, creatures and air need the whole painter, and get it unless the world is too large for them to be seen.
Picture glimpse_of(const World& world, int width, int height, const PictureOptions& look) {
  const PictureOptions options{.bloom = false,
                               .dithered_air = false,
                               .heat_view = look.heat_view,
                               .flow_view = look.flow_view,
                               .pressure_view = look.pressure_view};
  const bool airy = options.view() != Coloring::kUsual && world.air().used();
  if ((airy || has_marks_or_discs(world.state_within({}), world.creatures())) && world.bounds().width() <= 16 * width) {
    return render_scaled(world, static_cast<double>(width) / world.bounds().width(), options);
  }
  const Palette palette(world.materials(), options);
  Picture picture{width, height, {}};
  picture.rgb.reserve(std::size_t{3} * width * height);
  const Grid& grid = world.grid();
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      const Cell cell = grid.at(x * grid.width() / width, y * grid.height() / height);
      Color color{78, 92, 170};  // the block
      if (cell.material != kNoMaterial) {
        const Swatch still = palette.heat().tint(cell.material, cell.heat).on(palette.swatch(cell));
        color = (cell.stir != 0 ? palette.with_motion(still, cell) : still).color;
      }
      picture.rgb.insert(picture.rgb.end(), {color.red, color.green, color.blue});
    }
  }
  return picture;
}

}  // namespace

void ExportDialog::open() {
  Controller& controller = session_.controller();
  const History& history = controller.history();
  before_ = {history.position(), controller.paused()};
  controller.set_paused(true);
  // What lies ahead of a player who has gone back, or else what has just happened.
  from_ = controller.in_past() ? history.position() : std::max(history.first(), history.last() - kUsualClip);
  to_ = std::min(history.last(), from_ + kUsualClip);
  has_ffmpeg_ = can_write_mp4();
  sound_ = !controller.sound().muted();
  glimpsed_revision_ = 0;
  open_ = true;
}

std::optional<FilePurpose> ExportDialog::draw() {
  const bool was_open = open_;
  if (!ui::begin_dialog("Export a clip", open_, {px(500), 0})) return std::nullopt;
  draw_glimpse();
  draw_stretch();
  draw_options();

  const bool video = static_cast<ClipFormat>(format_) == ClipFormat::kMp4;
  const char* obstacle = nullptr;
  if (video && !has_ffmpeg_) obstacle = "MP4 needs ffmpeg, which is not installed.";
  if (from_ == to_) obstacle = "The stretch is empty. Let the world run, or drag its ends apart.";
  if (session_.export_progress()) obstacle = "Another clip is still being written.";
  const Size size = *options().size;
  const std::string summary = as_size(size.width, size.height) + " pixels, " +
                              std::to_string(options().frames_per_second) + " frames a second.";
  ui::paragraph(obstacle ? obstacle : summary, obstacle ? theme().warning : theme().muted, theme().small);

  const float left = ImGui::GetCursorPosX();
  const ui::Answer answer = ui::dialog_buttons("Export", {.tone = ui::Tone::kPrimary, .enabled = obstacle == nullptr});
  if (video) {
    ImGui::SameLine(left);
    ui::toggle("With sound", sound_);
  }
  ui::end_dialog();
  if (answer != ui::Answer::kNone) open_ = false;
  if (answer == ui::Answer::kAccept) return video ? FilePurpose::kExportVideo : FilePurpose::kExportGif;
  if (was_open && !open_) finish({});
  return std::nullopt;
}

void ExportDialog::finish(const std::filesystem::path& path) {
  if (!before_) return;
  if (!path.empty()) session_.export_clip(path, from_, to_, options());
  session_.controller().scrub_to(before_->position);
  session_.controller().set_paused(before_->paused);
  before_.reset();
}

void ExportDialog::draw_glimpse() {
  const World& world = session_.controller().world();
  ImGui::Dummy({ImGui::GetContentRegionAvail().x, px(256)});
  const Box room = Box::of_item();
  const float scale = std::min(room.width() / world.bounds().width(), room.height() / world.bounds().height());
  const float width = std::max(1.0F, std::round(world.bounds().width() * scale));
  const float height = std::max(1.0F, std::round(world.bounds().height() * scale));
  if (std::exchange(glimpsed_revision_, world.revision()) != world.revision()) {
    glimpse_ =
        presenter_.make_image(glimpse_of(world, static_cast<int>(width), static_cast<int>(height), options().picture));
  }
  const Box box =
      Box::at({std::round(room.centre().x - width / 2), std::round(room.centre().y - height / 2)}, width, height);
  ui::paint_box(room, theme().backdrop, px(8));
  const bool fills = room.width() - width < px(8) && room.height() - height < px(8);
  ImGui::GetWindowDrawList()->AddImageRounded(glimpse_.get(), box.low, box.high, {0, 0}, {1, 1}, IM_COL32_WHITE,
                                              fills ? px(8) : 0);
  ui::paint_border(room, theme().line, px(8));
}

void ExportDialog::draw_stretch() {
  Controller& controller = session_.controller();
  const TimelineTrack track("Stretch", controller.history(), ImGui::GetContentRegionAvail().x);
  if (track.just_pressed()) dragging_end_ = 2 * track.pointed() > from_ + to_;
  if (const auto frame = track.dragged_to()) {
    (dragging_end_ ? to_ : from_) = *frame;
    if (from_ > to_) {
      std::swap(from_, to_);
      dragging_end_ = !dragging_end_;
    }
    controller.scrub_to(*frame);
  }
  track.paint_stretch(from_, to_, theme().accent);
  track.paint_handle(from_);
  track.paint_handle(to_);

  ImGui::SetCursorPosY(ImGui::GetCursorPosY() - px(8));
  ImGui::Dummy({ImGui::GetContentRegionAvail().x, px(18)});
  const std::string length = with_decimals(static_cast<double>(to_ - from_) / kTicksPerSecond, 1) + " seconds";
  ui::paint_text(Box::of_item(), "From " + as_clock(from_), theme().small, theme().muted);
  ui::paint_text(Box::of_item(), length, theme().strong, theme().text, ui::kCentre);
  ui::paint_text(Box::of_item(), "To " + as_clock(to_), theme().small, theme().muted, ui::kRight);
}

void ExportDialog::draw_options() {
  ImGui::BeginGroup();
  ui::heading("Format");
  ui::segments({"GIF", "MP4"}, format_, px(132));
  ImGui::EndGroup();
  ImGui::SameLine(0, px(16));
  ImGui::BeginGroup();
  ui::heading("Size");
  ui::segments({"Small", "Medium", "Large", "Full HD"}, size_, ImGui::GetContentRegionAvail().x);
  ImGui::EndGroup();
}

ClipOptions ExportDialog::options() const {
  ClipOptions options;
  options.frames_per_second = static_cast<ClipFormat>(format_) == ClipFormat::kGif ? 25 : 60;
  options.size = size_of_clip(static_cast<ClipSize>(size_), session_.controller().world().bounds());
  options.picture = picture_options_of(session_.controller());
  options.picture.dithered_air = false;  // grain that no one sees would fill the file
  options.picture.legend = true;
  options.sound = sound_;
  options.sandbox_sound = session_.controller().sound().preferences().sandbox_sound;
  return options;
}

}  // namespace talus
