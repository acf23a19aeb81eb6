#include "shells/web/transfers.hpp"

#include <optional>
#include <sstream>
#include <utility>

#include "app/session/attempt.hpp"
#include "app/session/still.hpp"
#include "io/images/image_import.hpp"
#include "io/text/text.hpp"
#include "io/worlds/world_slices.hpp"

namespace talus::web {
namespace {

// Below these, a job takes less time than handing it over does.
constexpr int kQuickCells = 256 * 256;
constexpr std::size_t kQuickFile = std::size_t{16} << 10;

// A step that appends the world to the parcel.
Chore::Step packing_of(std::shared_ptr<const WorldState> state, std::shared_ptr<std::string> parcel) {
  return [state = std::move(state), parcel = std::move(parcel), writer = std::shared_ptr<WorldWriter>()]() mutable {
    if (writer) return writer->write_on();
    writer = std::make_shared<WorldWriter>(*state, [&bytes = *parcel](std::string_view piece) { bytes += piece; });
    return true;
  };
}

// Reads a world out of a parcel.
struct Unpacking {
  std::istringstream input;
  std::optional<WorldReader> reader;

  void begin(std::string& parcel, const std::string& file, const World& present) {
    input.str(std::exchange(parcel, {}));
    reader.emplace(input, file, present.material_table());
  }
};

enum class Route : std::uint8_t { kSlices, kJob, kSession };

// The session says what is wrong with a file of no kind.
Route route_of(const std::string& name, const std::string& bytes) {
  std::istringstream input(bytes);
  try {
    if (is_image(input)) return Route::kJob;
    const FileKind kind = kind_of(input, name);
    if (kind == FileKind::kWorld) return Route::kSlices;
    return kind == FileKind::kCanvas || kind == FileKind::kScene ? Route::kJob : Route::kSession;
  } catch (const Refused&) {
    return Route::kSession;
  }
}

}  // namespace

bool Transfers::holds_world(const std::string& name, const std::string& bytes) {
  return route_of(name, bytes) != Route::kSession;
}

bool Transfers::world_is_small() const {
  const Rectangle bounds = controller_.world().bounds();
  return bounds.width() * bounds.height() <= kQuickCells;
}

void Transfers::bring_in(Chore chore, const Parcel& parcel, bool from_job, const std::string& file,
                         std::function<void(WorldState, Arrival)> load) {
  struct Reading : Unpacking {
    Arrival arrival;
  };
  const auto reading = std::make_shared<Reading>();
  chore.steps.emplace_back([this, reading, parcel, from_job, file] {
    if (reading->reader) return reading->reader->read_on();
    if (from_job) reading->arrival = Arrival::take_from(*parcel);
    reading->begin(*parcel, file, controller_.world());
    return true;
  });
  chore.ending = [reading, load = std::move(load)] {
    WorldState state = reading->reader->take(reading->arrival.problems);
    load(std::move(state), std::move(reading->arrival));
  };
  chore.loads = true;
  chores_.add(std::move(chore));
}

void Transfers::open(const std::string& name, std::string bytes) {
  const Route route = route_of(name, bytes);
  const bool quick = bytes.size() <= kQuickFile && world_is_small();
  const auto parcel = std::make_shared<std::string>(std::move(bytes));
  const std::string shown = printable(name);
  Chore chore{
      "Opening " + shown, shown + " was not opened", {}, [this, name, parcel] { files_.open(name, *parcel); }, true};
  if (route == Route::kSession || (route == Route::kJob && quick)) return chores_.add(std::move(chore));

  const auto lent = std::make_shared<std::shared_ptr<const MaterialTable>>();
  if (route == Route::kJob) {
    chore.steps.emplace_back([this, name, parcel, lent] {
      *lent = controller_.world().material_table();
      parcel->insert(0, order_to_read(name, WorldInPlay::of(controller_.world())));
      return false;
    });
    chore.steps.push_back(chores_.job(parcel, false));
  }
  bring_in(std::move(chore), parcel, route == Route::kJob, name, [this, name, lent](WorldState state, Arrival arrival) {
    // If the materials have changed meanwhile, it brings the former ones, as a saved world would.
    const bool own_materials = arrival.own_materials || *lent != controller_.world().material_table();
    OpenedFile opened{arrival.kind, std::move(state), own_materials, std::move(arrival.problems)};
    if (session_.take(Files::opened_path(name), std::move(opened))) session_.works().count_as_made();
  });
}

void Transfers::follow_link(const std::string& link, Size room) {
  const auto parcel = std::make_shared<std::string>(order_to_follow(link, room));
  bring_in({kOpeningLink, kBadLink, {chores_.job(parcel, false)}, nullptr}, parcel, true, kLinkFile,
           [this](WorldState state, Arrival arrival) {
             take_linked_world(session_, std::move(state), arrival.label, std::move(arrival.problems));
           });
}

void Transfers::resume(const Work& work, std::string world, std::string capture) {
  bring_in({"Opening " + work.title, Works::not_opened(work), {}, nullptr},
           std::make_shared<std::string>(std::move(world)), false, work.title,
           [this, work, capture = std::move(capture)](WorldState state, Arrival arrival) {
             session_.works().resume(work, std::move(state), std::move(arrival.problems), capture);
           });
}

// With no room for a copy of the world, this and the next two are done at once.
void Transfers::save_as(const std::string& name) {
  const std::filesystem::path path = file_request(FilePurpose::kSaveWorld).with_ending(Files::download_path(name));
  const std::shared_ptr<const WorldState> state = copy_if_room(controller_.world().state());
  if (!state) {
    files_.expect_downloads();
    session_.save(path);
    return;
  }
  const bool is_canvas = Session::saves_canvas(path);
  const auto parcel = std::make_shared<std::string>(is_canvas ? order_for_canvas() : "");
  std::vector<Chore::Step> steps{packing_of(state, parcel)};
  if (is_canvas) steps.push_back(chores_.job(parcel, world_is_small()));
  const std::string file = path.filename().string();
  chores_.add({"Saving " + printable(file), Session::kSaveFailed, std::move(steps),
               [this, file, state, parcel, saved = session_.after_saving(path)] {
                 files_.offer(file, *parcel);
                 saved (*state)();
               }});
}

void Transfers::export_still(const ClipOptions& options) {
  attempt(controller_, Session::kStillFailed, [&] {
    const std::shared_ptr<const WorldState> state = copy_if_room(controller_.world().state());
    if (!state) {
      files_.expect_downloads();
      return session_.export_still(options);
    }
    const auto parcel = std::make_shared<std::string>();
    const auto paint = [parcel, options, trails = TrailPainter::of(controller_.history(), options)] {
      const Plane<Pixel>* painted = trails ? trails->paint_on() : nullptr;
      if (trails && painted == nullptr) return true;
      *parcel = order_for_still(options, painted);
      return false;
    };
    chores_.add({"Saving a picture",
                 Session::kStillFailed,
                 {paint, packing_of(state, parcel), chores_.job(parcel, world_is_small() && !options.size)},
                 [this, parcel, name = stem_for(controller_.title()) + ".png"] { files_.offer(name, *parcel); }});
    return true;
  });
}

void Transfers::pack_link(LinkMotion motion, LinkTaker take) {
  const Rectangle bounds = controller_.world().bounds();
  const std::shared_ptr<const WorldState> state =
      bounds.width() * bounds.height() <= kMostLinkCells ? copy_if_room(controller_.world().state()) : nullptr;
  if (!state) return talus::pack_link(session_, motion, std::move(take));
  const auto parcel = std::make_shared<std::string>(order_for_link(link_label_of(controller_), motion));
  const auto link = std::make_shared<WorldLink>();
  const auto unpack = [this, parcel, link, reshaded = std::make_shared<Unpacking>()] {
    if (!reshaded->reader) {
      link->fragment = take_fragment(*parcel);
      if (parcel->empty()) return false;
      reshaded->begin(*parcel, kLinkFile, controller_.world());
    }
    if (reshaded->reader->read_on()) return true;
    Problems none;
    link->reshaded = reshaded->reader->take(none);
    return false;
  };
  chores_.add({kPackingLink,
               kLinkNotMade,
               {packing_of(state, parcel), chores_.job(parcel, world_is_small()), unpack},
               [link, take = std::move(take)] { take(std::move(*link)); }});
}

}  // namespace talus::web
