// A clip in the page. The module plays and draws it a slice at a time, and web/src/clips.ts has it encoded.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/session/session.hpp"
#include "app/ui/forms/clip_form.hpp"
#include "shells/web/data.hpp"

namespace talus::web {

class PageClip {
 public:
  explicit PageClip(Session& session);
  ~PageClip();

  ClipForm form;

  // Takes an Encoders of web/src/protocol.ts.
  void offer(const Arguments& encoders);
  // A Picture for the form, or null if it has not changed.
  [[nodiscard]] Data glimpse(float density);

  // Begins what the form has asked for, and gives its ClipTicket; or null, after a notice.
  [[nodiscard]] Data begin(const ClipOrder& order);
  [[nodiscard]] bool busy() const { return making_ != nullptr; }
  // A few milliseconds' work on the clip of that number, as a ClipPiece. Null once that clip is no longer wanted.
  [[nodiscard]] Data next_piece(int number);
  // The page has encoded it, or failed to. One that can be shared waits for the player.
  void end(const Arguments& outcome);

  // The card of the clip that is being made, or that waits. Returns what the page is to do with it, or null.
  const char* list_card(Form& cards);

 private:
  struct Making;

  Session& session_;
  std::unique_ptr<Making> making_;
  int number_ = 0;
  std::string ready_;  // its name and size
  Plane<Pixel> glimpse_;
};

}  // namespace talus::web
