package ui

import (
	"image"
	"slices"
	"strconv"

	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/menu"
	"altair/ui/internal/widget"
	"altair/ui/internal/words"
)

// term is one of the settings that the lobby's leader chooses.
type term struct {
	label, about string
	onlineOnly   bool
	value        func(w *world.World, s *world.Settings) string
	explain      func(s *world.Settings) string // in place of about, if each value has its own
	change       func(w *world.World, s *world.Settings, step int)
}

// tierTerm offers so many tiers. A lobby keeps a harder one that an earlier leader chose, until it is changed.
func tierTerm(open int) term {
	return term{
		label: "Tier", about: "A harder night pays everyone more.",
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
	{
		label: "Max players", about: "The horde grows with the party.", onlineOnly: true,
		value: func(_ *world.World, s *world.Settings) string { return strconv.Itoa(int(s.MaxPlayers)) },
		change: func(w *world.World, s *world.Settings, step int) {
			most := w.Rules.Modes[s.Mode].MaxPlayers
			least := min(max(uint8(w.Occupied().Count()), s.StartWith, 2), most)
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
	toggle("Double Time", "The whole run at twice the speed, for more coins.", func(s *world.Settings) *bool { return &s.DoubleTime }),
	toggle("Bots", "Bots fill the empty seats, and give way to friends.", func(s *world.Settings) *bool { return &s.Bots }),
	toggle("Boss revives", "When a boss falls, the dead come back.", func(s *world.Settings) *bool { return &s.BossRevives }),
}

// toggle is a term that is on or off.
func toggle(label, about string, setting func(*world.Settings) *bool) term {
	return term{
		label: label, about: about,
		value:  func(_ *world.World, s *world.Settings) string { return words.OnOrOff(*setting(s)) },
		change: func(_ *world.World, s *world.Settings, _ int) { *setting(s) = !*setting(s) },
	}
}

// termsParts divides the panel between the game type, the settings and a line about them.
func (l *lobby) termsParts() (mode, list, note image.Rectangle) {
	list = l.terms.Inset(canvas.Padding)
	mode = canvas.CutLeft(&list, 130)
	canvas.CutLeft(&list, canvas.Padding)
	note = canvas.CutBottom(&list, 14)
	return mode, list, note
}

// shownTerms leaves out what means nothing offline.
func (l *lobby) shownTerms() []term {
	all := append([]term{tierTerm(l.openTiers(l.world().Rules))}, terms...)
	return slices.DeleteFunc(all, func(t term) bool { return t.onlineOnly && !l.visit.status.Online })
}

func (l *lobby) updateTerms() {
	w := l.world()
	_, list, _ := l.termsParts()
	for i, t := range l.shownTerms() {
		value, locked := t.value(w, &l.settings), !w.Leads(l.visit.seat)
		if step := l.form.Choice(canvas.Row(list, i, 1+len(terms), 1), t.label, value, locked); step != 0 {
			t.change(w, &l.settings, step)
			l.edit(world.Command{Kind: world.Configure, Settings: l.settings})
		}
	}
}

func (l *lobby) drawTerms(c *canvas.Canvas) {
	w := l.world()
	c.Panel(l.terms)
	box, _, note := l.termsParts()
	mode := &w.Rules.Modes[w.Settings.Mode]
	title := canvas.CutTop(&box, 36)
	icon := canvas.CutLeft(&title, 36)
	widget.Tile(c, icon, false)
	c.Picture(icon, canvas.Picture{Name: "icon/" + mode.Look, Zoom: 2})
	title = title.Inset(5)
	c.Text(canvas.CutTop(&title, 14), canvas.Heading.In(canvas.Gold), mode.Name)
	c.Text(title, canvas.Body.In(canvas.Muted), w.Rules.Maps[w.Settings.Map].Name)
	canvas.CutTop(&box, menu.PanelGap)
	l.drawStakes(c, canvas.CutBottom(&box, 40))
	c.Paragraph(&box, canvas.Body.In(canvas.Plain), mode.Description)

	if l.form.Focus == l.firstTerm && w.Leads(l.visit.seat) {
		drawLadder(c, l.seats, w.Rules.Tiers, l.settings.Tier, l.openTiers(w.Rules))
	}
	canvas.CutTop(&note, widget.Gap)
	switch t, focused := l.focusedTerm(); {
	case focused && t.explain != nil:
		c.Text(note, canvas.Body.In(canvas.Muted).Centred(), t.explain(&l.settings))
	case focused:
		c.Text(note, canvas.Body.In(canvas.Muted).Centred(), t.about)
	case !w.Leads(l.visit.seat):
		widget.CentredFigure(c, note, "glyph/lock", canvas.Body.In(canvas.Muted), "The "+leaderTitle(w)+" chooses these.")
	}
}

func (l *lobby) focusedTerm() (term, bool) {
	if shown, i := l.shownTerms(), l.form.Focus-l.firstTerm; i >= 0 && i < len(shown) {
		return shown[i], true
	}
	return term{}, false
}

// leaderTitle is what the players call whoever leads. A server hosts, and cannot lead.
func leaderTitle(w *world.World) string {
	if w.Dedicated() {
		return "leader"
	}
	return "host"
}

// drawStakes says what the next run pays, or why it does not.
func (l *lobby) drawStakes(c *canvas.Canvas, box image.Rectangle) {
	w := l.world()
	tier := &w.Rules.Tiers[l.settings.Tier]
	title, text, ink := tier.Name, tierTerms(tier), canvas.Info
	if reason := whyUnpaid(w, &w.Settings); reason != "" {
		title, text, ink = "NO COINS", reason, canvas.Amber
	}
	if w.Edited {
		title, text = "EDITED RULES", "The host's rules are edited, so nothing is earned."
	}
	c.Plate(box, canvas.Mix(canvas.Dark, ink, 0.12), canvas.Mix(canvas.Dark, ink, 0.6))
	box = box.Inset(widget.Gap)
	c.Text(canvas.CutTop(&box, 13), canvas.Heading.In(ink).Centred(), title)
	c.Paragraph(&box, canvas.Body.In(canvas.Plain).Centred(), text)
}

// whyUnpaid says why a run with these settings earns no coins, and is empty if it does.
func whyUnpaid(w *world.World, s *world.Settings) string {
	switch {
	case w.Edited:
		return "The rules are edited, so no coins are earned."
	case s.IsPractice():
		return "This is practice, so no coins are earned."
	case !w.Rules.Modes[s.Mode].PaysCoins:
		return "This game type pays no coins."
	}
	return ""
}
