#include "app/session/links/sharing.hpp"

#include <memory>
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

LinkLabel link_label_of(const Controller& controller) {
  return {controller.title(), controller.paused(), controller.mode() == Mode::kParticles};
}

void pack_link(Session& session, LinkMotion motion, LinkTaker take) {
  const auto pack = [motion, take = std::move(take),
                     label = link_label_of(session.controller())](const WorldState& state) {
    return [take, link = std::make_shared<WorldLink>(link_to(state, label, motion))] {
      take(std::move(*link));
      return true;
    };
  };
  attempt(session.controller(), kLinkNotMade, [&] { return session.write_out(kPackingLink, kLinkNotMade, pack); });
}

bool take_shades(Controller& controller, WorldState reshaded) {
  reshaded.materials = controller.world().material_table();
  return !controller.in_past() && !controller.history().can_redo() && controller.retouch(std::move(reshaded));
}

bool follow_link(Session& session, std::string_view text, const LinkRoom& room) {
  const auto read = [&session, link = std::string(text), room] {
    Problems problems;
    const FirstWorld first = first_world_of_text(link, room, problems);
    return [&session, state = std::make_shared<WorldState>(first.world.state()), label = first.label, problems] {
      return take_linked_world(session, std::move(*state), label, problems);
    };
  };
  return session.errands().run({kOpeningLink, kBadLink, read, true});
}

bool take_linked_world(Session& session, WorldState state, const LinkLabel& label, Problems problems) {
  if (!session.materials().load_world(std::move(state), label.title, nullptr, problems)) return false;
  Controller& controller = session.controller();
  controller.set_paused(label.paused);
  controller.set_mode(label.among_particles ? Mode::kParticles : Mode::kSand);
  session.works().count_as_made();
  controller.notify({"Opened " + label.title, std::move(problems)});
  return true;
}

}  // namespace talus
