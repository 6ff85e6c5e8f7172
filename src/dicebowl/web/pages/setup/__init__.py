"""The host's pages before play: past parties, the rules and prizes, and the guest list."""

from fastapi import APIRouter

from dicebowl.web.pages.setup import guest_list, home, look, party_form

router = APIRouter()
for each in (home, party_form, guest_list, look):
    router.include_router(each.router)
