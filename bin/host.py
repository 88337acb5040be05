"""Runs one function of a user's Python file, a call at a time. src/sdk/code/child.ts describes the exchange."""
import functools
import importlib.util
import inspect
import json
import os
import signal
import sys
import threading
import time
import traceback
import types
import urllib.parse

path, name = sys.argv[1:3]
os.set_inheritable(3, False)
requests = open(3, "rb", closefd=False)
replies = open(3, "wb", closefd=False)
loop = None


def send(mark, text):
    replies.write((mark + text + "\n").encode())
    replies.flush()


def send_failure():
    kind, error, frames = sys.exc_info()
    while frames and frames.tb_frame.f_code.co_filename == __file__:
        frames = frames.tb_next
    lines = "".join(traceback.format_exception(kind, error, frames)).rstrip().splitlines()
    send("!", json.dumps("\n".join(traceback.format_exception_only(kind, error)[-1].splitlines()[:1] + lines[-12:])))


def end_with(parent):
    # A call that hangs would never see the end of its input.
    while os.getppid() == parent:
        time.sleep(0.5)
    os.killpg(0, signal.SIGKILL)


def plain(value):
    if hasattr(value, "tolist"):
        return value.tolist()
    raise TypeError(f"{name}() returned a {type(value).__name__}, which JSON cannot hold")


def finish(result):
    global loop
    if not inspect.isawaitable(result):
        return result
    import asyncio

    # One loop for all calls, since a client that the file keeps is bound to the loop that first used it.
    loop = loop or asyncio.new_event_loop()
    return loop.run_until_complete(result)


@functools.lru_cache(None)
def load():
    # Under its own name the file could hide a package that it imports, as code.py or openai.py would.
    module = sys.modules["assay_own_code"] = types.ModuleType("assay_own_code")
    module.__file__ = path
    # An import could take cached bytecode for a file that was edited within the same second.
    with open(path, "rb") as source:
        exec(compile(source.read(), path, "exec"), vars(module))
    return module


@functools.lru_cache(None)
def copied_modules(folder):
    """The folder that `pip install FOLDER` copied each module from. None if nothing is installed here."""
    notes = [os.path.join(folder, entry) for entry in os.listdir(folder) if entry.endswith(".dist-info")]
    if not notes and not {"site-packages", "dist-packages"} & set(folder.split("/")):
        return None
    sources = {}
    for note in notes:
        try:
            with open(f"{note}/direct_url.json", "rb") as origin, open(f"{note}/RECORD", encoding="utf8") as record:
                url = urllib.parse.urlparse(json.load(origin)["url"])
                if url.scheme == "file":
                    sources.update({line.split("/")[0].split(".")[0]: urllib.parse.unquote(url.path) for line in record})
        except OSError:
            pass
    return sources


def places_of(top):
    """The paths, with no ending, of the user's own source of a top-level module. None if there is no such module."""
    try:
        spec = importlib.util.find_spec(top)
    except (ImportError, ValueError):
        return []
    if not spec:
        return None
    places = []
    for place in filter(os.path.exists, spec.submodule_search_locations or ([spec.origin] if spec.has_location else [])):
        folder, entry = os.path.split(os.path.abspath(place))
        if f"{folder}/".startswith(f"{os.path.dirname(os.__file__)}/") and "site-packages" not in folder:
            continue
        copied = copied_modules(folder)
        if copied is None:
            places.append(os.path.join(folder, entry[:-3] if entry.endswith(".py") else entry))
        elif top in copied:
            places += [f"{copied[top]}/src/{top}", f"{copied[top]}/{top}"]
    return [os.path.realpath(place) for place in places]


def locate(request):
    if request["load"]:
        load()
    return {top: places_of(top) for top in request["names"]}


threading.Thread(target=end_with, args=(os.getppid(),), daemon=True).start()
sys.argv = [path]
sys.path[0] = os.path.dirname(path)
try:
    function = locate if name == "locate" else getattr(load(), name, None)
except Exception:
    send_failure()
    sys.exit()

if not callable(function):
    send("!", json.dumps(f"It has no function {name}. Add `def {name}(call):`."))
    sys.exit()

send("=", "null")
module_count = len(sys.modules)
for line in requests:
    try:
        result = json.dumps(finish(function(json.loads(line))), allow_nan=False, default=plain)
        send("=" if len(sys.modules) == module_count else "+", result)
        module_count = len(sys.modules)
    except Exception:
        send_failure()
