// What a new player is told, one thing at a time. Which hints have been followed is kept in the settings.
#pragma once

#include <string>

#include "app/session/session.hpp"
#include "app/ui/form.hpp"

namespace talus {

class Hints {
 public:
  explicit Hints(Session& session) : session_(session), last_(glance()) {}

  // Call it each frame. What the player has done since counts for its hint, whether or not that was shown.
  void follow();

  // The first hint that suits the world and has not been followed; empty if there is none.
  [[nodiscard]] std::string text(bool touch) const;
  // These two are its row. A shell lets presses through the first, to the world.
  void list_text(Form& form, bool touch) const;
  void list_buttons(Form& form);

 private:
  struct Glance {
    WorldMark mark;
    std::string material;
    std::string scenario;
  };

  [[nodiscard]] Glance glance() const;

  Session& session_;
  Glance last_;
};

// It hides the hints, or starts them over.
void list_hints_switch(Form& form, Settings& settings);

}  // namespace talus
