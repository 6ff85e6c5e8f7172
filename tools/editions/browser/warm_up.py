"""Run in Pyodide before its snapshot, so that no user waits for an import, a schema or a template.

It also proves that every shipped set plays there.
"""

import gc
import json
import sys

from dicebowl.browser.worker import session
from dicebowl.rulesets import SHIPPED, shipped_rules
from dicebowl.text.language import OWN_NAMES


def ask(language, do, **message):
    reply = json.loads(session.ask(language, json.dumps({"do": do, "sure": True, **message})))
    if "error" in reply:
        raise RuntimeError(f"{do}: {reply['error']}")
    return reply["answer"]


def play(language, name, mode):
    fields = {"base": name, "mode": mode, "first": "444411", "second": "123456"}
    ask(language, "form", fields=fields)
    state = ask(language, "start", names="Ann\n劉洋\n小明\nTom", fields=fields)["state"]
    typed = {"dice": [4] * shipped_rules(name).dice_per_throw} if mode == "real" else {}
    for _ in range(2 if typed else 2000):
        if "data-finale" not in state["html"]:
            state = ask(language, "throw", version=state["version"], **typed)["state"]
    for look in ("menu", "rules", "judge", "summary", "record"):
        ask(language, look, fields=fields)
    session.open(language, session.database())


for name in SHIPPED:
    play("en", name, "app")
    play("en", name, "real")
for language in OWN_NAMES:
    play(language, SHIPPED[0], "real")
session.close()
gc.collect()
gc.freeze()


def loaded_files():
    return json.dumps([str(getattr(each, "__file__", "")) for each in list(sys.modules.values())])
