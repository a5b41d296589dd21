import logging

import click

from spider_race.config import Config


@click.command(context_settings={"auto_envvar_prefix": "SPIDER_RACE"})
@click.option("--host", default=Config.host, help="0.0.0.0 lets in your whole network.")
@click.option("--port", default=Config.port, type=click.IntRange(0, 65535), help="0 picks one.")
@click.option("--db", default=Config.db, help="A SQLite file, or a postgresql:// URL.")
@click.option("--nats", metavar="URL", help="Reserved for running several nodes as one.")
@click.option("--no-rate-limits", is_flag=True, help="Lift the rate limits, for load tests.")
def serve(host: str, port: int, db: str, nats: str | None, no_rate_limits: bool) -> None:
    """Run the server. Each option is also a variable, such as SPIDER_RACE_DB."""
    from spider_race import serve as server

    if nats:
        raise click.ClickException("This version runs as one node only. Leave out --nats.")
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
    try:
        server.serve(Config(host, port, db, rate_limits=not no_rate_limits))
    except server.StartError as error:
        raise click.ClickException(str(error)) from None
