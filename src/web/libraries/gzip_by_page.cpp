// formats/gzip.hpp without zlib. The page packs a gzip file as it leaves and unpacks one as it comes, with the
// browser's own streams: see web/src/gzip.ts. In between, such a file is kGzipMagic and then its plain bytes.
#include <algorithm>
#include <istream>
#include <limits>
#include <utility>

#include "formats/gzip.hpp"

struct z_stream_s {};  // NOLINT(readability-identifier-naming): the header names zlib's state

namespace talus {

struct GzipWriter::State {};

GzipWriter::GzipWriter(ByteSink sink) : sink_(std::move(sink)) { sink_(kGzipMagic); }
GzipWriter::~GzipWriter() = default;

void GzipWriter::write(const void* bytes, std::size_t size) { sink_({static_cast<const char*>(bytes), size}); }
void GzipWriter::finish() {}

GzipReader::GzipReader(std::istream& input, std::string file) : input_(input), file_(std::move(file)) {
  input_.ignore(kGzipMagic.size());
}

GzipReader::~GzipReader() = default;

std::size_t GzipReader::read(void* bytes, std::uint32_t size) {
  return input_.read(static_cast<char*>(bytes), size).gcount();
}

// To ignore() the largest count is to have no limit, and no file here is as large.
std::uint64_t GzipReader::skip(std::uint64_t size) {
  constexpr std::uint64_t kMost = std::numeric_limits<std::streamsize>::max();
  return input_.ignore(static_cast<std::streamsize>(std::min(size, kMost))).gcount();
}

}  // namespace talus
