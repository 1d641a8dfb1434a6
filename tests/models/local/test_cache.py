import pytest

from gitclaims.models.cache import Cache


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("GITCLAIMS_CACHE", str(tmp_path))
    return Cache("answers")


def test_an_answer_is_kept_by_its_question(cache):
    cache.put("one", "größe\n1")
    assert (Cache("answers").get("one"), cache.get("two")) == ("größe\n1", None)


@pytest.mark.parametrize("damage", [lambda data: data[:-1], lambda data: b"", lambda data: data[:-1] + b"\xff"])
def test_damage_is_a_miss_and_heals(cache, tmp_path, damage):
    cache.put("one", "0.99")
    (entry,) = (path for path in tmp_path.rglob("*") if path.is_file())
    entry.write_bytes(damage(entry.read_bytes()))
    assert cache.get("one") is None
    cache.put("one", "0.99")
    assert cache.get("one") == "0.99"


def test_a_cache_that_cannot_be_written_is_only_slow(cache, tmp_path):
    (tmp_path / "answers").write_text("a file where the folder should be")
    cache.put("one", "0.99")
    assert cache.get("one") is None
