#include "app/session/links/sharing.hpp"

#include <utility>

#include "app/session/attempt.hpp"
#include "app/session/session.hpp"
#include "io/text/text.hpp"

namespace talus {

std::string link_start(std::string_view page) {
  const std::string address = tidy(page.substr(0, page.find_first_of("?#")));
  if (address.empty()) return kLocalPage;
  return address.find("://") == std::string::npos ? "https://" + address : address;
}

SharedWorld share_world(Controller& controller) {
  WorldLink link;
  attempt(controller, "The link could not be made", [&] {
    link = link_to(controller.world().state(),
                   {controller.title(), controller.paused(), controller.mode() == Mode::kParticles});
    return true;
  });
  if (!link.reshaded) return {std::move(link.fragment)};
  const bool follows =
      !controller.in_past() && !controller.history().can_redo() && controller.retouch(std::move(*link.reshaded));
  return {std::move(link.fragment), true, !follows};
}

bool follow_link(Session& session, std::string_view text, const LinkRoom& room) {
  Controller& controller = session.controller();
  return attempt(controller, kBadLink, [&] {
    Problems problems;
    const FirstWorld first = first_world_of_text(text, room, problems);
    if (!session.materials().load_world(first.world.state(), first.label.title, nullptr, problems)) return false;
    controller.set_paused(first.label.paused);
    controller.set_mode(first.label.among_particles ? Mode::kParticles : Mode::kSand);
    session.works().count_as_made();
    controller.notify({"Opened " + first.label.title, std::move(problems)});
    return true;
  });
}

}  // namespace talus
