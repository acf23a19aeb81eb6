// Sixty-four bytes in as many vectors as this target needs, and their conversions to and from 64 bits.
#if defined(TALUS_BLOCK_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TALUS_BLOCK_INL
#undef TALUS_BLOCK_INL
#else
#define TALUS_BLOCK_INL
#endif

#include <hwy/highway.h>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "engine/rule/dice.hpp"
#include "engine/rule/simd/byte_tables.hpp"

HWY_BEFORE_NAMESPACE();
namespace talus::tuned::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using ByteTag = hn::CappedTag<std::uint8_t, 64>;
using Bytes = hn::Vec<ByteTag>;
constexpr ByteTag kBytes;
constexpr std::size_t kLanes = hn::MaxLanes(kBytes);
constexpr std::size_t kParts = 64 / kLanes;

struct Block {
  HWY_INLINE Block() = default;  // an implicit one is not compiled for the target, and so cannot make a NEON vector
  Bytes parts[kParts];
};

#define TALUS_EACH_PART _Pragma("GCC unroll 4") for (std::size_t part = 0; part < kParts; ++part)

HWY_INLINE Block load(const std::uint8_t* bytes) {
  Block block;
  TALUS_EACH_PART block.parts[part] = hn::LoadU(kBytes, bytes + part * kLanes);
  return block;
}

HWY_INLINE void store(const Block& block, std::uint8_t* bytes) {
  TALUS_EACH_PART hn::StoreU(block.parts[part], kBytes, bytes + part * kLanes);
}

HWY_INLINE Block splat(std::uint8_t byte) {
  Block block;
  for (Bytes& part : block.parts) part = hn::Set(kBytes, byte);
  return block;
}

HWY_INLINE Block operator&(Block first, const Block& second) {
  TALUS_EACH_PART first.parts[part] = hn::And(first.parts[part], second.parts[part]);
  return first;
}

HWY_INLINE Block operator|(Block first, const Block& second) {
  TALUS_EACH_PART first.parts[part] = hn::Or(first.parts[part], second.parts[part]);
  return first;
}

HWY_INLINE Block operator^(Block first, const Block& second) {
  TALUS_EACH_PART first.parts[part] = hn::Xor(first.parts[part], second.parts[part]);
  return first;
}

// Stops at zero.
HWY_INLINE Block minus(Block first, const Block& second) {
  TALUS_EACH_PART first.parts[part] = hn::SaturatedSub(first.parts[part], second.parts[part]);
  return first;
}

// Highway 1.0.3 is older than WebAssembly's own instructions for these, and works byte by byte there.
#if HWY_TARGET == HWY_WASM
HWY_INLINE std::uint64_t to_bits(hn::Mask<ByteTag> mask, std::size_t part) {
  return std::uint64_t{wasm_i8x16_bitmask(mask.raw)} << part * kLanes;
}

HWY_INLINE Bytes shuffle(Bytes entries, Bytes indices) { return Bytes{wasm_i8x16_swizzle(entries.raw, indices.raw)}; }
HWY_INLINE Bytes shuffle_or_zero(Bytes entries, Bytes indices) { return shuffle(entries, indices); }

HWY_INLINE hn::Mask<ByteTag> from_bits(std::uint64_t bits, std::size_t part) {
  constexpr std::uint64_t kEachByte = 0x0101010101010101;
  const Bytes owners{wasm_u64x2_make(2 * part * kEachByte, (2 * part + 1) * kEachByte)};
  return hn::TestBit(shuffle(Bytes{wasm_u64x2_splat(bits)}, owners), Bytes{wasm_u64x2_splat(0x8040201008040201)});
}
#else
HWY_INLINE std::uint64_t to_bits(hn::Mask<ByteTag> mask, std::size_t part) {
  std::uint8_t bytes[8] = {};
  hn::StoreMaskBits(kBytes, mask, bytes);
  std::uint64_t bits = 0;
  std::memcpy(&bits, bytes, kLanes / 8);
  return bits << part * kLanes;
}

HWY_INLINE Bytes shuffle(Bytes entries, Bytes indices) { return hn::TableLookupBytes(entries, indices); }
HWY_INLINE Bytes shuffle_or_zero(Bytes entries, Bytes indices) { return hn::TableLookupBytesOr0(entries, indices); }

