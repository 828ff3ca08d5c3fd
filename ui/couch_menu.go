package ui

import (
	"image"

	"altair/data/msg"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/widget"
)

// couchEntry is none without guests. It is how the mouse, or a friend, acts for one of them.
func (a *app) couchEntry() []menu.Entry {
	if len(a.guests) == 0 {
		return nil
	}
	return []menu.Entry{{
		Icon: "icon/menu-host", Label: "Couch", Description: "The others at this machine.",
		OnSelect: func() { a.open(&menu.ListDialog{Context: &a.Context, Title: "Couch", Entries: a.guestEntries}) },
	}}
}

func (a *app) guestEntries() (entries []menu.Entry) {
	w := a.visit.view.Confirmed
	for _, g := range a.guests {
		switch name := w.Seats[g.seat].Name.String(); {
		case !g.seated:
		case w.InRun():
			entries = append(entries, menu.Entry{
				Icon: "icon/menu-join", Label: msg.ID(name + " leaves"), Description: "They keep their coins, and can join again.",
				OnSelect: func() { a.dropGuest(g) },
			})
		default:
			entries = append(entries, menu.Entry{
				Icon: "face/" + w.Rules.Classes[w.Seats[g.seat].Class].Look, Label: msg.ID(name), Description: "Name, class, shop, or leave.",
				OnSelect: func() { a.open(newGuestSheet(a, g)) },
			})
		}
	}
	return entries
}

// joinHint says how another player joins. It is empty if the couch is full.
func (a *app) joinHint() widget.Hint {
	switch {
	case 1+len(a.guests) >= world.MaxLocalPlayers:
		return widget.Hint{}
	case a.couch.SharesKeyboard():
		return widget.Hint{Key: "Hold Start", Label: "on another pad to join"}
	}
	return widget.Hint{Key: "Hold Start", Label: "on another pad, or press " + input.JoinKeyName + ", to join"}
}

// drawCouchLine says under the run's menu whose pad is missing, or else how to join.
func (a *app) drawCouchLine(c *canvas.Canvas) {
	window := c.Bounds()
	canvas.CutBottom(&window, widget.HintsHeight)
	line := canvas.CutBottom(&window, widget.HintsHeight+2)
	for _, g := range a.guests {
		if g.seated && g.devices.Unplugged {
			text := a.visit.view.Confirmed.Seats[g.seat].Name.String() + "'s pad is unplugged. Plug it in, or hold Start on another."
			widget.Banner{Glyph: "glyph/away", Color: canvas.Amber, Text: text}.Draw(c, line)
			return
		}
	}
	if hint := a.joinHint(); hint.Key != "" {
		widget.DrawShadedHints(c, line, hint)
	}
}

// drawJoining fills a bar while Start is held, once it is clearly more than a tap.
func (a *app) drawJoining(c *canvas.Canvas) {
	if share := a.couch.JoinProgress(); share > 0.3 {
		box := c.DrawPanel(canvas.Centered(c.Bounds(), 130, 38).Add(image.Pt(0, 60)))
		c.DrawText(canvas.CutTop(&box, 12), canvas.Body.WithColor(canvas.Bright).Centered(), "Keep holding to join")
		c.DrawBar(box, share, canvas.Gold)
	}
}
