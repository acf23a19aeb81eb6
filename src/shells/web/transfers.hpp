#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>

#include "app/session/links/sharing.hpp"
#include "app/session/session.hpp"
#include "shells/web/chores.hpp"
#include "shells/web/files.hpp"
#include "shells/web/jobs.hpp"

namespace talus::web {

// Whole worlds on their way into the page and out of it, each as a chore. Every outcome is a notice.
class Transfers {
 public:
  Transfers(Session& session, Files& files, Chores& chores) : session_(session), files_(files), chores_(chores) {}

  // By the start of a file: a world, a picture, a canvas or a scene.
  [[nodiscard]] static bool holds_world(const std::string& name, const std::string& bytes);
  // The page cannot come back to a file, so what it gave is kept as a work.
  void open(const std::string& name, std::string bytes);
  void follow_link(const std::string& link, Size room);
  void resume(const Work& work, std::string world, std::string capture);

  void save_as(const std::string& name);
  void export_still(const ClipOptions& options);
  void pack_link(LinkMotion motion, LinkTaker take);

 private:
  using Parcel = std::shared_ptr<std::string>;

  // Adds to a chore that leaves a world in the parcel: it reads that world, and then has it loaded.
  void bring_in(Chore chore, const Parcel& parcel, bool from_job, const std::string& file,
                std::function<void(WorldState, Arrival)> load);
  [[nodiscard]] bool world_is_small() const;

  Session& session_;
  Controller& controller_ = session_.controller();
  Files& files_;
  Chores& chores_;
};

}  // namespace talus::web
