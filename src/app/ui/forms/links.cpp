#include "app/ui/forms/links.hpp"

#include <memory>
#include <optional>
#include <utility>

#include "app/session/links/sharing.hpp"
#include "app/ui/figures.hpp"

namespace talus {
namespace {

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
  }

  [[nodiscard]] bool too_large() const { return kind_ == kAsItIs && world_->fragment.empty(); }
  void accept() { too_large() ? session_.controller().perform(Action::kSave) : host_.copy(link()); }

 private:
  void pack() {
    if (kind_ == kAsItIs && !world_) world_ = share_world(session_.controller());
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

  void list_page(Form& form) {
    std::string& page = session_.settings().page;
    form.heading("The page that it leads to");
    form.text({"Page", "The address of Talus on the web, such as example.org/talus/."}, page);
    form.note({.label = "It starts with " + link_start(page) + (page.empty() ? ", which is this computer" : "") +
                        ". “Open a link”, in any Talus, takes it wherever it leads.",
               .id = "page"});
  }

  void list_length(Form& form) const {
    const bool is_long = world_->fragment.size() > kWorldFragment.size() + kShortLink;
    form.note({.label = with_commas(static_cast<std::int64_t>(link().size())) + " characters." +
                        (is_long ? " Some chat and mail programs cut so long a link. A world at rest has a shorter one."
                                 : ""),
               .style = is_long ? "warning" : "",
               .id = "length",
               .name = "Length"});
  }

  Session& session_;
  LinkHost host_;
  std::string query_;
  bool has_world_;
  std::size_t kind_;
  std::optional<SharedWorld> world_;
};

Question question_of(const std::shared_ptr<ShareDialog>& dialog) {
  return {.title = "Share a link",
          .list_body = [dialog](Form& form) { dialog->list(form); },
          .accept = {.style = "primary"},
          .act = [dialog] { dialog->accept(); },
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

Question follow_link_question(Session& session, const LinkRoom& room) {
  const auto link = std::make_shared<std::string>();
  return {"Open a link",
          [link](Form& form) {
            form.note({"Paste a link from any Talus. What you have made stays in My works, and Undo brings it back."});
            form.text({"Link"}, *link);
          },
          {.label = "Open", .style = "primary"},
          [&session, link, room] { follow_link(session, *link, room); },
          [link] { return !link->empty(); }};
}

}  // namespace talus
