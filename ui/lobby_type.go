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
	l.open(gametype.New(&l.Context, gametype.Config{
		Rules: l.world().Rules, Edited: l.world().RulesEdited, Settings: &l.settings, SetSettings: l.configure, Store: l.Player,
		IsLeader:    func() bool { return l.world().IsLeader(l.visit.seat) },
		PlayerCount: func() int32 { return l.world().OccupiedSeats().Count() },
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
	widget.DrawTile(c, box, l.form.Focus == l.firstTerm)
	box = box.Inset(widget.Gap - 1)
	title := canvas.CutTop(&box, 32)
	c.DrawSpriteWith(canvas.CutLeft(&title, 32), canvas.SpriteOptions{Name: "icon/" + mode.Look, Zoom: 2})
	canvas.CutLeft(&title, widget.Gap)
	c.DrawText(canvas.CutTop(&title, 9), canvas.Body.WithColor(canvas.Info), "Game type >")
	name, style := gametype.DisplayName(w.Rules, &l.settings), canvas.Heading.WithColor(canvas.Gold)
	if c.TextWidth(style.Font, name) > title.Dx() {
		style.Font = canvas.Body
	}
	c.DrawText(canvas.CutTop(&title, 13), style, name)
	c.DrawText(title, canvas.Body.WithColor(canvas.Muted), w.Rules.Maps[l.settings.Map].Name)
	canvas.CutTop(&box, 2)
	if l.settings.MatchRules != mode.MatchRules {
		c.DrawParagraph(&box, canvas.Body.WithColor(canvas.Amber), gametype.DescribeChanges(mode, &l.settings.MatchRules))
	} else {
		c.DrawParagraph(&box, canvas.Body.WithColor(canvas.Plain), mode.Description)
	}
	l.drawStakes(c, stakes)
}

// drawStakes says what the next run pays, or why it does not.
func (l *lobby) drawStakes(c *canvas.Canvas, box image.Rectangle) {
	w := l.world()
	tier := &w.Rules.Tiers[l.settings.Tier]
	title, text, ink := tier.Name, tierTerms(tier), canvas.Info
	if reason := gametype.NoCoinsReason(w.Rules, w.RulesEdited, &l.settings); reason != "" {
		title, text, ink = "NO COINS", reason, canvas.Amber
	}
	if w.RulesEdited {
		title, text = "EDITED RULES", "The host's rules are edited, so nothing is earned."
	}
	c.DrawPlate(box, canvas.Mix(canvas.Dark, ink, 0.12), canvas.Mix(canvas.Dark, ink, 0.6))
	box = box.Inset(widget.Gap)
	c.DrawText(canvas.CutTop(&box, 13), canvas.Heading.WithColor(ink).Centered(), title)
	c.DrawParagraph(&box, canvas.Body.WithColor(canvas.Plain).Centered(), text)
}
