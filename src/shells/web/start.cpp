#include "shells/web/start.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <sstream>
#include <utility>
#include <vector>

#include "io/worlds/world_file.hpp"
#include "platform/threads/team.hpp"
#include "render/cpu/flow_look.hpp"
#include "render/cpu/legend.hpp"

namespace talus::web {
namespace {

struct Opening {
  std::optional<World> world;
  SessionOptions options;
  LinkRequest link;
  LinkLabel label;
  std::optional<Work> work;
  std::optional<Notice> failure;

  void attempt(const char* failed, const std::function<void()>& open) {
    try {
      open();
    } catch (const Refused& refused) {
      Problem problem = refused.problem();
      if (problem.file.starts_with("--")) problem.file.erase(0, 2);  // a link has keys, and no options
      failure = {failed, {problem}, NoticeSeverity::kError};
    } catch (const std::exception& error) {
      failure = {failed, {{Severity::kRejectFile, "", "", error.what()}}, NoticeSeverity::kError};
    }
  }

  void take_work(const Arguments& kept, std::string bytes) {
    const Work found = Files::unpack(kept);
    std::istringstream input(std::move(bytes));
    world.emplace(read_world(input, found.title, options.problems));
    options.title = found.title;
    options.materials.overlay = found.overlay;
    for (const Scenario& scenario : scenarios({})) {
      if (scenario.name == found.scenario) options.controller.scenario = scenario.name;
    }
    work = found;
  }

  void take_link(const LinkRequest& wanted, Size room) {
    FirstWorld first = first_world(wanted, link_room(room), options.problems);
    link = wanted;
    world.emplace(std::move(first.world));
    label = first.label;
    options.title = label.title;
    options.linked = wanted.world.has_value();
    options.controller.scenario = first.scenario;
  }
};

// The tab's own workspace comes first: a link that is followed afresh has none.
Mode first_mode(const std::string& kept, const Opening& opening, Mode of_world) {
  const auto* found = std::find(kWorkspaceNames.begin(), kWorkspaceNames.end(), kept);
  if (found != kWorkspaceNames.end()) return static_cast<Mode>(found - kWorkspaceNames.begin());
  return opening.link.puzzle ? Mode::kPuzzle : opening.label.among_particles ? Mode::kParticles : of_world;
}

}  // namespace

std::unique_ptr<Shell> start_shell(const Arguments& arguments, std::string bytes) {
  const Size room{arguments.integer("width"), arguments.integer("height")};
  Opening opening;
  opening.options.folders = Files::prepare(arguments.text("settings"));
  opening.options.controller = {.scenario_folder = {},
                                .history = kPageHistory,
                                .now = [] { return Shell::Clock::now().time_since_epoch(); },
                                .free_memory = [] { return kPageMemory; }};
  opening.attempt(kBadLink, [&] { opening.link = link_request(arguments.object("link").members()); });
  if (arguments.has("work")) {
    opening.attempt("Your kept work could not be opened",
                    [&] { opening.take_work(arguments.object("work"), std::move(bytes)); });
  } else {
    opening.attempt(kBadLink, [&] { opening.take_link(LinkRequest(opening.link), room); });
  }
  if (!opening.world) opening.take_link({}, room);
  if (const int threads = arguments.integer("threads"); threads > 1) {
    // It lasts as long as the page, whose main thread must never wait for a worker to end.
    static const std::shared_ptr<Executor> team = make_team_executor(threads);
    team->run(1, [](int) {});  // starts the workers now: if the browser refuses one, the page can still do without
    StepOptions stepping;
    stepping.executor = team;
    opening.world->set_step_options(std::move(stepping));
  }

  auto shell = std::make_unique<Shell>(std::move(*opening.world), std::move(opening.options));
  Controller& controller = shell->controller;
  if (opening.work) shell->session.works().adopt(*opening.work, arguments.object("work").text("capture"));
  controller.set_mode(first_mode(arguments.text("workspace"), opening, controller.mode()));
  controller.particle_display().panel = !arguments.flag("narrow");
  if (arguments.flag("narrow")) controller.tools().brush().set_radius(8);
  shell->room = room;
  if (opening.link.width || opening.link.height)
    shell->chosen_size = {controller.world().bounds().width(), controller.world().bounds().height()};
  shell->pause_at = opening.link.tick;
  if (opening.label.paused) controller.set_paused(true);
  const auto records = arguments.object("records").members();
  shell->puzzle.set_records({records.begin(), records.end()});
  const auto aside = arguments.object("aside").members();
  shell->session.materials().shelf().take_in({aside.begin(), aside.end()});
  if (opening.link.puzzle)
    opening.attempt(kBadLink, [&] { shell->puzzle.follow_link(*opening.link.puzzle, opening.link.seed); });
  if (opening.failure) controller.notify(std::move(*opening.failure));
  return shell;
}

Data furniture() {
  using ui::drawing_of;
  using ui::Icon;
  const auto colors_along = [](Coloring view) {
    std::vector<Data> colors;
    for (const ColorScale::Stop& stop : scale_of(view).stops)
      colors.push_back(Data::color({stop.color.red, stop.color.green, stop.color.blue, 255}));
    return colors;
  };
  constexpr int kHueStops = 8;
  std::vector<Data> hues;
  for (int stop = 0; stop <= kHueStops; ++stop) {
    const Color color = flow_view_hue(static_cast<float>(stop) / kHueStops);
    hues.push_back(Data::color({color.red, color.green, color.blue, 255}));
  }
  const Data still = Data::color({kStillColor.red, kStillColor.green, kStillColor.blue, 255});
  const Data icons = Data::object({{"menu", drawing_of(Icon::kMenu)},
                                   {"edit", drawing_of(Icon::kEdit)},
                                   {"view", drawing_of(Icon::kTheme)},
                                   {"sound", drawing_of(Icon::kSound)},
                                   {"muted", drawing_of(Icon::kMuted)},
                                   {"search", drawing_of(Icon::kSearch)},
                                   {"close", drawing_of(Icon::kClose)},
                                   {"up", drawing_of(Icon::kUp)},
                                   {"help", drawing_of(Icon::kHelp)},
                                   {"eraser", drawing_of(Icon::kEraser)}});
  return Data::object({{"icons", icons},
                       {"heatScale", colors_along(Coloring::kHeat)},
                       {"pressureScale", colors_along(Coloring::kPressure)},
                       {"flowHues", hues},
                       {"flowStill", still}});
}

}  // namespace talus::web
