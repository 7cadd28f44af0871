"""Run by `arbitre migrate` and `arbitre serve`, inside a transaction that holds their lock."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], transactional_ddl=True)
context.run_migrations()