HWY_INLINE hn::Mask<ByteTag> from_bits(std::uint64_t bits, std::size_t part) {
  const std::uint64_t own = bits >> part * kLanes;
  std::uint8_t bytes[8];
  std::memcpy(bytes, &own, sizeof own);
  return hn::LoadMaskBits(kBytes, bytes);
}
#endif

// The same from a word in memory, of which more may be read. x86 loads it straight into every lane.
HWY_INLINE hn::Mask<ByteTag> from_bits(const std::uint64_t* word, std::size_t part) {
#if HWY_TARGET == HWY_WASM
  return from_bits(*word, part);
#else
  return hn::LoadMaskBits(kBytes, reinterpret_cast<const std::uint8_t*>(word) + part * kLanes / 8);
#endif
}

// The cells of `chosen` where a bit is set, and of `otherwise` elsewhere.
HWY_INLINE Block select(std::uint64_t bits, const Block& chosen, Block otherwise) {
  TALUS_EACH_PART {
    otherwise.parts[part] = hn::IfThenElse(from_bits(bits, part), chosen.parts[part], otherwise.parts[part]);
  }
  return otherwise;
}

HWY_INLINE std::uint64_t equal(const Block& first, const Block& second) {
  std::uint64_t bits = 0;
  TALUS_EACH_PART bits |= to_bits(hn::Eq(first.parts[part], second.parts[part]), part);
  return bits;
}

HWY_INLINE std::uint64_t equal(const Block& block, std::uint8_t byte) { return equal(block, splat(byte)); }

HWY_INLINE std::uint64_t greater(const Block& first, const Block& second) {
  std::uint64_t bits = 0;
  TALUS_EACH_PART bits |= to_bits(hn::Gt(first.parts[part], second.parts[part]), part);
  return bits;
}

// The same for bytes that are read as signed, which is cheaper on x86.
HWY_INLINE std::uint64_t greater_signed(const Block& first, const Block& second) {
  const hn::RebindToSigned<ByteTag> bytes;
  std::uint64_t bits = 0;
  TALUS_EACH_PART {
    const auto is_greater = hn::Gt(hn::BitCast(bytes, first.parts[part]), hn::BitCast(bytes, second.parts[part]));
    bits |= to_bits(hn::RebindMask(kBytes, is_greater), part);
  }
  return bits;
}

// The cells in which the one bit of `flag` is set.
HWY_INLINE std::uint64_t having(const Block& block, std::uint8_t flag) {
  std::uint64_t bits = 0;
#if HWY_ARCH_X86 && HWY_TARGET > HWY_AVX3
  // Without mask registers, to_bits() takes each byte's top bit.
  const hn::Repartition<std::uint16_t, ByteTag> pairs;
  TALUS_EACH_PART {
    const auto raised = hn::ShiftLeftSame(hn::BitCast(pairs, block.parts[part]), std::countl_zero(flag));
    bits |= to_bits(hn::MaskFromVec(hn::BitCast(kBytes, raised)), part);
  }
#else
  TALUS_EACH_PART bits |= to_bits(hn::TestBit(block.parts[part], hn::Set(kBytes, flag)), part);
#endif
  return bits;
}

// The cells with any of the bits of `flags`.
HWY_INLINE std::uint64_t having_any(const Block& block, std::uint8_t flags) { return ~equal(block & splat(flags), 0); }

HWY_INLINE bool any_set(const Block& block) {
  Bytes all = block.parts[0];
  for (const Bytes& part : block.parts) all = hn::Or(all, part);
  return to_bits(hn::Eq(all, hn::Zero(kBytes)), 0) != ~std::uint64_t{0} >> (64 - kLanes);
}

// Looks up 64 materials in a table, of which only the first `count` entries may be other than zero.
class Lookup {
 public:
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3_DL
  // VBMI permutes 128 bytes at once. If the table is no longer, kNoMaterial wraps round to an entry that is zero.
  HWY_INLINE Lookup(const ByteTable& table, int count)
      : first_(hn::LoadU(kBytes, table.data())),
        second_(hn::LoadU(kBytes, table.data() + 64)),
        rest_(count < 128 ? nullptr : table.data() + 128) {}

  static int entries_read(int count) { return count < 128 ? 128 : 256; }

