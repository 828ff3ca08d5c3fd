package party

import (
	"log/slog"

	"altair/game/world"
	"altair/net/session"
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
)

// lobbyState is what is news when it changes, though no event tells of it.
type lobbyState struct {
	locked bool
	public bool
	code   world.InviteCode
	leader world.Key // on a server only: elsewhere the host leads, and a new host has its event
	party  session.PartyState

	othersFinished bool
	wipedRunStamp  uint64 // the stamp of the last run that this player saw wiped
}

func (p *Party) leaderSeat() *world.Seat {
	w := p.world()
	for id := range w.OccupiedSeats().All() {
		if w.IsLeader(id) {
			return &w.Seats[id]
		}
	}
	return &w.Seats[*p.Seat]
}

func (p *Party) announceChanges() {
	w := p.world()
	previous := p.previous
	current := lobbyState{locked: w.Admission.Locked, public: w.Settings.Visibility == world.Public, code: w.Admission.Code, party: p.Status.Party}
	current.othersFinished = p.Status.OthersFinished
	if w.Run.Outcome == world.Wiped {
		current.wipedRunStamp = w.Run.Stamp
	} else if previous != nil && previous.wipedRunStamp != w.Run.Stamp {
		current.wipedRunStamp = previous.wipedRunStamp
	}
	if w.IsDedicated() {
		current.leader = p.leaderSeat().Key
	}
	if p.previous = &current; previous == nil {
		return
	}
	announceIf := func(changed bool, glyph, text string) {
		if changed {
			slog.Debug("news", "text", text)
			p.ShowBanner(widget.Banner{Glyph: glyph, Color: canvas.Plain, Text: text})
		}
	}
	announceIf(current.locked && !previous.locked, "glyph/lock", "The lobby is locked")
	announceIf(previous.locked && !current.locked, "glyph/check", "The lobby is open again")
	announceIf(current.public && !previous.public, "glyph/signal", "The lobby is public now")
	announceIf(current.code != previous.code, "glyph/lock", "The lobby has a new code")
	announceIf(current.leader != previous.leader && p.isLeader(), "glyph/crown", "You lead now")
	announceIf(current.leader != previous.leader && !p.isLeader(), "glyph/crown", p.leaderSeat().Name.String()+" leads now")
	announceIf(current.party != previous.party && current.party == session.Reunited, "glyph/signal", "The party is together again")
	announceIf(current.party != previous.party && current.party == session.Split && !current.othersFinished, "glyph/signal", "The party has split: some cannot be reached, and play on apart. No coins are lost.")
	announceIf(current.othersFinished && !previous.othersFinished, "glyph/signal", "The others have finished this run. Play it out, or leave it and rejoin them.")
	announceIf(w.InRun() && previous.wipedRunStamp != 0 && previous.wipedRunStamp == w.Run.Stamp, "glyph/heart", "The run is not lost: a teammate is still standing")
}
