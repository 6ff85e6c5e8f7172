"""The big screen: a projector that the whole room watches."""
