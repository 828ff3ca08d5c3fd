package report

import "altair/data/fixed"

// seconds is game time, which scripts read as a number of seconds and people as a clock.
type seconds fixed.Ticks

func (s seconds) MarshalJSON() ([]byte, error) { return []byte(fixed.Ticks(s).Seconds().String()), nil }

func (s seconds) String() string { return fixed.Ticks(s).String() }
