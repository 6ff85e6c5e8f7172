#!/bin/sh
# A double click in the Finder starts the server, and opens the host's page.
exec sh "$(dirname "$0")/run" serve "$@"
