package ui

import (
	"image"
	"slices"
	"strconv"

	"altair/data"
	"altair/data/msg"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
	"altair/ui/internal/words"
)

// term is one of the settings that the lobby's leader chooses.
type term struct {
	label, about string
	onlineOnly   bool
	countsBots   bool                  // so it matters offline too, once there are any
	suits        func(*data.Mode) bool // nil if it suits every game type
	value        func(w *world.World, s *world.Settings) string
	explain      func(s *world.Settings) string // in place of about, if each value has its own
	change       func(w *world.World, s *world.Settings, step int)
}

const tierLabel = "Tier"

func isSurvival(mode *data.Mode) bool { return mode.Goal == data.Survive }

// tierTerm offers so many tiers. A lobby keeps a harder one that an earlier leader chose, until it is changed.
func tierTerm(open int) term {
	return term{
		label: tierLabel, about: "A harder night pays everyone more.",
		suits:  func(mode *data.Mode) bool { return mode.Tiers },
		value:  func(w *world.World, s *world.Settings) string { return w.Rules.Tiers[s.Tier].Name },
		change: func(_ *world.World, s *world.Settings, step int) { s.Tier = widget.Cycle(s.Tier, step, open) },
	}
}

var visibilities = [...]struct{ name, about string }{
	world.Public:      {"Public", "Listed for everyone, so anyone may join."},
	world.FriendsOnly: {"Friends only", "Listed for the host's friends, and on the LAN."},
	world.Private:     {"Private", "Listed nowhere. Even HOST:PORT needs the code."},
}

var visibilityTerm = term{
	label: "Visibility", onlineOnly: true,
	value:   func(_ *world.World, s *world.Settings) string { return visibilities[s.Visibility].name },
	explain: func(s *world.Settings) string { return visibilities[s.Visibility].about },
	change: func(_ *world.World, s *world.Settings, step int) {
		s.Visibility = widget.Cycle(s.Visibility, step, len(visibilities))
	},
}

var terms = []term{
	toggle("Bots", "Bots fill the empty seats, and give way to friends.", nil, func(s *world.Settings) *bool { return &s.Bots }),
	{
		label: "Max players", about: "Bots count, and any horde grows with the party.", onlineOnly: true, countsBots: true,
		value: func(_ *world.World, s *world.Settings) string { return strconv.Itoa(int(s.MaxPlayers)) },
		change: func(w *world.World, s *world.Settings, step int) {
			most := w.Rules.Modes[s.Mode].MaxPlayers
			least := min(max(uint8(w.OccupiedSeats().Count()), s.AutoStartPlayers, 2), most)
			s.MaxPlayers = least + widget.Cycle(max(s.MaxPlayers, least)-least, step, int(most-least)+1)
		},
	},
	visibilityTerm,
	{
		label: "Drop-in", about: "For how long friends can join a run. Later ones watch.", onlineOnly: true,
		value: func(w *world.World, s *world.Settings) string {
			return [...]string{
				world.DropInNever:   "Never",
				world.DropInEarly:   "Until " + w.Rules.Presence.EarlyWindow.String(),
				world.DropInMiddle:  "Until " + w.Rules.Presence.MiddleWindow.String(),
				world.DropInAnyTime: "Any time",
			}[s.DropIn]
		},
		change: func(_ *world.World, s *world.Settings, step int) {
			s.DropIn = widget.Cycle(s.DropIn, step, int(world.DropInAnyTime)+1)
		},
	},
	toggle("Double Time", "The whole run at twice the speed, for more coins.", isSurvival, func(s *world.Settings) *bool { return &s.DoubleTime }),
	toggle("Boss revives", "When a boss falls, the dead come back.", isSurvival, func(s *world.Settings) *bool { return &s.BossRevives }),
}

// toggle is a term that is on or off.
func toggle(label, about string, suits func(*data.Mode) bool, setting func(*world.Settings) *bool) term {
	return term{
		label: label, about: about, suits: suits,
		value:  func(_ *world.World, s *world.Settings) string { return words.OnOrOff(*setting(s)) },
		change: func(_ *world.World, s *world.Settings, _ int) { *setting(s) = !*setting(s) },
	}
}

// termsParts divides the panel between the game type, the settings and a line about them.
func (l *lobby) termsParts() (mode, list, note image.Rectangle) {
	list = l.terms.Inset(canvas.Padding)
	mode = canvas.CutLeft(&list, 146)
	canvas.CutLeft(&list, canvas.Padding)
	note = canvas.CutBottom(&list, 14)
	return mode, list, note
}

// shownTerms leaves out what means nothing offline, or for the game type.
func (l *lobby) shownTerms() []term {
	mode := &l.world().Rules.Modes[l.settings.Mode]
	all := append([]term{tierTerm(l.openTiers(l.world().Rules))}, terms...)
	return slices.DeleteFunc(all, func(t term) bool {
		company := l.visit.status.Online || t.countsBots && l.settings.Bots
		return t.onlineOnly && !company || t.suits != nil && !t.suits(mode)
	})
}

// updateTerms declares the game type's button, then the terms, then the players who can change sides.
func (l *lobby) updateTerms() {
	w := l.world()
	l.updateType()
	_, list, _ := l.termsParts()
	for i, t := range l.shownTerms() {
		value, locked := t.value(w, &l.settings), !w.IsLeader(l.visit.seat)
		if step := l.form.Choice(canvas.Row(list, i, 1+len(terms), 1), msg.ID(t.label), value, locked); step != 0 {
			t.change(w, &l.settings, step)
			l.configure(l.settings)
		}
	}
	l.updateTeams()
}

func (l *lobby) drawTerms(c *canvas.Canvas) {
	w := l.world()
	c.DrawPanel(l.terms)
	l.drawType(c)
	_, _, note := l.termsParts()
	canvas.CutTop(&note, widget.Gap)
	style := canvas.Body.WithColor(canvas.Muted).Centered()
	t, focused := l.focusedTerm()
	if focused && t.label == tierLabel {
		drawLadder(c, l.seats, w.Rules.Tiers, l.settings.Tier, l.openTiers(w.Rules))
	}
	switch moved, moving := l.focusedSeat(); {
	case focused && t.explain != nil:
		c.DrawText(note, style, t.explain(&l.settings))
	case focused:
		c.DrawText(note, style, t.about)
	case moving:
		c.DrawText(note, style, l.aboutMoving(moved))
	case !w.IsLeader(l.visit.seat):
		widget.DrawCenteredIconLabel(c, note, "glyph/lock", canvas.Body.WithColor(canvas.Muted), "The "+leaderTitle(w)+" chooses these.")
	case l.form.Focus == l.firstTerm:
		c.DrawText(note, style, "Choose the game type, its map and its terms.")
	case l.inTeams():
		c.DrawText(note, style, "Choose a player to move them to the other team.")
	}
}

func (l *lobby) focusedTerm() (term, bool) {
	if shown, i := l.shownTerms(), l.form.Focus-l.firstTerm-1; i >= 0 && i < len(shown) {
		return shown[i], true
	}
	return term{}, false
}

// leaderTitle is what the players call whoever leads. A server hosts, and cannot lead.
func leaderTitle(w *world.World) string {
	if w.IsDedicated() {
		return "leader"
	}
	return "host"
}
