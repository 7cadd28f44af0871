"""Has pytest explain the assertions of the modules that check old data."""

import pytest

pytest.register_assert_rewrite("tests.releases.reopened", "tests.releases.sequels")
