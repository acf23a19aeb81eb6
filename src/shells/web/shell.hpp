#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/input/touch.hpp"
#include "app/ui/forms/links.hpp"
#include "app/ui/forms/material_editor.hpp"
#include "app/ui/forms/questions.hpp"
#include "app/ui/frame_meter.hpp"
#include "app/ui/hints.hpp"
#include "shells/web/canvas.hpp"
#include "shells/web/card_pictures.hpp"
#include "shells/web/files.hpp"
#include "shells/web/json_form.hpp"
#include "shells/web/overlay.hpp"
#include "shells/web/page_clip.hpp"
#include "shells/web/page_store.hpp"
#include "shells/web/puzzle_stage.hpp"
#include "shells/web/room.hpp"
#include "shells/web/transfers.hpp"

namespace talus::web {

// In the order of Mode.
inline constexpr std::array<std::string_view, kWorkspaceActions.size()> kWorkspaceNames{"sand", "particles", "puzzle"};

enum class Dialog : std::uint8_t { kNone, kHelp, kScenarios, kPresets, kWorks, kStamps, kEditor, kClip };

// What the page can do, as it last said.
struct Abilities {
  std::string address;  // of the page, without its query
  bool touch = false;
  bool full_screen = false;
  bool share_sheet = false;
  bool midi = false;
  std::vector<std::string> midi_ports;
  int midi_port = -1;
};

// All that a page holds but its HTML: what the desktop's Application is to a window. The forms read and change it.
struct Shell {
  using Clock = std::chrono::steady_clock;

  static constexpr std::chrono::hours kAllTheTime{1};  // for the chores of a hidden page, which has no frame to hold up

  Shell(World world, SessionOptions options);

  // A frame: runs the ticks that are due, draws, and says when the next is wanted. In shell.cpp.
  Data frame(const Arguments& arguments);
  // One that draws nothing. Time stands still, unless the world is performing.
  Data hidden_frame();
  // Works on the chores and on the works that are to be stored. Returns whether there is more to do.
  bool do_chores(Clock::duration allowance);
  // Acts on the controller's requests, and gives those that only the page can answer.
  Data take_asks();
  void ask(const char* what, const Data& value = true) { asks.push_back(Data::object({{what, value}})); }
  void open_dialog(Dialog wanted);
  void open_question(Question asked);
  // The question, if there is one; or else the dialog.
  void close_dialog();
  // The page has lost the keys, or something covers the world: lets go of what is held, and pauses the arcade.
  void suspend();
  [[nodiscard]] LinkHost link_host();
  [[nodiscard]] bool in_puzzle() const { return controller.mode() == Mode::kPuzzle; }
  // Of the worlds to come: one that fills the stage as it is now, unless the player or a link has chosen.
  [[nodiscard]] Size start_size() const { return chosen_size.value_or(size_to_fill(room)); }

  // In shell_input.cpp.
  void point(const Arguments& event);
  void turn_wheel(const Arguments& event);
  bool take_key(const Arguments& event);  // returns whether the page is to keep it from the browser

  std::shared_ptr<PageStore> store = std::make_shared<PageStore>();
  Session session;
  Controller& controller = session.controller();
  Files files{session};
  Chores chores{controller};
  Transfers transfers{session, files, chores};
  PageClip clip{session};
  Touch touch{controller};
  Hints hints{session};
  PuzzleStage puzzle{session};
  Gallery gallery{controller};
  CardPictures card_pictures;
  Overlay overlay;
  FrameMeter meter;
  std::unique_ptr<Canvas> canvas;
  Abilities page;
  float density = 1;  // the canvas's pixels along one of the page's
  Size room;          // that the stage has for a world, in the page's pixels
  std::optional<Size> chosen_size;
  std::optional<std::uint64_t> pause_at;  // a link's tick, which the world hurries to

  Dialog dialog = Dialog::kNone;
  std::optional<MaterialEditor> editor;
  std::optional<Question> question;  // it hides the dialog for the while

  std::vector<Data> asks;
  // What the page was last told.
  std::map<std::string, std::string> forms_sent;
  std::shared_ptr<const MaterialTable> palette_table;
  Hotbar::Names palette_digits;
  int palette_version = 0;

 private:
  void perform(Action request);
  [[nodiscard]] Data run_trial(float seconds);
  // Returns the time that the frame has to make up.
  Clock::duration begin_frame();
  [[nodiscard]] bool performing() const;
  [[nodiscard]] bool holds_time() const;
  void run_world(Clock::duration elapsed);

  Clock::time_point frame_start_ = Clock::now();
  bool awake_ = false;
  Plane<Pixel> trial_cells_;
};

// What the panels show, with those of the named forms that have changed since they were last given. In status.cpp.
[[nodiscard]] Data status_of(Shell& shell, const std::vector<std::string>& forms);
[[nodiscard]] Data palette_of(const Controller& controller, const std::string& search, Plane<Pixel>& swatches);
[[nodiscard]] Data card_of(const Controller& controller, int material, bool shorten);

}  // namespace talus::web
