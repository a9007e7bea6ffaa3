import pytest

from recre.text.decoding import decode

LINE = "pièce = 'é'\n"


@pytest.mark.parametrize("mark", [b"", b"\xef\xbb\xbf"])
@pytest.mark.parametrize("pasted", ["# été\n", "# déplacé"])
def test_one_line_in_another_encoding_spoils_no_other(mark, pasted):
    assert decode(mark + LINE.encode() + pasted.encode("cp1252")).text == LINE + pasted


@pytest.mark.parametrize("encoding", ["cp850", "mac-roman", "iso-8859-15", "latin-1"])
@pytest.mark.parametrize("above", ["", "#!/usr/bin/env python\n"])
def test_a_coding_line_is_obeyed(encoding, above):
    text = f"{above}# -*- coding: {encoding} -*-\n{LINE}"
    assert decode(text.encode(encoding)).text == text


@pytest.mark.parametrize("saved_as", ["utf-8", "cp1252"])
@pytest.mark.parametrize(
    "claim", ["latin-1", "utf-8", "utf-16", "hex", "idna", "unicode_escape", "x"]
)
def test_a_coding_line_that_cannot_be_true_is_not(saved_as, claim):
    text = f"# coding: {claim}\n{LINE}print('l’été\\n')\n"
    assert decode(text.encode(saved_as)).text == text
