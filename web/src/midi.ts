import type { Bridge } from "./bridge";
import { causeOf } from "./dom";
import type { Abilities, Call } from "./protocol";

/** Sends the module's MIDI messages to a port of Web MIDI, each with the time at which it is due. */
export class Midi {
  private ports: MIDIOutput[] = [];
  private port: MIDIOutput | undefined;

  /** `changed` is called when describe() has news. */
  constructor(
    private readonly bridge: Bridge,
    private readonly act: Call,
    private readonly changed: () => void,
  ) {
    addEventListener("pagehide", () => {
      this.choose(-1);
    });
  }

  describe(): Pick<Abilities, "midi" | "midiPorts" | "midiPort"> {
    return {
      midi: "requestMIDIAccess" in navigator,
      midiPorts: this.ports.map((port) => port.name ?? port.id),
      midiPort: this.port ? this.ports.indexOf(this.port) : -1,
    };
  }

  async find(): Promise<void> {
    try {
      const access = await navigator.requestMIDIAccess();
      const list = () => {
        this.ports = [...access.outputs.values()].filter((port) => port.state === "connected");
        if (this.port && !this.ports.includes(this.port)) this.choose(-1);
        this.changed();
      };
      access.onstatechange = list;
      list();
      if (this.ports.length === 0) throw new Error("connect a device or start a synthesizer, and it will be listed");
    } catch (error) {
      this.act("notify", { headline: "No MIDI port was found", cause: causeOf(error) });
    }
  }

  /** The old port first gets the ends of its notes. */
  choose(index: number): void {
    if (this.port) this.bridge.call("connectMidi", { connected: false });
    this.flush();
    this.port = this.ports[index];
    if (this.port) this.bridge.call("connectMidi", { connected: true });
    this.changed();
  }

  /** After each frame, and after anything that stops time. */
  flush(): void {
    if (!this.port) return;
    for (const { bytes, time } of this.bridge.call("midi", { now: performance.now() })) {
      if (this.port.state === "connected") this.port.send(bytes, time);
    }
  }
}
