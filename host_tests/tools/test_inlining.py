import pytest

from tableside.inlining import inlined

SIZES = "TOP = 16  # Rows.\nLEFT = const(-3)\nNAME = 'a'\nTWICE = 1\nTWICE = 2\n"


def user(source, **others):
    return inlined({"p/sizes.py": SIZES, "p/user.py": source} | {f"p/{name}.py": it for name, it in others.items()})


def test_values_replace_names_on_the_same_lines():
    done = user("from .sizes import (\n  LEFT,\n  NAME,\n  TOP,\n)\nx = 'é', LEFT ** 2, TOP, NAME, f(TOP=y.TOP)")
    assert done["p/user.py"] == "from .sizes import NAME\n\n\n\n\nx = 'é', (-3) ** 2, (16), NAME, f(TOP=y.TOP)"
    assert done["p/sizes.py"] == SIZES


@pytest.mark.parametrize(
    "source",
    [
        "from .sizes import TWICE\nx = TWICE",
        "from .sizes import TOP\nclass A:\n    TOP = 1\n    x = TOP",
        "from .sizes import TOP\ndef f(TOP): return TOP",
        "from .sizes import TOP as HIGH\nx = HIGH",
        "from .sizes import TOP\nx = f'{TOP}'",
        "from other.sizes import TOP\nx = TOP",
    ],
)
def test_a_name_that_may_mean_something_else_stays(source):
    assert user(source)["p/user.py"] == source


def test_a_name_that_a_third_module_takes_from_the_second_stays():
    source = "from .sizes import TOP\nx = TOP"
    assert user(source, third="from p.user import TOP")["p/user.py"] == source
