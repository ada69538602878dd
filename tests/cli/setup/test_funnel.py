"""The app's address, from a fake `tailscale`. A proxy on loopback stands for the tunnel."""

import signal
import socket

import pytest
import trustme

from tests.support.ports import free_port
from tests.support.web.proxies import connect_proxy
from tests.support.web.reverse_proxy import reverse_proxy

pytestmark = pytest.mark.process
NAME = "pc.tail1234.ts.net"
PHOTOS = {
    "TCP": {"443": {"HTTPS": True}},
    "Web": {f"{NAME}:443": {"Handlers": {"/photos": {"Path": "/srv/photos"}}}},
}


@pytest.fixture
async def tunnel(computer, configured):
    authority, roots = trustme.CA(), computer.bin / "roots.pem"
    authority.cert_pem.write_to_path(roots)
    computer.install("tailscale", name=NAME)
    async with (
        reverse_proxy(free_port(), authority.issue_cert(NAME)) as tunnel,
        connect_proxy(always_to=tunnel.port) as way,
    ):
        computer.environment |= {"HTTPS_PROXY": way.address, "SSL_CERT_FILE": str(roots)}
        computer.env_file.write_text(f"{computer.env_file.read_text()}PORT={tunnel.target}\n")
        yield tunnel


async def test_it_is_explained_asked_for_proved_and_undone(computer, configured, tunnel):
    computer.install(serve=PHOTOS)
    window = await configured()
    await window.answer("Make that address public", "y")
    await window.answer("Start it now", "n")
    assert await window.end() == 0
    assert f"Anyone on the internet could then reach port {tunnel.target}" in window.text
    assert "It works from this computer" in window.text
    assert any("Authorization" in request.headers for request in tunnel.seen)
    # On port 443, the host's own photos would have become public too.
    assert computer.programs["serve"]["AllowFunnel"] == {f"{NAME}:8443": True}
    assert f"\nPINNACOLO_APP_URL=https://{NAME}:8443/\n" in computer.env_file.read_text()

    computer.install(refused=["tailscale"])
    status, said = await computer.run("setup", "--undo")
    assert (status, "tailscale funnel --https=8443 off" in said) == (2, True)
    assert "\n#PINNACOLO_APP_URL=" in computer.env_file.read_text()
    computer.install(refused=[])
    assert (await computer.run("setup", "--undo"))[0] == 0
    assert computer.programs["serve"] == PHOTOS


async def test_one_left_open_by_a_kill_or_a_new_port_is_closed(computer, configured, tunnel):
    tunnel.passes = ()
    window = await configured()
    await window.answer("Make that address public", "y")
    await window.asks("Try it again")
    window.child.kill(signal.SIGKILL)
    assert computer.programs["serve"]["AllowFunnel"]

    window = await configured(PORT=str(free_port()))
    await window.asks("Make that address public")
    assert f"The address https://{NAME}/ is off" in window.text
    assert computer.programs["serve"] == {}


@pytest.mark.parametrize("ctrl_c", [False, True])
async def test_an_address_that_does_not_work_is_not_kept(computer, configured, tunnel, ctrl_c):
    before, tunnel.passes = computer.env_file.read_text(), ("Authorization",)
    window = await configured()
    await window.answer("Make that address public", "y")
    if ctrl_c:
        await window.asks("Try it again")
        await window.ctrl_c()
    else:
        await window.answer("Try it again", "n")
        await window.answer("Start it now", "n")
    assert await window.end() == (130 if ctrl_c else 0)
    assert "WebSockets do not get through" in window.text
    assert (computer.programs["serve"], computer.env_file.read_text()) == ({}, before)


@pytest.mark.parametrize(
    ("state", "answer", "said"),
    [
        ({}, "", "Make that address public"),
        ({"backend": "NeedsLogin"}, None, "Tailscale is installed, but not connected."),
        ({"refused": ["tailscale funnel --bg"]}, "y", "sudo tailscale set --operator"),
    ],
)
async def test_without_it_setup_goes_on(computer, configured, tunnel, state, answer, said):
    computer.install(**state)
    before = computer.env_file.read_text()
    window = await configured()
    if answer is not None:
        await window.answer("Make that address public", answer)
    await window.answer("Start it now", "n")
    assert await window.end() == 0
    assert said in window.text
    assert (computer.programs["serve"], computer.env_file.read_text()) == ({}, before)


async def test_another_programs_port_is_never_published(computer, configured, tunnel):
    with socket.create_server(("127.0.0.1", tunnel.target)):
        window = await configured()
        await window.answer("Make that address public", "y")
        await window.see("Another program is using port")
    assert computer.programs["serve"] == {}
