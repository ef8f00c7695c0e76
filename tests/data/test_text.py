import pytest

from data.text import decode, is_unicode


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_even_a_short_file_is_decoded_rightly(encoding):
    for word in ("€", "™", "ÉÉÉ", "Cœur d’été", "Sägemühle", "“£5”"):
        for text in (f"MAGNATE_DB=/a/{word}/b.db", f"# coding: koi8-r\n{word}"):
            raw = text.encode(encoding)
            assert (decode(raw), is_unicode(raw)) == (text, encoding != "cp1252")


def test_an_accent_at_the_end_of_a_long_file_counts():
    text = "# A note.\n" * 25_000 + "été"
    assert decode(text.encode("cp1252")) == decode(text.encode()) == text
