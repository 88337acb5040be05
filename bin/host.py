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
    """The modules that were installed here from a folder or a wheel. None where nothing is installed here."""
    notes = [os.path.join(folder, entry) for entry in os.listdir(folder) if entry.endswith(".dist-info")]
    if not notes and not {"site-packages", "dist-packages"} & set(folder.split("/")):
        return None
    copied = set()
    for note in notes:
        try:
            with open(f"{note}/direct_url.json", "rb") as origin, open(f"{note}/RECORD", encoding="utf8") as record:
                if json.load(origin)["url"].startswith("file:"):
                    copied.update(line.split("/")[0].split(".")[0] for line in record)
        except OSError:
            pass
    return copied


def is_own(place):
    # The finder of an editable namespace package makes up a path.
    if not os.path.exists(place):
        return True
    folder, entry = os.path.split(os.path.abspath(place))
    is_standard = f"{folder}/".startswith(f"{os.path.dirname(os.__file__)}/") and "site-packages" not in folder
    # `pip install -e URL` clones into the environment.
    if is_standard or (sys.prefix != sys.base_prefix and folder.startswith(f"{sys.prefix}/src/")):
        return False
    copied = copied_modules(folder)
    return copied is None or entry.split(".")[0] in copied


def places_of(top):
    """As `Places` in src/sdk/code/python-imports.ts."""
    try:
        spec = importlib.util.find_spec(top)
    except (ImportError, ValueError):
        return None
    if not spec:
        return []
    own = filter(is_own, spec.submodule_search_locations or ([spec.origin] if spec.has_location else []))
    return [os.path.realpath(place[:-3] if place.endswith(".py") else place) for place in own] or None


def locate(tops):
    return {top: places_of(top) for top in tops}


seen = set()


def send_result(result):
    text = json.dumps(result, allow_nan=False, default=plain)
    new = [] if len(seen) == len(sys.modules) else [item for item in sys.modules.copy().items() if item[0] not in seen]
    seen.update(key for key, _ in new)
    # A plain lookup would make a lazy module load.
    files = [inspect.getattr_static(module, "__file__", None) for _, module in new]
    send("=", f"{text}\t{json.dumps([file for file in files if isinstance(file, str)])}")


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

send_result(None)
for line in requests:
    try:
        send_result(finish(function(json.loads(line))))
    except Exception:
        send_failure()
