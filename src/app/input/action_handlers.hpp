// What each action does. The rows of the table in actions.cpp name these.
#pragma once

#include <algorithm>
#include <numbers>

#include "app/input/controller.hpp"
#include "audio/sound_desk.hpp"
#include "engine/particles/particle_state.hpp"
#include "io/materials/overlay.hpp"

namespace talus {

// NOLINTBEGIN(modernize-avoid-c-style-cast): Clang takes each use of an enum template argument for a cast
struct Handlers {
  using C = Controller;

  // It needs a file, a dialog or the shell, and so waits in Controller::take_requests().
  static void ask_shell(C& c, Action action) { c.requests_.push_back(action); }
  static constexpr Handler kRequest{ask_shell};
  static void tell_state(C& c, Action action) {
    c.notify({std::string(info_of(action).label) + (c.is_on(action) ? ": on" : ": off")});
  }

  // Tools

  static void use(C& c, Tool tool) {
    if (c.tools_.clipboard().lifted() && tool != Tool::kSelect && tool != Tool::kPan) c.place();
    c.tools_.set_tool(tool);
  }
  template <Tool kTool>
  static constexpr Handler kUse{.perform = [](C& c, Action) { use(c, kTool); },
                                .is_on = [](const C& c) { return c.tools_.tool() == kTool; }};
  template <ParticleTool kTool>
  static constexpr Handler kWield{.perform = [](C& c, Action) { c.particles_.set_tool(kTool); },
                                  .is_on = [](const C& c) { return c.particles_.tool() == kTool; }};
  // What it begins lasts until the release of its key.
  template <ParticleTool kTool>
  static constexpr Handler kAtPointer{[](C& c, Action action) {
    const Key key = info_of(action).key;
    c.attempt([&] { c.particles_.press_key(key.character, kTool, key.shift); });
  }};
  template <int kSteps>
  static constexpr Handler kResizeBrush{[](C& c, Action) { c.tools_.brush().resize(kSteps); }};
  static void toggle_loose(C& c, Action action) {
    c.tools_.body_options().loose = !c.tools_.body_options().loose;
    c.tools_.resume_painting();
    tell_state(c, action);
  }
  static constexpr Handler kLoose{.perform = toggle_loose,
                                  .is_on = [](const C& c) { return c.tools_.body_options().loose; }};
  template <int kSpeed>
  static constexpr Handler kNudgeWind{[](C& c, Action) { c.nudge_wind(kSpeed); }};

  // Editing

  static bool in_sand(const C& c) { return c.mode_ != Mode::kParticles; }
  static bool has_selection(const C& c) {
    return in_sand(c) ? c.tools_.clipboard().selection().has_value() : c.particles_.selected().has_value();
  }
  // What is undone first is a move that has not been placed.
  static void undo(C& c, Action /*action*/) {
    if (!c.tools_.clipboard().lifted()) return c.undo_or_redo(&History::undo);
    c.interrupt();
    c.tools_.clipboard().drop();
  }
  static constexpr Handler kUndo{undo,
                                 [](const C& c) { return c.history_.can_undo() || c.tools_.clipboard().lifted(); }};
  static constexpr Handler kRedo{[](C& c, Action) { c.undo_or_redo(&History::redo); },
                                 [](const C& c) { return c.history_.can_redo(); }};
  static constexpr Handler kCopy{[](C& c, Action) {
                                   if (!c.copy_selection()) return;
                                   const char* where = in_sand(c) ? " pastes" : " pastes at the pointer";
                                   c.notify({"Copied. " + keys_of(Action::kPaste) + where});
                                 },
                                 has_selection};
  static constexpr Handler kCut{[](C& c, Action) {
                                  if (c.copy_selection()) c.delete_selection();
                                },
                                has_selection};
  static constexpr Handler kDelete{
      [](C& c, Action) { c.delete_selection(); },
      [](const C& c) {
        return has_selection(c) || (in_sand(c) && (c.tools_.fixtures().selected() || c.tools_.signs().selected()));
      }};
  static constexpr Handler kPaste{
      [](C& c, Action) { c.paste(); },
      [](const C& c) { return in_sand(c) ? c.tools_.clipboard().copied() != nullptr : c.particles_.can_paste(); }};
  static constexpr Handler kSelectAll{[](C& c, Action) {
                                        c.tools_.set_tool(Tool::kSelect);
                                        c.tools_.clipboard().select(c.world().bounds(), c.world().bounds());
                                      },
                                      in_sand};
  // With no drag, paste or selection to cancel, it is the shell's.
  static constexpr Handler kCancel{[](C& c, Action action) {
    if (!(in_sand(c) ? c.tools_.cancel() : c.particles_.cancel())) ask_shell(c, action);
  }};
  static constexpr Handler kClear{.perform = [](C& c, Action) { c.sweep({Clear{}}); }, .sweeps = true};
  static bool is_own_material(const C& c) {
    const MaterialTable& table = c.world().materials();
    return is_custom(table.set(), table.definition(c.material()).name);
  }
  static constexpr Handler kDeleteMaterial{ask_shell, is_own_material};

