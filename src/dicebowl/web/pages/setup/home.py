"""Where the host's private link leads."""

from datetime import UTC, datetime
from typing import Any

from fastapi import APIRouter, Response

from dicebowl.rulesets import shipped_rules
from dicebowl.store.log import Saved
from dicebowl.text.games import game_name
from dicebowl.text.language import own_text
from dicebowl.web.request_context import Anyone
from dicebowl.web.responses import page

router = APIRouter()

_SHOWN = 20


@router.get("/host")
async def home(context: Anyone, skip: int = 0) -> Response:
    # The link's key never reaches the server, so its first visit is a stranger's.
    if not context.is_host:
        return page(context.request, "setup/key.html")
    saved = [each for each in context.state.parties.store.saved() if each.summary["served"]]
    skip = skip if 0 <= skip < len(saved) else 0
    return page(
        context.request,
        "setup/home.html",
        parties=[_listed(each) for each in saved[skip : skip + _SHOWN]],
        newer=max(skip - _SHOWN, 0) if skip else None,
        older=skip + _SHOWN if saved[skip + _SHOWN :] else None,
        beetle=shipped_rules("beetle"),
        drive=shipped_rules("beetle-drive"),
    )


def _listed(saved: Saved) -> dict[str, Any]:
    summary = saved.summary
    return summary | {
        "code": saved.code,
        "title": summary["title"] or own_text(summary["rules"]) or game_name(summary["game"]),
        "at": datetime.fromtimestamp(int(saved.changed_at), UTC).astimezone(),
    }
