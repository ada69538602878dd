"""Fakes of the system's programs, run under their names. Any other command line fails.

The service managers really start the bot, from the file that they are given. State is kept in
`programs.json` in the home folder, where `refused` lists the starts of command lines that fail.
"""

import json
import os
import plistlib
import shlex
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from xml.etree import ElementTree


def start(state, command):
    """With none of the terminal's settings, as under a real manager."""
    own = {name: os.environ[name] for name in ("HOME", "PATH")}
    quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
    process = subprocess.Popen(command, cwd="/", env=own, start_new_session=True, **quiet)
    state["pid"] = process.pid


def stop(state):
    if pid := state.pop("pid", None):
        with suppress(ProcessLookupError):
            os.kill(pid, signal.SIGTERM)


def systemctl(state, *arguments):
    match arguments:
        case ["--user", "show", "--property=Version"] | ["--user", "daemon-reload"]:
            pass
        case ["--user", "enable", file]:
            state["enabled"] = file
        case ["--user", "start" | "restart", "pinnacolo.service"]:
            stop(state)
            line = Path(state["enabled"]).read_text().partition("ExecStart=")[2].splitlines()[0]
            program, *rest = shlex.split(line.replace("%%", "%"))
            start(state, [program.removeprefix(":"), *rest])
        case ["--user", "stop", "pinnacolo.service"]:
            stop(state)
        case ["--user", "disable", "pinnacolo.service"]:
            del state["enabled"]
        case _:
            sys.exit("unknown command")


def loginctl(state, *arguments):
    match arguments:
        case ["show-user", _, "--property=Linger"]:
            print("Linger=yes" if state.get("linger") else "Linger=no")
        case ["--no-ask-password", "enable-linger" | "disable-linger" as verb]:
            state["linger"] = verb == "enable-linger"
        case _:
            sys.exit("unknown command")


def launchctl(state, *arguments):
    match arguments:
        case ["print", "gui/501"]:
            pass
        case ["bootstrap", "gui/501", file] if "enabled" not in state:
            agent = plistlib.loads(Path(file).read_bytes())
            state["enabled"] = f"gui/501/{agent['Label']}"
            state["agent"] = agent["ProgramArguments"]
            start(state, state["agent"])
        case ["print" | "kickstart", target] if target == state.get("enabled"):
            pass
        case ["kickstart", "-k", target] if target == state.get("enabled"):
            stop(state)
            start(state, state["agent"])
        case ["bootout", target] if target == state.get("enabled"):
            del state["enabled"], state["agent"]
            stop(state)
        case _:
            sys.exit("Input/output error")


def schtasks(state, *arguments):
    match arguments:
        case ["/Create", "/TN", "Pinnacolo", "/XML", file, "/F"]:
            action = ElementTree.parse(file).find("{*}Actions/{*}Exec")
            rest = shlex.split(action.findtext("{*}Arguments"))
            state["task"], state["enabled"] = [action.findtext("{*}Command"), *rest], True
        case ["/Run", "/TN", "Pinnacolo"] if "enabled" in state:
            start(state, state["task"])
        case ["/Change", "/TN", "Pinnacolo", "/DISABLE"] if "task" in state:
            state.pop("enabled", None)
        case ["/End", "/TN", "Pinnacolo"] if "task" in state:
            stop(state)
        case ["/Delete", "/TN", "Pinnacolo", "/F"] if "task" in state:
            del state["task"]
        case _:
            sys.exit("ERROR: The system cannot find the file specified.")


def tailscale(state, *arguments):
    name, config = state["name"], state.setdefault("serve", {})
    match arguments:
        case ["status", "--json"]:
            backend = state.get("backend", "Running")
            print(json.dumps({"BackendState": backend, "Self": {"DNSName": f"{name}."}}))
        case ["funnel", "status", "--json"]:
            print(json.dumps(config or None))
        case ["funnel", "--bg", https, target]:
            port = https.removeprefix("--https=")
            config.setdefault("TCP", {})[port] = {"HTTPS": True}
            config.setdefault("Web", {})[f"{name}:{port}"] = {"Handlers": {"/": {"Proxy": target}}}
            config.setdefault("AllowFunnel", {})[f"{name}:{port}"] = True
        case ["funnel", https, "off"]:
            port = https.removeprefix("--https=")
            del config["TCP"][port], config["Web"][f"{name}:{port}"]
            del config["AllowFunnel"][f"{name}:{port}"]
            state["serve"] = {key: value for key, value in config.items() if value}
        case _:
            sys.exit("unknown command")


if __name__ == "__main__":
    file = Path(os.environ["HOME"], "programs.json")
    state, [_, program, *arguments] = json.loads(file.read_text()), sys.argv
    if " ".join(sys.argv[1:]).startswith(tuple(state.get("refused", ()))):
        sys.exit("Access denied")
    globals()[program](state, *arguments)
    file.write_text(json.dumps(state))
