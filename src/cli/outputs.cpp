#include "cli/outputs.hpp"

#include <unistd.h>

#include <array>
#include <cerrno>
#include <string>
#include <string_view>
#include <system_error>

#include "cli/console.hpp"
#include "cli/interrupt.hpp"
#include "formats/canvas.hpp"
#include "formats/file_kind.hpp"
#include "formats/text.hpp"
#include "formats/world_file.hpp"
#include "picture/png.hpp"

namespace talus {
namespace {

namespace fs = std::filesystem;

struct OutputFormat {
  std::string_view ending;
  void (*write)(const WorldState&, const ByteSink&);
};

void write_picture(const WorldState& state, const ByteSink& sink) { sink(encode_png(state)); }

constexpr std::array<OutputFormat, 3> kFormats{
    {{".talus", write_world}, {".json", write_canvas}, {".png", write_picture}}};

const OutputFormat& format_of(const fs::path& path) {
  const std::string ending = path.extension().string();
  for (const OutputFormat& format : kFormats) {
    if (fold_name(ending) == format.ending) return format;
  }
  refuse(path.string(), (ending.empty() ? "the name has no ending" : "this version cannot write " + ending + " files") +
                            "; --out takes .talus (the whole world), .json (a Scree canvas) or .png (a picture)");
}

void check_writable(const fs::path& path) {
  std::error_code error;
  const fs::path folder = path.has_parent_path() ? path.parent_path() : ".";
  if (!fs::is_directory(folder, error)) refuse(path.string(), "there is no folder " + folder.string());
  const fs::file_status status = fs::status(path, error);
  if (status.type() == fs::file_type::none) refuse(path.string(), "it cannot be written: " + error.message());
  if (fs::is_directory(status)) refuse(path.string(), "this is a folder; --out needs a file's name");
  if (access(folder.c_str(), W_OK | X_OK) != 0 || (fs::exists(status) && access(path.c_str(), W_OK) != 0)) {
    refuse(path.string(), "it cannot be written: " + std::generic_category().message(errno));
  }
}

bool same_file(const fs::path& first, const fs::path& second) {
  std::error_code missing;
  return fs::equivalent(first, second, missing);
}

// A canvas or a world may be stepped in place.
void check_spares_inputs(const fs::path& path, const WorldOptions& inputs) {
  if (same_file(path, inputs.materials.core) || same_file(path, inputs.materials.overlay)) {
    refuse(path.string(), "--out would overwrite the material file; choose another name");
  }
  if (same_file(path, inputs.file) && kind_of(*open_input(path), path.string()) == FileKind::kScene) {
    refuse(path.string(), "--out would overwrite the scene file; choose another name");
  }
}

}  // namespace

void check_outputs(const RunOptions& options) {
  for (const fs::path& path : options.outputs) {
    format_of(path);
    check_writable(path);
    check_spares_inputs(path, options.world);
  }
}

void write_output(const WorldState& state, const fs::path& path) {
  const OutputFormat& format = format_of(path);
  with_signals_held([&](const std::function<void()>& stop_if_signalled) {
    stream_to_file(path, [&](const ByteSink& file) {
      format.write(state, [&](std::string_view bytes) {
        stop_if_signalled();
        file(bytes);
      });
    });
  });
}

}  // namespace talus
