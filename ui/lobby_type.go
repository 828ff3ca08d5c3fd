package ui

import (
	"image"

	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/screen/gametype"
	"altair/ui/internal/widget"
)

// typeParts divides the game type's box between its button and the stakes.
func (l *lobby) typeParts() (button, stakes image.Rectangle) {
	button, _, _ = l.termsParts()
	stakes = canvas.CutBottom(&button, 40)
	canvas.CutBottom(&button, widget.Gap)
	return button, stakes
}

func (l *lobby) updateType() {
	button, _ := l.typeParts()
	if _, pressed := l.form.NamedItem(button, "Game type"); !pressed {
		return
	}
	l.open(gametype.New(&l.Kit, gametype.Table{
		Rules: l.world().Rules, Edited: l.world().Edited, Settings: &l.settings, Configure: l.configure, Shelf: l.Player,
		Leads:  func() bool { return l.world().Leads(l.visit.seat) },
		Seated: func() int32 { return l.world().Occupied().Count() },
	}))
}

func (l *lobby) configure(settings world.Settings) {
	l.settings = settings
	l.edit(world.Command{Kind: world.Configure, Settings: settings})
}

func (l *lobby) drawType(c *canvas.Canvas) {
	w := l.world()
	box, stakes := l.typeParts()
	mode := &w.Rules.Modes[l.settings.Mode]
	widget.Tile(c, box, l.form.Focus == l.firstTerm)
	box = box.Inset(widget.Gap - 1)
	title := canvas.CutTop(&box, 32)
	c.Picture(canvas.CutLeft(&title, 32), canvas.Picture{Name: "icon/" + mode.Look, Zoom: 2})
	canvas.CutLeft(&title, widget.Gap)
	c.Text(canvas.CutTop(&title, 9), canvas.Body.In(canvas.Info), "Game type >")
	name, style := gametype.Name(w.Rules, &l.settings), canvas.Heading.In(canvas.Gold)
	if c.Measure(style.Font, name) > title.Dx() {
		style.Font = canvas.Body
	}
	c.Text(canvas.CutTop(&title, 13), style, name)
	c.Text(title, canvas.Body.In(canvas.Muted), w.Rules.Maps[l.settings.Map].Name)
	canvas.CutTop(&box, 2)
	if l.settings.Terms != mode.Terms {
		c.Paragraph(&box, canvas.Body.In(canvas.Amber), gametype.Changes(mode, &l.settings.Terms))
	} else {
		c.Paragraph(&box, canvas.Body.In(canvas.Plain), mode.Description)
	}
	l.drawStakes(c, stakes)
}

// drawStakes says what the next run pays, or why it does not.
func (l *lobby) drawStakes(c *canvas.Canvas, box image.Rectangle) {
	w := l.world()
	tier := &w.Rules.Tiers[l.settings.Tier]
	title, text, ink := tier.Name, tierTerms(tier), canvas.Info
	if reason := gametype.WhyUnpaid(w.Rules, w.Edited, &l.settings); reason != "" {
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