  // Building

  static bool has_piece(const C& c) { return in_sand(c) && !c.tools_.clipboard().destination().empty(); }
  static Transform transform_of(const C& c) { return c.tools_.clipboard().transform(); }
  template <int kDegrees>
  static constexpr Handler kTurn{[](C& c, Action) { c.set_transform(transform_of(c).turned(kDegrees)); }, has_piece};
  static constexpr Handler kFlipAcross{[](C& c, Action) { c.set_transform(transform_of(c).flipped_across()); },
                                       has_piece};
  static constexpr Handler kFlipDown{[](C& c, Action) { c.set_transform(transform_of(c).flipped_down()); }, has_piece};
  template <bool kUp>
  static constexpr Handler kScale{[](C& c, Action) { c.set_transform(transform_of(c).scaled_a_step(kUp)); }, has_piece};
  template <int kAcross, int kDown>
  static constexpr Handler kNudge{[](C& c, Action) { c.attempt([&] {
                                                       c.tools_.nudge({kAcross, kDown});
                                                     }); },
                                  has_piece};
  static constexpr Handler kPlace{[](C& c, Action) { c.place(); },
                                  [](const C& c) { return c.tools_.clipboard().floating(); }};
  template <bool Aids::*kAid>
  static constexpr Handler kHelpWith{.perform =
                                         [](C& c, Action action) {
                                           c.tools_.aids().*kAid = !(c.tools_.aids().*kAid);
                                           c.tools_.aids().cards_open = true;
                                           tell_state(c, action);
                                         },
                                     .is_on = [](const C& c) { return c.tools_.aids().*kAid; }};
  static constexpr Handler kSaveStamp{ask_shell, [](const C& c) { return in_sand(c) && has_selection(c); }};

  // Time

  static bool has_past(const C& c) { return c.history_.position() > c.history_.first(); }
  static bool has_future(const C& c) { return c.in_past(); }
  static constexpr Handler kPause{.perform = [](C& c, Action) { c.set_paused(!c.paused_); },
                                  .is_on = [](const C& c) { return c.paused_; }};
  template <int kTicks>
  static constexpr Handler kStep{[](C& c, Action) { c.step_paused(kTicks); }};
  template <Frame kFrames>
  static constexpr Handler kScrub{[](C& c, Action) { c.scrub_to(c.history_.position() + kFrames); },
                                  kFrames < 0 ? has_past : has_future};
  static constexpr Handler kForward{
      [](C& c, Action) { c.in_past() ? c.scrub_to(c.history_.position() + 1) : c.step_paused(1); }};
  static constexpr Handler kToStart{[](C& c, Action) { c.scrub_to(c.history_.first()); }, has_past};
  static constexpr Handler kToEnd{[](C& c, Action) { c.scrub_to(c.history_.last()); }, has_future};
  static constexpr Handler kSlower{[](C& c, Action) { c.clock_.slower(); }};
  static constexpr Handler kFaster{[](C& c, Action) { c.clock_.faster(); }};
  static constexpr Handler kNormalSpeed{[](C& c, Action) { c.clock_.set_speed(1); }};
  template <int kSteps>
  static constexpr Handler kNudgeSpeed{[](C& c, Action) { c.nudge_speed(kSteps); }};

  // Worlds and workspaces

