import os
import re
from pathlib import Path
from unittest import mock

import pytest

from bot.config import Settings, SettingsError, load_settings
from bot.config.proxy import proxy_for

SECRET = "AAHdqTcvCH1vGWJxfSeofSAs0K5PALDsaw-"
TOKEN = f"123456789:{SECRET}"
CLEAN = f"""TELEGRAM_BOT_TOKEN={TOKEN}
TELEGRAM_API_URL=http://127.0.0.1:8081
DATABASE_URL=sqlite:///città.db
PINNACOLO_CHAT_RATE=0.5
PINNACOLO_ALLOWED_USERS=42,anna_r
"""


@pytest.fixture
def load(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    # The files below define these, and the environment would win.
    for name in ("A", "N"):
        monkeypatch.delenv(name, raising=False)

    def load(content):
        Path(".env").write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_settings()

    return load


def each_line(template):
    return re.sub(r"(\w+)=(.*)", template, CLEAN)


AS_WRITTEN = {
    **{
        name: CLEAN.replace("\n", "\r\n").encode(name)
        for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
    },
    "double quotes": each_line(r'\1="\2"'),
    "single quotes": each_line(r"\1='\2'"),
    "quotes and comments": each_line(r'\1="\2" # "sì"'),
    "two pairs of quotes": each_line(r"""\1='"\2"'"""),
    "old Mac line endings": CLEAN.replace("\n", "\r"),
    "doubled line endings": CLEAN.replace("\n", "\r\r\n"),
    "two files joined": f"\ufeff# one\n{CLEAN}\ufeff# two\n{CLEAN}",
    "export": each_line(r"export \1=\2"),
    "spaces": each_line("  \\1 =\u00a0\\2 \t\n"),
    "comments": b"# citt\xe0\n" + each_line(r"\1=\2 # Anna's").encode(),
    "lower case": each_line(lambda found: f"{found[1].lower()}={found[2]}"),
    "empty values": "TELEGRAM_BOT_TOKEN=\nPINNACOLO_GLOBAL_RATE=''\n" + CLEAN,
    "repeated": CLEAN * 2,
    "other programs": CLEAN + "DATABASE_USER=x\nSORT=1\nTOKEN=y\n",
    "other programs' oddities": "A=#fff\nb.c-d=“x”\nE=${NOWHERE}\n".encode()
    + b"F=citt\xe0\n"
    + CLEAN.encode(),
    "a key with escaped line ends": 'KEY="a\\"\\nPORT=x" # it\'s\n# "a\n' + CLEAN,
    "empty variable with a default": "N=\n" + CLEAN.replace("8081", "${N:-8081}"),
    "variable of variables": "A=80\nN=${A}8${NOWHERE:-}\n" + CLEAN.replace("8081", "${N}1"),
    "variable with a default": CLEAN.replace("8081", "${NOWHERE:-8081}"),
    "variable": "N=8081\n" + CLEAN.replace("8081", "${N}"),
    "bot prefix": CLEAN.replace(TOKEN, f"bot{TOKEN}"),
    "trailing slash": CLEAN.replace("8081", "8081/"),
    "driver": CLEAN.replace("sqlite:", "sqlite+aiosqlite:"),
    "decimal comma": CLEAN.replace("0.5", "0,5"),
    "people": CLEAN.replace("42,anna_r", "@Anna_R  42,"),
}


@pytest.mark.parametrize("way", AS_WRITTEN)
def test_a_file_as_people_write_it_means_the_same(load, way):
    settings = load(AS_WRITTEN[way])
    assert settings.telegram_bot_token.get_secret_value() == TOKEN
    assert settings.telegram_api_url == "http://127.0.0.1:8081"
    assert settings.database_url == "sqlite:///città.db"
    assert (settings.pinnacolo_chat_rate, settings.pinnacolo_global_rate) == (0.5, 30)
    assert settings.pinnacolo_allowed_users == {"42", "anna_r"}


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        (TOKEN, "NAME=value"),
        (f"TELEGRAM_BOT_TOKEN: {TOKEN}", "NAME=value"),
        (f'TELEGRAM_BOT_TOKEN="{TOKEN}', "closing any quotes"),
        (f"set TELEGRAM_BOT_TOKEN={TOKEN}", "NAME=value"),
        (f"EXPORT TELEGRAM_BOT_TOKEN={TOKEN}", "NAME=value"),
        (f'$env:TELEGRAM_BOT_TOKEN="{TOKEN}"', "NAME=value"),
        (f"PINNACOLO_WEBHOOK_SECRET:{SECRET}=a", "NAME=value"),
        ("PINNACOLO_ALLOWED_USERS", "NAME=value"),
        ('PINNACOLO_ALLOWED_USERS="1" "2"', "NAME=value"),
        (f'KEY="{SECRET}\nPINNACOLO_ALLOWED_USERS=1\n"', "quotes on the same line"),
        (f"TELEGRAM_BOT_TOKEN=“{TOKEN}” # sì", "curly"),
        ("DATABASE_URL=sqlite:///‘games.db’", "curly"),
        ("DATABASE_URL=sqlite:///“my games”/p.db", "curly"),
        ('DATABASE_URL=sqlite:///games.db"', "unpaired quotes"),
        ("PINNACOLO_BACKUPS=«copies»", "curly"),
        ("DATABASE_URL=sqlite:///games.db\u200b", "invisible"),
        ("\u200bPINNACOLO_ALLOWED_USERS=1", "invisible"),
        ("DATABASE_URL=sqlite:///games.db# see docs/hosting.md", "has a comment"),
        ("PINNACOLO_ALLOWED_USERS=1\t2", "a tab"),
        (r'DATABASE_URL="postgresql://me:a\nb@db/x"', "invisible"),
        ("PINNACOLO_ALLOWED_USERS=#42", "has a comment"),
        ("PINNACOLO_ALLOWED_USERS=${NOWHERE}", "not set"),
        ("PINNACOLO_BACKUPS=${HOME/copies", "not set"),
        ("HTTPS_PROXY=${NOWHERE}", "not set"),
        (f"TELEGRAM_BOT_TOKEN={SECRET}", "@BotFather"),
        (f"TELEGRAM_TOKEN={TOKEN}", "Did you mean TELEGRAM_BOT_TOKEN"),
        ("PINNACOLO_ALLOWED_USER=1", "Did you mean PINNACOLO_ALLOWED_USERS"),
        ("PINNACOLO_ZZZ=1", ".env.example"),
        ("PINNACOLO_ALLOWED_USERS=+39333", "item 1"),
        ("PINNACOLO_ALLOWED_USERS=,", "nobody"),
        ("port=81", "also: .env line 1"),
        ("PINNACOLO_CHAT_RATE=-1", "greater than or equal to 0"),
        ("PINNACOLO_CHAT_RATE=nan", "finite number"),
        (f"PINNACOLO_CHAT_RATE={SECRET}", "must be a valid number"),
        ("DATABASE_URL=sqlite:///$HOME/p.db", "variable that was not filled in"),
        ("PINNACOLO_BACKUPS=%APPDATA%/copies", "variable that was not filled in"),
        (f"DATABASE_URL=sqlite:///p.db?key={SECRET}", "no options"),
        (f"PINNACOLO_WEBHOOK_URL=https://example.org:{SECRET}", "must be an address"),
        ("PINNACOLO_TAP_GUARD_MS=1,000", "thousands"),
        ("PINNACOLO_PICTURES=maybe", "valid boolean"),
        ("PINNACOLO_LOG_LEVEL=loud", "DEBUG"),
        (f"DATABASE_URL=mysql://me:{SECRET}@db/x", "sqlite:///"),
        ("DATABASE_URL=sqlite:///:memory:", "in-memory"),
        ("DATABASE_URL=sqlite://games.db", "three slashes"),
        (r'DATABASE_URL="sqlite:///C:\new.db"', "with /"),
        ("DATABASE_URL=sqlite:///${NOWHERE}/p.db", "not set"),
        ("TELEGRAM_API_URL=127.0.0.1:8081", "http://"),
        (f"TELEGRAM_API_URL=http://127.0.0.1/bot{TOKEN}", "root alone"),
        ("PINNACOLO_APP_URL=cards.example.org", "https://"),
        ("PINNACOLO_APP_URL=http://cards.example.org", "https://"),
        ("PINNACOLO_APP_URL=http://localhost.example.org", "https://"),
        ("PINNACOLO_APP_URL=https://cards.example.org,", "a host and perhaps a path"),
        ("PINNACOLO_APP_URL=https://example.org/{table}", "a host and perhaps a path"),
        ("PINNACOLO_APP_URL=https://example.org/a/../b", "a host and perhaps a path"),
        (f"PINNACOLO_APP_URL=https://example.org/?key={SECRET}", "a host and perhaps a path"),
        (f"PINNACOLO_APP_URL=https://me:{SECRET}@example.org", "a host and perhaps a path"),
        ("APP_URL=https://example.org", "Did you mean PINNACOLO_APP_URL"),
    ],
)
def test_a_fault_is_named_with_its_line_and_no_secret(load, caplog, line, advice):
    with pytest.raises(SettingsError) as refusal:
        load(f"PORT=80\n\n{line}\n")
    said = str(refusal.value)
    assert said.startswith(".env line 3: ")
    assert advice in said
    assert SECRET not in said + caplog.text


