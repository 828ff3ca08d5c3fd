package ui

import (
	"log/slog"
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/render/sound/cue"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/widget"
	"altair/ui/internal/words"
)

const (
	askEvery = fixed.Second / 4
	// releasedWithin is how long a saved player who has just left a seat may stay held, while they are saved.
	releasedWithin = 5 * fixed.Second
)

// guest is a player at this machine other than the first. They outlast a visit, so that a couch
// rejoins together.
type guest struct {
	local // zero until the session has been asked for a seat

	devices *input.CouchPlayer
	saved   int // which of the folder's players, or FirstFree

	askAt, patientUntil fixed.Ticks

	// In the lobby, their own change shows at once.
	class       data.ClassID
	editedUntil fixed.Ticks
}

// addGuest takes someone who has asked to join. followGuests finds them a seat.
func (a *app) addGuest(devices *input.CouchPlayer) {
	g := &guest{devices: devices, saved: FirstFree}
	if saved, returns := a.lastSaved[devices.Device]; returns {
		g.saved, g.patientUntil = saved, a.Canvas.Now+releasedWithin
		delete(a.lastSaved, devices.Device) // if they cannot be had, the next try is anyone
	}
	a.guests = append(a.guests, g)
}

func (a *app) takesGuests() bool {
	switch a.screen.(type) {
	case *lobby, *run:
		return len(a.sheets) == 0
	}
	return false
}

// followGuests seats those who are waiting, and keeps them on the first player's screen.
func (a *app) followGuests() {
	v, now := a.visit, a.Canvas.Now
	for _, g := range slices.Clone(a.guests) {
		switch wasSeated := g.seated; {
		case g.game != nil && g.findSeat(v):
			if !wasSeated {
				slog.Debug("guest seated", "seat", g.seat+1)
			}
			if w := v.view.Confirmed; w.PhaseOf(v.seat) == world.InLobby && w.Seats[g.seat].AtResults && now >= g.askAt {
				g.do(world.Command{Kind: world.LeaveResults})
				g.askAt = now + fixed.Second
			}
		case now < g.askAt:
		case g.game == nil:
			a.askForSeat(g)
		case v.status.Refusals[g.index] != nil:
			a.turnAway(g, v.status.Refusals[g.index])
		}
	}
}

func (a *app) askForSeat(g *guest) {
	game, now := a.visit.game, a.Canvas.Now
	g.askAt = now + askEvery
	profile, index, err := a.Launcher.AddPlayer(game, g.saved)
	switch {
	case err == nil:
		g.local = local{game: game, index: index, profile: profile, keys: &g.devices.Reader, assisted: g.devices.OnKeyboard()}
		g.saved = profile.Number()
	case now >= g.patientUntil:
		a.turnAway(g, err)
	}
}

func (a *app) turnAway(g *guest, why error) {
	a.dropGuest(g)
	a.Sounds.Play(cue.Error)
	a.visit.news.Add(a.Canvas.Now, widget.Banner{Glyph: "glyph/lock", Color: canvas.Amber, Text: words.AsSentence(i18n.Error(why))})
	slog.Debug("guest refused", "cause", why)
}

// reseat gives a guest's seat up and asks for it again, as a saved player.
func (a *app) reseat(g *guest, saved int) {
	g.unseat()
	g.saved, g.askAt, g.patientUntil = saved, a.Canvas.Now+askEvery, a.Canvas.Now+releasedWithin
}

func (g *guest) unseat() {
	if g.game != nil {
		g.game.RemovePlayer(g.index) // the launcher sees them go, and saves them
	}
	g.local = local{}
}

func (a *app) dropGuest(g *guest) {
	if g.seated {
		a.lastSaved[g.devices.Device] = g.saved
	}
	g.unseat()
	a.couch.RemovePlayer(g.devices)
	a.guests = slices.DeleteFunc(a.guests, func(other *guest) bool { return other == g })
	slog.Debug("guest left")
}

// carryGuests has them ask the new visit for seats.
func (a *app) carryGuests() {
	for _, g := range a.guests {
		g.local, g.patientUntil = local{}, a.Canvas.Now+releasedWithin
	}
}

func (a *app) dismissGuests() {
	for len(a.guests) > 0 {
		a.dropGuest(a.guests[0])
	}
}
