// The fields of a machine's parts.
#pragma once

#include "engine/materials/machine_fields.hpp"
#include "engine/particles/items.hpp"
#include "io/materials/fields/kinds.hpp"

namespace talus::fields {

inline constexpr Number kScaleDegrees{0, kHighestNote};

inline constexpr Key kRole{"role", "What it does in a circuit."};

template <class Visit>
void for_each_field(Of<PartNote> /*owner*/, const Visit& visit) {
  visit(&PartNote::voice, Choice<7>{{"none", "world", "chime", "marimba", "pluck", "drum", "bell"}},
        Key{"voice", "The sound of the note. With world, it is that of the world's walls."});
  visit(&PartNote::degree, kScaleDegrees,
        Key{"degree", "Its degree of the world's scale. Without this, the higher it lies the higher it plays."});
  visit(&PartNote::midi_channel, Number{1, 16}, Key{"midi_channel", "The MIDI channel. Drums are on 10."});
  visit(&PartNote::midi_keys, Several<Number>{{0, 127}, kMostMidiKeys},
        Key{"midi_keys", "MIDI keys to send instead, from the bottom of the world to the top."});
}

template <class Visit>
void for_each_field(Of<Electric> /*owner*/, const Visit& visit) {
  constexpr Decimal kReading{kColdest, kHottest};
  visit(&Electric::role,
        Choice<17>{{"none", "conductor", "outlet", "switch", "crossing", "diode", "source", "clock", "touch_sensor",
                    "heat_sensor", "pressure_sensor", "and", "or", "not", "xor", "toggle", "delay"}},
        kRole);
  visit(&Electric::beats, Decimal{kLeastBeats, kMostBeats}, Key{"beats", "A clock's period, or a delay's step."});
  visit(&Electric::above, kReading,
        Key{"above", "A sensor is live above so many degrees Celsius, or atmospheres over the sky's."});
  visit(&Electric::below, kReading, Key{"below", "A sensor is live below so many."});
  visit(&Electric::senses, Tag{"Anything loose"}, Key{"senses", "The only tag that a touch sensor feels."});
  visit(&Electric::color, Rgb{}, Key{"color", "Its colour while it is live."});
  visit(&Electric::emission, kByte, Key{"emission", "How brightly it glows while it is live."});
  visit(&Electric::drives, Flag{}, Key{"drives", "A fan or a motor that it touches runs only while it is live."});
  visit(&Electric::opens, Flag{}, Key{"opens", "Its cells make way while it is live, as a door does."});
  visit(&Electric::temperature, kDegrees, Key{"temperature", "While it is live, it heats or cools itself to this."});
  visit(&Electric::attracts, Tag{"Nothing"}, Key{"attracts", "While it is live, it pulls what has this tag."});
  visit(&Electric::reach, Number{1, kLongestPull}, Key{"reach", "How far it pulls, in cells."});
  visit(&Electric::note, Group{}, Key{"note", "What it plays as it becomes live."});
}

template <class Visit>
void for_each_field(Of<Passage> /*owner*/, const Visit& visit) {
  visit(&Passage::what, Bits{{"powders", "liquids", "gases", "creatures"}}, Key{"what", "What gets through."});
  visit(&Passage::towards, kSides,
        Key{"towards", "It forces them that way. Without this they go as they would fall, rise or spread."});
  visit(&Passage::to, MaterialName{"Its far side"}, Key{"to", "The material at which they come out, wherever it is."});
  visit(&Passage::chance, kRate, Key{"chance", "The percent chance a tick that a cell gets through."});
}

}  // namespace talus::fields
