// The module's two exports. The page names a call and gives it JSON, and gets JSON back; files go by way of one parcel
// of bytes. web/src/protocol.ts declares each call.
#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <exception>
#include <map>
#include <memory>
#include <new>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "audio/sound_desk.hpp"
#include "audio/speaker.hpp"
#include "io/worlds/world_file.hpp"
#include "render/cpu/png.hpp"
#include "shells/web/forms/forms.hpp"
#include "shells/web/gif_maker.hpp"
#include "shells/web/jobs.hpp"
#include "shells/web/start.hpp"

namespace talus::web {
namespace {

// The arguments are those of the call under way. What a reply points to lies here too, until the next.
// NOLINTBEGIN(readability-make-member-function-const): every call has one type, and most change the shell
struct Bridge {
  std::string request;
  std::string reply;
  Arguments arguments{std::nullopt};
  std::unique_ptr<Shell> shell;
  std::string parcel;
  Plane<Pixel> swatches;
  Speaker* speaker = nullptr;
  std::vector<float> samples;
  std::optional<GifMaker> gif;

  Data make_room() {
    parcel = std::string(static_cast<std::size_t>(arguments.number("size")), '\0');
    return Data::bytes(parcel.data(), parcel.size());
  }

  Data start() {
    shell = start_shell(arguments, std::exchange(parcel, {}));
    return furniture();
  }

  Data describe_page() {
    shell->page = {arguments.text("address"),    arguments.flag("touch"), arguments.flag("fullScreen"),
                   arguments.flag("shareSheet"), arguments.flag("midi"),  arguments.texts("midiPorts"),
                   arguments.integer("midiPort")};
    return {};
  }

  Data use_canvas() {
    shell->canvas.reset();
    const std::string kind = arguments.text("kind");
    if (!kind.empty()) shell->canvas = kind == "webgl" ? make_gl_canvas() : make_cpu_canvas();
    return {};
  }

  Data frame() { return shell->frame(arguments); }
  Data hidden_frame() { return shell->hidden_frame(); }
  Data asks() { return shell->take_asks(); }
  Data key() { return shell->take_key(arguments); }
  Data palette() { return palette_of(shell->controller, arguments.text("search"), swatches); }
  Data card() { return card_of(shell->controller, arguments.integer("material"), arguments.flag("short")); }
  Data settings() { return shell->files.merge_settings(arguments.text("stored")); }

  Data thumbnail() {
    const std::string key = arguments.text("key");
    if (StampLibrary::is_picture_key(key))
      return shell->card_pictures.picture(shell->session.stamps().picture_maker(key)());
    return shell->card_pictures.picture(shell->gallery, key);
  }

  Data status() {
    Data status = status_of(*shell, arguments.texts("forms"));
    shell->meter.charge(FramePart::kPanels);
    return status;
  }

  // Whatever is done with one press on a control is one step to undo.
  Data edit() {
    const FormEdit edit{arguments.text("id"), arguments.number("number"), arguments.text("text"),
                        arguments.flag("begins"), arguments.flag("ends")};
    const std::string name = arguments.text("form");
    if (edit.begins && !shell->editor) shell->controller.begin_edit();
    shell->pause_at.reset();
    JsonForm form(&edit);
    list_form(name, *shell, form);
    if (edit.ends && shell->editor) shell->editor->apply();
    shell->forms_sent.erase(name);  // a control may show what was typed, and not what was taken
    return {};
  }

  void pointer() { shell->point(arguments); }
  void wheel() { shell->turn_wheel(arguments); }
  void suspend() { shell->suspend(); }
  void close_dialog() { shell->close_dialog(); }
  void retype() { shell->puzzle.retype(arguments.text("text")); }
  void record() { shell->puzzle.note_record(arguments.text("name"), arguments.text("text")); }
  void select() { shell->controller.select(static_cast<MaterialId>(arguments.integer("material"))); }

  void notify() {
    Notice notice{arguments.text("headline")};
    if (arguments.has("cause")) notice.problems = {{Severity::kRejectFile, "", "", arguments.text("cause")}};
    shell->controller.notify(std::move(notice));
  }

  void open() {
    std::string bytes = std::exchange(parcel, {});
    if (shell->editor)
      return shell->controller.notify({"Close the editor, and then open the file again", {}, NoticeSeverity::kWarning});
    shell->close_dialog();
    const std::string name = arguments.text("name");
    if (!Transfers::holds_world(name, bytes) && shell->puzzle.watch(name, bytes)) return;
    if (shell->in_puzzle()) shell->controller.set_mode(Mode::kSand);
    shell->transfers.open(name, std::move(bytes));
  }