  HWY_INLINE Block operator()(const Block& materials) const {
    const __m512i ids = materials.parts[0].raw;
    __m512i found = _mm512_permutex2var_epi8(first_.raw, ids, second_.raw);
    if (HWY_UNLIKELY(rest_ != nullptr)) {
      const __m512i high = _mm512_permutex2var_epi8(_mm512_loadu_si512(rest_), ids, _mm512_loadu_si512(rest_ + 64));
      found = _mm512_mask_blend_epi8(_mm512_movepi8_mask(ids), found, high);
    }
    Block block;
    block.parts[0] = Bytes{found};
    return block;
  }

 private:
  Bytes first_;
  Bytes second_;
  const std::uint8_t* rest_;
#else
  HWY_INLINE Lookup(const ByteTable& table, int count) : table_(table.data()), count_(count) {}

  static int entries_read(int count) { return count; }

  // One shuffle for each sixteen materials.
  HWY_INLINE Block operator()(const Block& materials) const {
    if (count_ <= 16) {
      const Bytes entries = hn::LoadDup128(kBytes, table_);
      Block found;
      TALUS_EACH_PART found.parts[part] = shuffle_or_zero(entries, materials.parts[part]);
      return found;
    }
#if HWY_ARCH_X86
    if (count_ <= 128) return by_differences(materials);
#endif
    Block ids = materials;
    Block found = splat(0);
    int done = 0;
    do {
      const Bytes entries = hn::LoadDup128(kBytes, table_ + done);
      TALUS_EACH_PART {
        found.parts[part] = hn::Or(found.parts[part], among_sixteen(entries, ids.parts[part]));
        ids.parts[part] = hn::Sub(ids.parts[part], hn::Set(kBytes, 16));
      }
      done += 16;
    } while (done < count_);
    return found;
  }

 private:
  // Zero for an index from 16 up, which only x86 must be told.
  static HWY_INLINE Bytes among_sixteen(Bytes entries, Bytes indices) {
    return shuffle_or_zero(entries, HWY_ARCH_X86 ? hn::SaturatedAdd(indices, hn::Set(kBytes, 0x70)) : indices);
  }

  // An x86 shuffle reads an index's low four bits, and gives zero for a negative one. So each sixteen's difference from
  // the one before reaches every id from there up, and the differences add up to the id's own entry.
  [[nodiscard]] HWY_INLINE Block by_differences(Block ids) const {
    const hn::RebindToSigned<ByteTag> signed_bytes;
    Bytes before = hn::LoadDup128(kBytes, table_);
    Block found;
    TALUS_EACH_PART found.parts[part] = shuffle_or_zero(before, ids.parts[part]);
    int done = 16;
    do {
      const Bytes entries = hn::LoadDup128(kBytes, table_ + done);
      const Bytes difference = hn::Xor(entries, before);
      TALUS_EACH_PART {
        Bytes& id = ids.parts[part];
        id = hn::BitCast(kBytes, hn::SaturatedSub(hn::BitCast(signed_bytes, id), hn::Set(signed_bytes, 16)));
        found.parts[part] = hn::Xor(found.parts[part], shuffle_or_zero(difference, id));
      }
      before = entries;
      done += 16;
    } while (done < count_);
    return found;
  }

  const std::uint8_t* table_;
  int count_;
#endif
};

// RowDice::byte for the 64 cells from x, a multiple of 4.
HWY_INLINE Block dice_bytes(const RowDice& dice, int x) {
  const hn::Repartition<std::uint32_t, ByteTag> words;
  Block block;
  TALUS_EACH_PART {
    const auto first = static_cast<std::uint32_t>(dice.key + static_cast<unsigned>(x) / 4 + part * kLanes / 4);
    auto value = hn::Add(hn::Iota(words, 0), hn::Set(words, first));
    value = hn::Mul(hn::Xor(value, hn::ShiftRight<16>(value)), hn::Set(words, kMixFirst));
    value = hn::Mul(hn::Xor(value, hn::ShiftRight<15>(value)), hn::Set(words, kMixSecond));
    block.parts[part] = hn::BitCast(kBytes, hn::Xor(value, hn::ShiftRight<16>(value)));
  }
  return block;
}

#undef TALUS_EACH_PART

}  // namespace talus::tuned::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
