#include "shells/desktop/puzzle/puzzle_screen.hpp"

#include <stdexcept>
#include <utility>

#include "app/puzzle/session.hpp"
#include "app/puzzle/sounds.hpp"
#include "audio/sound_desk.hpp"
#include "io/files/file_io.hpp"
#include "io/text/text.hpp"
#include "platform/paths.hpp"
#include "shells/desktop/puzzle/marks.hpp"

namespace talus {
namespace {

constexpr const char* kPatternsToggle = "puzzle_patterns";
constexpr const char* kConfigTrouble = "There is a problem with the puzzle's settings";

}  // namespace

PuzzleScreen::PuzzleScreen(Session& host, std::filesystem::path config_file)
    : host_(host), config_file_(std::move(config_file)) {}

PuzzleScreen::~PuzzleScreen() = default;

puzzle::PuzzleConfig PuzzleScreen::read_config() {
  Problems problems;
  puzzle::PuzzleConfig config = puzzle::load_config(config_file_, problems);
  host_.controller().notices().withdraw(kConfigTrouble);
  if (!problems.empty()) host_.controller().notify({kConfigTrouble, std::move(problems)});
  return config;
}

puzzle::PuzzleSession& PuzzleScreen::session() {
  if (session_) return *session_;
  watcher_.watch({config_file_.empty() ? puzzle::user_config_file() : config_file_});
  puzzle::PuzzleSessionOptions options{read_config()};
  Problems problems;
  if (const auto& state = host_.folders().state; !state.empty())
    options.store = puzzle::store_in(state / "puzzle", problems);
  if (!problems.empty())
    host_.controller().notify({"Some of the puzzle's files could not be opened", std::move(problems)});
  session_ = std::make_unique<puzzle::PuzzleSession>(std::move(options));
  session_->set_patterns(host_.settings().toggles[kPatternsToggle]);
  return *session_;
}

puzzle::PuzzleSession* PuzzleScreen::shown() {
  return host_.controller().mode() == Mode::kPuzzle ? &session() : nullptr;
}

bool PuzzleScreen::idle() const { return host_.controller().mode() != Mode::kPuzzle || (session_ && session_->idle()); }

void PuzzleScreen::arrange(Layout& layout) {
  layout.canvas = {0, layout.canvas.top, layout.canvas.right, layout.bottom_bar.bottom};
  layout.rail = layout.bottom_bar = {};
  session().set_area(layout.canvas, ui::theme().scale);
}

void PuzzleScreen::advance(std::chrono::steady_clock::duration elapsed) {
  if (!session_) return;
  if (shown() == nullptr || ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) session_->suspend();
  if (shown() != nullptr) session_->advance(elapsed);
  watch_config();
  for (const puzzle::GameEvent& event : session_->take_events()) {
    for (const puzzle::Cue& cue : puzzle::cues_for(event, session_->state().shown().rules())) {
      host_.controller().sound().play(cue.sound, cue.delay);
    }
  }
  for (const puzzle::SavedReplay& replay : session_->take_saves()) save(replay);
  for (Notice& notice : session_->take_notices()) host_.controller().notify(std::move(notice));
  host_.settings().toggles[kPatternsToggle] = session_->state().patterns;
}

bool PuzzleScreen::watch_config() {
  const auto now = std::chrono::steady_clock::now();
  if (shown() == nullptr || now < next_poll_) return false;
  next_poll_ = now + Session::kPollInterval;
  const bool news = session().follow_records();
  if (!watcher_.poll()) return news;
  host_.controller().notify({"The puzzle's new settings hold from the next game"});
  session_->set_config(read_config());
  return true;
}

void PuzzleScreen::save(const puzzle::SavedReplay& replay) {
  try {
    const std::filesystem::path path = unused_path(host_.folders().exports, replay.stem, ".toml");
    write_file(path, replay.text);
    host_.controller().notify({"Saved " + printable(whole_path(path).string())});
  } catch (const std::runtime_error& failure) {
    host_.controller().notify({"The replay was not saved", {{Severity::kRejectFile, "", "", failure.what()}}});
  }
}

void PuzzleScreen::draw(const Layout& layout) {
  session().set_theme(puzzle_theme());
  const puzzle::PuzzleFrame& frame = session_->frame();
  begin_docked("Puzzle", layout.canvas, ImGuiWindowFlags_NoInputs | ImGuiWindowFlags_NoBackground);
  draw_puzzle_frame(frame);
  ImGui::End();
  if (frame.pointer == puzzle::PointerShape::kHand) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  if (frame.pointer == puzzle::PointerShape::kCarrying) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
}

bool PuzzleScreen::open(const std::filesystem::path& path) {
  if (!puzzle::is_replay_file(path)) return false;
  try {
    session().watch(puzzle::load_replay(path));
    host_.controller().set_mode(Mode::kPuzzle);
  } catch (const Refused& refused) {
    host_.controller().notify({"The replay was not opened", {refused.problem()}});
  }
  return true;
}

}  // namespace talus
