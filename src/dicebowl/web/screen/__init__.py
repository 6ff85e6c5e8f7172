"""The big screen: a projector that the whole room watches."""

from dicebowl.web.screen.routes import router

__all__ = ["router"]
