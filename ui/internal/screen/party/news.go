package party

import (
	"log/slog"

	"altair/game/world"
	"altair/net/session"
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
)

// standing is what is news when it changes, though no event tells of it.
type standing struct {
	locked bool
	public bool
	code   world.Code
	leader world.Key // on a server only: elsewhere the host leads, and a new host has its event
	party  session.Party

	othersFinished bool
	wiped          uint64 // the stamp of the last run that this player saw wiped
}

func (p *Party) leader() *world.Seat {
	w := p.world()
	for id := range w.Occupied().All() {
		if w.Leads(id) {
			return &w.Seats[id]
		}
	}
	return &w.Seats[*p.Seat]
}

func (p *Party) followStanding() {
	w := p.world()
	was := p.last
	now := standing{locked: w.Door.Locked, public: w.Settings.Visibility == world.Public, code: w.Door.Code, party: p.Status.Party}
	now.othersFinished = p.Status.OthersFinished
	if w.Run.Outcome == world.Wiped {
		now.wiped = w.Run.Stamp
	} else if was != nil && was.wiped != w.Run.Stamp {
		now.wiped = was.wiped
	}
	if w.Dedicated() {
		now.leader = p.leader().Key
	}
	if p.last = &now; was == nil {
		return
	}
	say := func(changed bool, glyph, text string) {
		if changed {
			slog.Debug("news", "text", text)
			p.News(widget.Banner{Glyph: glyph, Ink: canvas.Plain, Text: text})
		}
	}
	say(now.locked && !was.locked, "glyph/lock", "The lobby is locked")
	say(was.locked && !now.locked, "glyph/check", "The lobby is open again")
	say(now.public && !was.public, "glyph/signal", "The lobby is public now")
	say(now.code != was.code, "glyph/lock", "The lobby has a new code")
	say(now.leader != was.leader && p.leads(), "glyph/crown", "You lead now")
	say(now.leader != was.leader && !p.leads(), "glyph/crown", p.leader().Name.String()+" leads now")
	say(now.party != was.party && now.party == session.Reunited, "glyph/signal", "The party is together again")
	say(now.party != was.party && now.party == session.Split && !now.othersFinished, "glyph/signal", "The party has split: some cannot be reached, and play on apart. No coins are lost.")
	say(now.othersFinished && !was.othersFinished, "glyph/signal", "The others have finished this run. Play it out, or leave it and rejoin them.")
	say(w.InRun() && was.wiped != 0 && was.wiped == w.Run.Stamp, "glyph/heart", "The run is not lost: a teammate is still standing")
}
