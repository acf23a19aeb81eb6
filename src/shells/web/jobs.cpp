#include "shells/web/jobs.hpp"

#include <cstring>
#include <sstream>
#include <type_traits>
#include <utility>

#include "app/session/still.hpp"
#include "io/canvases/canvas.hpp"
#include "io/links/fields.hpp"
#include "io/worlds/world_file.hpp"
#include "shells/web/room.hpp"

namespace talus::web {
namespace {

using links::FieldReader;
using links::text_field;

enum class Job : std::uint8_t { kRead, kFollow, kCanvas, kStill, kLink };

template <typename... Plain>
std::string raw_bytes(const Plain&... values) {
  static_assert((std::is_trivially_copyable_v<Plain> && ...));
  return (std::string(reinterpret_cast<const char*>(&values), sizeof values) + ...);
}

template <typename Plain>
Plain take_raw(FieldReader& fields) {
  Plain value{};
  const std::string_view bytes = fields.bytes(sizeof value);
  std::memcpy(&value, bytes.data(), bytes.size());
  return value;
}

std::string fields_of(const LinkLabel& label) {
  return text_field(label.title) + raw_bytes(label.paused, label.among_particles);
}

LinkLabel take_label(FieldReader& fields) {
  return {std::string(fields.text()), take_raw<bool>(fields), take_raw<bool>(fields)};
}

std::string fields_of(const Problem& problem) {
  return raw_bytes(problem.severity) + text_field(problem.file) + text_field(problem.place) + text_field(problem.cause);
}

Problem take_problem(FieldReader& fields) {
  return {take_raw<Severity>(fields), std::string(fields.text()), std::string(fields.text()),
          std::string(fields.text())};
}

std::string file_of_world(const WorldState& state) {
  std::string bytes;
  write_world(state, [&](std::string_view piece) { bytes += piece; });
  return bytes;
}

WorldState world_in(std::string_view bytes) {
  std::istringstream input{std::string(bytes)};
  Problems none;  // this very version has just written it
  return read_world(input, "", none);
}

std::string answer_with(const Arrival& arrival, const WorldState& state) {
  std::string answer = raw_bytes(arrival.kind, arrival.own_materials, arrival.problems.size());
  for (const Problem& problem : arrival.problems) answer += fields_of(problem);
  return answer + fields_of(arrival.label) + file_of_world(state);
}

std::string read_job(FieldReader& fields) {
  const std::string file(fields.text());
  const auto size = take_raw<Size>(fields);
  const WorldState empty = world_in(fields.text());
  std::istringstream input{std::string(fields.rest)};
  const OpenedFile opened = read_opened_file(input, file, {empty.materials, size.width, size.height, empty.seed});
  return answer_with({opened.kind, opened.own_materials, {}, opened.problems}, opened.state.value());
}

std::string follow_job(FieldReader& fields) {
  const auto room = take_raw<Size>(fields);
  Arrival arrival;
  const FirstWorld first = first_world_of_text(fields.rest, link_room(room), arrival.problems);
  arrival.label = first.label;
  return answer_with(arrival, first.world.state());
}

std::string canvas_job(const FieldReader& fields) {
  std::string canvas;
  write_canvas(world_in(fields.rest), [&](std::string_view piece) { canvas += piece; });
  return canvas;
}

std::string still_job(FieldReader& fields) {
  const auto options = take_raw<ClipOptions>(fields);
  const auto area = take_raw<Rectangle>(fields);
  Plane<Pixel> trails(area);
  for (int y = area.top; y < area.bottom; ++y) {
    const std::string_view row = fields.bytes(area.width() * sizeof(Pixel));
    std::memcpy(trails.at(area.left, y), row.data(), row.size());
  }
  return still_of(world_in(fields.rest), options, area.empty() ? nullptr : &trails);
}

std::string link_job(FieldReader& fields) {
  const auto motion = take_raw<LinkMotion>(fields);
  const LinkLabel label = take_label(fields);
  const WorldLink link = link_to(world_in(fields.rest), label, motion);
  return text_field(link.fragment) + (link.reshaded ? file_of_world(*link.reshaded) : "");
}

std::string made_by(FieldReader fields) {
  switch (take_raw<Job>(fields)) {
    case Job::kRead:
      return read_job(fields);
    case Job::kFollow:
      return follow_job(fields);
    case Job::kCanvas:
      return canvas_job(fields);
    case Job::kStill:
      return still_job(fields);
    case Job::kLink:
      break;
  }
  return link_job(fields);
}

}  // namespace

// The materials and the seed go as an empty world.
std::string order_to_read(const std::string& file, const WorldInPlay& present) {
  return raw_bytes(Job::kRead) + text_field(file) + raw_bytes(Size{present.width, present.height}) +
         text_field(file_of_world({present.materials, Grid(1, 1), present.seed}));
}

std::string order_to_follow(std::string_view link, Size room) { return raw_bytes(Job::kFollow, room).append(link); }

std::string order_for_canvas() { return raw_bytes(Job::kCanvas); }

std::string order_for_still(const ClipOptions& options, const Plane<Pixel>* trails) {
  const Rectangle area = trails != nullptr ? trails->area() : Rectangle{};
  std::string order = raw_bytes(Job::kStill, options, area);
  for (int y = area.top; trails != nullptr && y < area.bottom; ++y) {
    order.append(reinterpret_cast<const char*>(trails->at(area.left, y)), area.width() * sizeof(Pixel));
  }
  return order;
}

std::string order_for_link(const LinkLabel& label, LinkMotion motion) {
  return raw_bytes(Job::kLink, motion) + fields_of(label);
}

// The last byte says whether it was refused.
std::string do_job(std::string_view order) {
  try {
    return made_by({order}) + '\0';
  } catch (const Refused& refused) {
    return fields_of(refused.problem()) + '\1';
  }
}

void check_answer(std::string& answer) {
  const bool refused = answer.back() != '\0';
  answer.pop_back();
  if (!refused) return;
  FieldReader fields{answer};
  const Problem problem = take_problem(fields);
  throw Refused(problem.file, problem.place, problem.cause);
}

Arrival Arrival::take_from(std::string& answer) {
  FieldReader fields{answer};
  Arrival arrival{take_raw<std::optional<FileKind>>(fields), take_raw<bool>(fields)};
  for (auto left = take_raw<std::size_t>(fields); left > 0; --left) arrival.problems.push_back(take_problem(fields));
  arrival.label = take_label(fields);
  answer.erase(0, answer.size() - fields.rest.size());
  return arrival;
}

std::string take_fragment(std::string& answer) {
  FieldReader fields{answer};
  std::string fragment(fields.text());
  answer.erase(0, answer.size() - fields.rest.size());
  return fragment;
}

}  // namespace talus::web