@pytest.mark.parametrize(
    ("value", "advice"),
    [("65536", "65535"), ("-1", "equal to 0"), ("80.5", "integer"), ("8.000", "thousands")],
)
def test_a_bad_port_is_named(load, value, advice):
    with pytest.raises(SettingsError, match=f"PORT .*{advice}"):
        load(f"PORT={value}")


def test_switches_and_levels_are_read_in_any_case(load):
    settings = load("PINNACOLO_PICTURES=Off\nPINNACOLO_LOG_LEVEL=debug")
    assert (settings.pinnacolo_pictures, settings.pinnacolo_log_level) == (False, "DEBUG")


def test_a_value_in_another_encoding_is_refused(load):
    with pytest.raises(SettingsError, match=r"^\.env line 3: DATABASE_URL is not UTF-8"):
        load(CLEAN.encode("cp1252"))


def test_a_file_may_hold_one_mebibyte(load):
    assert load("#" * 2**20) == Settings()
    with pytest.raises(SettingsError, match="over 1 MiB"):
        load("#" * (2**20 + 1))


@pytest.mark.parametrize("above", ["", "WHO=", "WHO=1\nWHO=2", "WHO=${NOWHERE}", "WHO=1# me"])
def test_a_variable_without_one_clear_value_does_not_leave_the_bot_public(load, monkeypatch, above):
    monkeypatch.setenv("WHO", "")
    with pytest.raises(SettingsError, match=r"PINNACOLO_ALLOWED_USERS uses a \S+ that is not set"):
        load(above + "\nPINNACOLO_ALLOWED_USERS=${WHO}")


