#include <fmt/format.h>

#include <algorithm>
#include <ostream>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

#include "app/session/folders.hpp"
#include "app/session/links/sharing.hpp"
#include "app/session/settings.hpp"
#include "engine/bodies/body_state.hpp"
#include "engine/limits.hpp"
#include "engine/particles/particle_state.hpp"
#include "io/canvases/canvas.hpp"
#include "io/text/json.hpp"
#include "io/text/text.hpp"
#include "shells/cli/commands.hpp"
#include "shells/cli/open_world.hpp"
#include "shells/cli/outputs.hpp"
#include "shells/cli/progress.hpp"
#include "shells/cli/recording.hpp"

namespace talus {
namespace {

constexpr int kPreviewSeconds = 3;

std::string why_no_notes(const World& world) {
  const ParticleState& state = *world.particles();
  if (state.scene.walls.empty()) {
    return "it holds no notes, as the world has no walls and no machine played; try --preset marimba";
  }
  if (!state.settings.wall_chimes) return "it holds no notes, as the walls are silent; add --wall-chimes";
  return "it holds no notes, as nothing struck a wall hard enough; try more --ticks, or an emitter";
}

struct Tally {
  std::string name;
  std::int64_t cells = 0;
};

// The materials that have any cells, Air included, commonest first.
std::vector<Tally> tallies(const World& world) {
  const std::vector<std::int64_t> counts = census(world.state());
  std::vector<Tally> found;
  for (std::size_t id = 0; id < counts.size(); ++id) {
    if (counts[id] > 0) found.push_back({world.materials().definition(static_cast<MaterialId>(id)).name, counts[id]});
  }
  std::sort(found.begin(), found.end(),
            [](const Tally& a, const Tally& b) { return a.cells != b.cells ? a.cells > b.cells : a.name < b.name; });
  return found;
}

// The hash is a string, as many JSON readers would round a 64-bit number.
std::string json_report(const World& world, double seconds, const std::string& link) {
  std::vector<std::string> cells;
  for (const Tally& tally : tallies(world))
    cells.push_back(fmt::format("{}: {}", json_string(tally.name), tally.cells));
  return fmt::format(R"({{"width": {}, "height": {}, "tick": {}, "hash": "{:016x}", "awake_chunks": {}, )"
                     R"("step_seconds": {:.9f}, "particles": {}, "bodies": {}, "cells": {{{}}}{}}})"
                     "\n",
                     world.bounds().width(), world.bounds().height(), world.tick(), hash_of(world.state()),
                     world.awake_chunks().size(), seconds, world.particles()->particles.size(),
                     world.bodies()->bodies.size(), joined(cells),
                     link.empty() ? "" : R"(, "link": )" + json_string(link));
}

std::string particle_summary(const ParticleState& state) {
  std::vector<std::string> parts{counted(state.particles.size(), "particle") + (state.stopped ? " (stopped)" : "")};
  for (const auto& [count, noun] : {std::pair{state.grains.size(), "flying grain"},
                                    {state.scene.walls.size(), "wall"},
                                    {state.scene.wells.size(), "well"},
                                    {state.scene.emitters.size(), "emitter"}}) {
    if (count > 0) parts.push_back(counted(count, noun));
  }
  return joined(parts);
}

std::string body_summary(const BodyState& state) {
  const auto asleep =
      std::count_if(state.bodies.begin(), state.bodies.end(), [](const Body& body) { return body.asleep(); });
  return fmt::format("{} {} ({} asleep){}", grouped(state.bodies.size()), state.bodies.size() == 1 ? "body" : "bodies",
                     grouped(asleep), state.joints.empty() ? "" : ", " + counted(state.joints.size(), "joint"));
}

std::string second_report(const World& world) {
  const ParticleState& state = *world.particles();
  return fmt::format("tick {}: {}, {} in the last second\n", grouped(world.tick()), particle_summary(state),
                     counted(birth_rate(state), "birth"));
}

std::string text_report(const World& world, std::uint64_t ticks, double seconds) {
  const std::size_t awake = world.awake_chunks().size();
  std::string text = fmt::format(
      "{} x {} at tick {}, {}, hash {:016x}\n", world.bounds().width(), world.bounds().height(), grouped(world.tick()),
      awake == 0 && world.at_rest() ? "at rest" : counted(awake, "chunk") + " awake", hash_of(world.state()));
  const std::vector<Tally> found = tallies(world);
  for (const Tally& tally : found) {
    text +=
        fmt::format("  {:>{}}  {}\n", grouped(tally.cells), grouped(found.front().cells).size(), printable(tally.name));
  }
  if (world.particles().used()) text += particle_summary(*world.particles()) + "\n";
  if (!world.bodies()->bodies.empty()) text += body_summary(*world.bodies()) + "\n";
  if (ticks == 0) return text;
  return text + fmt::format("Stepped {} in {:.2f} s ({:.3f} ms a tick)\n", counted(ticks, "tick"), seconds,
                            1000 * seconds / static_cast<double>(ticks));
}

// The world becomes just what the link holds, so that the report and the outputs agree with it.
std::string share(OpenedWorld& opened, std::string page) {
  const LinkLabel label =
      opened.link.value_or(LinkLabel{.title = opened.title, .among_particles = opened.preset.has_value()});
  WorldLink link = link_to(opened.world.state(), label);
  if (link.fragment.empty())
    refuse("--link", "this world is too large for a link that browsers take; write a .talus file with --out");
  if (link.reshaded) opened.world.replace(std::move(*link.reshaded));
  if (const std::filesystem::path config = Folders::from_environment().config; page.empty() && !config.empty()) {
    Problems told_by_the_window;
    page = load_settings(config / kSettingsFile, told_by_the_window).page;
  }
  return link_start(page) + link.fragment;
}

std::filesystem::path unused_picture_name(const std::filesystem::path& folder) {
  std::filesystem::path path = folder / "talus.png";
  std::error_code unreadable;
  for (int number = 2; exists(symlink_status(path, unreadable)); ++number) {
    path = folder / fmt::format("talus-{}.png", number);
  }
  return path;
}

void check_clashes(const RunOptions& options) {
  if (options.heat_view && options.flow_view) refuse("--flow-view", "it cannot be shown together with --heat-view");
  if (options.pressure_view && (options.heat_view || options.flow_view))
    refuse("--pressure-view", "it cannot be shown together with --heat-view or --flow-view");
  if (!options.page.empty() && !options.link) refuse("--page", "it is for a link; add --link");
}

}  // namespace

int run_command(const RunOptions& options, const Console& console) {
  check_outputs(options);
  check_record_options(options);
  check_clashes(options);
  OpenedWorld opened = open_world(options, console);
  for (const std::filesystem::path& path : options.outputs) check_spares_inputs(path, opened.inputs);
  World& world = opened.world;
  const bool verbose = options.verbose || (opened.preset && opened.preset->startup.verbose);
  Recording recording(options, world);
  std::function<void(std::uint64_t)> watch;
  if (verbose || !recording.empty()) {
    watch = [&](std::uint64_t done) {
      recording.watch(world, done);
      if (verbose && done > 0 && done % kTicksPerSecond == 0) console.err << second_report(world);
    };
  }
  const double seconds =
      step_timed(world, options.ticks, {console.out, console.err, console.err_is_terminal && !verbose}, watch);

  const std::string link = options.link ? share(opened, options.page) : "";
  write_outputs(options.outputs, [&](const std::filesystem::path& path, const ByteSink& sink) {
    if (clip_format_of(path)) return recording.finish_next(sink);
    if (score_format_of(path)) return encode_output(recording.score(), path, sink);
    if (recording.frames(path)) return sink(recording.picture_of(world));
    encode_output(world.state(), path, options.picture(), sink);
  });
  std::string written;
  for (const std::filesystem::path& path : options.outputs) {
    if (score_format_of(path) == ScoreFormat::kMidi && recording.score().notes.empty()) {
      console.report({{Severity::kWarning, path.string(), "", why_no_notes(world)}});
    }
    if (fold_name(path.extension().string()) == ".json") console.report(canvas_losses(world.state(), path.string()));
    written += "Wrote " + printable(path.string()) + "\n";
  }
  if (options.json) {
    console.out << json_report(world, seconds, link);
  } else {
    console.out << (options.link ? link + "\n" : text_report(world, options.ticks, seconds) + written);
  }
  return 0;
}

int preview_command(const PlayOptions& options, const std::filesystem::path& folder, const Console& console) {
  World world = open_world(options, console).world;
  step_timed(world, kPreviewSeconds * kTicksPerSecond, console);
  const std::filesystem::path path = unused_picture_name(folder);
  write_output(world.state(), path);
  console.out << fmt::format("No window can open here, so Talus played the world for {} seconds and drew it to\n  {}\n",
                             kPreviewSeconds, printable(path.string()))
              << "\"talus run --help\" shows how to run a world without a window.\n";
  return 0;
}

}  // namespace talus
