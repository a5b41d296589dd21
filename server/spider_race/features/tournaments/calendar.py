"""A tournament as a calendar file. The worker writes it, since a time zone's rules take a while."""

from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from typing import TYPE_CHECKING, NamedTuple

from spider_race.features.tournaments.schedule import local_start

if TYPE_CHECKING:
    from icalendar import Event

_REMINDER = timedelta(minutes=-10)
_ZONE_KNOWN_FOR = timedelta(days=3 * 366)


class Occurrence(NamedTuple):
    name: str
    starts_at: str
    length_s: int


class WriteCalendar(NamedTuple):
    uid: str  # the same for all of a series, so that a calendar updates the event that it has
    revision: int
    is_cancelled: bool
    link: str
    time_zone: str | None
    repeat: str | None
    usual: Occurrence  # by the rules of the series
    actual: Occurrence  # differs if the host has changed this one alone

    def run(self, beat: Callable[[], None]) -> bytes:
        from icalendar import Calendar  # only the worker loads it

        beat()
        calendar, event, start = Calendar(), self._event(self.usual), self._start_of(self.usual)
        calendar.add("version", "2.0")
        calendar.add("prodid", "-//Spider Race//EN")
        calendar.add_component(event)
        if self.repeat:
            event.add("rrule", {"freq": self.repeat})
        if self.actual != self.usual:
            exception = self._event(self.actual)
            exception.add("recurrence-id", start)
            calendar.add_component(exception)
        if start.tzinfo is not UTC:
            first_day = min(start, self._start_of(self.actual)).date() - timedelta(days=1)
            calendar.add_missing_timezones(first_day, first_day + _ZONE_KNOWN_FOR)
        return bytes(calendar.to_ical())

    def _start_of(self, occurrence: Occurrence) -> datetime:
        start = local_start(occurrence.starts_at, self.time_zone)
        return start if self.repeat and self.time_zone else start.astimezone(UTC)

    def _event(self, occurrence: Occurrence) -> "Event":
        from icalendar import Alarm, Event

        event, alarm = Event(), Alarm()
        for name, value in {
            "uid": self.uid,
            "sequence": self.revision,
            "status": "CANCELLED" if self.is_cancelled else "CONFIRMED",
            "dtstamp": datetime.now(UTC),
            "summary": occurrence.name,
            "description": self.link,
            "url": self.link,
            "dtstart": self._start_of(occurrence),
            "duration": timedelta(seconds=occurrence.length_s),
        }.items():
            event.add(name, value)
        alarm.add("action", "DISPLAY")
        alarm.add("description", occurrence.name)
        alarm.add("trigger", _REMINDER)
        event.add_component(alarm)
        return event
