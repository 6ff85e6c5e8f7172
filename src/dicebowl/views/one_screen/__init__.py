"""One table played on a single screen. The server and the browser edition both run this."""
