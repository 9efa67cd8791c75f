import pytest

from engine.rules.editions import EDITIONS
from locales import LANGUAGES


@pytest.fixture(params=EDITIONS)
def edition(request):
    return EDITIONS[request.param]


@pytest.fixture(params=LANGUAGES)
def language(request):
    return request.param