  template <bool kNext>
  static constexpr Handler kNeighbour{
      .perform = [](C& c, Action) { c.open_scenario([&] { return c.loader_.load_neighbour(kNext); }); },
      .sweeps = true};
  static constexpr Handler kReset{.perform = [](C& c, Action) { c.open_scenario([&] { return c.loader_.reset(); }); },
                                  .sweeps = true};
  template <Mode kMode>
  static constexpr Handler kEnter{.perform = [](C& c, Action) { c.set_mode(kMode); },
                                  .is_on = [](const C& c) { return c.mode_ == kMode; }};
  static constexpr Handler kNextWorkspace{[](C& c, Action) {
    c.set_mode(static_cast<Mode>((static_cast<std::size_t>(c.mode_) + 1) % kWorkspaceActions.size()));
  }};

  // The view

  // Two steps double the scale.
  template <bool kIn>
  static constexpr Handler kZoom{[](C& c, Action) {
    c.camera_.zoom_by(kIn ? std::numbers::sqrt2_v<float> : 1 / std::numbers::sqrt2_v<float>, c.pointer_.anchor());
  }};
  static constexpr Handler kFit{[](C& c, Action) { c.camera_.fit(); }};
  static constexpr Handler kActualSize{[](C& c, Action) { c.camera_.zoom_to(1, c.pointer_.anchor()); }};
  template <auto kPart>  // of ViewOptions
  static constexpr Handler kShow{.perform = [](C& c, Action) { c.look_.*kPart = !(c.look_.*kPart); },
                                 .is_on = [](const C& c) { return c.look_.*kPart; }};
  template <auto kView>
  static constexpr Handler kShowOnly{.perform =
                                         [](C& c, Action) {
                                           const bool was_on = c.look_.*kView;
                                           c.look_.heat_view = c.look_.flow_view = c.look_.pressure_view = false;
                                           c.look_.*kView = !was_on;
                                         },
                                     .is_on = [](const C& c) { return c.look_.*kView; }};
  template <bool ParticleDisplay::*kPart>
  static constexpr Handler kDisplay{.perform = [](C& c, Action) { c.display_.*kPart = !(c.display_.*kPart); },
                                    .is_on = [](const C& c) { return c.display_.*kPart; }};
  static constexpr Handler kNextHud{
      .perform = [](C& c, Action) { c.display_.hud = static_cast<Hud>((static_cast<int>(c.display_.hud) + 1) % 3); },
      .is_on = [](const C& c) { return c.display_.hud != Hud::kOff; }};
  static void switch_back_end(C& c, Action /*action*/) {
    const bool was_on = c.on_gpu();
    c.use_gpu(!was_on);
    if (c.on_gpu() != was_on) c.notify({was_on ? "The world runs on the CPU" : "The world runs on the GPU"});
  }
  static constexpr Handler kGpu{switch_back_end, [](const C& c) { return c.open_gpu_ != nullptr; },
                                [](const C& c) { return c.on_gpu(); }};

  // The particles, and their sound

  static constexpr Handler kStepOption{[](C& c, Action action) { c.step_option(action); }};  // of kOptionKeys
  static constexpr Handler kRestart{.perform = [](C& c, Action) { c.restart_particles(); }, .sweeps = true};
  template <RemoveAll::Kind kKind>
  static constexpr Handler kRemove{.perform = [](C& c, Action) { c.remove_all(kKind); },
                                   .can = [](const C& c) { return in_sand(c) || c.has_any(kKind); },
                                   .sweeps = true};
  static void toggle_mute(C& c, Action action) {
    c.sound_->toggle_mute();
    tell_state(c, action);
  }
  static void toggle_midi(C& c, Action action) {
    c.sound_->set_sending_midi(!c.sound_->sending_midi());
    tell_state(c, action);
  }
  static constexpr Handler kMute{.perform = toggle_mute, .is_on = [](const C& c) { return c.sound_->muted(); }};
  static constexpr Handler kMidi{toggle_midi, [](const C& c) { return c.sound_->midi_connected(); },
                                 [](const C& c) { return c.sound_->sending_midi(); }};
  static constexpr Handler kCapture{.perform = ask_shell,
                                    .is_on = [](const C& c) { return c.sound_->capture() != nullptr; }};
};
// NOLINTEND(modernize-avoid-c-style-cast)

}  // namespace talus
