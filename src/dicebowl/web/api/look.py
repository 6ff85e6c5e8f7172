"""Uploading the organiser's logo and backdrop."""

from dicebowl.commands.look import Picture, Size, set_picture
from dicebowl.files.pictures import Fit, resized
from dicebowl.views.shared.look import picture_path
from dicebowl.web.api.bodies import Report, change, party_router
from dicebowl.web.request_context import TheHost

router = party_router("parties")

_FITS = {
    "logo": (Fit(800, 150_000), Fit(240, 10_000)),
    "backdrop": (Fit(1920, 600_000), Fit(640, 20_000)),
}


@router.put("/look/{picture}")
async def upload_picture(context: TheHost, code: str, picture: Picture) -> Report:
    """The body is a PNG, JPEG or WebP file. The answer has the paths of its `large` and `small`."""
    code, content = context.party(code).code, await context.request.body()
    large, small = await context.state.workers.run(resized, content, *_FITS[picture])
    sizes: dict[Size, bytes] = {"large": large, "small": small}
    party = await change(context, code, lambda draft: set_picture(draft, picture, sizes))
    return {size: picture_path(party, picture, size) for size in sizes}


@router.delete("/look/{picture}", status_code=204)
async def remove_picture(context: TheHost, code: str, picture: Picture) -> None:
    await change(context, code, lambda draft: set_picture(draft, picture, None))
