import pytest

from arbitre.settings import Settings, SettingsError
from arbitre.store import Store


async def connect(url):
    store = Store(Settings(database_url=url))
    try:
        await store.open()
    finally:
        await store.close()


@pytest.mark.parametrize("sign", "/#?[")
async def test_a_password_that_breaks_the_address_is_not_repeated(postgres_url, sign):
    with pytest.raises(SettingsError, match="percent-encode") as error:
        await connect(postgres_url.replace("arbitre@", f"arbitre:hush{sign}hush@"))
    assert "hush" not in str(error.value)


async def test_the_systems_certificates_mean_that_tls_is_required(postgres_url):
    with pytest.raises(SettingsError, match="rejected SSL upgrade"):
        await connect(f"{postgres_url}?sslrootcert=system")