def test_a_variable_comes_from_the_environment_first(load, monkeypatch):
    monkeypatch.setenv("N", "81")
    assert load("N=82\nPORT=${N:-83}").port == 81


def test_the_environment_wins_unless_it_is_empty(load, monkeypatch):
    monkeypatch.setenv("PINNACOLO_CHAT_RATE", '"7"')
    monkeypatch.setenv("TELEGRAM_BOT_TOKEN", "")
    settings = load(CLEAN)
    assert settings.pinnacolo_chat_rate == 7
    assert settings.telegram_bot_token.get_secret_value() == TOKEN


def test_a_misspelling_in_the_environment_does_not_leave_the_bot_public(load, monkeypatch):
    monkeypatch.setenv("PINNACOLO_ALLOWED_USER", "42")
    with pytest.raises(SettingsError, match="Did you mean PINNACOLO_ALLOWED_USERS"):
        load("")


def test_database_addresses_are_normalised(load):
    assert load("DATABASE_URL=postgres://a:b@db/x").database_url == "postgresql://a:b@db/x"
    assert load("DATABASE_URL=sqlite:///~/p.db").database_url == f"sqlite:///{Path.home()}/p.db"


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("", None),
        ("https://cards.example.org", "https://cards.example.org/"),
        ("https://example.org:8443/games/table/", "https://example.org:8443/games/table/"),
        ("Https://Example.org/Table", "https://example.org/Table/"),
        ("http://127.0.0.1:8080", "http://127.0.0.1:8080/"),
    ],
)
def test_the_address_of_the_app_is_normalised(load, written, read):
    assert load(f"PINNACOLO_APP_URL={written}").pinnacolo_app_url == read


