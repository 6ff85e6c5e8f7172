"""The host's pages for running an evening."""

from fastapi import APIRouter

from dicebowl.web.pages.hosting import dialogs, pages

router = APIRouter()
router.include_router(pages.router)
router.include_router(dialogs.router)
