"""Sends a run's recording to the page as it grows, so that Stop loses none of it."""

from recre.browser import channel, screen, streams
from recre.tracing.recording.recorder import RunRecorder


def follow(recorder: RunRecorder) -> None:
    """Adds the output and the drawing to it. It is sent at its end, and before each wait."""
    wait = channel.current.wait
    drawing = 0

    def note_drawing() -> None:
        nonlocal drawing
        if (version := screen.mark()) != drawing:
            drawing = version
            recorder.note("drawing", version)

    def send() -> None:
        if (news := recorder.take_news())["events"] or news["stopped"]:
            channel.emit({"type": "recording", **news})

    def send_then_wait(milliseconds: float) -> str | bool:
        send()
        return wait(milliseconds)

    def end() -> None:
        channel.current.wait = wait
        streams.copy_to(None)
        send()

    recorder.on_drawing, recorder.on_end = note_drawing, end
    channel.current.wait = send_then_wait
    streams.copy_to(lambda text: recorder.note("output", text))
