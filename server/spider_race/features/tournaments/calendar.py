"""A tournament as a calendar file. Its time zone's rules take a while, so the worker writes it."""

from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from spider_race.features.tournaments.schedule import local_start

_REMINDER = timedelta(minutes=-10)
_ZONE_KNOWN_FOR = timedelta(days=3 * 366)


class WriteCalendar(NamedTuple):
    uid: str  # the same for all of a series, so that a calendar updates the event that it has
    revision: int
    is_cancelled: bool
    name: str
    link: str
    starts_at: str
    time_zone: str | None
    length_s: int
    repeat: str | None

    def run(self, beat: Callable[[], None]) -> bytes:
        from icalendar import Alarm, Calendar, Event  # only the worker loads it

        beat()
        start = local_start(self.starts_at, self.time_zone)
        if not (self.repeat and self.time_zone):
            start = start.astimezone(UTC)
        event, alarm, calendar = Event(), Alarm(), Calendar()
        for name, value in {
            "uid": self.uid,
            "sequence": self.revision,
            "status": "CANCELLED" if self.is_cancelled else "CONFIRMED",
            "dtstamp": datetime.now(UTC),
            "summary": self.name,
            "description": self.link,
            "url": self.link,
            "dtstart": start,
            "duration": timedelta(seconds=self.length_s),
        }.items():
            event.add(name, value)
        if self.repeat:
            event.add("rrule", {"freq": self.repeat})
        alarm.add("action", "DISPLAY")
        alarm.add("description", self.name)
        alarm.add("trigger", _REMINDER)
        event.add_component(alarm)
        calendar.add("version", "2.0")
        calendar.add("prodid", "-//Spider Race//EN")
        calendar.add_component(event)
        if start.tzinfo is not UTC:
            first_day = start.date() - timedelta(days=1)
            calendar.add_missing_timezones(first_day, first_day + _ZONE_KNOWN_FOR)
        return bytes(calendar.to_ical())