def test_a_folder_named_dotenv_is_explained(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path(".env").mkdir()
    with pytest.raises(SettingsError, match=r"Is a directory\. It must be a file"):
        load_settings()


def test_the_example_file_means_the_defaults_and_each_of_its_lines_works(load):
    example = (Path(__file__).parents[2] / ".env.example").read_text()
    assert load(example) == Settings()
    assert load(re.sub(r"(?m)^#(?=[A-Z])", "", example)).pinnacolo_allowed_users


@pytest.mark.parametrize("rest", ["u:a@b@db/x", "u:a@b?c@db/x", "db:5432/x?password=a@b"])
def test_a_postgres_address_that_would_take_a_password_for_a_host_is_refused(rest):
    with pytest.raises(ValueError, match="write @ as %40"):
        Settings(database_url=f"postgres://{rest}")


def test_the_time_zone_is_read_by_name_and_an_unknown_one_is_refused(load):
    assert load(CLEAN).tz is None
    assert load(CLEAN + "TZ=Europe/Rome").tz.key == "Europe/Rome"
    with pytest.raises(SettingsError, match=r"TZ.*Europe/Rome"):
        load(CLEAN + "TZ=Roma")


@pytest.mark.parametrize("value", [":/etc/localtime", "CET-1CEST,M3.5.0,M10.5.0/3"])
def test_a_time_zone_that_only_the_system_reads_is_left_to_it(load, monkeypatch, value):
    monkeypatch.setenv("TZ", value)
    assert load(CLEAN).tz is None


@pytest.mark.parametrize("name", [name.upper() for name in Settings.model_fields])
@pytest.mark.parametrize(
    "form", ["{}  # why 1", "{} #why", "{}\t#why", "{}# why", '"{}" # "why"', "'{}'#why", "# {}"]
)
def test_a_comment_that_docker_passes_on_is_refused_by_name(load, monkeypatch, name, form):
    monkeypatch.setenv(name, form.format(f"sqlite:///{SECRET}.db"))
    with pytest.raises(SettingsError, match=f"^The environment: {name} has a comment") as refusal:
        load("")
    assert SECRET not in str(refusal.value)
    assert "\n" not in str(refusal.value)


@pytest.mark.parametrize("comment", [" # see docs/hosting.md", " #old/new", " #was old.db", " #"])
def test_a_comment_is_not_taken_for_more_of_the_path(load, monkeypatch, comment):
    monkeypatch.setenv("DATABASE_URL", f"sqlite:////data/p.db{comment}")
    with pytest.raises(SettingsError, match="DATABASE_URL has a comment"):
        load("")


@pytest.mark.parametrize(
    "value",
    [
        "sqlite:////data/#1/p#2.db",
        '"sqlite:///a # b.db"',
        "postgresql://me:#a#b@db/x",
    ],
)
def test_a_hash_in_a_path_or_a_password_is_kept(load, monkeypatch, value):
    monkeypatch.setenv("DATABASE_URL", value)
    monkeypatch.setenv("OTHER_PROGRAM", "x # y")
    assert load("").database_url == value.strip('"')


@pytest.mark.parametrize(
    "value",
    [
        "sqlite:////data/C# projects/p.db",
        "sqlite:////data/club #2/p.db",
        "sqlite:///games #2.db",
        "postgresql://me:a # b@db/x",
    ],
)
def test_a_hash_beside_a_space_needs_quotes(load, monkeypatch, value):
    assert load(f"DATABASE_URL='{value}'").database_url == value
    monkeypatch.setenv("DATABASE_URL", f"'{value}'")
    assert load("").database_url == value
    monkeypatch.setenv("DATABASE_URL", value)
    with pytest.raises(SettingsError, match=r"DATABASE_URL has a comment.*in quotes"):
        load("")


def test_an_apostrophe_in_a_path_is_kept(load):
    assert load("PINNACOLO_BACKUPS=Anna's/l’anno").pinnacolo_backups == Path("Anna's/l’anno")


def test_in_the_file_only_a_comment_that_touches_its_value_is_refused(load):
    assert load("PINNACOLO_BACKUPS= # later\nOTHER=#fff").pinnacolo_backups is True
    assert load('PINNACOLO_BACKUPS="a # b" # c').pinnacolo_backups == Path("a # b")
    for line in ("PINNACOLO_BACKUPS=#later", "DATABASE_URL=sqlite:///p.db# why"):
        with pytest.raises(SettingsError, match=r"^\.env line 1: \w+ has a comment"):
            load(line)


@pytest.mark.parametrize(
    ("value", "admins"),
    [("", set()), ("42", {42}), ("42, 5000000001,", {42, 5000000001}), ("42;7 8", {42, 7, 8})],
)
def test_admins_are_user_ids(load, value, admins):
    assert load(f"PINNACOLO_ADMINS={value}").pinnacolo_admins == admins


@pytest.mark.parametrize("value", ["@anna_r", "42, anna_r", "-100123", "+39333", "0", ",", "4.2"])
def test_an_admin_that_is_no_user_id_is_told_how_to_find_one(load, value):
    with pytest.raises(SettingsError, match=r"PINNACOLO_ADMINS must list user ids.*send /admin"):
        load(f"PINNACOLO_ADMINS={value}")


@pytest.mark.parametrize(
    ("value", "meant"),
    [
        *[(word, True) for word in ("", "true", "ON", "1")],
        *[(word, False) for word in ("false", "Off", "no", "0", "none", "never")],
        ("/mnt/my copies/", Path("/mnt/my copies")),
        ("copies", Path("copies")),
        ("~/copies", Path.home() / "copies"),
    ],
)
def test_backups_are_a_switch_or_a_folder(load, value, meant):
    assert load(f"PINNACOLO_BACKUPS={value}").pinnacolo_backups == meant


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        (r'PINNACOLO_BACKUPS="C:\backups"', "with /"),
        ("PINNACOLO_BACKUPS=~nobody-at-all/x", "full path"),
        ("PINNACOLO_BACKUP=off", "Did you mean PINNACOLO_BACKUPS"),
        ("PINNACOLO_ADMIN=42", "Did you mean PINNACOLO_ADMINS"),
    ],
)
def test_a_slip_in_backups_or_admins_is_named(load, line, advice):
    with pytest.raises(SettingsError, match=advice):
        load(line)


def test_the_port_is_served_on_loopback_alone_unless_told(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert load_settings().pinnacolo_listen == "127.0.0.1"


@pytest.mark.parametrize(
    ("environment", "host"),
    [({}, "written"), ({"https_proxy": ""}, "written"), ({"https_proxy": "http://set:1"}, "set")],
)
def test_a_proxy_in_the_file_is_used_unless_the_environment_has_one(
    tmp_path, monkeypatch, environment, host
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / ".env").write_text("https_proxy=http://written:3128\nNO_PROXY=near.test\n")
    with mock.patch.dict(os.environ, environment, clear=True):
        load_settings()
        assert proxy_for("https://far.test").url.host == host
        assert proxy_for("https://near.test") is None