  // Needs no shell.
  Data work_job() {
    parcel = do_job(std::exchange(parcel, {}));
    return Data::bytes(parcel.data(), parcel.size());
  }

  void end_job() {
    shell->chores.take_answer(arguments.flag("answered") ? std::optional(std::exchange(parcel, {})) : std::nullopt);
  }

  void follow() {
    if (shell->editor)
      return shell->controller.notify(
          {"Close the editor, and then follow the link again", {}, NoticeSeverity::kWarning});
    shell->close_dialog();
    shell->suspend();
    shell->pause_at.reset();
    shell->transfers.follow_link(arguments.text("link"), shell->room);
  }

  Data download() {
    parcel = Files::take_download(arguments.text("name"));
    return Data::bytes(parcel.data(), parcel.size());
  }

  void offer_encoders() { shell->clip.offer(arguments); }
  Data clip_piece() { return shell->clip.next_piece(arguments.integer("number")); }
  void end_clip() { shell->clip.end(arguments); }

  // Needs no shell. The first call gives the size and the rate.
  Data encode_gif() {
    if (!gif)
      gif.emplace(Rectangle{0, 0, arguments.integer("width"), arguments.integer("height")}, arguments.integer("rate"));
    parcel = gif->take(std::exchange(parcel, {}));
    return Data::bytes(parcel.data(), parcel.size());
  }

  // What a reload should come back to.
  Data keep() {
    Works& works = shell->session.works();
    works.keep();
    return Data::object({{"work", works.id_in_play()}, {"query", query_for(shell->controller)}});
  }

  // What the editor holds may be in no work yet, and a clip or a file on its way is in none.
  Data editing() { return shell->editor.has_value() || shell->clip.busy() || !shell->chores.empty(); }
  Data packing() { return shell->store->packing(); }
  Data work_change() { return shell->store->take_change(arguments.flag("hurry")); }
  void forget_works() { shell->store->forget_list(); }
  void list_work() { shell->store->add_to_list(work_from(arguments)); }
  void keep_stamps() { shell->session.stamps().keep_only(arguments.texts("names")); }
  void take_stamp() { shell->session.stamps().take_in(arguments.text("name"), std::exchange(parcel, {})); }
  void resume() {
    shell->transfers.resume(Files::unpack(arguments), std::exchange(parcel, {}), arguments.text("capture"));
  }

  Data picture_work() {
    std::istringstream input(std::exchange(parcel, {}));
    Problems told_on_opening;
    parcel = encode_png(work_picture(World(read_world(input, "a work", told_on_opening))));
    return Data::bytes(parcel.data(), parcel.size());
  }

  void storing() {
    constexpr const char* kFailing = "Your work will not survive a reload. Save it from the menu";
    const std::string failure = arguments.text("failure");
    if (failure.empty()) return shell->controller.notices().withdraw(kFailing);
    shell->controller.notify({kFailing, {{Severity::kRejectFile, "", "", failure}}});
  }

  // Null for silence.
  Data sound() {
    if (speaker == nullptr) speaker = &shell->controller.sound().open_speaker(arguments.integer("rate"));
    samples.resize(std::size_t{2} * arguments.integer("frames"));
    speaker->render(samples.data(), samples.size() / 2);
    const bool silent =
        std::all_of(samples.begin(), samples.end(), [](float sample) { return std::abs(sample) < 1e-5F; });
    return silent ? Data() : Data::bytes(samples.data(), samples.size() * sizeof(float));
  }

  void connect_midi() {
    SoundDesk& desk = shell->controller.sound();
    arguments.flag("connected") ? desk.connect_midi() : desk.disconnect_midi();
  }

  Data midi() {
    std::vector<Data> messages;
    for (const MidiMessage& message : shell->controller.sound().take_midi(arguments.number("now") / 1000)) {
      const std::vector<Data> bytes(message.bytes.begin(), message.bytes.begin() + message.size);
      messages.push_back(Data::object({{"time", 1000 * message.time}, {"bytes", bytes}}));
    }
    return messages;
  }

  // As `talus run --json` would: for a copy of the world, so many ticks on.
  Data run() {
    World world(shell->controller.world().state(), shell->controller.world().step_options());
    const Shell::Clock::time_point start = Shell::Clock::now();
    for (int tick = arguments.integer("ticks"); tick > 0; --tick) world.step();
    const std::chrono::duration<double> taken = Shell::Clock::now() - start;
    const std::vector<std::int64_t> counts = census(world.state());
    std::vector<Data> cells;
    for (int id = 1; id < world.materials().count(); ++id) {
      if (counts[id] > 0) cells.emplace_back(std::vector<Data>{world.materials().set().materials[id].name, counts[id]});
    }
    return Data::object({{"tick", world.tick()},
                         {"hash", fmt::format("{:016x}", hash_of(world.state()))},
                         {"stepSeconds", taken.count()},
                         {"cells", cells}});
  }

