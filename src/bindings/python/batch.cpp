// Many worlds of one size and one set of materials. Each is an ordinary world that steps on one thread at a time.
#include <algorithm>
#include <atomic>
#include <numeric>

#include "bindings/python/shared_world.hpp"
#include "platform/memory.hpp"

namespace talus::python {
namespace {

using Indices = GivenArray<const std::int64_t, 1>;
using Seeds = GivenArray<const std::uint64_t, 1>;
using Wholes = GivenArray<const std::int32_t, 1>;
using Shapes = GivenArray<const std::int32_t, 2>;

// Every method takes the indices of some worlds, and arrays with a row for each of those.
class WorldBatch {
 public:
  // A world starts as the scenario does with its seed, or with none as a copy of the model.
  WorldBatch(SharedWorld& model, std::optional<std::string> scenario, std::size_t count, int threads)
      : model_(model.use([](const TalusWorld* world) { return world->engine.state(); })),
        scenario_(std::move(scenario)),
        threads_(threads_allowed(threads)) {
    const std::size_t each = 2 * model_.grid.bytes();  // with its steppers
    if (count > system_free_memory() / each) {
      throw Failure(TALUS_ERROR_MEMORY, "there is not enough memory for " + std::to_string(count) + " such worlds");
    }
    worlds_.resize(count);
  }

  void reset(const Indices& which, const Seeds& seeds) {
    require_rows(which, seeds.shape(0));
    visit(which, [&](std::size_t row, OwnedWorld& world) { world = start(seeds(row)); });
  }

  // Each world's cells are copied while they are still in the cache.
  void step(const Indices& which, std::int64_t ticks, const GivenArray<std::uint8_t, 3>& out) {
    const std::size_t size = require_planes(which, out);
    std::vector<std::int64_t> left(which.size(), ticks);
    visit_in_slices(which, [&](std::size_t row, OwnedWorld& world, const TimeSlice& slice) {
      while (left[row] > 0) {
        made(world)->engine.step();
        if (--left[row] > 0 && slice.over()) return false;
      }
      copy_cells(made(world), out.data() + row * size);
      return true;
    });
  }

  void paint(const Indices& which, const Shapes& shapes, const Wholes& materials, const TalusFilter* over,
             int coverage) {
    require_rows(which, materials.shape(0));
    check_rows(which, [&](std::size_t row) { return c_api::checked_material(*model_.materials, materials(row)); });
    edit(which, shapes, [&](std::size_t row, TalusWorld* world, const TalusShape& shape, TalusError* error) {
      TalusPaintDef definition = talus_default_paint_def(shape, materials(row));
      definition.over = over;
      definition.coverage = coverage;
      return talus_world_paint(world, &definition, error);
    });
  }

  void warm(const Indices& which, const Shapes& shapes, const Wholes& degrees) {
    require_rows(which, degrees.shape(0));
    edit(which, shapes, [&](std::size_t row, TalusWorld* world, const TalusShape& shape, TalusError* error) {
      return talus_world_warm(world, &shape, degrees(row), error);
    });
  }

  void push(const Indices& which, const Shapes& shapes, const GivenArray<const float, 2>& velocities, bool air) {
    require_rows(which, velocities.shape(1) == 2 ? velocities.shape(0) : SIZE_MAX);
    check_rows(which, [&](std::size_t row) { return c_api::held_velocity(velocities(row, 0), velocities(row, 1), 1); });
    edit(which, shapes, [&](std::size_t row, TalusWorld* world, const TalusShape& shape, TalusError* error) {
      return (air ? talus_world_blow : talus_world_stir)(world, &shape, velocities(row, 0), velocities(row, 1), error);
    });
  }

  // One array of ids is for all the worlds.
  void set_cells(const Indices& which, const GivenArray<const std::uint8_t, 3>& ids, int x, int y) {
    if (ids.shape(0) != 1) require_rows(which, ids.shape(0));
    const auto side = [&](int axis) { return static_cast<int>(std::min<std::size_t>(ids.shape(axis), INT32_MAX)); };
    const TalusRectangle area{x, y, side(2), side(1)};
    const auto highest = [](int most, int id) { return id == TALUS_EDGE ? most : std::max(most, id); };
    static_cast<void>(
        c_api::checked_material(*model_.materials, std::accumulate(ids.data(), ids.data() + ids.size(), 0, highest)));
    const std::size_t apart = ids.shape(0) == 1 ? 0 : ids.shape(1) * ids.shape(2);
    visit(which, [&](std::size_t row, OwnedWorld& world) {
      attempt([&](TalusError* error) {
        return talus_world_set_cells(made(world), &area, ids.data() + row * apart, error);
      });
    });
  }

