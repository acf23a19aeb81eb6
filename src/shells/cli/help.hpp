// The prose of --help. The first line of a summary also stands for its command in the list of commands.
#pragma once

namespace talus::help {

inline constexpr const char* kSummary = R"(Talus: a falling-sand and particle sandbox.
With no command it opens a window on FILE, on a scenario, or on the default one.
With no display it draws the world to a new PNG file instead.
)";

inline constexpr const char* kFooter = R"(Examples:
  talus                                 play
  talus -s hourglass                    play a scenario, by name or number
  talus particles                       play with particles, on the whole screen
  talus puzzle                          play the puzzle
  talus --preset harp                   play a preset of particles in a window
  talus castle.talus                    go on with a saved world
  talus run --ticks 2400 --out a.png    draw the default world ten seconds on
  talus check my-materials.json         find the mistakes in a file

"talus COMMAND --help" tells more about a command.
Exit status: 0 success, 2 input was refused, 1 any other failure.)";

inline constexpr const char* kParticleGroup = "Particles (any of these gives the world particles)";
inline constexpr const char* kSoundGroup = "Music (kept with the world, which gets particles)";
inline constexpr const char* kOutputGroup = "Sound";

inline constexpr const char* kParticlesFooter =
    R"(The world is as large as the screen, and its seed is random. --width and --height
open a window instead.

An option beats a preset, which beats its base. --no-trails, --no-flow and so on
switch off what a preset switches on. Your own presets go in presets.toml in
~/.config/talus; those in ~/.config/bouncy are found too.

Examples:
  talus particles --preset fireworks
  talus particles --preset orbits --wells 5 --color-mode velocity
  talus particles --particles 50000 --spawn-mode off --gravity 0
  talus particles --list-presets)";

inline constexpr const char* kPuzzleFooter =
    R"(Pieces crumble into sand. Sand of one colour that joins the two walls is cleared.
High scores, unfinished runs and the last run's replay are kept in
~/.local/state/talus/puzzle.

Examples:
  talus puzzle --mode arcade --daily
  talus puzzle --autoplay --seed 7 --json --out bot.toml
  talus puzzle bot.toml                 watch a replay; "talus check" verifies one
  talus puzzle --print-config > mine.toml
  talus puzzle --config mine.toml       play by your own settings)";

inline constexpr const char* kRunFooter =
    R"(The same world, seed and ticks give the same result, and the same hash, whatever
the backend, the threads or the machine.

A canvas or a .talus world has its own size. A .talus world also has its own
seed and materials: --seed gives it another future, and with --materials or
--core-materials it takes the materials that a new world would get, by name.
An image (PNG, JPEG, WebP, GIF or BMP) has a cell for each pixel, or is fitted to
--width and --height. A PNG that Talus wrote opens as the world that it shows.

With --preset or a particle option, and no FILE or scenario, the world holds only
particles. An option beats a preset; --no-trails and the like switch things off.

A .gif or .mp4 is a clip of the run. An .mp4 needs ffmpeg, and has
sound. A .wav is the sound alone, and a .mid the notes that the walls played.

Examples:
  talus run --ticks 2400 --out later.png
  talus run -s volcano --ticks 1440 --from 480 --scale 0.5 --out four-seconds.gif
  talus run -s volcano --ticks 9600 --speed 4 --aspect 9:16 --out story.mp4
  talus run --preset mandala --ticks 2400 --out mandala.mp4
  talus run --preset harp --ticks 14400 --out song.mid --out song.wav
  talus run canvas.json --ticks 1000 --seed 7 --out a.talus --out a.png
  talus run a.talus --ticks 500 --json             go on, to tick 1500
  talus run a.talus --ticks 0 --link               share it
  talus run a.talus --ticks 0 --out canvas.json    convert a file)";

inline constexpr const char* kCheckFooter =
    R"(A file's kind is found from its content. An overlay is checked on top of the
core materials; a canvas or a scene against the core and --materials.
The exit status is 2 if any problem is worse than a warning.

Examples:
  talus check my-materials.json
  talus check ~/.config/talus/presets.toml
  talus check canvases/*.json --materials my-materials.json)";

inline constexpr const char* kListFooter = R"(Examples:
  talus list
  talus list --materials my-materials.json --json)";

inline constexpr const char* kBenchFooter = R"(With no FILE it times these worlds, on one thread and on all:
  busy       each cell at random 25% Sand, 25% Water, 50% Air; its first 100 ticks,
             at 1280 x 720 and at 4096 x 4096
  warm       the busy world with heat flowing everywhere, at 1280 x 720
  chemistry  half Air, half every material but the explosives, at 1280 x 720
  sloshing   1280 x 720 half full of Water that starts as a wave; 480 ticks
  slurry     the busy world with inertia, which the first three are without
  settled    Water on Sand at 1280 x 720, once every chunk sleeps
  bodies     500 tumbling boxes of 16 x 16, and 5,000 at 12800 x 720; 480 ticks
  piled      the 500, once they are asleep
  wind       air that moves everywhere, round twelve discs; 960 ticks
  particles  a tenth of 1280 x 720 covered by bouncing particles; 100 ticks
--width and --height replace those sizes.

Examples:
  talus bench
  talus bench --width 4096 --height 4096 --threads 1,2,4 --repeats 3
  talus bench canvases/*.json --threads 1 --json)";

}  // namespace talus::help
