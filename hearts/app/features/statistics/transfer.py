"""The past games and the progress as one file."""

import json
from typing import NamedTuple

from hearts.app.play.context import Context
from hearts.app.storage import migration
from hearts.app.storage.saved_games import Kind, PastGame
from hearts.app.storage.store import MAX_FILE_LENGTH, VERSION
from hearts.errors import Cause, ParseError
from hearts.fields import Fields, to_json
from hearts.text.message import Message, _, ngettext
from hearts.typed_json import plain, read

KIND = "hearts-record"
FAULTS: dict[Cause, Message] = {
    Cause.DAMAGED: _("This file is damaged or cut short, so nothing was added."),
    Cause.WRONG_KIND: _("This is not a file of Hearts statistics."),
    Cause.TOO_LARGE: _(
        "This is not a file of Hearts statistics. It is larger than {size} MB."
    ).format(size=MAX_FILE_LENGTH // 1_000_000),
    Cause.LATER_VERSION: _("This file is from a later version of the game."),
}


class PastGames(NamedTuple):
    """Beside the fields of the progress."""

    past: tuple[PastGame, ...] = ()


def exported(context: Context) -> str:
    """The text of the file. It has no open game, and so no secret."""
    fields: dict[str, object] = {"kind": KIND, "version": VERSION}
    for part in (
        *(each.value for each in context.progress.parts),
        PastGames(tuple(context.games.kept())),
    ):
        fields |= plain(part)
    return to_json(fields)


def take_in(context: Context, data: bytes) -> Message:
    """Add what a file has to what is here, and say how that went."""
    progress, store = context.progress, context.store
    try:
        fields, games = _read(data)
        news = [read(each.kind, fields) for each in progress.parts]
    except ParseError as error:
        return FAULTS[error.cause]
    before, counted = [each.value for each in progress.parts], _games_known(context)
    for kept, theirs in zip(progress.parts, news, strict=True):
        # The file's entries go first, so that they give way to this browser's newer ones.
        kept.change(theirs.merged)
    is_refused = any(store.is_pending(each.key) for each in progress.parts)
    if is_refused or not context.games.take_in(games):
        for kept, own in zip(progress.parts, before, strict=True):
            kept.change(lambda _merged, own=own: own)  # type: ignore[misc]
        return _("Those games could not be kept: this browser’s storage is full or blocked.")
    if added := _games_known(context) - counted:
        return ngettext("Added {count} game.", "Added {count} games.", added)
    if [each.value for each in progress.parts] != before:
        return _("Added that file’s progress. It had no new game to count.")
    return _("Every game in that file was already counted.")


def _read(data: bytes) -> tuple[dict[str, object], list[PastGame]]:
    if len(data) > MAX_FILE_LENGTH:
        raise ParseError("the file is too large", cause=Cause.TOO_LARGE)
    # An editor may have saved it again as UTF-16.
    text = data.decode(json.detect_encoding(data), "replace")
    fields = Fields.parse(text, "the record", MAX_FILE_LENGTH) if KIND in text else None
    if fields is None or fields.values.get("kind") != KIND:
        raise ParseError("it is not a Hearts record", cause=Cause.WRONG_KIND)
    fields.check_version(VERSION)
    if fields.get("version", int) <= migration.LAST_OLD_VERSION:
        return migration.upgraded(fields.values)
    return fields.values, [*read(PastGames, fields.values).past]


def _games_known(context: Context) -> int:
    """Those in the balance, and the past games that it does not include."""
    tallies = context.progress.balance.value.tallies
    others = (not (each.is_in_balance and each.kind is Kind.SOLO) for each in context.games.kept())
    return sum(each.games for each in tallies) + sum(others)