  void temperatures(const Indices& which, const GivenArray<float, 3>& out) {
    const std::size_t size = require_planes(which, out);
    const TalusRectangle all = c_api::public_rectangle(model_.grid.bounds());
    visit(which, [&](std::size_t row, OwnedWorld& world) {
      attempt([&](TalusError* error) {
        return talus_world_temperatures(made(world), &all, out.data() + row * size, error);
      });
    });
  }

  NewArray<std::int64_t> count(const Indices& which, const std::optional<Shapes>& shapes, const TalusFilter& filter) {
    if (shapes) check_shapes(which, *shapes);
    return ask<std::int64_t>(which, [&](std::size_t row, const TalusWorld* world) {
      const TalusShape shape = shapes ? shape_of(&(*shapes)(row, 0)) : TalusShape{};
      return attempt(
          [&](TalusError* error) { return talus_world_count(world, shapes ? &shape : nullptr, &filter, error); });
    });
  }

  // An array of answer(row, world).
  template <typename Value, typename Answer>
  NewArray<Value> ask(const Indices& which, const Answer& answer) {
    std::vector<Value> values(which.size());
    visit(which, [&](std::size_t row, OwnedWorld& world) { values[row] = answer(row, made(world)); });
    return array_of(std::move(values), {which.size()});
  }

  SharedWorld* copy_out(std::size_t index, int threads) {
    const WithoutGil released;
    const std::scoped_lock turn(turns_);
    return new SharedWorld(world_in_state(made(worlds_.at(index))->engine.state(), threads));
  }

  void copy_in(std::size_t index, SharedWorld& shared) {
    WorldState state = shared.use([](const TalusWorld* world) { return world->engine.state(); });
    const WithoutGil released;
    if (state.grid.bounds() != model_.grid.bounds()) c_api::reject("the world is not of the batch's size");
    if (state.materials->set() != model_.materials->set())
      c_api::reject("the world has other materials than the batch");
    state.materials = model_.materials;
    const std::scoped_lock turn(turns_);
    worlds_.at(index) = world_in_state(std::move(state), 1);
  }

 private:
  static TalusWorld* made(const OwnedWorld& world) { return c_api::given(world.get(), "a world that was never reset"); }

  [[nodiscard]] OwnedWorld start(std::uint64_t seed) const {
    if (!scenario_) {
      WorldState state = model_;
      state.seed = seed;
      return world_in_state(std::move(state), 1);
    }
    const TalusMaterials materials{model_.materials};
    TalusWorldDef definition = talus_default_world_def();
    definition.scenario = scenario_->c_str();
    definition.materials = &materials;
    definition.width = model_.grid.width();
    definition.height = model_.grid.height();
    definition.seed = seed;
    return OwnedWorld(attempt([&](TalusError* error) { return talus_world_create(&definition, error); }));
  }

  static void require_rows(const Indices& which, std::size_t rows) {
    if (rows != which.size()) c_api::reject("an array must have a row for each world");
  }

  // Returns the cells in a world.
  template <typename Array>
  [[nodiscard]] std::size_t require_planes(const Indices& which, const Array& planes) const {
    const std::size_t width = model_.grid.width();
    const std::size_t height = model_.grid.height();
    require_rows(which, planes.shape(1) == height && planes.shape(2) == width ? planes.shape(0) : SIZE_MAX);
    return width * height;
  }

  // So that a mistake in one row leaves every world as it was.
  template <typename Check>
  static void check_rows(const Indices& which, const Check& check) {
    for (std::size_t row = 0; row < which.size(); ++row) {
      try {
        static_cast<void>(check(row));
      } catch (const std::invalid_argument& mistake) {
        c_api::reject("world " + std::to_string(which(row)) + ": " + mistake.what());
      }
    }
  }

  static void check_shapes(const Indices& which, const Shapes& shapes) {
    require_rows(which, shapes.shape(1) == kShapeNumbers ? shapes.shape(0) : SIZE_MAX);
    check_rows(which, [&](std::size_t row) { return c_api::engine_shape(shape_of(&shapes(row, 0))); });
  }

