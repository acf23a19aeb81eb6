#include "shells/web/shell.hpp"

#include <algorithm>
#include <utility>

#include "app/session/still.hpp"
#include "app/ui/captions.hpp"
#include "app/ui/forms/scenery.hpp"
#include "app/ui/forms/stamps.hpp"
#include "app/ui/themes.hpp"
#include "audio/sound_desk.hpp"

namespace talus::web {
namespace {

// Stepping stops for the frame after a while, so that the page answers however slow the world is. Where drawing
// itself is slow, stepping may take half of the frame.
constexpr std::chrono::milliseconds kLeastStepTime(11);
constexpr std::chrono::milliseconds kMostStepTime(50);
constexpr std::chrono::milliseconds kLeastChoreTime(5);

std::string endings_for(FilePurpose purpose) {
  const FileRequest request = file_request(purpose);
  std::string endings;
  for (const std::string& ending : request.filters.front().endings) endings += (endings.empty() ? "" : ",") + ending;
  return endings;
}

Question save_as_question(const Files& files, Transfers& transfers) {
  const auto name = std::make_shared<std::string>(files.name_for(FilePurpose::kSaveWorld));
  return {"Save as",
          [name](Form& form) {
            form.text({"Name"}, *name);
            form.note({"A name that ends in .json gives a Scree canvas, and any other a .talus world."});
          },
          {.label = "Download", .style = "primary"},
          [&transfers, name] { transfers.save_as(*name); },
          [name] { return !name->empty(); }};
}

SessionOptions with_store(SessionOptions options, std::shared_ptr<WorkStore> store) {
  options.store = std::move(store);
  return options;
}

}  // namespace

Shell::Shell(World world, SessionOptions options) : session(std::move(world), with_store(std::move(options), store)) {}

Shell::Clock::duration Shell::begin_frame() {
  const Clock::time_point now = Clock::now();
  const Clock::duration elapsed = awake_ ? now - frame_start_ : Clock::duration{};  // time asleep is not owed
  frame_start_ = now;
  awake_ ? meter.charge(FramePart::kWaiting) : meter.resume();
  return elapsed;
}

// A musician may put the page away while it plays to a DAW.
bool Shell::performing() const {
  return controller.is_on(Action::kToggleMidi) || controller.is_on(Action::kToggleCapture);
}

// A gallery hides the world, and has a better use for the processor.
bool Shell::holds_time() const {
  return dialog == Dialog::kScenarios || dialog == Dialog::kPresets || dialog == Dialog::kWorks ||
         dialog == Dialog::kStamps;
}

bool Shell::do_chores(Clock::duration allowance) {
  const Clock::time_point deadline = Clock::now() + allowance;
  chores.hold_loads(dialog == Dialog::kEditor || dialog == Dialog::kClip);
  if (chores.work_until(deadline)) ask("choreEnded");
  if (const std::string* order = chores.take_order()) ask("job", Data::bytes(order->data(), order->size()));
  if (const auto took = store->pack_until(deadline))
    ask("worksPacked", std::chrono::duration<double, std::milli>(*took).count());
  return chores.ready() || store->packing();
}

Data Shell::hidden_frame() {
  const Clock::duration elapsed = begin_frame();
  do_chores(kAllTheTime);
  const bool plays = performing() && !holds_time();
  plays ? run_world(elapsed) : controller.sound().rest();
  meter.charge(FramePart::kTicks);
  awake_ = plays && !controller.idle();
  return Data::object({{"awake", awake_}, {"performing", performing()}});
}

Data Shell::frame(const Arguments& arguments) {
  const Clock::duration elapsed = begin_frame();
  const Size size{arguments.integer("width"), arguments.integer("height")};
  density = static_cast<float>(arguments.number("density"));
  controller.tools().fixtures().set_density(std::max(1.0F, density));
  const ThemeColors& theme = ui::theme_named(session.settings().theme);

  Data frame = Data::object({});
  const bool has_chores = do_chores(std::clamp<Clock::duration>(elapsed / 4, kLeastChoreTime, kMostStepTime));
  if (in_puzzle()) {
    controller.advance({}, [] { return false; });  // its notices expire
    puzzle.set_theme({pixel_of(theme.backdrop), pixel_of(theme.panel), pixel_of(theme.control), pixel_of(theme.hovered),
                      pixel_of(theme.text), pixel_of(theme.muted), pixel_of(theme.accent), pixel_of(theme.on_accent),
                      pixel_of(theme.success), pixel_of(theme.error)});
    frame.add("puzzle", puzzle.frame(size, density, elapsed));
    awake_ = !puzzle.session().idle();
  } else {
    puzzle.leave();
    controller.camera().set_canvas({0, 0, size.width, size.height});
    room = {arguments.integer("roomWidth"), arguments.integer("roomHeight")};
    controller.set_start_size(start_size());
    touch.update(frame_start_.time_since_epoch());
    hints.follow();
    const bool held = holds_time();
    held ? controller.sound().rest() : run_world(elapsed);
    meter.charge(FramePart::kTicks);
    if (canvas) frame.add("painted", canvas->draw(controller, size, pixel_of(theme.backdrop)));
    frame.add("overlay", overlay.describe(controller, density));
    meter.charge(FramePart::kDrawing);
    awake_ = !held && (!controller.idle() || touch.hesitating() || pause_at);
  }
  if (editor) frame.add("trial", run_trial(std::chrono::duration<float>(elapsed).count()));
  if (dialog == Dialog::kClip) frame.add("glimpse", clip.glimpse(density));
  awake_ = awake_ || editor || has_chores;
  static_cast<void>(
      session.materials().overlay());  // so that the library meets each table before the next is made of it
  if (const auto limit = controller.sleep_limit())
    frame.add("sleepLimit", std::chrono::duration<double, std::milli>(*limit).count());
  return frame.add("awake", awake_).add("performing", performing());
}

Data Shell::run_trial(float seconds) {
  const MaterialTrial* trial = editor->run_trial(seconds);
  if (trial == nullptr) return {};
  trial_cells_ = trial->cells();
  return Data::object({{"picture", Data::picture(trial_cells_)},
                       {"name", editor->material().name},
                       {"degrees", editor->trial_degrees().value_or("")}});
}

void Shell::run_world(Clock::duration elapsed) {
  const Clock::time_point end = frame_start_ + std::clamp<Clock::duration>(elapsed / 2, kLeastStepTime, kMostStepTime);
  const auto has_time = [end] { return Clock::now() < end; };
  if (!pause_at) return static_cast<void>(controller.advance(elapsed, has_time));
  controller.set_paused(true);
  while (controller.world().tick() < *pause_at && Clock::now() < frame_start_ + 2 * kMostStepTime)
    controller.perform(Action::kStep);
  if (controller.world().tick() >= *pause_at) pause_at.reset();
}

Data Shell::take_asks() {
  for (const Action request : controller.take_requests()) perform(request);
  for (const auto& [name, text] : puzzle.take_saves()) files.offer(name, text);
  for (const std::string& name : files.take_new_downloads()) ask("download", name);
  for (const auto& [name, text] : puzzle.take_writes()) ask("record", Data::object({{"name", name}, {"text", text}}));
  for (const auto& [name, text] : session.materials().shelf().take_writes())
    ask("aside", Data::object({{"name", name}, {"text", text}}));
  for (const auto& [name, bytes] : session.stamps().take_writes())
    ask("stamp", Data::object({{"name", name}, {"bytes", bytes ? Data::bytes(bytes->data(), bytes->size()) : Data()}}));
  return std::exchange(asks, {});
}

void Shell::perform(Action request) {
  switch (request) {
    case Action::kHelp:
      return open_dialog(Dialog::kHelp);
    case Action::kPickScenario:
      gallery.read_scenarios({});
      return open_dialog(Dialog::kScenarios);
    case Action::kPickPreset:
      gallery.read_presets({});
      return open_dialog(Dialog::kPresets);
    case Action::kMyWorks:
      session.works().keep();
      ask("listWorks");
      return open_dialog(Dialog::kWorks);
    case Action::kPickStamp:
      session.stamps().refresh();
      ask("listStamps");
      return open_dialog(Dialog::kStamps);
    case Action::kSaveStamp:
      ask("listStamps");  // for the names that are taken
      return open_question(save_stamp_question(session.stamps()));
    case Action::kChooseEdges:
      return open_question(edges_question(controller));
    case Action::kResizeWorld:
      return open_question(resize_question(controller, room));
    case Action::kNewWorld:
      return open_question(new_world_question(start_size(), room, [this](Size size) {
        if (!controller.new_world(size.width, size.height)) return;
        // To ask for the window's size is to go on following it.
        chosen_size = size == room || size == size_to_fill(room) ? std::nullopt : std::optional(size);
      }));
    case Action::kExportClip:
      pause_at.reset();
      open_dialog(Dialog::kClip);
      ask("findEncoders");
      return clip.form.open();
    case Action::kSave:
      return transfers.save_as(files.name_for(FilePurpose::kSaveWorld));
    case Action::kSaveCanvas:
      return transfers.save_as(files.name_for(FilePurpose::kSaveCanvas));
    case Action::kScreenshot:
      return transfers.export_still(screenshot_options(picture_options_of(controller)));
    case Action::kSaveAs:
      return open_question(save_as_question(files, transfers));
    case Action::kShareLink:
      suspend();  // a stroke under way belongs in the link
      return open_question(share_question(session, link_host()));
    case Action::kOpenLink:
      return open_question(
          follow_link_question([this](const std::string& link) { transfers.follow_link(link, room); }));
    case Action::kNewMaterial:
    case Action::kEditMaterial:
      editor.emplace(session, request == Action::kNewMaterial ? MaterialDraft::create(controller)
                                                              : MaterialDraft::edit(controller, controller.material()));
      return open_dialog(Dialog::kEditor);
    case Action::kDeleteMaterial:
      return open_question(delete_material_question(session, controller.material()));
    case Action::kOpen:
      return ask("open", "");  // a phone would offer no file whose ending it does not know
    case Action::kLoadCanvas:
      return ask("open", endings_for(FilePurpose::kLoadCanvas));
    case Action::kImportMaterials:
      return ask("open", endings_for(FilePurpose::kImportMaterials));
    case Action::kImportImage:
      return ask("open", endings_for(FilePurpose::kImportImage));
    case Action::kFullScreen:
      return ask("fullScreen");
    case Action::kSearchMaterials:
      return ask("search");
    case Action::kCancel:
      if (!controller.notices().all().empty()) controller.notices().dismiss(0);
      return;
    default:
      return files.perform(request);
  }
}

LinkHost Shell::link_host() {
  LinkHost host{page.address, [this](const std::string& link) { ask("copy", link); },
                [this](LinkMotion motion, LinkTaker take) { transfers.pack_link(motion, std::move(take)); }};
  if (page.share_sheet) host.send = [this](const std::string& link) { ask("send", link); };
  return host;
}

void Shell::open_dialog(Dialog wanted) {
  suspend();
  question.reset();
  clip.form.close();
  dialog = wanted;
}

void Shell::open_question(Question asked) {
  suspend();
  question = std::move(asked);
}

void Shell::close_dialog() {
  if (question) return question.reset();
  if (editor && !editor->ask_to_close()) return;
  editor.reset();
  clip.form.close();
  dialog = Dialog::kNone;
}

void Shell::suspend() {
  touch.cancel();
  controller.lose_focus();
  controller.leave();
  puzzle.suspend();
}

}  // namespace talus::web
