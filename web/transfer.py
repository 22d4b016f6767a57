"""Things that leave or enter the page: the record as a file, and a link on the clipboard."""

from typing import Any

from pyscript import document, window
from pyscript.ffi import to_js

from hearts.app import stats, wording
from hearts.app.controller import Controller
from web.browser import when_settled
from web.dom import or_none

LINK_LIFE_MILLISECONDS = 60_000


def export_record(controller: Controller) -> None:
    text, clock = controller.profile.record.dump(), controller.ports.clock
    link = document.createElement("a")
    link.href = address = window.URL.createObjectURL(
        window.Blob.new(to_js([text]), to_js({"type": "application/json"}))
    )
    link.download = f"hearts-record-{clock.today()}.json"
    link.click()
    clock.after(LINK_LIFE_MILLISECONDS, lambda: window.URL.revokeObjectURL(address))


def choose_record_file() -> None:
    document.getElementById("record-file").click()


def import_record(controller: Controller, field: Any) -> None:
    def arrived(buffer: Any) -> None:
        # Emptied, so that choosing the same file again is noticed.
        field.value = ""
        controller.import_record(b"" if buffer is None else buffer.to_bytes())

    if file := or_none(field.files.item(0)):
        # Of a huge file, only enough is read to refuse it.
        when_settled(file.slice(0, stats.MAX_LENGTH + 1).arrayBuffer(), arrived)


def copy_link(controller: Controller) -> None:
    # The old way works over plain HTTP and in frames, where the clipboard API does not.
    document.getElementById("link").select()
    copied = document.execCommand("copy")
    controller.remark(wording.LINK_COPIED if copied else wording.COPY_IT_YOURSELF)
