// plain_bytes.hpp for one vector target. Include it in that target's namespace, after rule/simd/block-inl.h.

using namespace tuned::HWY_NAMESPACE;  // NOLINT(google-build-using-namespace): the same target's 64-byte blocks

HWY_INLINE void look_up(const tuned::ByteTable& table, int count, const std::uint8_t* materials, std::uint8_t* found) {
  store(Lookup(table, count)(load(materials)), found);
}
HWY_INLINE void spread_bits(std::uint64_t bits, std::uint8_t* bytes) {
  store(select(bits, splat(255), splat(0)), bytes);
}
HWY_INLINE std::uint64_t bits_having(const std::uint8_t* bytes, std::uint8_t flags) {
  return having_any(load(bytes), flags);
}
HWY_INLINE std::uint64_t bits_differing(const std::uint8_t* first, const std::uint8_t* second) {
  return ~equal(load(first), load(second));
}
