// Compiled once plainly and once for each vector target. The including file gives look_up() and bits_having().

inline void survey_terrain(const Terrain::Kinds& kinds, const MaterialId* materials, const BodyId* owners,
                           std::ptrdiff_t stride, int rows, Terrain::Layers* layers) {
  for (int row = 0; row < rows; ++row) __builtin_prefetch(materials + row * stride);
  for (int row = 0; row < rows; ++row, materials += stride, owners += stride) {
    alignas(64) std::array<std::uint8_t, kChunkWidth> bytes;
    look_up(kinds.bits, kinds.count, materials, bytes.data());
    Terrain::Layers& found = layers[row];
    found = {~bits_having(bytes.data(), Terrain::Kinds::kYields), bits_having(bytes.data(), Terrain::Kinds::kBreaks),
             bits_having(bytes.data(), Terrain::Kinds::kPowder), bits_having(bytes.data(), Terrain::Kinds::kLiquid)};
    if (found.solid == 0) continue;
#pragma omp simd
    for (int x = 0; x < kChunkWidth; ++x) bytes[x] = owners[x] == kNoBody ? 255 : 0;
    const std::uint64_t unowned = bits_having(bytes.data(), 255);
    found.solid &= unowned;
    found.breakable &= unowned;
  }
}
