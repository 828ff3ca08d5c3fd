package ui

import (
	"fmt"
	"image"

	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/widget"
	"altair/ui/internal/words"
)

// pauseMenu lies over a run, which stops only if every player has theirs open.
type pauseMenu struct {
	run  *run
	form widget.Form
}

// layout puts the buttons in a column, beside the list of controls.
func (p *pauseMenu) layout() (d menu.Dialog, column image.Rectangle) {
	d = p.run.Dialog(400, 200)
	d.Body = d.Body.Union(d.Buttons)
	column = canvas.CutLeft(&d.Body, 140)
	canvas.CutLeft(&d.Body, 2*canvas.Padding)
	return d, column
}

func (p *pauseMenu) update(in *input.State) {
	r := p.run
	_, column := p.layout()
	p.form.Begin(in, r.Sounds)
	if p.form.Button(menu.NextButton(&column), "Resume") || r.WentBack(in) {
		r.setPaused(false)
	}
	if p.form.Button(menu.NextButton(&column), "Leave run") {
		r.end()
	}
	if p.form.Button(menu.NextButton(&column), "Quit") {
		r.quitting = true
	}
}

func (p *pauseMenu) draw(f frame) {
	r := p.run
	w := r.visit.view.Confirmed
	title, note, darkness := "Paused", "", menu.Veil
	if w.Pays() {
		note = "If you leave now, this run's payout is " + words.Counting(w.Payout(&w.Heroes[r.visit.seat]), "coin") + "."
	}
	if humans := w.Humans(); humans.Count() > 1 && !w.Stopped() {
		voters := humans & w.SeatsWhere(func(s *world.Seat) bool { return s.WantsPause })
		title, darkness = "The fight goes on", menu.Veil/2
		note = fmt.Sprintf("It stops if everyone opens this menu: %d of %d have.", voters.Count(), humans.Count())
	}
	f.Fill(f.Bounds(), canvas.Fade(canvas.Dark, darkness))
	d, column := p.layout()
	d.Draw(f.Canvas, title)
	p.form.Draw(f.Canvas)

	canvas.CutTop(&column, 3*(widget.ButtonHeight+widget.Gap)+widget.Gap)
	if status := &r.visit.status; status.Online {
		f.Text(canvas.CutBottom(&column, 20), canvas.Code.In(canvas.Gold).Centred(), status.Code.String())
		f.Text(canvas.CutBottom(&column, 11), canvas.Body.In(canvas.Muted).Centred(), "INVITE CODE")
	}
	f.Paragraph(&column, canvas.Body.In(canvas.Plain).Centred(), note)
	p.drawControls(f.Canvas, d.Body)
	widget.Footer(f.Canvas, r.Hint("Choose", input.Up, input.Down), r.Hint("Go", input.Accept), r.Hint("Resume", input.Back))
}

func (p *pauseMenu) drawControls(c *canvas.Canvas, box image.Rectangle) {
	r := p.run
	controls := []widget.Hint{
		r.Hint("Move. The arrows work too.", input.Up, input.Left, input.Down, input.Right),
		{Key: "Left mouse", Does: "Hold to aim at the pointer"},
		r.Hint("Ping. Twice warns of danger.", input.Ping),
		{Key: "Hold " + r.Keys.Prompt(input.Ping), Does: "Quick chat"},
		{Key: "Right mouse", Does: "Ping or chat, by mouse"},
		r.Hint("Take a card", input.Number(0), input.Number(1), input.Number(2), input.Number(3)),
		r.Hint("Reroll, banish or skip cards", input.Reroll, input.Banish, input.Skip),
		r.Hint("Watch another teammate", input.Next),
		r.Hint("Network figures", input.NetStats),
	}
	for i, control := range controls {
		line := canvas.Row(box, i, len(controls), 0)
		keys := canvas.CutLeft(&line, 56)
		widget.KeyCap(c, canvas.CutRight(&keys, c.Measure(canvas.Body, control.Key)+6), control.Key)
		canvas.CutLeft(&line, canvas.Padding)
		c.Text(line, canvas.Body.In(canvas.Plain), control.Does)
	}
}
