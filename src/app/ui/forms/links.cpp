#include "app/ui/forms/links.hpp"

#include <memory>
#include <utility>

#include "app/ui/figures.hpp"

namespace talus {
namespace {

// Tells whether a world has changed.
struct WorldStamp {
  explicit WorldStamp(const World& world) : tick(world.tick()), revision(world.revision()) {}

  std::uint64_t tick;
  std::uint64_t revision;

  bool operator==(const WorldStamp&) const = default;
};

struct SharedWorld {
  std::string fragment;   // empty if the world is too large for a link
  bool reshaded = false;  // see WorldLink
  bool differs = false;   // the world in play has kept its old shades
};

class ShareDialog {
 public:
  enum Kind : std::uint8_t { kAsItIs, kFromTheStart };

  ShareDialog(Session& session, LinkHost host, std::string query, bool has_world, Kind kind)
      : session_(session), host_(std::move(host)), query_(std::move(query)), has_world_(has_world), kind_(kind) {
    pack();
  }

  void list(Form& form) {
    if (has_world_ && !query_.empty() &&
        form.choice({"Opens", "Where the link takes a visitor."}, {"As it is now", "From the start"}, kind_)) {
      pack();
    }
    if (kind_ == kAsItIs) list_stilling(form);
    if (packing()) return form.note({.label = "Packing the world into a link…", .id = "about", .name = "About"});
    if (too_large()) {
      return form.note({.label = "This world is too large for a link that browsers take. Save it, and send the file.",
                        .style = "body",
                        .id = "about",
                        .name = "About"});
    }
    form.note({.label = about(), .id = "about", .name = "About"});
    if (host_.page.empty()) {
      list_page(form);
    } else {
      std::string shown = link();
      form.text({.label = "Link", .style = "fixed"}, shown);
    }
    if (kind_ == kAsItIs) list_length(form);
    if (host_.send && form.button({.label = "Send to…", .help = "Choose an app or a person.", .style = "plain"}))
      host_.send(link());
  }

  [[nodiscard]] bool packing() const { return kind_ == kAsItIs && !wait_.expired(); }
  [[nodiscard]] bool too_large() const { return kind_ == kAsItIs && !packing() && world_->fragment.empty(); }
  void accept() { too_large() ? session_.controller().perform(Action::kSave) : host_.copy(link()); }

 private:
  void pack() {
    if (kind_ != kAsItIs || world_) return;
    world_ = std::make_shared<SharedWorld>();
    const auto wanted = std::make_shared<std::weak_ptr<SharedWorld>>(world_);
    wait_ = wanted;
    Controller& controller = session_.controller();
    LinkTaker take = [&controller, wanted, stilled = stilled_, stamp = WorldStamp(controller.world())](WorldLink link) {
      const std::shared_ptr<SharedWorld> shared = wanted->lock();
      if (!shared) return;
      *shared = {std::move(link.fragment), link.reshaded.has_value()};
      if (!link.reshaded) return;
      shared->differs =
          stilled || stamp != WorldStamp(controller.world()) || !take_shades(controller, std::move(*link.reshaded));
    };
    const LinkMotion motion = stilled_ ? LinkMotion::kLeftOut : LinkMotion::kKept;
    host_.pack ? host_.pack(motion, std::move(take)) : pack_link(session_, motion, std::move(take));
  }

  [[nodiscard]] std::string link() const {
    return link_start(host_.page.empty() ? session_.settings().page : host_.page) +
           (kind_ == kAsItIs ? world_->fragment : '?' + query_);
  }

  [[nodiscard]] std::string about() const {
    if (kind_ == kFromTheStart) {
      return "It starts from the beginning, with the same seed, and plays out the same in every browser.";
    }
    std::string text = "The link itself holds the whole world, with its materials. Nothing is uploaded.";
    if (!world_->reshaded) return text;
    return text + " To keep it short, the random shades of the grains were dealt afresh" +
           (world_->differs ? "." : ", here too.");
  }

  // Once a link has come out long.
  void list_stilling(Form& form) {
    offers_stilling_ = offers_stilling_ || (!packing() && (too_large() || is_long()) && has_motion());
    const Control control{.label = "Still the liquids and the air",
                          .help = "A shorter link: liquids start from rest, and the air has no wind or pressure."};
    if (!offers_stilling_ || !form.toggle(control, stilled_)) return;
    world_.reset();
    pack();
  }

  [[nodiscard]] bool has_motion() const {
    const WorldState& state = session_.controller().world().state();
    return state.grid.has_motion() || state.air.used();
  }

  [[nodiscard]] bool is_long() const { return world_->fragment.size() > kWorldFragment.size() + kShortLink; }

  void list_page(Form& form) {
    std::string& page = session_.settings().page;
    form.heading("The web address of Talus");
    form.text({"Page", "The address of Talus on the web, such as example.org/talus/."}, page);
    const std::string start = link_start(page);
    form.note({.label = start == kLocalPage ? "With no page, the link leads to this computer alone. A friend can still "
                                              "paste it into “Open a link”, in their own Talus."
                                            : "The link starts with " + start,
               .style = start == kLocalPage ? "warning" : "",
               .id = "page"});
  }

  void list_length(Form& form) const {
    form.note({.label = with_commas(static_cast<std::int64_t>(link().size())) + " characters." +
                        (is_long() ? " Some chat and mail programs cut so long a link." : ""),
               .style = is_long() ? "warning" : "",
               .id = "length",
               .name = "Length"});
  }

  Session& session_;
  LinkHost host_;
  std::string query_;
  bool has_world_;
  std::size_t kind_;
  bool offers_stilling_ = false;
  bool stilled_ = false;
  std::shared_ptr<SharedWorld> world_;
  std::weak_ptr<void> wait_;  // lives for as long as the packing does, however that ends
};

Question question_of(const std::shared_ptr<ShareDialog>& dialog) {
  return {.title = "Share a link",
          .list_body = [dialog](Form& form) { dialog->list(form); },
          .accept = {.style = "primary"},
          .act = [dialog] { dialog->accept(); },
          .allowed = [dialog] { return !dialog->packing(); },
          .relabel = [dialog] { return dialog->too_large() ? "Save the world" : "Copy"; }};
}

}  // namespace

Question share_question(Session& session, LinkHost host) {
  std::string query = query_for(session.controller());
  const bool untouched = !query.empty() && session.controller().mark().edits == 0 &&
                         session.works().id_in_play().empty() && !session.materials().has_custom();
  return question_of(std::make_shared<ShareDialog>(session, std::move(host), std::move(query), true,
                                                   untouched ? ShareDialog::kFromTheStart : ShareDialog::kAsItIs));
}

Question share_query_question(Session& session, LinkHost host, std::string query) {
  return question_of(
      std::make_shared<ShareDialog>(session, std::move(host), std::move(query), false, ShareDialog::kFromTheStart));
}

Question follow_link_question(std::function<void(const std::string& link)> follow) {
  const auto link = std::make_shared<std::string>();
  return {"Open a link",
          [link](Form& form) {
            form.note({"Paste a link from any Talus. What you have made stays in My works, and Undo brings it back."});
            form.text({"Link"}, *link);
          },
          {.label = "Open", .style = "primary"},
          [link, follow = std::move(follow)] { follow(*link); },
          [link] { return !link->empty(); }};
}

}  // namespace talus
