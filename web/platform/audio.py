"""Plays the scores in `hearts.app.table.sounds` with Web Audio."""

from array import array
from hashlib import shake_128
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, window

from hearts.app.table.sounds import Sound, Voice
from web.platform.browser import when_settled
from web.platform.dom import listen

NOISE_RATE, NOISE_SAMPLES = 22_050, 4096
SILENCE = 0.001
STOPPED_MILLISECONDS = 1000


class Synthesizer:
    """Turns scores into oscillators and filtered noise."""

    def __init__(self, context: Any) -> None:
        self._context = context
        self._noise = context.createBuffer(1, NOISE_SAMPLES, NOISE_RATE)
        noise = array("f", [byte / 128 - 1 for byte in shake_128().digest(NOISE_SAMPLES)])
        self._noise.getChannelData(0).assign(noise)

    def play(self, sound: Sound, volume: float = 1.0) -> None:
        now = self._context.currentTime + 0.005
        for voice in sound.value:
            # Squared, for the ear hears a half as only a little less.
            self._sing(voice._replace(volume=voice.volume * volume**2), now + voice.start)

    def _sing(self, voice: Voice, start: float) -> None:
        context, end = self._context, start + voice.length
        if voice.wave == "noise":
            source, shaper = context.createBufferSource(), context.createBiquadFilter()
            source.buffer, source.loop, shaper.type = self._noise, True, "bandpass"
            source.connect(shaper)
        else:
            source = shaper = context.createOscillator()
            source.type = voice.wave
        shaper.frequency.setValueAtTime(voice.pitch, start)
        shaper.frequency.exponentialRampToValueAtTime(voice.pitch * voice.glide, end)
        # From silence and back to it, so that nothing clicks.
        envelope = context.createGain()
        gain = envelope.gain
        gain.value = 0
        gain.setValueAtTime(0, start)
        gain.linearRampToValueAtTime(voice.volume, start + voice.attack)
        gain.exponentialRampToValueAtTime(min(SILENCE, voice.volume / 40), end)
        shaper.connect(envelope).connect(context.destination)
        source.start(start)
        source.stop(end)


class WebAudio:
    """Silent until the player's first gesture, and for good where there is no audio."""

    def __init__(self) -> None:
        self._context: Any = None
        self._synthesizer: Synthesizer | None = None
        self._is_available = hasattr(window, "AudioContext")
        self._was_hidden = False
        self._last_reading = (-1.0, 0.0)  # of the context's clock and the page's, at a gesture
        listen(document, "visibilitychange", self._note_hidden)

    def _note_hidden(self, _event: Any) -> None:
        self._was_hidden = True

    def _may_be_dead(self) -> bool:
        """After a lock or a call, Safari's context can stay interrupted, or run with no clock."""
        (played, then), now = self._last_reading, window.performance.now()
        has_stopped = self._context.currentTime == played and now - then > STOPPED_MILLISECONDS
        if self._context.currentTime != played:
            self._last_reading = self._context.currentTime, now
        return self._was_hidden or has_stopped or self._context.state in ("interrupted", "closed")

    def prepare(self) -> None:
        """Wake the browser's audio service now, or the first click would wait 50 ms for it."""
        devices: Any = getattr(window.navigator, "mediaDevices", None)
        if hasattr(devices, "enumerateDevices"):
            when_settled(devices.enumerateDevices())

    def unlock(self) -> None:
        """Call during a gesture: browsers start audio only then."""
        if not self._is_available:
            return
        try:
            if self._context is not None and self._may_be_dead():
                when_settled(self._context.close())
                self._context = None
            if self._context is None:
                self._was_hidden, self._last_reading = False, (0.0, window.performance.now())
                self._context = window.AudioContext.new()
                self._synthesizer = Synthesizer(self._context)
            if self._context.state != "running":
                self._context.resume()
        except (JsException, TypeError):
            self._is_available = False

    def play(self, sound: Sound, volume: float) -> None:
        """Play a sound, if audio is running."""
        # A stopped context would keep the sounds, and play them all at once later.
        if self._synthesizer and (
            self._context.state == "running" or not self._context.currentTime
        ):
            self._synthesizer.play(sound, volume)
