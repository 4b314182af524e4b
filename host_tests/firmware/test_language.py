"""Looking texts up on the device, and choosing the language there."""

import gettext
import io
from unittest import mock

import pytest
from babel.messages import Catalog
from babel.messages.mofile import write_mo

from host_tests.driving import Driven, do
from tableside import boards
from tableside.saves import change_settings, open_table
from tableside.simulator.flash import Flash
from tableside.simulator.sandbox import Sandbox
from tableside.translating import catalogues
from tableside.translating.packing import language_files, packed

IN_A_SCREEN = [("firmware/screens/any.py", 0)]


def speaking(catalogue, damage=bytes):
    sandbox = Sandbox()
    sandbox.files["/language-zz.bin"] = damage(packed(catalogue))
    language = sandbox.load("firmware.language")
    language.speak("zz")
    return language


@pytest.mark.parametrize("code", catalogues.paths())
def test_the_device_finds_what_gettext_finds(code):
    catalogue, compiled = catalogues.read(catalogues.paths()[code]), io.BytesIO()
    write_mo(compiled, catalogue)
    reference, language = gettext.GNUTranslations(io.BytesIO(compiled.getvalue())), speaking(catalogue)
    on_device = [it for it in catalogue if not all(catalogues.is_for_the_page(path) for path, _ in it.locations)]
    assert len(on_device) > 300
    for message in on_device:
        if message.pluralizable:
            for count in (0, 1, 2):
                wording = language._catalogue.wording(language.Plural(*message.id, count))
                assert wording == reference.ngettext(*message.id, count)
        elif message.context:
            assert language.tc(message.context, message.id) == reference.pgettext(message.context, message.id)
        else:
            assert language.t(message.id) == reference.gettext(message.id)


def test_what_is_missing_or_doubtful_stays_english():
    catalogue = Catalog("nl")
    catalogue.add("Empty {n}", "", IN_A_SCREEN)
    catalogue.add("Doubtful", "Twijfelachtig", IN_A_SCREEN, flags=["fuzzy"])
    language = speaking(catalogue)
    said = language.t("Empty {n}", n=1), language.t("Doubtful"), language.tn("{n} card", "{n} cards", 2)
    assert said == ("Empty 1", "Doubtful", "2 cards")


def test_a_language_with_three_plurals_needs_no_code():
    catalogue = Catalog("pl")
    catalogue.add(("{n} card", "{n} cards"), ("{n} karta", "{n} karty", "{n} kart"), IN_A_SCREEN)
    language = speaking(catalogue)
    said = [language.tn("{n} card", "{n} cards", count) for count in (1, 2, 5, 12, 22, 101, 1012, 1022, -2)]
    assert said == [
        *("1 karta", "2 karty", "5 kart", "12 kart", "22 karty"),
        *("101 kart", "1012 kart", "1022 karty", "-2 karty"),
    ]


def test_a_name_in_a_sentence_is_never_translated_or_filled_in():
    language = speaking(catalogues.read(catalogues.paths()["nl"]))
    assert language.t(language.Words("{seat} left", seat="Back")) == "Back is weg"
    assert language.t("{seat} left", seat="{seat} {0}") == "{seat} {0} is weg"


def test_the_setting_goes_round_the_languages_and_outlasts_a_power_cut(runtime):
    with runtime(boards.load()) as device:
        do(device, "hold D", "choose Settings", "tap A", "expect Language English", "tap D", "expect Sprache Deutsch")
        do(device, "wait 400", "power-cycle", "expect Einstellungen", "tap D", "expect Taal Nederlands")
        do(device, "hold C", "expect Instellingen", "choose Instellingen", "choose Taal", "expect Language English")


def test_a_language_that_is_not_installed_shows_english_and_stays_chosen():
    flash = Flash()
    change_settings(flash, language="fr")
    with Driven(flash=flash) as device:
        device.do("expect Pick a game", "hold D", "choose Settings", "tap A", "expect Language English", "wait 400")
    assert open_table(flash).settings.get("language") == "fr"


DAMAGE = {
    "empty": lambda data: b"",
    "cut short": lambda data: data[: len(data) // 2],
    "erased": lambda data: b"\xff" * len(data),
    "altered": lambda data: data.replace(b"{r", b"{x").replace(b"ie", b"\xc3e").replace(b"1111", b"1911"),
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_file_gives_english_for_what_it_has_lost(damage):
    catalogue = catalogues.read(catalogues.paths()["de"])
    whole, damaged = speaking(catalogue), speaking(catalogue, damage)
    for english in [message.id for message in catalogue if not message.pluralizable]:
        assert damaged.t(english) in (english, whole.t(english))
    assert damaged.tn("{n} card", "{n} cards", 2) in ("2 cards", "2 Karten")


def test_a_language_whose_file_is_lost_does_not_bar_the_way_to_the_next(monkeypatch):
    files = {path: data for path, data in language_files().items() if path != "language-de.bin"}
    monkeypatch.setattr("tableside.simulator.cpython.language_files", lambda: files)
    with Driven() as device:
        device.do("hold D", "choose Settings", "tap A D", "expect Language Deutsch", "tap D", "expect Taal Nederlands")


def test_a_text_that_there_was_no_memory_for_is_looked_up_again():
    language = speaking(catalogues.read(catalogues.paths()["nl"]))
    with mock.patch.object(language.struct, "unpack", side_effect=MemoryError):
        assert language.t("Score sheet") == "Score sheet"
    assert language.t("Score sheet") == "Scores"
