"""Starts Chromium, Firefox or WebKit with a new profile, and keeps it from the network."""

import json
import os
import shutil
import socket
import subprocess
import urllib.error
import urllib.request
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from browser import PATIENCE_SECONDS, Browser, wait_for

WISHES = {"timeouts": {"script": 1000 * PATIENCE_SECONDS}}


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Engine(Browser):
    """Runs on a display of its own, whose clipboard it shares with xclip. Its downloads go to
    `downloads`. Closing `cleanup` ends all that it started."""

    PAGE_SCRIPT = ""

    def __init__(self, folder: Path, cleanup: ExitStack) -> None:
        self.folder, self.cleanup = folder, cleanup
        self.downloads = folder / "Downloads"
        self.downloads.mkdir()
        self.log = cleanup.enter_context((folder / "log").open("w"))
        self.environment = {"PATH": os.environ["PATH"], "HOME": str(folder), "LANG": "C.UTF-8"}
        display = folder / "display"
        with display.open("w") as number:
            self.run("Xvfb", "-displayfd", "1", "-screen", "0", "1600x1000x24", "-nolisten", "tcp",
                     "-noreset", output=number.fileno())
        wait_for("Xvfb", lambda: display.read_text().endswith("\n"))
        self.environment["DISPLAY"] = ":" + display.read_text().strip()

    def run(self, *command: str, output: int | None = None) -> None:
        process = subprocess.Popen(command, stdout=output or self.log, stderr=self.log,
                                   env=self.environment)
        self.cleanup.callback(process.wait)
        self.cleanup.callback(process.terminate)

    def read_clipboard(self) -> str:
        return subprocess.run(["xclip", "-selection", "clipboard", "-out"], env=self.environment,
                              capture_output=True, timeout=PATIENCE_SECONDS).stdout.decode()

    def write_clipboard(self, text: str) -> None:
        subprocess.run(["xclip", "-selection", "clipboard"], env=self.environment, check=True,
                       input=text.encode(), stdout=self.log, stderr=self.log)
        wait_for("the clipboard", lambda: self.read_clipboard() == text)


class Driven(Engine):
    """One whose driver takes WebDriver's commands by HTTP."""

    def start_session(self, driver: str, wishes: dict[str, object]) -> None:
        port = free_port()
        self.run(driver, f"--port={port}")
        wait_for(driver, lambda: is_listening(port))
        self.address = f"http://127.0.0.1:{port}/session"
        session = self.ask("", {"capabilities": {"alwaysMatch": WISHES | wishes}})
        self.address += "/" + session["sessionId"]
        self.cleanup.callback(self.ask, "", method="DELETE")

    def ask(self, path: str, body: object = None, method: str | None = None) -> Any:
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(self.address + path, data, method=method)
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        try:
            with direct.open(request, timeout=2 * PATIENCE_SECONDS) as response:
                return json.load(response)["value"]
        except urllib.error.HTTPError as error:
            raise AssertionError(json.load(error)["value"]) from None


