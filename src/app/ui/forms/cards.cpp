#include "app/ui/forms/cards.hpp"

#include <fmt/format.h>

#include <span>

#include "app/input/particles/dial.hpp"
#include "app/ui/captions.hpp"
#include "app/ui/figures.hpp"
#include "audio/sound_desk.hpp"
#include "engine/particles/particle_state.hpp"
#include "render/cpu/flow_look.hpp"

namespace talus {
namespace {

std::string count_of(std::size_t count) { return with_commas(static_cast<std::int64_t>(count)); }

void list_timing(Form& form, const std::string& label, const std::string& value, std::optional<float> share = {}) {
  form.figure({.label = label, .style = "timing", .name = "timing: " + label, .share = share}, value);
}

void list_shares(Form& form, const char* heading, std::span<const StageTiming> parts, int decimals) {
  double total = 0;
  for (const StageTiming& part : parts) total += part.milliseconds;
  form.group({.style = "page", .id = heading}, [&] {
    form.figure({.label = heading, .style = "total"}, with_decimals(total, decimals) + " ms");
    for (const StageTiming& part : parts) {
      list_timing(form, part.name, with_decimals(part.milliseconds, decimals) + " ms",
                  static_cast<float>(total > 0 ? part.milliseconds / total : 0));
    }
  });
  form.line({.id = heading});
}

}  // namespace

void list_hud(Form& form, const Controller& controller, const FrameMeter& meter) {
  const auto figure = [&](std::string_view name, const std::string& value, bool lit = false) {
    const std::string label(name);
    form.figure({.label = label, .style = lit ? "accent" : "", .name = "hud: " + label}, value);
  };
  const ParticleState& state = *controller.world().particles();
  figure("Frame rate", frame_rate_text(controller, meter));
  figure("Particles", count_of(state.particles.size()));
  figure("Births", with_commas(birth_rate(state)) + "/s");
  if (!state.grains.empty()) figure("Flying grains", count_of(state.grains.size()));
  figure("Speed", as_times(controller.clock().speed() * controller.bullet_time()), controller.bullet_time() < 1);
  form.line({.id = "options"});
  for (const ParticleOption& option : particle_options()) {
    const double value = option.get(state.settings);
    const bool is_flag = option.kind == ParticleOption::Kind::kFlag;
    const bool always = option.group == ParticleOption::Group::kPhysics;
    if (is_flag ? value != 0 && (always || option.name == "wall-chimes")
                : always || (option.name == "bpm" && value > 0))
      figure(option.label, reading_of(option, value), is_flag);
  }
  for (const Action output : {Action::kToggleMute, Action::kToggleMidi}) {
    if (controller.is_on(output)) figure(info_of(output).label, "on", true);
  }
}

void list_timings(Form& form, const Controller& controller, const FrameMeter& meter) {
  if (controller.look().timings) list_shares(form, "A tick", controller.timings(), 3);
  std::vector<StageTiming> parts;
  parts.reserve(FrameMeter::kNames.size());
  for (const char* name : FrameMeter::kNames) parts.push_back({name, meter.milliseconds(parts.size())});
  list_shares(form, "A frame", parts, 1);

  const std::shared_ptr<Executor>& executor = controller.world().step_options().executor;
  const History& history = controller.history();
  list_timing(form, "Threads", std::to_string(executor ? executor->concurrency() : 1));
  list_timing(form, "History", as_clock(history.last() - history.first()) + " in " + as_memory(history.bytes()));
}

// The wheel's rings are at a quarter and a half of its radius, which is the square root of a speed.
void list_flow_legend(Form& form) {
  form.note({.label = "Each direction has a colour, which is brighter for more speed. Wind is dimmer, and has arrows",
             .style = "wheel",
             .name = "Flow legend"});
  for (const auto& [place, speed] :
       {std::pair{"Rim", kFullFlowSpeed}, {"Ring", kFullFlowSpeed / 4}, {"Core", kFullFlowSpeed / 16}}) {
    form.figure({.label = place, .style = "timing"}, fmt::format("{} cells/s", speed));
  }
}

std::vector<Control> hud_keys(const Form& form) {
  std::vector<Control> keys;
  for (const ActionInfo& info : actions()) {
    const bool listed = (is_for_particles(info) && info.group != ActionGroup::kParticleTools) ||
                        info.action == Action::kTogglePause || info.action == Action::kHelp;
    const std::string key = form.key_of(info.action, Mode::kParticles);
    if (listed && form.offers(info.action) && !key.empty()) keys.push_back({.label = info.label, .keys = key});
  }
  return keys;
}

std::optional<Control> particle_caption(const Controller& controller, const std::string& press) {
  const auto& particles = controller.world().particles();
  if (controller.mode() != Mode::kParticles) return std::nullopt;
  if (particles->stopped && !particles->particles.empty()) {
    const std::string restart =
        press == "Tap" ? "" : ", or press " + keys_of(Action::kRestart, Mode::kParticles) + " to restart";
    return Control{"STOPPED", press + " to throw in more" + restart + ".", "accent"};
  }
  if (particles.used()) return std::nullopt;
  return Control{"No particles yet", press + " anywhere to throw some in, or choose a preset."};
}

std::vector<Control> toasts_of(const Controller& controller) {
  std::vector<Control> toasts;
  const auto add = [&](const std::string& name, const std::string& text, ui::Icon icon) {
    toasts.push_back({.label = text, .style = "toast " + name, .icon = icon, .name = name});
  };
  if (const Score* capture = controller.sound().capture()) {
    const auto seconds = static_cast<int>(capture->seconds);
    const std::size_t notes = capture->notes.size();
    add("capture",
        fmt::format("Capturing {}:{:02}, {} note{}", seconds / 60, seconds % 60, notes, notes == 1 ? "" : "s"),
        ui::Icon::kRecord);
  }
  if (controller.in_past() && controller.mode() != Mode::kPuzzle)
    add("past", past_text(controller.history()), ui::Icon::kReset);
  for (const Notice& notice : controller.notices().all()) {
    if (notice.severity != NoticeSeverity::kInformation) continue;
    add("toast", notice.headline, notice.explains ? ui::Icon::kError : ui::Icon::kCheck);
    if (notice.explains) toasts.back().style += " reason";
  }
  return toasts;
}

}  // namespace talus
