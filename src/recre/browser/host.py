"""Answers the page's calls: a request as JSON in, a reply as JSON out."""

import json
import random
import traceback
from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec

from recre.browser import channel, startup
from recre.browser.archives import Wanted
from recre.text import Refusal


def connect(post: channel.Post, wait: channel.Wait) -> Callable[[str, bool], str]:
    """Called once by a new worker. Every clean run starts from the state that this leaves."""
    startup.warm_up()
    startup.read_time_zone()
    startup.cut_off_javascript()

    def handle(text: str, fresh: bool) -> str:
        if fresh:
            # Otherwise every run would draw the numbers that the restored state holds.
            random.seed()
        request = json.loads(text)
        language = request["language"]
        channel.current = channel.Channel(post, wait, language)
        try:
            function = find_route(request["route"])
            return json.dumps({"value": function(language=language, **request["params"])})
        except Wanted as wanted:
            return json.dumps({"wanted": wanted.archive})
        except Refusal as refusal:
            return json.dumps({"refusal": refusal.message.text(language)})
        except KeyboardInterrupt:
            return json.dumps({"refusal": channel.messages("interrupted").text(language)})
        except BaseException:
            return json.dumps({"failure": traceback.format_exc()})

    return handle


def find_route(route: str) -> Callable[..., object]:
    """`MODULE.FUNCTION` is in `recre.browser.MODULE`, or else in an activity's `services`."""
    name, function = route.split(".")
    ours = f"recre.browser.{name}"
    package = name.replace("-", "_")
    module = import_module(ours if find_spec(ours) else f"recre.activities.{package}.services")
    found: Callable[..., object] = getattr(module, function)
    return found
