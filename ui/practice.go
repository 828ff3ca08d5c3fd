package ui

import (
	"image"

	"altair/data"
	"altair/data/fixed"
	"altair/data/msg"
	"altair/game/world"
	"altair/net/live"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/widget"
	"altair/ui/internal/words"
)

// Practice is the terms of a run that earns nothing.
type Practice struct {
	StartAt      fixed.Ticks
	DoubleTime   bool
	Invulnerable bool
	Bots         bool // they fill the party
}

// practiceStarts are the beginning, each boss, and the last minute's horde.
var practiceStarts = []fixed.Ticks{0, 5 * fixed.Minute, 10 * fixed.Minute, 15 * fixed.Minute, 19 * fixed.Minute, 20 * fixed.Minute}

// practice is where the player chooses those terms, and a class to try.
type practice struct {
	*app
	player world.Name
	form   widget.Form
	picker widget.ClassPicker
	terms  Practice
	start  int // a place in practiceStarts

	panel, heading, note image.Rectangle
	problem              error
}

func newPractice(a *app, player world.Name, class data.ClassID) *practice {
	return &practice{app: a, player: player, picker: widget.ClassPicker{Rules: a.Rules, Class: class}}
}

func (*practice) name() string { return "practice" }

func (p *practice) update(in *input.State) {
	const width = 200
	p.panel = canvas.Centered(p.PageBounds(), width+menu.PanelGap+widget.PickerWidth, widget.PickerHeight)
	p.picker.Box = canvas.CutRight(&p.panel, widget.PickerWidth)
	canvas.CutRight(&p.panel, menu.PanelGap)
	column := p.panel.Inset(canvas.Padding)
	p.heading = canvas.CutTop(&column, 22)

	p.form.Begin(in, p.Sounds)
	if p.form.Button(menu.CutButtonRect(&column), "Start") {
		p.problem = p.enter(func() (*live.Game, error) { return p.Launcher.Practise(p.player, p.picker.Class, p.terms) })
	}
	p.updateTerms(&column)
	if p.form.Button(canvas.CutBottom(&column, widget.ButtonHeight), "Back") || p.BackPressed(in) {
		p.showTitle()
	}
	p.picker.Update(&p.form)
	p.note = column.Inset(widget.Gap)
	if _, locked := locksOf(p.Player, p.Rules)[p.picker.Class]; !locked {
		p.Class = p.picker.Class
	}
}

func (p *practice) updateTerms(column *image.Rectangle) {
	choice := func(label, value string) int {
		return p.form.Choice(menu.CutButtonRect(column), msg.ID(label), value, false)
	}
	p.start = widget.Cycle(p.start, choice("Begin at", p.terms.StartAt.String()), len(practiceStarts))
	p.terms.StartAt = practiceStarts[p.start]
	flip := func(label string, on *bool) { *on = *on != (choice(label, words.OnOrOff(*on)) != 0) }
	flip("Invulnerable", &p.terms.Invulnerable)
	flip("Bots for company", &p.terms.Bots)
	flip("Double Time", &p.terms.DoubleTime)
}

// ahead says what the chosen time begins with.
func (p *practice) ahead() string {
	if p.terms.StartAt == 0 {
		return "The whole night, from level 1."
	}
	for i := range p.Rules.Enemies {
		if boss := &p.Rules.Enemies[i]; boss.IsBoss() && boss.FirstSpawnTime == p.terms.StartAt {
			return "Face " + boss.Name + ", with a build to match."
		}
	}
	return "Face that minute's horde, with a build to match."
}

func (p *practice) draw(f frame) {
	p.backdrop.draw(f, menu.BackdropDim)
	f.DrawPanel(p.panel)
	heading, note := p.heading, p.note
	f.DrawText(canvas.CutTop(&heading, 11), canvas.Heading.WithColor(canvas.Gold), "Practice")
	f.DrawDivider(canvas.CutTop(&heading, 7))
	f.DrawText(canvas.CutBottom(&note, 12), canvas.Body.WithColor(canvas.Amber).Centered(), "Try any class. Nothing is earned.")
	if p.problem != nil {
		f.DrawParagraph(&note, canvas.Body.WithColor(canvas.Bad).Centered(), words.AsSentence(i18n.Error(p.problem)))
	} else {
		f.DrawParagraph(&note, canvas.Body.WithColor(canvas.Plain).Centered(), p.ahead())
	}
	p.form.Draw(f.Canvas)
	p.picker.Draw(f.Canvas)
	widget.DrawFooter(f.Canvas, p.Hint("Choose", input.Up, input.Down), p.LeftRightHint(&p.form), p.Hint("Go", input.Accept), p.Hint("Back", input.Back))
}