  Data dispatch(const std::string& name) {
    static const std::map<std::string, Data (Bridge::*)()> questions{{"makeRoom", &Bridge::make_room},
                                                                     {"start", &Bridge::start},
                                                                     {"describePage", &Bridge::describe_page},
                                                                     {"useCanvas", &Bridge::use_canvas},
                                                                     {"frame", &Bridge::frame},
                                                                     {"hiddenFrame", &Bridge::hidden_frame},
                                                                     {"status", &Bridge::status},
                                                                     {"asks", &Bridge::asks},
                                                                     {"key", &Bridge::key},
                                                                     {"edit", &Bridge::edit},
                                                                     {"palette", &Bridge::palette},
                                                                     {"card", &Bridge::card},
                                                                     {"thumbnail", &Bridge::thumbnail},
                                                                     {"settings", &Bridge::settings},
                                                                     {"download", &Bridge::download},
                                                                     {"clipPiece", &Bridge::clip_piece},
                                                                     {"encodeGif", &Bridge::encode_gif},
                                                                     {"packing", &Bridge::packing},
                                                                     {"workJob", &Bridge::work_job},
                                                                     {"keep", &Bridge::keep},
                                                                     {"editing", &Bridge::editing},
                                                                     {"workChange", &Bridge::work_change},
                                                                     {"workPicture", &Bridge::picture_work},
                                                                     {"sound", &Bridge::sound},
                                                                     {"midi", &Bridge::midi},
                                                                     {"run", &Bridge::run}};
    static const std::map<std::string, void (Bridge::*)()> orders{{"pointer", &Bridge::pointer},
                                                                  {"wheel", &Bridge::wheel},
                                                                  {"suspend", &Bridge::suspend},
                                                                  {"closeDialog", &Bridge::close_dialog},
                                                                  {"encoders", &Bridge::offer_encoders},
                                                                  {"endClip", &Bridge::end_clip},
                                                                  {"endJob", &Bridge::end_job},
                                                                  {"retype", &Bridge::retype},
                                                                  {"select", &Bridge::select},
                                                                  {"resume", &Bridge::resume},
                                                                  {"forgetWorks", &Bridge::forget_works},
                                                                  {"listWork", &Bridge::list_work},
                                                                  {"keepStamps", &Bridge::keep_stamps},
                                                                  {"takeStamp", &Bridge::take_stamp},
                                                                  {"storing", &Bridge::storing},
                                                                  {"notify", &Bridge::notify},
                                                                  {"open", &Bridge::open},
                                                                  {"follow", &Bridge::follow},
                                                                  {"connectMidi", &Bridge::connect_midi},
                                                                  {"record", &Bridge::record}};
    if (!shell && name != "makeRoom" && name != "start" && name != "encodeGif" && name != "workJob")
      throw std::invalid_argument("Talus has not started");
    if (const auto found = questions.find(name); found != questions.end()) return (this->*found->second)();
    const auto found = orders.find(name);
    if (found == orders.end()) throw std::invalid_argument("there is no call named " + name);
    (this->*found->second)();
    return {};
  }

  Data answer() {
    try {
      const JsonDocument document(request, "request");
      const Arguments call(document.root());
      arguments = call.object("with");
      return Data::object({{"value", dispatch(call.text("call"))}});
    } catch (const std::bad_alloc&) {
      return Data::object({{"error", "there is not enough memory"}});
    } catch (const std::exception& error) {
      return Data::object({{"error", error.what()}});
    }
  }
};
// NOLINTEND(readability-make-member-function-const)

Bridge& bridge() {
  static Bridge one;
  return one;
}

}  // namespace
}  // namespace talus::web

// Room for the next request: {"call": NAME, "with": {...}}.
extern "C" char* talus_request(int size) {
  talus::web::bridge().request.resize(size);
  return talus::web::bridge().request.data();
}

// Answers it with {"value": ...} or {"error": CAUSE}, which ends with a zero byte.
extern "C" const char* talus_reply() {
  talus::web::Bridge& bridge = talus::web::bridge();
  bridge.reply = bridge.answer().json();
  return bridge.reply.c_str();
}