  template <typename Edit>
  void edit(const Indices& which, const Shapes& shapes, const Edit& change) {
    check_shapes(which, shapes);
    visit(which, [&](std::size_t row, OwnedWorld& world) {
      attempt([&](TalusError* error) { return change(row, made(world), shape_of(&shapes(row, 0)), error); });
    });
  }

  // A copy, as another thread could change the array. A world that came twice would be used by two threads.
  [[nodiscard]] std::vector<std::size_t> checked(const Indices& which) const {
    std::vector<std::size_t> indices(which.data(), which.data() + which.size());
    std::vector<bool> seen(worlds_.size());
    for (const std::size_t index : indices) {
      if (seen.at(index)) c_api::reject("world " + std::to_string(index) + " is chosen twice");
      seen[index] = true;
    }
    return indices;
  }

  void visit(const Indices& which, const std::function<void(std::size_t, OwnedWorld&)>& work) {
    visit_in_slices(which, [&](std::size_t row, OwnedWorld& world, const TimeSlice& /*slice*/) {
      work(row, world);
      return true;
    });
  }

  // Calls work(row, world, slice) for each world until that returns true. Worlds differ widely in cost, so each thread
  // takes the next that is free.
  void visit_in_slices(const Indices& which,
                       const std::function<bool(std::size_t, OwnedWorld&, const TimeSlice&)>& work) {
    const std::vector<std::size_t> indices = checked(which);
    std::vector<std::size_t> rows(indices.size());
    std::iota(rows.begin(), rows.end(), 0);
    constexpr std::size_t kDone = SIZE_MAX;
    while (true) {
      {
        const WithoutGil released;
        const std::scoped_lock turn(turns_);
        const TimeSlice slice;
        std::atomic<std::size_t> next = 0;
        share(rows.size(), [&] {
          const StandardArithmetic arithmetic;
          for (std::size_t place = next++; place < rows.size(); place = next++) {
            if (work(rows[place], worlds_[indices[rows[place]]], slice)) rows[place] = kDone;
            if (slice.over()) break;
          }
        });
      }
      std::erase(rows, kDone);
      if (rows.empty()) return;
      heed_signals();
    }
  }

  // Runs the job on as many threads as could have a world.
  void share(std::size_t worlds, const std::function<void()>& job) const {
    const int threads = static_cast<int>(std::min<std::size_t>(worlds, threads_));
    if (threads <= 1) return job();
    c_api::executor_for(threaded_definition(threads))->run(threads, [&](int /*index*/) { job(); });
  }

  WorldState model_;
  std::optional<std::string> scenario_;
  int threads_;
  Turns turns_;
  std::vector<OwnedWorld> worlds_;
};

auto asking(std::uint64_t (*answer)(const TalusWorld*)) {
  return [answer](WorldBatch& batch, const Indices& which) {
    return batch.ask<std::uint64_t>(which, [&](std::size_t /*row*/, const TalusWorld* world) { return answer(world); });
  };
}

}  // namespace

void bind_batch(nb::module_& module) {
  nb::class_<WorldBatch>(module, "Batch")
      .def(nb::init<SharedWorld&, std::optional<std::string>, std::size_t, int>(), nb::arg(), nb::arg().none(),
           nb::arg(), nb::arg())
      .def("reset", &WorldBatch::reset)
      .def("step", &WorldBatch::step, nb::arg(), nb::arg(), nb::arg().noconvert())
      .def("paint", &WorldBatch::paint, nb::arg(), nb::arg(), nb::arg(), nb::arg().none(), nb::arg())
      .def("warm", &WorldBatch::warm)
      .def("push", &WorldBatch::push)
      .def("set_cells", &WorldBatch::set_cells)
      .def("temperatures", &WorldBatch::temperatures, nb::arg(), nb::arg().noconvert())
      .def("count", &WorldBatch::count, nb::arg(), nb::arg().none(), nb::arg())
      .def("copy_out", &WorldBatch::copy_out)
      .def("copy_in", &WorldBatch::copy_in)
      .def("ticks", asking(talus_world_tick))
      .def("seeds", asking([](const TalusWorld* world) { return world->engine.state().seed; }))
      .def("hashes", asking([](const TalusWorld* world) { return hash_of(world->engine.state()); }))
      .def("at_rest", asking([](const TalusWorld* world) -> std::uint64_t { return talus_world_at_rest(world); }));
}

}  // namespace talus::python