class Chromium(Driven):
    def __init__(self, folder: Path, cleanup: ExitStack) -> None:
        super().__init__(folder, cleanup)
        flags = ["--headless", "--disable-gpu", "--disable-quic", "--disable-dev-shm-usage",
                 "--disable-background-networking", "--disable-component-update", "--disable-sync",
                 "--no-first-run", "--no-proxy-server", f"--user-data-dir={folder}/profile",
                 "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
        if os.geteuid() == 0:
            flags.append("--no-sandbox")  # Chromium will not start as root with one
        options = {"binary": shutil.which("chromium"), "args": flags}
        self.start_session("chromedriver", {"goog:chromeOptions": options})
        self.devtools("Browser.setDownloadBehavior", behavior="allow",
                      downloadPath=str(self.downloads))
        self.devtools("Browser.grantPermissions",
                      permissions=["clipboardReadWrite", "clipboardSanitizedWrite"])

    def devtools(self, command: str, **parameters: object) -> Any:
        return self.ask("/goog/cdp/execute", {"cmd": command, "params": parameters})

    def evaluate(self, expression: str) -> Any:
        reply = self.devtools("Runtime.evaluate", expression=expression, returnByValue=True,
                              awaitPromise=True)
        assert "exceptionDetails" not in reply, reply
        return reply["result"].get("value")

    def show_tab(self, tab: str) -> None:
        super().show_tab(tab)
        self.devtools("Page.bringToFront")

    def set_page_size(self, width: int, height: int) -> None:
        self.devtools("Emulation.setDeviceMetricsOverride", width=width, height=height,
                      deviceScaleFactor=1, mobile=False)

    def use_clipboard(self, call: str) -> Any:
        """Headless, it has a clipboard of its own, which only a page can reach. A test that hides
        it from the game leaves it in window.clipboard."""
        return self.evaluate(f"(window.clipboard ?? navigator.clipboard).{call}")

    def read_clipboard(self) -> str:
        return str(self.use_clipboard("readText()"))

    def write_clipboard(self, text: str) -> None:
        self.use_clipboard(f"writeText({json.dumps(text)})")


class WebKit(Driven):
    TAB_LABEL_Y = 55
    # A download would leave a bar in the window, and shrink the page. The test's host takes it.
    PAGE_SCRIPT = """HTMLAnchorElement.prototype.click = async function () {
        const body = await (await fetch(this.href)).arrayBuffer();
        await fetch('/' + encodeURIComponent(this.download), {method: 'PUT', body});
    };"""

    def __init__(self, folder: Path, cleanup: ExitStack) -> None:
        super().__init__(folder, cleanup)
        self.environment |= {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1"}
        self.start_session("WebKitWebDriver", {})
        self.tabs: list[str] = [self.ask("/window")]

    def show_tab(self, tab: str) -> None:
        """The driver leaves the tab behind the others, so this clicks on its label."""
        super().show_tab(tab)
        handles = self.ask("/window/handles")
        self.tabs = [each for each in dict.fromkeys(self.tabs + [tab]) if each in handles]

        def bring_forward() -> bool:
            if self.evaluate("document.hidden"):
                window = self.ask("/window/rect")
                x = window["width"] * (self.tabs.index(tab) + 0.5) // len(handles)
                subprocess.run(["xdotool", "mousemove", f"{x:.0f}", str(self.TAB_LABEL_Y),
                                "click", "1"], env=self.environment, check=True)
            return not self.evaluate("document.hidden")

        wait_for("the tab to come forward", bring_forward)


class Firefox(Engine):
    """Debian has no geckodriver, which only passes WebDriver's commands on to Marionette."""

    COMMANDS = {
        "POST /url": "Navigate", "POST /back": "Back", "POST /forward": "Forward",
        "POST /refresh": "Refresh", "POST /execute/sync": "ExecuteScript",
        "POST /actions": "PerformActions", "DELETE /actions": "ReleaseActions",
        "GET /window": "GetWindowHandle", "POST /window": "SwitchToWindow",
        "DELETE /window": "CloseWindow", "POST /window/new": "NewWindow",
        "GET /window/handles": "GetWindowHandles", "GET /window/rect": "GetWindowRect",
        "POST /window/rect": "SetWindowRect",
        "POST /element": "FindElement", "POST /element/value": "ElementSendKeys"}

    def __init__(self, folder: Path, cleanup: ExitStack) -> None:
        super().__init__(folder, cleanup)
        port = free_port()
        # Marionette itself turns off updates, telemetry and the like.
        settings = {"marionette.port": port, "network.dns.disabled": True, "network.proxy.type": 0,
                    "network.captive-portal-service.enabled": False,
                    "network.connectivity-service.enabled": False, "dom.push.enabled": False,
                    "browser.download.folderList": 2, "browser.download.dir": str(self.downloads),
                    "browser.download.alwaysOpenPanel": False}
        (folder / "user.js").write_text("".join(
            f'user_pref("{name}", {json.dumps(value)});\n' for name, value in settings.items()))
        self.run("firefox-esr", "--marionette", "--no-remote", "--profile", str(folder))
        wait_for("Firefox", lambda: is_listening(port))
        line = socket.create_connection(("127.0.0.1", port), 2 * PATIENCE_SECONDS)
        self.line = cleanup.enter_context(cleanup.enter_context(line).makefile("rwb"))
        self.receive()  # its greeting
        self.send("WebDriver:NewSession", WISHES)
        cleanup.callback(self.send, "Marionette:Quit", {})

    def receive(self) -> Any:
        """A message is its length, a colon, and JSON."""
        length = b""
        while (byte := self.line.read(1)).isdigit():
            length += byte
        return json.loads(self.line.read(int(length)))

    def send(self, command: str, parameters: object) -> Any:
        message = json.dumps([0, 0, command, parameters]).encode()
        self.line.write(b"%d:%s" % (len(message), message))
        self.line.flush()
        _, _, error, result = self.receive()
        assert error is None, error
        return result["value"] if isinstance(result, dict) and [*result] == ["value"] else result

    def ask(self, path: str, body: object = None, method: str | None = None) -> Any:
        method = method or ("GET" if body is None else "POST")
        if path.startswith("/element/") and isinstance(body, dict):
            _, _, element, action = path.split("/")
            path, body = f"/element/{action}", body | {"id": element}
        return self.send("WebDriver:" + self.COMMANDS[f"{method} {path}"], body or {})


ENGINES: dict[str, type[Engine]] = {"chromium": Chromium, "firefox": Firefox, "webkit": WebKit}
