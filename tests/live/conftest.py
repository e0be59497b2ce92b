from pathlib import Path

import pytest

from harness import start_lab


@pytest.fixture(scope="module")
def blocked(tmp_path_factory):
    """Shared by a module's tests, which must leave its nodes and workloads alone."""
    with start_lab("blocked", tmp_path_factory.mktemp("blocked")) as lab:
        yield lab


@pytest.fixture
def healthy(tmp_path: Path):
    with start_lab("healthy", tmp_path / "cluster") as lab:
        yield lab


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Tests that share a cluster run in one process, in their order. Any other may run anywhere."""
    for item in items:
        definitions = item._fixtureinfo.name2fixturedefs.values()
        if any(definition[-1].scope == "module" for definition in definitions):
            item.add_marker(pytest.mark.xdist_group(item.path.stem))
