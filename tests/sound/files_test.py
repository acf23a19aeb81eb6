"""Reads what `talus run` writes with Mido, Python's wave and ffmpeg. Usage: files_test.py TALUS [TEST]..."""

import array
import math
import os
import subprocess
import sys
import tempfile
import unittest
import wave
from pathlib import Path

import mido
from judge import SHUTTLE, sounding

TALUS = str(Path(sys.argv.pop(1)).resolve())
SMALL = ("--width", 320, "--height", 180)


def onset_of(samples: array.array) -> float:
    return next(index for index, sample in enumerate(samples) if abs(sample) > 1000) / 2 / 44100


class FilesTest(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (self.folder / "shuttle.toml").write_text(SHUTTLE)

    def call(self, *words: object) -> bytes:
        environment = os.environ | {"XDG_CONFIG_HOME": str(self.folder)}
        command = list(map(str, words))
        return subprocess.run(command, cwd=self.folder, env=environment, check=True, stdout=subprocess.PIPE).stdout

    def run_talus(self, ticks: int, *words: object) -> None:
        self.call(TALUS, "run", "--ticks", ticks, *words)

    def samples(self, name: str) -> array.array:
        with wave.open(str(self.folder / name)) as sound:
            self.assertEqual((sound.getframerate(), sound.getnchannels(), sound.getsampwidth()), (44100, 2, 2))
            return array.array("h", sound.readframes(sound.getnframes()))

    def notes(self, name: str) -> list[tuple[float, mido.Message]]:
        song = mido.MidiFile(self.folder / name)
        self.assertEqual((song.type, song.ticks_per_beat), (0, 480))
        self.assertEqual(sounding(song), set())
        notes, time = [], 0.0
        for message in song:
            time += message.time
            if message.type == "note_on":
                notes.append((time, message))
        return notes

    def test_the_three_formats_agree(self) -> None:
        self.run_talus(240, "shuttle.toml", "--bpm", 75, "--out", "a.MID", "--out", "a.wav", "--out", "a.mp4")
        notes = self.notes("a.MID")
        self.assertEqual({(note.channel, note.note) for _, note in notes}, {(0, 60), (9, 36)})
        tempos = [message.tempo for message in mido.MidiFile(self.folder / "a.MID") if message.type == "set_tempo"]
        self.assertEqual(tempos, [800_000])
        self.assertAlmostEqual(onset_of(self.samples("a.wav")), notes[0][0], delta=0.002)
        track = array.array("h", self.call("ffmpeg", "-v", "error", "-nostdin", "-i", "a.mp4", "-f", "s16le", "-"))
        self.assertAlmostEqual(onset_of(track), notes[0][0], delta=0.002)
        self.assertAlmostEqual(len(track) / 2 / 44100, 1, delta=0.03)

        self.run_talus(100, "shuttle.toml", "--mute", "--out", "quiet.mp4", "--out", "loud.wav")
        streams = self.call("ffprobe", "-v", "error", "-show_entries", "stream=codec_type", "-of", "csv", "quiet.mp4")
        self.assertEqual(streams.split(), [b"stream,video"])
        self.assertGreater(max(self.samples("loud.wav")), 2000)

        self.run_talus(240, "shuttle.toml", "--bpm", 75, "--from", 120, "--out", "late.mid")
        later = [time - 0.5 for time, _ in notes if time > 0.501]
        self.assertEqual([round(time, 2) for time, _ in self.notes("late.mid")], [round(time, 2) for time in later])

    def test_a_render_is_the_same_however_it_is_stepped(self) -> None:
        rain = ("-s", "rain-drum", *SMALL)
        self.run_talus(400, *rain, "--threads", 1, "--out", "a.mid", "--out", "a.wav")
        self.run_talus(400, *rain, "--threads", 3, "--no-sleep", "--out", "b.mid", "--out", "b.wav")
        self.run_talus(400, *rain, "--no-sandbox-sound", "--out", "dry.wav")
        self.assertGreater(len(self.notes("a.mid")), 1)
        self.assertEqual((self.folder / "a.mid").read_bytes(), (self.folder / "b.mid").read_bytes())
        self.assertEqual(self.samples("a.wav"), self.samples("b.wav"))
        self.assertNotEqual(self.samples("a.wav"), self.samples("dry.wav"))

    def test_each_instrument_plays_its_scale_at_a_musical_pace_and_level(self) -> None:
        for name in ("percussion", "marimba", "pachinko", "harp", "clockwork"):
            with self.subTest(name):
                key = ("--music-scale", "minor-pentatonic", "--music-root", "d")
                self.run_talus(2400, "--preset", name, *key, "--out", "a.mid", "--out", "a.wav")
                keys = [note.note for _, note in self.notes("a.mid")]
                self.assertTrue(8 <= len(keys) <= 100, len(keys))
                self.assertLessEqual({key % 12 for key in keys}, {2, 5, 7, 9, 0})
                self.assertGreaterEqual(len(set(keys)), 3)
                samples = self.samples("a.wav")[::7]
                level = 10 * math.log10(sum(sample * sample for sample in samples) / len(samples) / 32768**2)
                self.assertTrue(-36 < level < -16, level)


if __name__ == "__main__":
    unittest.main()
